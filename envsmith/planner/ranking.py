"""Ranks the cells of the matrix for a machine and a request. It reads nothing but matrices/."""

from collections.abc import Iterator
from enum import IntEnum

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.backends.hardware import cards_for, incompatibilities
from envsmith.matrix.candidates import candidates, untested_candidate
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Card, Host
from envsmith.model.matrix import LEVELS
from envsmith.model.plan import Plan, Rejection
from envsmith.model.platforms import BACKEND_TITLES, BACKENDS, Backend
from envsmith.model.request import Request, short_range
from envsmith.model.schema import Value
from envsmith.planner.build_plan import build_plan, pythons_for
from envsmith.planner.constraints import requirement_conflicts
from envsmith.util.versions import series_of, upstream_version, version_numbers


class Standing(IntEnum):
    """Of a cell that fits. A better one wins over a newer release."""

    OWN_INDEX = 0
    UNTESTED = 1
    FIRST = 2


class RejectedCell(Value, frozen=True):
    version: str
    rejection: Rejection
    asked: bool = True  # the request allows this release


class Ranking(Value, frozen=True):
    plan: Plan | None
    losers: tuple[RejectedCell, ...]


def backends_for(matrix: Matrix, host: Host, request: Request) -> list[Backend]:
    """The back ends that the request allows and the machine has a card for, the best first."""
    allowed = [request.backend] if request.backend else ["cpu"] if request.device == "cpu" else BACKENDS
    return [
        backend
        for backend in BACKENDS
        if backend in allowed
        and (not request.needs_gpu if backend == "cpu" else cards_for(matrix, host, backend))
        and any(
            any(backend in build.backends and build.on(host.platform) for build in matrix.of(name).framework.builds)
            for name in request.releases
        )
    ]


def rank(matrix: Matrix, host: Host, request: Request) -> Ranking:
    """The best plan, if there is one, and why each better or newer candidate lost."""
    if len(request.frameworks) > 1:
        from envsmith.planner.multi_framework import rank_combinations

        return rank_combinations(matrix, host, request)
    matrix, request = matrix.of(request.framework), request.only(request.framework)
    losers: list[RejectedCell] = []
    for backend in backends_for(matrix, host, request):
        cards = cards_for(matrix, host, backend)
        found = with_forced(matrix, candidates(matrix, host.platform, backend), request)
        lost = list(_gaps(matrix, host, request, backend, found))
        fitting = []
        for outcome in judge_cells(matrix, host, request, cards, found):
            if isinstance(outcome, RejectedCell):
                lost.append(outcome)
            else:
                fitting.append(outcome)
                if outcome[0] == Standing.FIRST:
                    break  # nothing older can beat it
        lost.sort(key=lambda loser: version_numbers(loser.version), reverse=True)
        if not fitting:
            losers += lost
            continue
        standing, best = max(fitting, key=lambda outcome: outcome[0])
        why = f"it is less well tested than {best.label}"
        lost += [RejectedCell(other.version, Rejection(other.label, why)) for its, other in fitting if its < standing]
        newer = [loser for loser in lost if version_numbers(loser.version)[:2] >= version_numbers(best.version)[:2]]
        losers += sorted(newer, key=lambda loser: version_numbers(loser.version), reverse=True)
        # An older release on a better back end lost only if it was asked for.
        shown = [
            loser for loser in losers if loser.asked or version_numbers(loser.version) > version_numbers(best.version)
        ]
        plan = build_plan(matrix, host, request, best, cards)
        return Ranking(replace(plan, rejected=tuple(loser.rejection for loser in shown)), tuple(losers))
    return Ranking(None, tuple(losers))


def judge_cells(
    matrix: Matrix, host: Host, request: Request, cards: tuple[Card, ...], found: list[Candidate]
) -> Iterator[tuple[Standing, Candidate] | RejectedCell]:
    """The outcome for each cell, the newest first."""
    for cell in dict.fromkeys(candidate.cell for candidate in found):
        yield _judge(matrix, host, request, cards, [each for each in found if each.cell == cell])


