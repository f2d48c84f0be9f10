"""The inventory of a file that someone shared."""

import re

from envsmith.matrix.load import Matrix
from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.model.platforms import PLATFORMS, Platform
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.planner.constraints import applicable, identity


def file_inventory(matrix: Matrix, file: PackageFile, platform: Platform | None = None) -> Inventory:
    """`platform` is the one that the user named, for a file that does not show its own."""
    platform = file.platform or platform or next((each for each in PLATFORMS if each in file.platforms), None)
    platform = platform or ("osx-arm64" if file.system == "macos" else None)
    newest = list(matrix.framework.pythons)[-1]
    pythons = [entry for entry in applicable(file.entries, platform or "linux-64", newest) if entry.name == "python"]
    python = next(filter(None, map(exact_version, pythons)), None)
    entries = applicable(file.entries, platform or "linux-64", python or newest)
    return Inventory(
        origin=file.path,
        platform=platform,
        python=python,
        items=tuple(_item(matrix, entry) for entry in entries if entry.name),
        complete=file.snapshot,
        has_conda_side=any(entry.manager == "conda" and not entry.named_by_pip for entry in entries),
    )


def exact_version(entry: Requirement) -> str | None:
    """The version, or the series, that an entry names."""
    series = re.fullmatch(r"==(\d+\.\d+(?:\.\d+)*)\.\*|~=(\d+\.\d+)\.\d+", entry.specifier)
    return entry.version or (series[1] or series[2] if series else None)


def _item(matrix: Matrix, entry: Requirement) -> InstalledPackage:
    return InstalledPackage(
        name=identity(matrix, entry),
        version=exact_version(entry),
        manager=entry.manager,
        origin=entry.origin,
        conda_name=entry.name if entry.manager == "conda" else None,
        build=entry.build,
        specifier="" if entry.version else entry.specifier,
        extras=entry.extras,
    )
