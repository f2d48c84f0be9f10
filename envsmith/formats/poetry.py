"""Puts the dependencies of [tool.poetry] in PEP 508's terms."""

import re
from typing import Any, Literal

import msgspec
from packaging.specifiers import SpecifierSet

from envsmith.formats.lines import Line, unreadable
from envsmith.model.schema import convert

_CLAUSE = re.compile(r"(\^|~=?|[<>!=]=|[<>=]|)\s*v?((\d{1,9}(?:\.\d{1,9})*)[\w.*+!-]*)")


class _Dependency(msgspec.Struct):
    version: str = "*"
    extras: list[str] = []
    optional: bool = False
    markers: str = ""
    python: str = "*"
    platform: str = ""


class Source(msgspec.Struct):
    name: str = ""
    url: str | None = None
    priority: Literal["default", "primary", "secondary", "supplemental", "explicit"] = "primary"
    default: bool = False
    secondary: bool = False


def tables(value: Any) -> list[Any]:
    """A dependency is a version, a table, or a table for each case."""
    return [{"version": value}] if isinstance(value, str) else value if isinstance(value, list) else [value]


def requirement(name: Line, table: Any) -> str | None:
    """None if only an extra asks for it."""
    wanted = convert(table, _Dependency, name.origin, "Correct the TOML")
    if wanted.optional:
        return None
    condition = marker(name.origin, table)
    extras = f"[{','.join(wanted.extras)}]" if wanted.extras else ""
    return name.text + extras + pep_440(Line(name.origin, wanted.version)) + (condition and f" ; {condition}")


def marker(origin: str, table: Any) -> str:
    wanted = convert(table, _Dependency, origin, "Correct the TOML")
    pythons = [_python_marker(Line(origin, choice)) for choice in re.split(r"\|\|?", wanted.python[:200])]
    platform = wanted.platform and f'sys_platform == "{wanted.platform}"'
    markers = [part for part in (wanted.markers, " or ".join(pythons) if all(pythons) else "", platform) if part]
    return " and ".join(f"({part})" for part in markers)


def options(sources: list[Source]) -> list[tuple[str, str]]:
    """Poetry's priorities as options. A source with no `url` is the main index."""
    found = []
    after_main = False
    for source in sources:
        priority = "default" if source.default else "secondary" if source.secondary else source.priority
        if not source.url:
            after_main = after_main or priority in ("default", "primary")
            continue
        found.append(("--index-url" if priority == "default" else "--extra-index-url", source.url))
        found.append(("--index-name", f"{source.name}={source.url}"))
        if priority == "explicit":
            found.append(("--explicit-index", source.url))
        elif priority == "supplemental":
            found.append(("--supplemental-index", source.url))
        elif priority == "primary" and not after_main:  # Poetry merges the others with the main one, as pip would
            found.append(("--first-index", source.url))
    return found


def pep_440(constraint: Line) -> str:
    if len(constraint.text) > 200 or _CLAUSE.sub("", constraint.text).strip(" ,*"):
        raise unreadable(constraint, "one range of versions", "Write it as `^2.15` or `>=2.15,<2.19`, with no `||`")
    return ",".join(_clause(*found) for found in _CLAUSE.findall(constraint.text))


def _clause(operator: str, version: str, release: str) -> str:
    if operator not in ("^", "~"):
        return ("==" if operator in ("", "=") else operator) + version
    numbers = [int(part) for part in release.split(".")]
    # A caret holds the first number that is not 0, and a tilde the second.
    held = next((index for index, number in enumerate(numbers) if number), 2) if operator == "^" else 1
    *same, last = numbers[: held + 1]
    return f">={version.removesuffix('.*')},<{'.'.join(map(str, [*same, last + 1]))}"


def _python_marker(constraint: Line) -> str:
    try:
        parts = sorted(SpecifierSet(pep_440(constraint)), key=str)
    except ValueError as error:
        raise unreadable(constraint, "a range of Python versions", "Write it as `>=3.10`") from error
    return " and ".join(
        f'python_{"full_" * (part.version.count(".") > 1)}version {part.operator} "{part.version}"' for part in parts
    )
