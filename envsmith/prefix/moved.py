"""Finds out whether an environment was moved or copied: installers write its path into its scripts."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from envsmith.prefix.environment import Environment, environment_at
from envsmith.prefix.recorded_lock import CONSTRAINTS_URL
from envsmith.prefix.unowned import INSTALL_NOTE, read_install_note
from envsmith.util.files import path_of, read_or_empty

# A script's first lines, plain or as installers write them for a path that is long or has a space.
SHEBANG = re.compile(rb"""#!(?:/bin/sh\n'''exec' ["']?)?(/[^\n]*?)/bin/(python[\d.]*)(?=["'\s])""")
QUOTED_APOSTROPHE = "'\"'\"'"  # inside a shell's single quotes
_LAUNCHER = re.compile(rb'#!"?([A-Za-z]:\\[^\r\n"\0]*?)(?:\\Scripts)?\\pythonw?\.exe')
_CONSOLE_SCRIPTS = re.compile(r"(?m)^\[console_scripts\]((?:\s+[^[\s].*)*)")
_ACTIVATE = re.compile(r"""(?m)^\s*(?:export )?VIRTUAL_ENV=["']?(/.*?)["']?$""")


def former_paths(tree: Path, path: Path) -> dict[Path, str]:
    """Return the paths other than `path` that a tree's files name as its own, each with one such file."""
    found: dict[Path, str] = {}
    for named, file in _named_paths(tree):
        is_system = (named / "bin" / "python3").exists() and not environment_at(named)  # such as /usr
        if named.is_absolute() and named.name and not is_system and os.path.realpath(named) != os.path.realpath(path):
            found.setdefault(named, file)
    return found


def _named_paths(tree: Path) -> Iterator[tuple[Path, str]]:
    for name in _entry_points(tree):
        if script := SHEBANG.match(read_or_empty(tree / "bin" / name, 4096)):
            yield Path(_unquoted(os.fsdecode(script[1]))), f"bin/{name}"
        elif launcher := _LAUNCHER.search(read_or_empty(tree / "Scripts" / f"{name}.exe")):
            yield Path(os.fsdecode(launcher[1])), f"Scripts/{name}.exe"
    activate = os.fsdecode(read_or_empty(tree / "bin" / "activate"))
    if (tree / "pyvenv.cfg").exists() and (setting := _ACTIVATE.search(activate)):
        yield Path(_unquoted(setting[1])), "bin/activate"
    for name in ("pip.conf", "pip.ini"):
        if setting := re.search(CONSTRAINTS_URL, os.fsdecode(read_or_empty(tree / name))):
            yield path_of(setting[1]), name
    if note := read_install_note(tree):
        yield Path(note.path), INSTALL_NOTE


def _unquoted(text: str) -> str:
    return text.replace(QUOTED_APOSTROPHE, "'")


def _entry_points(tree: Path) -> list[str]:
    """Return the scripts that an installer generated. Any other script may name another Python on purpose."""
    site = Environment(tree, "conda").find_site_packages()
    texts = (os.fsdecode(read_or_empty(path)) for path in (site.glob("*-info/entry_points.txt") if site else ()))
    sections = (section for text in texts for section in _CONSOLE_SCRIPTS.findall(text))
    names = {name for section in sections for name in re.findall(r"(?m)^\s*([\w.+-]+)\s*=", section)}
    return sorted(names, key=lambda name: (name != "pip", name))
