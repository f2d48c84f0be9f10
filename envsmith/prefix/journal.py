"""Swaps the tree at an environment's path so that, whenever the work stops, the old one or the new one is whole.

The journal and the snapshots are in `.envsmith/NAME` beside the environment: on its filesystem, so that a tree moves
by one rename, and a level too deep for conda to list it. A change is done when its journal is deleted.
"""

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from envsmith.model.errors import EnvsmithError
from envsmith.model.schema import Value, read_json
from envsmith.util.files import remove_tree, write_file

JOURNAL_FORMAT = 1


class Journal(Value, frozen=True):
    format: int
    action: Literal["repair", "undo"]
    aside: str  # the snapshot that the present tree goes to
    incoming: str | None = None  # for an undo, the snapshot that comes back


def state_folder(path: Path) -> Path:
    return path.parent / ".envsmith" / path.name


def is_interrupted(path: Path) -> bool:
    """Return whether a change was interrupted, or is still under way if another process holds the lock."""
    return os.path.exists(state_folder(path) / "journal.json")


def kept_trees(path: Path) -> list[Path]:
    """Return the folder of every tree that was set aside."""
    return sorted(folder for folder in state_folder(path).glob("*") if folder.is_dir())


def is_half_made(folder: Path) -> bool:
    """Return whether a kept tree was left by an interrupted change."""
    return folder.name.startswith("interrupted-")


def next_half_made(path: Path) -> Path:
    return state_folder(path) / f"interrupted-{time.time_ns()}"


def next_snapshot(path: Path) -> Path:
    state = state_folder(path)
    numbers = [int(folder.name) for folder in state.glob("[0-9]*") if folder.name.isdigit()]
    return state / str(max(numbers, default=0) + 1)


@contextlib.contextmanager
def changing(path: Path, aside: Path, incoming: Path | None = None) -> Iterator[None]:
    """Move the tree into the snapshot `aside`, and back again if the block raises."""
    journal = Journal(JOURNAL_FORMAT, "undo" if incoming else "repair", aside.name, incoming.name if incoming else None)
    try:
        write_file(state_folder(path) / "journal.json", msgspec.json.encode(journal).decode(), durable=True)
        aside.mkdir(exist_ok=True)
        os.rename(path, aside / "tree")
        yield
        if incoming:
            os.rename(incoming / "tree", path)
        _finish(state_folder(path), journal)
    except BaseException:
        with contextlib.suppress(OSError):  # the journal stays, and the next command tries again
            recover(path, keep_unfinished=False)
        raise


def recover(path: Path, keep_unfinished: bool = True) -> str | None:
    """Finish or roll back an interrupted change, and say which. The caller holds the lock. It is safe to interrupt."""
    state = state_folder(path)
    _empty_trash(state)
    if not is_interrupted(path):
        return None
    journal = read_json(state / "journal.json", Journal)
    if not journal or journal.format > JOURNAL_FORMAT:
        hint = f"Upgrade envsmith, or move the newest folder called tree under {state} back by hand"
        raise EnvsmithError(f"{state / 'journal.json'} cannot be read, or was written by a newer envsmith", hint)
    aside = state / journal.aside
    if journal.incoming and not (state / journal.incoming / "tree").exists():
        _finish(state, journal)
        return f"An interrupted undo of {path} had brought the old environment back. It is now complete."
    kept = next_half_made(path) / "tree"
    if (aside / "tree").exists():
        if os.path.lexists(path) and keep_unfinished:  # it may have worked, and been worked in since
            kept.parent.mkdir()
            os.rename(path, kept)
        elif os.path.lexists(path):
            os.rename(path, state / "trash")
        os.rename(aside / "tree", path)
    remove_tree(aside)
    os.unlink(state / "journal.json")
    _empty_trash(state)
    where = f" The unfinished environment is kept in {kept}." if kept.exists() else ""
    return f"An interrupted {journal.action} of {path} was taken back. The environment is as it was before it.{where}"


def _finish(state: Path, journal: Journal) -> None:
    if journal.incoming:
        remove_tree(state / journal.incoming)
    os.unlink(state / "journal.json")


def discard_snapshot(folder: Path) -> None:
    """Delete a snapshot. It is renamed first, so that a half-deleted one is never restored."""
    _empty_trash(folder.parent)
    os.rename(folder, folder.parent / "trash")
    _empty_trash(folder.parent)


def _empty_trash(state: Path) -> None:
    remove_tree(state / "trash")
    remove_tree(state / "scratch")
