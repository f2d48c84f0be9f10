"""Keeps the files that were saved into a new tree while it was being checked, when that tree is thrown away."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from envsmith.model.errors import EnvsmithError
from envsmith.prefix.install_note import INSTALL_NOTE
from envsmith.prefix.journal import next_half_made
from envsmith.prefix.unowned import unowned_files


@contextlib.contextmanager
def rescuing(path: Path) -> Iterator[None]:
    """If the block fails, move the files of no package that it wrote into a folder among the snapshots."""
    built = (path / INSTALL_NOTE).stat().st_ctime_ns
    try:
        yield
    except BaseException as error:
        saved = [name for name in unowned_files(path) if os.lstat(path / name).st_ctime_ns > built]
        kept = next_half_made(path) / "tree"
        for name in saved:
            (kept / name).parent.mkdir(parents=True, exist_ok=True)
            os.rename(path / name, kept / name)
        if saved and isinstance(error, EnvsmithError):
            error.message += f". What was written into the environment meanwhile is kept in {kept}"
        raise
