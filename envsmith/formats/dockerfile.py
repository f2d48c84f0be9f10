"""Reads a Dockerfile's base image and its install commands."""

import re
from collections.abc import Iterator
from pathlib import Path

from envsmith.formats import specs
from envsmith.formats.install_commands import installed_safely, joined
from envsmith.formats.pasted import Line, Pasted, bounded
from envsmith.matrix.imports import import_table
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.text import read_text

EXPORTER = None

_FROM = r"(?i)FROM +(?:--\S+ +)?(\S+)(?: +AS +\S+)?$"
_INCLUDE = re.compile(r"\bpip[\d.]* +install\b[^&;]{0,200}? (?:-r|--requirement)[ =]*(\S+)")


def recognise(pasted: Pasted) -> bool:
    return bool(pasted.rows) and pasted.rows[0].text.upper().startswith(("FROM ", "ARG ")) and pasted.has_line(_FROM)


def read(pasted: Pasted) -> PackageFile:
    lines = list(_expanded(pasted))
    notes = [
        f"{line.origin}: {included[1]} is not read. Give -f that file, or the project's folder"
        for line in lines
        if (included := _INCLUDE.search(line.text))
    ]
    requirements = bounded(requirement for line in lines for requirement in _requirements(line, notes))
    # Of two lines for one package, the later is what the image ends up with.
    last = {requirement.name or requirement.url: requirement for requirement in requirements}
    return PackageFile(pasted.name, "dockerfile", tuple(last.values()), notes=tuple(notes))


def _expanded(pasted: Pasted) -> Iterator[Line]:
    """Yield the instructions, with the defaults of ARG and ENV filled in."""
    variables: dict[str, str] = {}
    # `pasted` has lost the lines that look like a shell's prompt.
    written = (pasted.line(number, text.strip()) for number, text in enumerate(read_text(pasted.path).splitlines(), 1))
    for line in joined(line for line in written if line.text and not line.is_comment):
        text = re.sub(r"\$\{?(\w+)\}?", lambda used: variables.get(used[1], used[0]), line.text)
        if text.upper().startswith(("ARG ", "ENV ")):
            variables.update(re.findall(r"""\b(\w{1,100})=["']?([^\s"']{1,200})""", text))
        yield line.part(text)


def _requirements(line: Line, notes: list[str]) -> Iterator[Requirement]:
    if line.text.upper().startswith("RUN "):
        yield from installed_safely(line, notes)
    elif base := re.match(_FROM, line.text):
        image, _, tag = base[1].rpartition(":")
        name = next((name for end, name in import_table().images.items() if f"/{image}".endswith(f"/{end}")), None)
        if name and (version := re.match(r"\d+\.\d+(\.\d+)?", tag)):
            yield specs.parse_pip(line.part(f"{name}=={version[0]}{'' if version[1] else '.*'}"), Path())
