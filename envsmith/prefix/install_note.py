"""Records where an environment was built, and the files in it that no package's record lists."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from envsmith.model.schema import Value
from envsmith.util.files import write_file

INSTALL_NOTE = "etc/envsmith/install.json"
INSTALL_NOTE_FORMAT = 1


class InstallNote(Value, frozen=True):
    format: int
    path: str
    generated: dict[str, tuple[int, int]]  # by post-link scripts, each with its size and time of change in seconds


def write_install_note(root: Path, generated: Iterable[str]) -> None:
    stats = {name: os.lstat(root / name) for name in sorted(generated)}
    listing = {name: (stat.st_size, int(stat.st_mtime)) for name, stat in stats.items()}
    note = {"format": INSTALL_NOTE_FORMAT, "path": str(root), "generated": listing}
    write_file(root / INSTALL_NOTE, json.dumps(note, indent=2) + "\n")  # json can escape a name that is not UTF-8


def read_install_note(root: Path) -> InstallNote | None:
    """Return None if there is no note that this version can read. More files then count as the user's."""
    try:
        note = msgspec.convert(json.loads((root / INSTALL_NOTE).read_bytes()), InstallNote)
    except (OSError, ValueError, msgspec.ValidationError):
        return None
    return note if note.format <= INSTALL_NOTE_FORMAT else None
