"""Takes the inventory of a requirements file, an export or a lock."""

import re

from envsmith.matrix.load import Matrix
from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.model.platforms import PLATFORMS, Platform
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.planner.constraints import applicable, identity


def file_inventory(matrix: Matrix, file: PackageFile, platform: Platform | None = None) -> Inventory:
    """`platform` is the one that the user named, for a file that does not show its own."""
    platform = file.platform or platform or next((known for known in PLATFORMS if known in file.platforms), None)
    platform = platform or ("osx-arm64" if file.system == "macos" else None)
    newest = list(matrix.framework.pythons)[-1]
    pythons = [
        requirement
        for requirement in applicable(file.entries, platform or "linux-64", newest)
        if requirement.name == "python"
    ]
    python = next(filter(None, map(exact_version, pythons)), None)
    requirements = applicable(file.entries, platform or "linux-64", python or newest)
    return Inventory(
        origin=file.path,
        platform=platform,
        python=python,
        items=tuple(_package(matrix, requirement) for requirement in requirements if requirement.name),
        complete=file.snapshot,
        has_conda_side=any(
            requirement.manager == "conda" and not requirement.named_by_pip for requirement in requirements
        ),
    )


def exact_version(requirement: Requirement) -> str | None:
    """Return the version, or the series, that a requirement names."""
    series = re.fullmatch(r"==(\d+\.\d+(?:\.\d+)*)\.\*|~=(\d+\.\d+)\.\d+", requirement.specifier)
    return requirement.version or (series[1] or series[2] if series else None)


def _package(matrix: Matrix, requirement: Requirement) -> InstalledPackage:
    return InstalledPackage(
        name=identity(matrix, requirement),
        version=exact_version(requirement),
        manager=requirement.manager,
        origin=requirement.origin,
        conda_name=requirement.name if requirement.manager == "conda" else None,
        build=requirement.build,
        specifier="" if requirement.version else requirement.specifier,
        extras=requirement.extras,
    )
