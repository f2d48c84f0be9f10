"""Holds a path while an environment is built in it, so that it ends whole or not at all."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from envsmith import store
from envsmith.errors import EnvsmithError, UsageError
from envsmith.files import existing_parent, is_writable, remove_tree
from envsmith.prefix.environment import environment_at
from envsmith.prefix.journal import is_interrupted, recover, state_folder
from envsmith.shell import command_line

UNFINISHED = ".envsmith-unfinished"  # outlives a kill -9, and tells the next command that all here is ours


def is_unfinished(path: Path) -> bool:
    return os.path.exists(path / UNFINISHED)


def check_free(path: Path) -> None:
    if is_interrupted(path):
        with exclusive(path):
            recovered = recover(path)
        raise UsageError(f"{recovered}", "Give another name")
    if not os.path.lexists(path):
        _check_writable(path)
    elif environment_at(path) and not is_unfinished(path):
        line = command_line(["envsmith", "remove", path])
        raise UsageError(f"{path} is an environment already", f"Give another name, or delete it with `{line}`")
    elif not os.path.isdir(path) or (os.listdir(path) and not is_unfinished(path)):
        raise UsageError(f"{path} exists, and is not an empty folder", "Give another name or path")
    else:
        _check_writable(path)
    if os.pathsep in str(path)[2:]:
        raise UsageError(f"{path} has a {os.pathsep!r}, so it cannot go on PATH", "Give a path without one")


def _check_writable(path: Path) -> None:
    """By trying, since os.access reads neither Windows' permissions nor a quota."""
    folder = existing_parent(path)
    trial = folder / f".envsmith-{os.getpid()}"
    try:
        trial.touch()
        trial.unlink()
    except OSError as error:
        if store.is_full(str(error)):
            raise EnvsmithError(f"{path} cannot be made: {error.strerror}", store.ROOM_HINT) from error
        raise UsageError(
            f"{path} cannot be made: {folder} is not a folder that you can write to", "Give another path"
        ) from error


@contextlib.contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Hold the path's lock. It lies beside the journal, so it binds every user and every ENVSMITH_HOME."""
    from filelock import FileLock, Timeout

    state = state_folder(path)
    if not is_writable(existing_parent(state)):
        yield  # nothing can be changed there, so there is nothing to guard
        return
    made = [folder for folder in (state, *state.parents) if not os.path.lexists(folder)]
    lock = FileLock(state / "lock", timeout=0)
    try:
        for attempts_left in (2, 1, 0):  # a command that ends in a neighbour removes the folder above, if it is empty
            with contextlib.suppress(*[FileNotFoundError] * bool(attempts_left)):
                state.mkdir(parents=True, exist_ok=True)
                lock.acquire()
                break
        yield
    except Timeout:
        raise EnvsmithError(f"Another envsmith is working on {path}", "Wait for it to end") from None
    finally:
        if lock.is_locked:
            with contextlib.suppress(OSError):  # filelock notices a file that was deleted while it waited
                (state / "lock").unlink()
            lock.release()
        _remove_empty([state, state.parent, *made])


def _remove_empty(folders: list[Path]) -> None:
    for folder in folders:
        with contextlib.suppress(OSError):
            folder.rmdir()


@contextlib.contextmanager
def claim(path: Path) -> Iterator[None]:
    with exclusive(path):
        recover(path)
        check_free(path)
        made = [folder for folder in (path, *path.parents) if not os.path.lexists(folder)]
        try:
            path.mkdir(parents=True, exist_ok=True)
            (path / UNFINISHED).touch()
            clear(path)
            yield
        except BaseException:
            with contextlib.suppress(OSError):
                discard(path)
            _remove_empty(made)
            raise
        (path / UNFINISHED).unlink()


def discard(path: Path) -> None:
    """Empty a folder. If that is cut short, the mark stays and the next command finishes it."""
    (path / UNFINISHED).touch()
    clear(path)
    (path / UNFINISHED).unlink()


def clear(path: Path) -> None:
    """Empty a folder that is claimed."""
    for entry in path.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            remove_tree(entry)
        elif entry.name != UNFINISHED:
            entry.unlink()
