"""Records the trees that a change or `undo` sets aside."""

import re
import time
from pathlib import Path
from typing import Literal

import msgspec
from rich import filesize

from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.schema import Value
from envsmith.prefix.journal import kept_trees
from envsmith.util.files import disk_usage, walk, write_file

SNAPSHOT_FORMAT = 1

Listing = dict[str, tuple[int, int]]  # each file's size and time of change

# Written anew for each environment, where packages' files keep their times from the cache.
_IDENTIFYING = re.compile(r"etc/envsmith/.*|conda-meta/[^/]*\.json|.*/site-packages/envsmith\.pth")


class Snapshot(Value, frozen=True):
    format: int
    made_by: Literal["repair", "undo"]
    when: str
    own: Listing  # of the tree in the snapshot
    successor: Listing  # of the tree that took its place, as it was then
    command: str = "repair"  # or another that changes packages


def listing(root: Path) -> Listing:
    # A name that is not UTF-8 has no form in JSON.
    names = {name.encode("utf-8", "replace").decode(): status for name, status in walk(root)}
    return {name: (status.st_size, status.st_mtime_ns) for name, status in names.items() if not name.endswith(".pyc")}


def write_snapshot(folder: Path, command: str, successor: Path | None = None) -> None:
    """Record the tree that `command` set aside. Only a change has a `successor`, and only that can be undone."""
    listings = (listing(folder / "tree"), listing(successor)) if successor else ({}, {})
    when = time.strftime("%Y-%m-%d %H:%M")
    snapshot = Snapshot(SNAPSHOT_FORMAT, "repair" if successor else "undo", when, *listings, command)
    write_file(folder / "snapshot.json", msgspec.json.encode(snapshot).decode(), durable=True)


def snapshot_folders(path: Path) -> list[Path]:
    """Return an environment's snapshots, the oldest first."""
    found = (folder for folder in kept_trees(path) if folder.name.isdigit() and (folder / "tree").exists())
    return sorted(found, key=lambda folder: int(folder.name))


def read_snapshot(folder: Path) -> Snapshot:
    path = folder / "snapshot.json"
    try:
        data = msgspec.json.decode(path.read_bytes())
        if data["format"] > SNAPSHOT_FORMAT:
            raise UsageError(f"{path} was written by a newer envsmith", "Upgrade envsmith")
        return msgspec.convert(data, Snapshot)
    except (OSError, msgspec.DecodeError, KeyError, TypeError) as error:
        hint = f"The environment itself is in {folder / 'tree'}"
        raise UsageError(f"{path} cannot be read: {error}", hint) from error


def last_repair(path: Path) -> tuple[Path, Snapshot] | None:
    """Return the snapshot of the last change to this environment that has not been undone."""
    found = ((folder, read_snapshot(folder)) for folder in reversed(snapshot_folders(path)))
    return next((pair for pair in found if pair[1].made_by == "repair" and _is_successor(path, *pair)), None)


def _is_successor(path: Path, folder: Path, snapshot: Snapshot) -> bool:
    """Return whether the tree at `path` came from the snapshot, and is not a later environment of the same name."""
    expected, own = _identifying(snapshot.successor), _identifying(snapshot.own)
    now = listing(path) if path.is_dir() else {}
    if not expected or expected.items() & now.items():
        return True
    # Copying the whole folder can change every file's time, the snapshot's too. Sizes are then all that is left.
    same_sizes = all(name in now and now[name][0] == size for name, (size, _) in expected.items())
    return same_sizes and bool(own) and not own.items() & listing(folder / "tree").items()


def _identifying(files: Listing) -> Listing:
    found = {name: status for name, status in files.items() if _IDENTIFYING.fullmatch(name)}
    if "pyvenv.cfg" in files and "conda-meta/history" not in files:
        found["pyvenv.cfg"] = files["pyvenv.cfg"]
    return found


def changed_files(before: Listing, root: Path) -> dict[str, str]:
    """Return what happened to each file since a listing was made."""
    now = listing(root)
    changes = {name: "added" if name not in before else "changed" for name in now if now[name] != before.get(name)}
    return dict(sorted((changes | dict.fromkeys(before.keys() - now.keys(), "deleted")).items()))


def cost(path: Path) -> str:
    """Return the space that deleting an environment's snapshots frees. A file that is linked from elsewhere stays."""
    return filesize.decimal(disk_usage(kept_trees(path))[1])


def describe_cost(path: Path) -> str:
    return f"Its snapshots take {cost(path)} of disk space; {command('undo', path, drop=True)} deletes them."
