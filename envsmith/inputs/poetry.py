"""Puts the dependencies of [tool.poetry] in PEP 508's terms."""

import re
from typing import Any

import msgspec
from packaging.specifiers import SpecifierSet

from envsmith.inputs.source import Line, unreadable
from envsmith.schema import convert

_CLAUSE = re.compile(r"(\^|~=?|[<>!=]=|[<>=]|)\s*v?((\d{1,9}(?:\.\d{1,9})*)[\w.*+!-]*)")


class _Dependency(msgspec.Struct):
    version: str = "*"
    extras: list[str] = []
    optional: bool = False
    markers: str = ""
    python: str = "*"
    platform: str = ""


def tables(value: Any) -> list[Any]:
    """A dependency is a version, a table, or a table for each case."""
    return [{"version": value}] if isinstance(value, str) else value if isinstance(value, list) else [value]


def requirement(name: Line, table: Any) -> str | None:
    """None if only an extra asks for it."""
    wanted = convert(table, _Dependency, name.origin, "Correct the TOML")
    if wanted.optional:
        return None
    pythons = [_python_marker(Line(name.origin, choice)) for choice in re.split(r"\|\|?", wanted.python[:200])]
    platform = wanted.platform and f'sys_platform == "{wanted.platform}"'
    markers = [each for each in (wanted.markers, " or ".join(pythons) * all(pythons), platform) if each]
    marker = " and ".join(f"({each})" for each in markers)
    extras = f"[{','.join(wanted.extras)}]" if wanted.extras else ""
    return name.text + extras + pep_440(Line(name.origin, wanted.version)) + (marker and f" ; {marker}")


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
