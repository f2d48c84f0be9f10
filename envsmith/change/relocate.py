"""Rewrites an environment's former path in files that were copied or moved to another."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from envsmith.model.errors import EnvsmithError
from envsmith.prefix.integrity import sha256_of
from envsmith.prefix.moved import QUOTED_APOSTROPHE, SHEBANG, former_paths
from envsmith.util.files import write_file

_LONGEST_SHEBANG = 127
_LARGEST_SCRIPT = 1 << 20


def relocate(new: Path, source: Path, carried: Sequence[str], tree: Path) -> None:
    """Rewrite the `carried` files of the environment at `source`, whose old files are now in `tree`."""
    prefixes = {source, *former_paths(tree, new)} - {new}
    for old in sorted(prefixes, key=lambda prefix: len(str(prefix)), reverse=True):  # one may lie inside another
        _replace_path(new, old, carried)


def _replace_path(new: Path, old: Path, carried: Sequence[str]) -> None:
    for name in carried:
        path = new / name
        if path.is_symlink():
            if Path(target := os.readlink(path)).is_relative_to(old):
                path.unlink()
                path.symlink_to(new / Path(target).relative_to(old))
        elif _may_hold_prefix(name) and path.stat().st_size < _LARGEST_SCRIPT:
            data = path.read_bytes()
            if b"\0" not in data or name.endswith(".exe"):  # a Windows launcher has its first line appended
                is_json = name.endswith((".json", "conda-meta/state"))
                _rewrite(path, data, _in_json(data, old, new) if is_json else _in_text(data, old, new))
    for name in carried:
        if re.fullmatch(r"conda-meta/.*\.json", name):
            _relocate_package(new / name, old, new)


def _may_hold_prefix(name: str) -> bool:
    folders = ("bin/", "Scripts/", "etc/", "share/jupyter/", "conda-meta/state", "pyvenv.cfg")
    return name.startswith(folders) or name.endswith((".pth", ".egg-link", ".cache"))


def _relocate_package(record_path: Path, old: Path, new: Path) -> None:
    """Rewrite the files that the installer wrote the path into. In binary ones it left room for a longer path."""
    record = json.loads(record_path.read_bytes())
    for file in (record.get("paths_data") or {}).get("paths") or [{"_path": name} for name in record.get("files", [])]:
        path = new / file["_path"]
        # micromamba records no placeholder, only that the installed file is not the archive's.
        pristine = "sha256" in file and file.get("sha256_in_prefix", file["sha256"]) == file["sha256"]
        if (
            (file.get("prefix_placeholder") or not pristine)
            and path.is_file()
            and not path.is_symlink()
            and path.suffix != ".pyc"
        ):
            data = path.read_bytes()
            binary = b"\0" in data and path.suffix != ".exe"
            moved = _in_binary(data, old, new, path) if binary else _in_text(data, old, new)
            if _rewrite(path, data, moved) and binary and sys.platform == "darwin":
                subprocess.run(["/usr/bin/codesign", "--sign", "-", "--force", path], capture_output=True)
            file.update(sha256_in_prefix=sha256_of(path), size_in_bytes=path.stat().st_size)
    write_file(record_path, json.dumps(record, indent=2))


def _in_text(data: bytes, old: Path, new: Path) -> bytes:
    forms = {os.fsencode(form(old)): os.fsencode(form(new)) for form in (Path.as_posix, str)}
    opened = [os.fsencode("'" + str(path).replace("'", QUOTED_APOSTROPHE)) for path in (old, new)]
    forms[opened[0]] = opened[1]  # in single quotes, for a shell and for Python alike
    script = SHEBANG.match(data)
    if (
        script
        and script[1] == os.fsencode(old)
        and (not _needs_no_quotes(new) or len(str(new)) + 20 > _LONGEST_SHEBANG)
    ):
        python = os.fsencode(old) + b"/bin/" + script[2]
        if data.startswith(b"#!" + python + b"\n"):  # what pip writes for such a path
            data = b"#!/bin/sh\n'''exec' " + python + b' "$0" "$@"\n' + b"' '''\n" + data.partition(b"\n")[2]
        data = data.replace(b"exec' " + python, b"exec' \"" + python + b'"', 1)
    if not _needs_no_quotes(new):  # a venv's activation scripts quote only a path that needs it
        unquoted = rb"(?m)(VIRTUAL_ENV[= ])" + re.escape(os.fsencode(old)) + rb"$"
        data = re.sub(unquoted, lambda found: found[1] + os.fsencode(shlex.quote(str(new))), data)
    return _replace(data, forms)


def _in_json(data: bytes, old: Path, new: Path) -> bytes:
    def quoted(path: Path, ascii_only: bool) -> bytes:
        return os.fsencode(json.dumps(str(path), ensure_ascii=ascii_only)[1:-1])

    forms = {os.fsencode(old.as_posix()): os.fsencode(new.as_posix())}
    return _replace(data, forms | {quoted(old, ascii_only): quoted(new, True) for ascii_only in (True, False)})


def _needs_no_quotes(path: Path) -> bool:
    return shlex.quote(str(path)) == str(path)


def _replace(data: bytes, forms: dict[bytes, bytes]) -> bytes:
    # The new path may begin with the old, and must not be rewritten twice.
    pattern = b"|".join(map(re.escape, sorted({*forms, *forms.values()}, key=len, reverse=True)))
    return re.sub(rb"(?:" + pattern + rb")(?![\w.-])", lambda found: forms.get(found[0], found[0]), data)


def _in_binary(data: bytes, old: Path, new: Path, path: Path) -> bytes:
    before, after = os.fsencode(old), os.fsencode(new)

    def padded(found: re.Match[bytes]) -> bytes:
        text = _replace(found[0].rstrip(b"\0"), {before: after})
        if len(text) >= len(found[0]):
            raise EnvsmithError(f"{path.name} has no room for a path as long as {new}", "Use a shorter path")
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
