"""What conda and pip print about an environment: tables, `conda list --export` and @EXPLICIT."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from envsmith.formats.environment_yml import as_exported
from envsmith.formats.lines import Line, bounded, unreadable
from envsmith.formats.pasted import Pasted
from envsmith.formats.specs import (
    conda_archive,
    conda_entry,
    installed_by_conda,
    installed_by_pip,
    locked_by_pip,
    with_hashes,
)
from envsmith.model.requirement import Kind, PackageFile, Requirement

_HEADER = re.compile(r"(?:#\s*)?(?:name|package)\s+(?:version|build|channel)\b", re.IGNORECASE)
_RULE = re.compile(r"[-=\u2500\ufffd ]+")
_ROW = re.compile(r"[-~]?[\w.-]+\s+(?:v?\d[\w.!+-]*|custom|unknown)(?:\s+[^#;<>=\s].*|\s+<pip>.*)?", re.IGNORECASE)
_OLD_PIP_ROW = re.compile(r"([\w.-]+) \((\d[\w.!+-]*)(?:, (.*))?\)")  # before pip 18
_EXPORT_ROW = re.compile(r"[\w.-]+=[^=\s]+=[^=\s]+")
_EXPLICIT_PIP = re.compile(r"#\s*pip\s+(\w[\w.-]*)\s+@\s+(\S+)")  # conda-lock's, which conda takes for a comment
_LOCATION = re.compile(r"[/\\]|[a-z]:[/\\]", re.IGNORECASE)


def read_listing(pasted: Pasted, lines: list[Line]) -> PackageFile | None:
    """None if the lines are no listing."""
    path = str(pasted.path)
    lines = [line for line in lines if not line.text.lower().startswith("list of packages in environment")]
    rows = [line for line in lines if not line.text.startswith("#")]
    if any(line.text.upper() == "@EXPLICIT" for line in rows):
        return PackageFile(path, "explicit", bounded(_explicit(pasted, lines)), snapshot=True)
    headed = any(_HEADER.match(line.text) for line in lines[:100])
    if headed or _mostly(rows, _ROW) or _mostly(rows, _OLD_PIP_ROW):
        entries = bounded(_table(lines, headed))
        kind: Kind = "conda-list" if any(entry.manager == "conda" for entry in entries) else "pip-list"
        return PackageFile(path, kind, entries, snapshot=True)
    if _mostly(rows, _EXPORT_ROW) or any("conda create --name" in line.text.lower() for line in lines[:5]):
        entries = bounded(as_exported(conda_entry(_uncommented(line))) for line in rows)
        return PackageFile(path, "conda-export", entries, snapshot=all(entry.version for entry in entries))
    return None


def _explicit(pasted: Pasted, lines: list[Line]) -> Iterator[Requirement]:
    for line in lines:
        if wheel := _EXPLICIT_PIP.fullmatch(line.text):
            url = re.sub(r"#(?:sha256|md5)=\w*$", "", wheel[2])
            entry = locked_by_pip(line._replace(text=f"{wheel[1]} @ {url}"), wheel[1], None, url, pasted.path.parent)
            yield with_hashes(entry, [(url, dict(re.findall(r"#(sha256|md5)=(\w+)$", wheel[2])))])
        elif not line.text.startswith("#") and line.text.upper() != "@EXPLICIT":
            yield conda_archive(_uncommented(line))


def _mostly(rows: list[Line], pattern: re.Pattern[str]) -> bool:
    sample = [line for line in rows[:200] if line.text[0] not in "-."]  # options, rules and ellipses tell nothing
    return 2 * sum(bool(pattern.fullmatch(line.text)) for line in sample) > len(sample)


def _uncommented(line: Line) -> Line:
    return line._replace(text=line.text.partition(" #")[0].strip())


def _table(lines: list[Line], headed: bool) -> Iterator[Requirement]:
    """Rows are read one by one, since people paste `conda list` and `pip list` together, and cut headers off."""
    columns: list[str] = []
    for line in lines:
        if _HEADER.match(line.text):
            columns = line.text.lstrip("#").lower().split()
        elif line.text.startswith("#") or _RULE.fullmatch(line.text) or line.text in ("...", "\u2026"):
            continue
        elif line.text.startswith(("-", "~")) and _ROW.fullmatch(line.text):
            continue  # `-ensorflow`: the remains of an uninstall that was interrupted
        elif old := _OLD_PIP_ROW.fullmatch(line.text):
            yield _pip_row(line, old[1], old[2], old[3] or "")
        elif columns[:1] == ["name"] and columns[1:3] != ["version", "build"]:
            yield _rearranged_row(line, columns)
        elif _ROW.fullmatch(line.text):
            yield _row(line, by_pip=columns[:1] == ["package"])
        elif columns or not headed:  # above a header, any text is a title
            raise unreadable(line, "a row of `conda list` or `pip list`", "A row starts with a name and a version")


def _row(line: Line, by_pip: bool) -> Requirement:
    name, version, *rest = line.text.split(maxsplit=2)
    if by_pip or not rest or _LOCATION.match(rest[0]):
        return _pip_row(line, name, version, "".join(rest))
    build, *channel = rest[0].split()
    return installed_by_conda(line, name, version, build, channel[0] if channel else None)


def _rearranged_row(line: Line, columns: list[str]) -> Requirement:
    """`conda list --fields` picks the columns."""
    cells = dict(zip(columns, line.text.split(), strict=False))
    if "version" not in cells:
        raise unreadable(line, "a row with a version", "Run `conda list` with its usual columns")
    return installed_by_conda(line, cells["name"], cells["version"], cells.get("build"), cells.get("channel"))


def _pip_row(line: Line, name: str, version: str, rest: str) -> Requirement:
    """A location is an editable project's, unless `pip list -v` printed the place where all are installed."""
    entry = installed_by_pip(line, name, version)
    if _LOCATION.match(rest) and not re.search(r"(?:site|dist)-packages", rest):
        return replace(entry, editable=True, url=rest)
    return entry
