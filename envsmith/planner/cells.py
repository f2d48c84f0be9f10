"""Judges one framework's cells on one back end, for a machine and a request."""

from collections.abc import Iterator
from enum import IntEnum

from packaging.specifiers import SpecifierSet

from envsmith.backends import SUPPORT
from envsmith.matrix.candidates import candidates, untested_candidate
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Host
from envsmith.model.matrix import LEVELS
from envsmith.model.plan import Plan, Rejection
from envsmith.model.platforms import BACKEND_TITLES, BACKENDS, Backend
from envsmith.model.request import Request, short_range
from envsmith.model.schema import Value
from envsmith.planner.build_plan import fitting_pythons, pythons_for
from envsmith.planner.constraints import requirement_conflicts
from envsmith.util.versions import allows, disjoint, series_of, upstream_version, version_numbers


class Standing(IntEnum):
    """How far a build that fits can be trusted. A better one wins over a newer release."""

    OWN_INDEX = 0
    UNTESTED = 1
    FIRST = 2


class Ranking(Value, frozen=True):
    plan: Plan | None
    rejected: tuple[Rejection, ...]


def backends_for(matrix: Matrix, host: Host, request: Request) -> list[Backend]:
    """Return the back ends that the request allows and the machine has a card for, the best first."""
    allowed = [request.backend] if request.backend else ["cpu"] if request.device == "cpu" else BACKENDS
    return [
        backend
        for backend in BACKENDS
        if backend in allowed
        and (not request.needs_gpu if backend == "cpu" else SUPPORT[backend](matrix, host).cards)
        and any(matrix.of(name).framework.has_build(backend, host.platform) for name in request.frameworks)
    ]


def allows_release(request: Request, version: str) -> bool:
    return allows(request.release, version) or allows(request.release, upstream_version(version))


class Cells:
    def __init__(self, matrix: Matrix, host: Host, request: Request, backend: Backend, legacy: bool = True) -> None:
        self.matrix, self.host, self.request, self.backend = matrix, host, request, backend
        self.support = SUPPORT[backend](matrix, host)
        self.skipped = SpecifierSet("<0" if legacy else matrix.framework.legacy)
        self.candidates = [
            candidate
            for candidate in candidates(matrix, host.platform, backend)
            if candidate.version not in self.skipped
        ]
        if request.untested and (forced := self._forced()):
            self.candidates.insert(0, forced)
        self.rejected: list[Rejection] = []  # grows as `fitting` is read

    def fitting(self, every_patch: bool = False) -> Iterator[tuple[Standing, Candidate]]:
        """Yield the newest patch release that fits of each cell, or every one, the newest cell first."""
        request = self.request
        for cell in dict.fromkeys(candidate.cell for candidate in self.candidates):
            patches = [candidate for candidate in self.candidates if candidate.cell == cell]
            requested = [patch for patch in patches if allows_release(request, patch.version)]
            allowed = [patch for patch in requested if not request.as_of or patch.wheel.published <= request.as_of]
            fits = False
            for patch in allowed:
                if not any(self._problems(patch)):
                    fits = True
                    yield self._standing(patch, is_newest=patch is allowed[0]), patch
                    if not every_patch:
                        break
            if allowed and not fits:
                self.rejected.append(Rejection.of(allowed[0], next(self._problems(allowed[0]))))
            elif requested and not allowed:
                self.rejected.append(Rejection.of(requested[0], f"it was released after {request.as_of}"))
            elif not requested:
                why = f"{short_range(request.release)} was asked for"
                self.rejected.append(Rejection.of(patches[0], why, requested=False))

    def gaps(self) -> Iterator[Rejection]:
        """Yield the series, and the pinned release, that this back end has no build of."""
        framework, release, platform = self.matrix.framework, self.request.release, self.host.platform
        pin = short_range(release) if release.startswith("==") and "," not in release else ""
        forced = {series_of(pin)} if self.request.untested and pin else set()
        title = BACKEND_TITLES[self.backend]
        known = {series for series in framework.releases if series not in self.skipped}
        lacking = (known | forced) - {candidate.series for candidate in self.candidates}
        if series_of(pin) in known - lacking and not any(
            allows_release(self.request, candidate.version) for candidate in self.candidates
        ):
            lacking.add(pin)
        for version in lacking:
            reasons = (gap.text for gap in framework.gaps if gap.covers(version, self.backend, platform))
            why = next(reasons, f"it has no {title} build for {platform}")
            requested = not disjoint(f"=={series_of(version)}.*", release)
            yield Rejection(f"{version} ({title})", why, version, requested)

    def _standing(self, patch: Candidate, is_newest: bool) -> Standing:
        on_own_index = patch.build.provider == "index"
        tested = LEVELS.index(patch.level) >= LEVELS.index("linked") and not on_own_index
        index = self.request.index_for(patch.build)
        # A ROCm cell has a build for each ROCm, and the one for the system's is no second best.
        if (tested or patch.untested or (on_own_index and index)) and (is_newest or patch.backend == "rocm"):
            return Standing.FIRST
        return Standing.OWN_INDEX if on_own_index else Standing.UNTESTED

    def _problems(self, patch: Candidate) -> Iterator[str]:
        matrix, request = self.matrix, self.request
        yield from self.support.problems(patch)
        if patch.stack and patch.stack.unavailable:
            yield patch.stack.unavailable
        if patch.conda_spec in request.missing_builds:
            yield f"the conda channel has no {patch.conda_spec}{request.python and ' for that Python'}"
        has_address = patch.build.variant or patch.build.index_url or request.rocm_index  # PyTorch's is known
        if patch.build.provider == "index" and not has_address:
            yield "only AMD's own index has it; name that with --rocm-index URL"
        if patch.build.provider == "index" and request.default_indexes:
            yield f"only {patch.origin} has it"
        if pythons := pythons_for(matrix, patch, request):
            if not fitting_pythons(matrix, patch, self.support.cards, request):
                yield from requirement_conflicts(matrix, patch, self.support.cards, request, pythons[0])
        else:
            built = pythons_for(matrix, patch, Request())[::-1] or patch.pythons
            span = " and ".join(built) if len(built) < 3 else f"{built[0]} to {built[-1]}"
            yield f"it has builds for Python {span}, not {short_range(request.python) or f'one of {request.as_of}'}"

    def _forced(self) -> Candidate | None:
        """Return the release that --untested names, where the matrix lacks it."""
        wheels = [candidate for candidate in self.candidates if candidate.build.provider == "wheel"]
        if not wheels or any(allows_release(self.request, candidate.version) for candidate in self.candidates):
            return None
        version = short_range(self.request.release) + (".0" if "*" in self.request.release else "")
        nearest = next((candidate for candidate in wheels if candidate.series == series_of(version)), wheels[0])
        is_newer = version_numbers(version) > version_numbers(nearest.version)
        return untested_candidate(self.matrix, nearest, version) if is_newer else None
