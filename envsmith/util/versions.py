"""Compares versions and ranges of versions."""

import re

from packaging.specifiers import SpecifierSet


def version_numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def series_of(version: str) -> str:
    return ".".join(version.split(".")[:2])


def upstream_version(version: str) -> str:
    """Return the framework's own version, without the field that a ROCm build or a repackaging adds."""
    return ".".join(version.split(".")[:3])


def allows(specifier: str, version: str) -> bool:
    """Return whether a version is in a range. A pre-release counts like any other."""
    return SpecifierSet(specifier).contains(version, prereleases=True)


def disjoint(first: str, second: str) -> bool:
    """Return whether no version is in both ranges."""
    return SpecifierSet(f"{first},{second}", prereleases=True).is_unsatisfiable()


def conda_range(specifier: str) -> str:
    """Return a PEP 440 range in conda's syntax."""
    return re.sub(r"==([^,]*\*)", r"\1", specifier)
