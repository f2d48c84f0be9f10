"""Compares versions and ranges of versions."""

import re
from functools import cache

from packaging.specifiers import SpecifierSet


@cache
def version_numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def series_of(version: str) -> str:
    return ".".join(version.split(".")[:2])


def upstream_version(version: str) -> str:
    """Return the framework's own version, without the field that a ROCm build or a repackaging adds."""
    return ".".join(version.split(".")[:3])


def normal_label(label: str) -> str:
    """Return a local version as pip prints it: nv23.3 for nv23.03."""
    return re.sub(r"\.0+(?=\d)", ".", label)


@cache
def parse_range(specifier: str) -> SpecifierSet:
    """Planning asks about the same few ranges many thousands of times, so the answers are kept."""
    return SpecifierSet(specifier, prereleases=True)


@cache
def allows(specifier: str, version: str) -> bool:
    """Return whether a version is in a range. A pre-release counts like any other."""
    return parse_range(specifier).contains(version)


@cache
def disjoint(first: str, second: str) -> bool:
    """Return whether no version is in both ranges."""
    return parse_range(f"{first},{second}").is_unsatisfiable()


def conda_range(specifier: str) -> str:
    """Return a PEP 440 range in conda's syntax."""
    return re.sub(r"==([^,]*\*)", r"\1", specifier)
