"""Reads the packages of `pip install` and `conda install` commands, in a Dockerfile, a README or a notebook."""

import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from envsmith.formats import specs
from envsmith.formats.pasted import Line
from envsmith.matrix.imports import import_table
from envsmith.model.errors import UsageError
from envsmith.model.requirement import Requirement

_INSTALL = re.compile(r"\b(pip[\d.]{0,5}|conda|mamba) +(?:-\S{1,20} +){0,3}install +([^`&|\n]{1,4000})")
_CREATE = re.compile(r"\b(conda|mamba) +create +([^`&|\n]{1,4000})")
_FROM_FILE = re.compile(r"""\s(?:-r|--requirement|-f|--file)[ =]*["']?([\w./\\-]{1,200}\.(?:txt|in|ya?ml))\b""")
_NAMES_INDEX = re.compile(r"\s-[if]\s*\w+:|--(extra-)?index|--find-links|INDEX_URL")
_TAKES_VALUE = re.compile(
    r"-[rcefinpt]|--(requirement|constraint|editable|find-links|(extra-)?index(-url)?|trusted-host|channel|name|prefix"
    r"|file|target|python|(no|only)-binary|(default-)?timeout|retries|cache-dir|upgrade-strategy|progress-bar)"
)


def joined(lines: Iterable[Line]) -> Iterator[Line]:
    """Yield the lines, joined where one ends in a backslash."""
    parts: list[Line] = []
    for line in lines:
        parts.append(line)
        if not line.text.rstrip().endswith("\\"):
            yield parts[0].part(" ".join(part.text.rstrip().removesuffix("\\") for part in parts))
            parts = []


def installed_by(command: Line) -> Iterator[Requirement]:
    """Yield what a line of shell installs by name or from git. Files, folders and options are passed over."""
    for found in (*_INSTALL.finditer(command.text), *_CREATE.finditer(command.text)):
        for word in _operands(found[2]):
            with suppress(UsageError):  # a variable, or the prose after the command
                line = command.part(word)
                requirement = specs.parse_pip(line, Path()) if "pip" in found[1] else specs.parse_conda(line)
                if "$" not in word and (not requirement.url or requirement.url.startswith("git+")):
                    yield requirement


def files_installed_by(command: Line) -> list[str]:
    """Return the paths, as written, that `pip install -r` or `conda env create -f` is given."""
    if not re.search(r"\b(pip[\d.]*|conda|mamba) ", command.text):
        return []
    return [path.replace("\\", "/") for path in _FROM_FILE.findall(command.text)]


def installed_safely(command: Line, notes: list[str]) -> Iterator[Requirement]:
    """As `installed_by`. Where the command names an index, only well-known packages are taken from the main one."""
    for requirement in installed_by(command):
        is_public = requirement.manager == "conda" or requirement.url or import_table().knows(requirement.name)
        if is_public or not _NAMES_INDEX.search(command.text):
            yield requirement
        else:
            notes.append(f"{command.origin}: {requirement.text} is left out, since it may come from another index")


def _operands(arguments: str) -> Iterator[str]:
    try:
        words = iter(shlex.split(re.split(r";(?!\s*(?:python|sys|platform|os)_)|\s#|\s\d?>", arguments)[0]))
    except ValueError:  # a quote that is not closed
        return
    for word in words:
        if _TAKES_VALUE.fullmatch(word):
            next(words, None)
        elif not word.startswith("-"):
            yield word
