"""Finds the processes that are running from an environment."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import psutil

from envsmith.model.errors import EnvsmithError

T = TypeVar("T")


def check_unused(path: Path) -> None:
    if users := list(_users(path)):
        hint = "Stop those programs (Jupyter kernels too), and try again"
        raise EnvsmithError(f"{path} is in use by {', '.join(users[:5])}", hint)


def _users(path: Path) -> Iterator[str]:
    roots = {os.path.normcase(root) for root in (str(path), os.path.realpath(path))}

    def inside(name: str) -> bool:
        return any(os.path.normcase(f"{name}{os.sep}").startswith(root + os.sep) for root in roots)

    for process in psutil.process_iter():
        if process.pid != os.getpid() and any(map(inside, _paths_in_use(process))):
            yield f"{_try(process.name) or 'a program'} (process {process.pid})"


def _try(query: Callable[[], T]) -> T | None:
    try:
        return query()
    except (psutil.Error, OSError):  # it has ended, or is another user's
        return None


def _paths_in_use(process: psutil.Process) -> Iterator[str]:
    """Yield the paths that a process depends on."""
    folder, program = _try(process.cwd) or "", (_try(process.cmdline) or [""])[0]
    # A venv's Python is a link, so only the command line or the variables show whose it is.
    yield from (_try(process.exe) or "", folder, os.path.normpath(os.path.join(folder, program)))
    if re.search("python|jupyter", _try(process.name) or "", re.IGNORECASE):
        if not os.path.dirname(program):
            yield (_try(process.environ) or {}).get("VIRTUAL_ENV", "")
        if sys.platform == "linux":
            yield from _try(lambda: [mapping.path for mapping in process.memory_maps()]) or ()
