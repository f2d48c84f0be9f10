"""Rewrites the old environment's path in files that were carried to another."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from envsmith.errors import EnvsmithError
from envsmith.files import write_file
from envsmith.inventory.integrity import sha256_of
from envsmith.repair.carry import LINK_FROM_BYTES

_LONGEST_SHEBANG = 127


def relocate(new: Path, old: Path, carried: Sequence[str]) -> None:
    for name in carried:
        path = new / name
        if path.is_symlink():
            if Path(target := os.readlink(path)).is_relative_to(old):
                path.unlink()
                path.symlink_to(new / Path(target).relative_to(old))
        elif _may_name_its_place(name) and path.stat().st_size < LINK_FROM_BYTES:
            data = path.read_bytes()
            if b"\0" not in data or name.endswith(".exe"):  # a Windows launcher has its first line appended
                _rewrite(path, data, _in_text(data, old, new))
    for name in carried:
        if re.fullmatch(r"conda-meta/.*\.json", name):
            _relocate_package(new / name, old, new)


def _may_name_its_place(name: str) -> bool:
    folders = ("bin/", "Scripts/", "etc/", "share/jupyter/", "conda-meta/state", "pyvenv.cfg")
    return name.startswith(folders) or name.endswith((".pth", ".egg-link"))


def _relocate_package(record_path: Path, old: Path, new: Path) -> None:
    """Rewrite the files that the installer wrote the path into. In binary ones it left room for a longer path."""
    record = json.loads(record_path.read_bytes())
    for entry in (record.get("paths_data") or {}).get("paths") or [{"_path": name} for name in record.get("files", [])]:
        path = new / entry["_path"]
        # micromamba records no placeholder, only that the installed file is not the archive's.
        pristine = "sha256" in entry and entry.get("sha256_in_prefix", entry["sha256"]) == entry["sha256"]
        if (
            (entry.get("prefix_placeholder") or not pristine)
            and path.is_file()
            and not path.is_symlink()
            and path.suffix != ".pyc"
        ):
            data = path.read_bytes()
            binary = b"\0" in data and path.suffix != ".exe"
            moved = _in_binary(data, old, new, path) if binary else _in_text(data, old, new)
            if _rewrite(path, data, moved) and binary and sys.platform == "darwin":
                subprocess.run(["/usr/bin/codesign", "--sign", "-", "--force", path], capture_output=True)
            entry.update(sha256_in_prefix=sha256_of(path), size_in_bytes=path.stat().st_size)
    write_file(record_path, json.dumps(record, indent=2))


def _in_text(data: bytes, old: Path, new: Path) -> bytes:
    forms = {
        os.fsencode(form(old)): os.fsencode(form(new))
        for form in (str, Path.as_posix, lambda path: json.dumps(str(path))[1:-1])
    }
    first, _, rest = data.partition(b"\n")
    is_script = re.fullmatch(rb"#!" + re.escape(os.fsencode(old)) + rb"/bin/python[\d.]*", first)
    if is_script and (" " in str(new) or len(str(new)) + 20 > _LONGEST_SHEBANG):  # what pip writes for such a path
        data = b"#!/bin/sh\n'''exec' \"" + first[2:] + b'" "$0" "$@"\n' + b"' '''\n" + rest
    # The new path may begin with the old, and must not be rewritten twice.
    pattern = b"|".join(map(re.escape, sorted({*forms, *forms.values()}, key=len, reverse=True)))
    return re.sub(rb"(?:" + pattern + rb")(?![\w.-])", lambda found: forms.get(found[0], found[0]), data)


def _in_binary(data: bytes, old: Path, new: Path, path: Path) -> bytes:
    before, after = os.fsencode(old), os.fsencode(new)

    def padded(found: re.Match[bytes]) -> bytes:
        text = found[0].rstrip(b"\0").replace(before, after)
        if len(text) >= len(found[0]):
            raise EnvsmithError(f"{path.name} has no room for a path as long as {new}", "Give a shorter path to --into")
        return text.ljust(len(found[0]), b"\0")

    return re.sub(re.escape(before) + rb"[^\0]*\0+", padded, data)


def _rewrite(path: Path, data: bytes, moved: bytes) -> bool:
    """Replace the file, which may be a hard link to the original's."""
    if moved != data:
        partial = path.with_name(f".{path.name}.partial")
        partial.write_bytes(moved)
        shutil.copymode(path, partial)
        os.replace(partial, path)
    return moved != data
