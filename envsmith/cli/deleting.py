"""What `remove` and `undo --drop` do about files that belong to no package."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from envsmith.cli.render.console import warn
from envsmith.model.errors import UsageError
from envsmith.util.shell import command_line

Force = Annotated[bool, typer.Option("--force", help="Also delete files that belong to no package.")]


def check_nothing_lost(path: Path, unowned: Sequence[str], force: bool, command: Sequence[str | Path]) -> None:
    """Name the files, which are given from the folder above `path`, and stop unless `force` allows deleting them."""
    from envsmith.prefix.unowned import describe_files

    if not unowned:
        return
    files = f"These files in {path.parent} belong to no package"
    if not force:
        raise UsageError(
            f"{files}, so nothing was deleted:\n{describe_files(unowned)}",
            f"Move out those that you need. `{command_line([*command, '--force'])}` deletes them too",
        )
    warn(f"{files}, and will be deleted too:\n{describe_files(unowned)}")
