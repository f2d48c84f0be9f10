"""Joins the tables of the matrix into the things that can be installed."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from packaging.version import Version

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.matrix import Build, Wheel
from envsmith.model.platforms import Backend, Platform, subdir
from envsmith.util.versions import series_of


def cell_name(matrix: Matrix, series: str, backend: Backend, platform: Platform, variant: str = "wheel") -> str:
    suffix = "" if variant == "wheel" else f"-{variant}"
    return f"{subdir(platform)}/{matrix.framework.name}-{series}-{backend}{suffix}"


def candidates(matrix: Matrix, platform: Platform, backend: Backend) -> list[Candidate]:
    """Every patch release for a back end, the newest first."""
    if (key := (matrix.name, platform, backend)) not in matrix.candidates:
        matrix.candidates[key] = _list_candidates(matrix, platform, backend)
    return list(matrix.candidates[key])


def _list_candidates(matrix: Matrix, platform: Platform, backend: Backend) -> list[Candidate]:
    found: dict[tuple[str, str], Candidate] = {}
    for build in matrix.framework.builds:
        if backend in build.backends and build.on(platform):
            for candidate in _supplied(matrix, build, platform, backend):
                found.setdefault((candidate.cell, candidate.version), candidate)
                if build.provider == "wheel" and candidate.version in matrix.framework.same_binaries:
                    version, published = matrix.framework.same_binaries[candidate.version]
                    wheel = replace(candidate.wheel, published=max(published, candidate.wheel.published))
                    later = replace(candidate, version=version, older_binaries=candidate.version, wheel=wheel)
                    found.setdefault((later.cell, version), later)
    return sorted(found.values(), key=lambda candidate: Version(candidate.version), reverse=True)


def newest_per_cell(found: Iterable[Candidate]) -> list[Candidate]:
    """The first candidate of each cell."""
    first: dict[str, Candidate] = {}
    for candidate in found:
        first.setdefault(candidate.cell, candidate)
    return list(first.values())


def untested_candidate(matrix: Matrix, newest: Candidate, version: str) -> Candidate | None:
    """A release that the matrix lacks, taken to need what `newest` needs. None where its back end has ended."""
    if newest.build.provider != "wheel" or not newest.build.covers(version, newest.backend, newest.platform):
        return None
    if newest.series not in (series_of(version), list(matrix.framework.releases)[-1]):
        return None
    return replace(newest, version=version, series=series_of(version), evidence=None, untested=True)


def _supplied(matrix: Matrix, build: Build, platform: Platform, backend: Backend) -> Iterator[Candidate]:
    listed, framework = matrix.wheels(platform), matrix.framework
    origin = {"wheel": "", "conda": "conda-forge", "index": build.origin or framework.index}[build.provider]
    wanted = build.range()
    for version, wheel in (build.wheels or listed.get(build.distribution, {})).items():
        series = series_of(version)
        release = matrix.framework.releases.get(series)
        if not release or not wanted.contains(version):
            continue
        if backend == "rocm" and not build.rocm and version not in framework.rocm:
            continue
        if build.plugin:
            name, plugin_version = build.plugin.split("==")
            plugin = listed[name][plugin_version]
            pythons = [python for python in wheel.pythons.split() if python in plugin.pythons.split()]
            system = max(wheel.system, plugin.system, build.system, key=lambda floor: Version(floor or "0"))
            wheel = Wheel(max(wheel.published, plugin.published), system, " ".join(pythons))
        elif build.system and Version(build.system) > Version(wheel.system or "0"):
            wheel = replace(wheel, system=build.system)
        cell = cell_name(matrix, series, backend, platform, build.variant or build.provider)
        evidence = matrix.evidence(platform).get(cell)
        candidate = Candidate(
            framework.name,
            cell,
            version,
            series,
            backend,
            platform,
            build,
            wheel,
            framework.title,
            origin,
            framework.brings if build.brings is None else build.brings,
            evidence=evidence,
        )
        if build.provider == "conda":
            spec = (
                f"{build.conda_name or build.distribution} {framework.accepted_binaries(version)} {build.conda_build}"
            )
            candidate = replace(candidate, conda_spec=spec)
        if backend == "cuda":
            stack = framework.stacks[build.stack or release.stack]
            cudnn = stack.cudnn if build.variant and build.stack != release.stack else release.cudnn
            stack = replace(stack, cudnn=cudnn) if stack.pinned or Version(cudnn) > Version(stack.cudnn) else stack
            kernels = build.kernels or release.kernels[subdir(platform)]
            candidate = replace(candidate, cudnn=cudnn, stack=stack, kernels=kernels)
        yield candidate
