"""Translates the dependencies and sources of [tool.poetry] into PEP 508 and index options."""

import re
from typing import Any, Literal

import msgspec
from packaging.specifiers import SpecifierSet

from envsmith.formats.bounded_toml import TOML_HINT
from envsmith.formats.pasted import Line, unreadable
from envsmith.formats.uv_settings import UvIndex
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
    """Return a dependency as a list of tables. It may be written as a version, a table or several tables."""
    return [{"version": value}] if isinstance(value, str) else value if isinstance(value, list) else [value]


def requirement(name: Line, table: Any) -> str | None:
    """Return the dependency as a PEP 508 requirement, or None if only an extra asks for it."""
    dependency = convert(table, _Dependency, name.origin, TOML_HINT)
    if dependency.optional:
        return None
    condition = marker(name.origin, table)
    extras = f"[{','.join(dependency.extras)}]" if dependency.extras else ""
    return name.text + extras + pep_440(Line(name.origin, dependency.version)) + (condition and f" ; {condition}")


def marker(origin: str, table: Any) -> str:
    dependency = convert(table, _Dependency, origin, TOML_HINT)
    pythons = [_python_marker(Line(origin, choice)) for choice in re.split(r"\|\|?", dependency.python[:200])]
    platform = dependency.platform and f'sys_platform == "{dependency.platform}"'
    markers = [part for part in (dependency.markers, " or ".join(pythons) if all(pythons) else "", platform) if part]
    return " and ".join(f"({part})" for part in markers)


def options(sources: list[Source]) -> list[tuple[str, str]]:
    """Translate Poetry's priorities into options. A source with no `url` is the main index."""
    found = []
    after_main = False
    for source in sources:
        priority = "default" if source.default else "secondary" if source.secondary else source.priority
        # Poetry merges a secondary source with the main one, as pip would.
        ours = {"default": "main", "primary": "pip" if after_main else "first", "secondary": "pip"}
        if source.url:
            found += UvIndex(source.url, source.name).options(ours.get(priority, priority))
        elif priority in ("default", "primary"):
            after_main = True
    return found


def pep_440(constraint: Line) -> str:
    if len(constraint.text) > 200 or _CLAUSE.sub("", constraint.text).strip(" ,*"):
        raise unreadable(constraint, "one range of versions", "Write it as `^2.15` or `>=2.15,<2.19`, with no `||`")
    return ",".join(_clause(*found) for found in _CLAUSE.findall(constraint.text))


def _clause(operator: str, version: str, release: str) -> str:
    if operator not in ("^", "~"):
        return ("==" if operator in ("", "=") else operator) + version
    numbers = [int(part) for part in release.split(".")]
    # A caret fixes the first number that is not 0, and a tilde the second.
    fixed = next((index for index, number in enumerate(numbers) if number), 2) if operator == "^" else 1
    *same, last = numbers[: fixed + 1]
    return f">={version.removesuffix('.*')},<{'.'.join(map(str, [*same, last + 1]))}"


def _python_marker(constraint: Line) -> str:
    try:
        parts = sorted(SpecifierSet(pep_440(constraint)), key=str)
    except ValueError as error:
        raise unreadable(constraint, "a range of Python versions", "Write it as `>=3.10`") from error
    variables = ("python_full_version" if part.version.count(".") > 1 else "python_version" for part in parts)
    return " and ".join(f'{name} {part.operator} "{part.version}"' for name, part in zip(variables, parts, strict=True))
