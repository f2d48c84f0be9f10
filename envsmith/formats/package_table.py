"""Reads what `conda list`, `conda list --export` and `pip list` print."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from envsmith.formats import specs
from envsmith.formats.pasted import Line, Pasted, bounded, unreadable
from envsmith.model.requirement import PackageFile, Requirement

_HEADER = re.compile(r"(?:#\s*)?(?:name|package)\s+(?:version|build|channel)\b", re.IGNORECASE)
_RULE = re.compile(r"[-=\u2500\ufffd ]+")
_ROW = re.compile(r"[-~]?[\w.-]+\s+(?:v?\d[\w.!+-]*|custom|unknown)(?:\s+[^#;<>=\s].*|\s+<pip>.*)?", re.IGNORECASE)
_OLD_PIP_ROW = re.compile(r"([\w.-]+) \((\d[\w.!+-]*)(?:, (.*))?\)")  # before pip 18
_LOCATION = re.compile(r"[/\\]|[a-z]:[/\\]", re.IGNORECASE)

EXPORTER = None


def recognise(pasted: Pasted) -> bool:
    is_export = any("conda create --name" in line.text.lower() for line in pasted.lines[:5])
    return _is_table(pasted) or is_export or pasted.most_rows_match(r"[\w.-]+=[^=\s]+=[^=\s]+")


def read(pasted: Pasted) -> PackageFile:
    if not _is_table(pasted):  # a file for `conda create --file`, which may also be written by hand
        found = bounded(specs.as_exported(specs.parse_conda(row.without_comment())) for row in pasted.rows)
        return PackageFile(pasted.name, "conda-export", found, snapshot=all(package.version for package in found))
    found = bounded(_table(pasted.lines, _has_header(pasted)))
    kind = "conda-list" if any(package.manager == "conda" for package in found) else "pip-list"
    return PackageFile(pasted.name, kind, found, snapshot=True)


def _is_table(pasted: Pasted) -> bool:
    return _has_header(pasted) or pasted.most_rows_match(_ROW) or pasted.most_rows_match(_OLD_PIP_ROW)


def _has_header(pasted: Pasted) -> bool:
    return any(_HEADER.match(line.text) for line in pasted.lines[:100])


def _table(lines: list[Line], has_header: bool) -> Iterator[Requirement]:
    """Read each row alone, since people paste `conda list` and `pip list` together, and cut headers off."""
    columns: list[str] = []
    for line in lines:
        if _HEADER.match(line.text):
            columns = line.text.lstrip("#").lower().split()
        elif line.is_comment or _RULE.fullmatch(line.text) or line.text in ("...", "\u2026"):
            continue
        elif line.text.startswith(("-", "~")) and _ROW.fullmatch(line.text):
            continue  # `-ensorflow`: the remains of an uninstall that was interrupted
        elif old := _OLD_PIP_ROW.fullmatch(line.text):
            yield _pip_row(line, old[1], old[2], old[3] or "")
        elif columns[:1] == ["name"] and columns[1:3] != ["version", "build"]:
            yield _rearranged_row(line, columns)
        elif _ROW.fullmatch(line.text):
            yield _row(line, by_pip=columns[:1] == ["package"])
        elif columns or not has_header:  # above a header, any text is a title
            raise unreadable(line, "a row of `conda list` or `pip list`", "A row starts with a name and a version")


def _row(line: Line, by_pip: bool) -> Requirement:
    name, version, *rest = line.text.split(maxsplit=2)
    if by_pip or not rest or _LOCATION.match(rest[0]):
        return _pip_row(line, name, version, "".join(rest))
    build, *channel = rest[0].split()
    return specs.installed_by_conda(line, name, version, build, channel[0] if channel else None)


def _rearranged_row(line: Line, columns: list[str]) -> Requirement:
    """Read a row whose columns were chosen with `conda list --fields`."""
    cells = dict(zip(columns, line.text.split(), strict=False))
    if "version" not in cells:
        raise unreadable(line, "a row with a version", "Run `conda list` with its usual columns")
    return specs.installed_by_conda(line, cells["name"], cells["version"], cells.get("build"), cells.get("channel"))


def _pip_row(line: Line, name: str, version: str, rest: str) -> Requirement:
    """Read a row of pip's. A location marks an editable project, unless it is site-packages (`pip list -v`)."""
    requirement = specs.installed_by_pip(line, name, version)
    if _LOCATION.match(rest) and not re.search(r"(?:site|dist)-packages", rest):
        return replace(requirement, editable=True, url=rest)
    return requirement
