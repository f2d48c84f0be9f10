"""What each patch release of a framework declares that it needs, from matrices/declared/."""

from functools import cache
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.platforms import Platform, subdir
from envsmith.model.resources import read_table
from envsmith.util.versions import upstream_version

# By distribution, then requirement: the releases that declare it, as "FIRST..LAST" or "ONE", separated by spaces.
Declared = dict[str, dict[str, str]]

_OF_ONE_BUILD = ("nvidia-", "cuda-", "triton", "pytorch-triton")


def table_name(matrix: Matrix, platform: Platform) -> str:
    return f"declared/{matrix.name}/{subdir(platform)}.yaml"


def declared_requirements(matrix: Matrix, candidate: Candidate) -> list[Requirement]:
    """A build that the default index lacks is taken to need what that index's wheel of the same release does."""
    build = candidate.build
    if build.provider == "wheel":
        names = filter(None, [build.distribution, build.alias if matrix.framework.paired else None])
        return [found for name in names for found in of_release(matrix, candidate.platform, name, candidate.binaries)]
    version = upstream_version(candidate.version)
    found = of_release(matrix, candidate.platform, matrix.name, version)
    own = list(map(Requirement, build.requires))
    replaced = {requirement.name for requirement in own}
    return own + [need for need in found if need.name not in replaced and not need.name.startswith(_OF_ONE_BUILD)]


def of_release(matrix: Matrix, platform: Platform, distribution: str, version: str) -> tuple[Requirement, ...]:
    return _of_release(matrix.folder, table_name(matrix, platform), distribution, version)


@cache
def _of_release(folder: Path, name: str, distribution: str, version: str) -> tuple[Requirement, ...]:
    rows, release = _read(folder, name).get(distribution, {}), Version(version)
    return tuple(
        Requirement(text) for text, spans in rows.items() if any(low <= release <= high for low, high in _spans(spans))
    )


@cache
def _read(folder: Path, name: str) -> Declared:
    return read_table(name, Declared, folder) if (folder / name).exists() else {}


@cache
def _spans(text: str) -> list[tuple[Version, Version]]:
    ends = (span.split("..") for span in text.split())
    return [(Version(versions[0]), Version(versions[-1])) for versions in ends]
