"""Reads a list of packages in whichever format it is, and works out where it was made and whether it is complete."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from msgspec.structs import replace

from envsmith.formats import all_formats
from envsmith.formats.pasted import Pasted, read_pasted, unreadable
from envsmith.formats.specs import as_exported
from envsmith.model.errors import NoPackagesError
from envsmith.model.platforms import PLATFORMS, Platform, system
from envsmith.model.requirement import PackageFile, Requirement, System
from envsmith.model.resources import read_table
from envsmith.model.schema import Value

_HINT = (
    "Give an environment.yml, a requirements.txt, a pyproject.toml, a conda-lock.yml, a pylock.toml,"
    " or what `conda list`, `pip list` or `pip freeze` printed"
)
_EXPORTED_TOO = ("environment", "requirements", "conda-export")  # people write these, and so do pip and conda
_PREFIX = re.compile(r"(?:prefix:|packages in environment(?: at|:))\s*['\"]?(.*)", re.IGNORECASE)
_DECLARED = re.compile(r"#\s*platform:\s*([\w-]+)", re.IGNORECASE)
_SUBDIR = re.compile(r"/((?:linux|osx|win)-\w+)/[^/]+$")
_WINDOWS_PROMPT = re.compile(r"(?:\([^()]*\)\s*)*(?:PS )?[A-Za-z]:\\")
_FILTERED = re.compile(r"\|\s*(?:[ef]?grep|find(?:str)?|select-string|sls|head|tail)\b|--outdated|conda list \w", re.I)


class _Clues(Value, frozen=True):
    """The patterns of matrices/provenance.yaml, which describes them."""

    packages: dict[str, str]
    builds: dict[str, str]
    prefixes: dict[str, str]
    build_folders: dict[str, str]
    incidental: frozenset[str]


_KNOWN = read_table("provenance.yaml", _Clues)


def read_package_file(path: Path) -> PackageFile:
    """Read a dependency file, a lock or a pasted listing. Its content decides the format, not its name."""
    return read_content(read_pasted(path))


def read_content(pasted: Pasted) -> PackageFile:
    reader = next((module for module in all_formats() if module.recognise(pasted)), None)
    if reader is None:
        raise unreadable(pasted.rows[0], "the start of a list of packages", _HINT)
    file = reader.read(pasted)
    if not (file.entries or file.constraints):
        raise NoPackagesError("\n".join([f"{pasted.path} lists no packages", *file.notes[:3]]), _HINT)
    complete = file.snapshot or (file.kind in _EXPORTED_TOO and _is_complete(file, pasted))
    if complete and file.kind == "environment":
        file = replace(file, entries=tuple(map(as_exported, file.entries)))
    filtered = any(_FILTERED.search(prompt) for prompt in pasted.prompts)
    platform, found_system = _platform(file, pasted)
    file = replace(file, notes=(*pasted.notes, *file.notes))
    return replace(file, snapshot=complete and not filtered, platform=platform, system=found_system)


def _is_complete(file: PackageFile, pasted: Pasted) -> bool:
    """Return whether it is an export or a freeze, and not a hand-written list with every version pinned."""
    if not all(pin.version or pin.url or pin.named_by_pip or as_exported(pin).version for pin in file.entries):
        return False
    command = "export" if file.kind == "environment" else "freeze"
    builds = [requirement.build for requirement in file.entries if requirement.manager == "conda"]
    return (
        any(requirement.named_by_pip for requirement in file.entries)
        or any(command in prompt.lower() for prompt in pasted.prompts)
        or (len(builds) >= 4 and all(builds))
        or sum(requirement.name in _KNOWN.incidental for requirement in file.entries) >= 4
    )


def _platform(file: PackageFile, pasted: Pasted) -> tuple[Platform | None, System | None]:
    if len(file.platforms) > 1:
        return None, None
    declared = [header[1].lower() for text in pasted.texts[:20] if (header := _DECLARED.match(text.strip()))]
    clues = Counter(file.platforms or declared or _clues(file, pasted))
    systems = {clue.partition("-")[0] for clue in clues}
    if len(systems) != 1:
        return None, None
    exact = next((clue for clue, _ in clues.most_common() if "-" in clue), None)
    found = exact or {"linux": "linux-64"}.get(systems.pop())
    if found == "linux-64" and any("directml" in requirement.name for requirement in file.entries):
        found = "wsl"
    if found not in PLATFORMS:
        return None, "macos" if "osx" in clues else None
    return cast(Platform, found), system(cast(Platform, found))


def _clues(file: PackageFile, pasted: Pasted) -> Iterator[str]:
    for text in pasted.texts[:20] + pasted.texts[-20:]:
        if prefix := _PREFIX.search(text):
            yield from (clue for clue, pattern in _KNOWN.prefixes.items() if re.match(pattern, prefix[1]))
    yield from ("win-64" for prompt in pasted.prompts if _WINDOWS_PROMPT.match(prompt))
    for requirement in file.entries:
        if not requirement.marker:
            yield from _requirement_clues(requirement)


def _requirement_clues(requirement: Requirement) -> Iterator[str]:
    if requirement.manager == "conda" and requirement.url and (subdir := _SUBDIR.search(requirement.url)):
        yield subdir[1]
    yield from (clue for clue, pattern in _KNOWN.packages.items() if re.fullmatch(pattern, requirement.name))
    if requirement.build:
        yield from (clue for clue, pattern in _KNOWN.builds.items() if re.search(pattern, requirement.build))
    if requirement.named_by_pip:
        yield from (clue for clue, pattern in _KNOWN.build_folders.items() if re.search(pattern, requirement.text))
