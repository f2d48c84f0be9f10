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
from envsmith.model.schema import Value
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
    """Or still under way, if another process holds the lock."""
    return os.path.exists(state_folder(path) / "journal.json")


def kept_trees(path: Path) -> list[Path]:
    """The folder of every tree that was set aside."""
    return sorted(each for each in state_folder(path).glob("*") if each.is_dir())


def is_half_made(folder: Path) -> bool:
    """Whether a kept tree is one that an interrupted change left."""
    return folder.name.startswith("interrupted-")


def next_half_made(path: Path) -> Path:
    return state_folder(path) / f"interrupted-{time.time_ns()}"


def next_snapshot(path: Path) -> Path:
    state = state_folder(path)
    return state / str(max((int(each.name) for each in state.glob("[0-9]*") if each.name.isdigit()), default=0) + 1)


@contextlib.contextmanager
def changing(path: Path, aside: Path, incoming: Path | None = None) -> Iterator[None]:
    """Move the tree into the snapshot `aside`, and back again if the block does not end well."""
    journal = Journal(JOURNAL_FORMAT, "undo" if incoming else "repair", aside.name, incoming.name if incoming else None)
    try:
        write_file(state_folder(path) / "journal.json", msgspec.json.encode(journal).decode(), durable=True)
        aside.mkdir(exist_ok=True)
        os.rename(path, aside / "tree")
        yield
        if incoming:
            os.rename(incoming / "tree", path)
        _close(path, journal)
    except BaseException:
        with contextlib.suppress(OSError):  # the journal stays, and the next command tries again
            recover(path, keep_unfinished=False)
        raise


def recover(path: Path, keep_unfinished: bool = True) -> str | None:
    """End a change that was cut short, and say how. The caller holds the lock. It can itself be cut short."""
    state = state_folder(path)
    _sweep(state)
    if not is_interrupted(path):
        return None
    journal = _read(state / "journal.json")
    aside = state / journal.aside
    if journal.incoming and not (state / journal.incoming / "tree").exists():
        _close(path, journal)
        return f"An interrupted undo of {path} had brought the old environment back. It is now complete."
    kept = next_half_made(path) / "tree"
    if (aside / "tree").exists():
        if os.path.lexists(path) and keep_unfinished:  # it may have worked, and been worked in since
            kept.parent.mkdir()
            os.rename(path, kept)
        elif os.path.lexists(path):
            os.rename(path, state / "trash")
        os.rename(aside / "tree", path)
    if aside.exists():
        remove_tree(aside)
    os.unlink(state / "journal.json")
    _sweep(state)
    where = f" What stood there since is kept in {kept}." * kept.exists()
    return f"An interrupted {journal.action} of {path} was taken back. The environment is as it was before it.{where}"


def _close(path: Path, journal: Journal) -> None:
    state = state_folder(path)
    if journal.incoming and (state / journal.incoming).exists():
        remove_tree(state / journal.incoming)
    os.unlink(state / "journal.json")


def discard_snapshot(folder: Path) -> None:
    """Rename first, so that half a snapshot never passes for one."""
    _sweep(folder.parent)
    os.rename(folder, folder.parent / "trash")
    _sweep(folder.parent)


def _sweep(state: Path) -> None:
    for name in ("trash", "scratch"):
        if (state / name).exists():
            remove_tree(state / name)


def _read(path: Path) -> Journal:
    try:
        journal = msgspec.json.decode(path.read_bytes(), type=Journal)
    except msgspec.DecodeError:
        journal = None
    if not journal or journal.format > JOURNAL_FORMAT:
        raise EnvsmithError(
            f"{path} is damaged, or was written by a newer envsmith",
            f"Upgrade envsmith, or move the newest folder called tree under {path.parent} back by hand",
        )
    return journal