def _judge(
    matrix: Matrix, host: Host, request: Request, cards: tuple[Card, ...], patches: list[Candidate]
) -> tuple[Standing, Candidate] | RejectedCell:
    """The newest patch release of a cell that fits, and its standing."""
    wanted = [patch for patch in patches if allows_release(request, patch.version) and _published(request, patch)]
    if not wanted:
        head = patches[0]
        if allows_release(request, head.version):
            return RejectedCell(head.version, Rejection(head.label, f"it came out after {request.as_of}"))
        return RejectedCell(
            head.version, Rejection(head.label, f"{short_range(request.release)} was asked for"), asked=False
        )
    reasons = []
    for patch in wanted:
        if reason := next(_reasons(matrix, host, request, cards, patch), None):
            reasons.append(reason)
            continue
        tested = LEVELS.index(patch.level) >= LEVELS.index("linked") and patch.build.provider != "index"
        named = patch.untested or (patch.build.provider == "index" and bool(_index_for(request, patch)))
        # A ROCm cell has a build for each ROCm, and the one for the system's is no second best.
        if (tested or named) and (patch is wanted[0] or patch.backend == "rocm"):
            return Standing.FIRST, patch
        return Standing.OWN_INDEX if patch.build.provider == "index" else Standing.UNTESTED, patch
    return RejectedCell(wanted[0].version, Rejection(wanted[0].label, reasons[0]))


def _reasons(matrix: Matrix, host: Host, request: Request, cards: tuple[Card, ...], patch: Candidate) -> Iterator[str]:
    yield from incompatibilities(matrix, patch, host, cards)
    if patch.build.provider == "index" and not patch.build.variant and not request.rocm_index:  # uv knows PyTorch's
        yield "only AMD's own index has it; name that with --rocm-index URL"
    if patch.build.provider == "index" and request.default_indexes:
        yield f"only {patch.origin} has it"
    if pythons := pythons_for(matrix, patch, request):
        yield from requirement_conflicts(matrix, patch, cards, request, pythons[0])
    else:
        own = pythons_for(matrix, patch, Request())[::-1] or patch.pythons
        span = " and ".join(own) if len(own) < 3 else f"{own[0]} to {own[-1]}"
        yield f"it has builds for Python {span}, not {short_range(request.python) or f'one of {request.as_of}'}"


def _index_for(request: Request, candidate: Candidate) -> str | None:
    return request.torch_index if candidate.build.variant else request.rocm_index


def allows_release(request: Request, version: str) -> bool:
    wanted = SpecifierSet(request.release, prereleases=True)
    return wanted.contains(version) or wanted.contains(upstream_version(version))


def _published(request: Request, candidate: Candidate) -> bool:
    return not request.as_of or candidate.wheel.published <= request.as_of


def with_forced(matrix: Matrix, found: list[Candidate], request: Request) -> list[Candidate]:
    """Add the one release that `--untested` names, where the matrix lacks it."""
    if not request.untested or any(allows_release(request, candidate.version) for candidate in found):
        return found
    version = short_range(request.release) if "*" not in request.release else f"{short_range(request.release)}.0"
    wheels = [candidate for candidate in found if candidate.build.provider == "wheel"]
    if not wheels:
        return found
    like = next((candidate for candidate in wheels if candidate.series == series_of(version)), wheels[0])
    forced = (
        untested_candidate(matrix, like, version) if version_numbers(version) > version_numbers(like.version) else None
    )
    return [forced, *found] if forced else found


def _gaps(
    matrix: Matrix, host: Host, request: Request, backend: Backend, found: list[Candidate]
) -> Iterator[RejectedCell]:
    """The series that this back end has no cell for."""
    forced = (
        {series_of(short_range(request.release))} if request.untested and request.release.startswith("==") else set()
    )
    for series in (matrix.framework.releases.keys() | forced) - {candidate.series for candidate in found}:
        gaps = (gap.text for gap in matrix.framework.gaps if gap.covers(series, backend, host.platform))
        title = BACKEND_TITLES[backend]
        why = next(gaps, f"it has no {title} build for {host.platform}")
        allowed = not SpecifierSet(f"=={series}.*,{request.release}").is_unsatisfiable()
        yield RejectedCell(series, Rejection(f"{series} ({title})", why), allowed)
