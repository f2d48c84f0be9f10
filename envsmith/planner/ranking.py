"""Ranks the cells of the matrix for a machine and a request."""

from collections.abc import Iterator

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Host
from envsmith.model.plan import Rejection
from envsmith.model.request import Request
from envsmith.planner.build_plan import build_plan
from envsmith.planner.cells import Cells, Ranking, Standing, backends_for
from envsmith.planner.multi_framework import rank_combinations
from envsmith.planner.plain import plain_plan
from envsmith.planner.versions import with_substitutes
from envsmith.util.versions import series_of, version_numbers


def rank(matrix: Matrix, host: Host, request: Request) -> Ranking:
    """Return the best plan, if there is one, and why each better or newer candidate was not chosen."""
    if not request.frameworks:
        return Ranking(plain_plan(matrix, host, request), ())
    request, notes = with_substitutes(matrix, host.platform, request)
    rank_with = rank_combinations if len(request.frameworks) > 1 else _rank_one
    ranking = rank_with(matrix, host, request, legacy=False)
    if not ranking.plan:
        ranking = rank_with(matrix, host, request, legacy=True)
    return replace(ranking, plan=ranking.plan and replace(ranking.plan, warnings=(*notes, *ranking.plan.warnings)))


def _rank_one(matrix: Matrix, host: Host, request: Request, legacy: bool) -> Ranking:
    matrix, request = matrix.of(request.framework), request.only(request.framework)
    cuda = request.frameworks[request.framework].cuda
    rejected: list[Rejection] = []
    for backend in backends_for(matrix, host, request):
        cells = Cells(matrix, host, request, backend, legacy)
        fitting = []
        for standing, candidate in cells.fitting():
            fitting.append((standing, candidate))
            if standing == Standing.FIRST and not (cuda and request.release.startswith("==")):
                break  # nothing older can beat it
        lost = [*cells.gaps(), *cells.rejected]
        if not fitting:
            rejected += _newest_first(lost)
            continue
        standing, best = max(fitting, key=lambda fit: (_likeness(fit[1], cuda), fit[0]))
        why = f"it is less well tested than {best.label}"
        lost += [Rejection.of(other, why) for other_standing, other in fitting if other_standing < standing]
        chosen = version_numbers(best.version)
        rejected += _newest_first([cell for cell in lost if version_numbers(cell.version)[:2] >= chosen[:2]])
        plan = build_plan(matrix, host, request, best, cells.support.cards)
        return Ranking(replace(plan, rejected=tuple(_worth_showing(rejected, best))), tuple(rejected))
    return Ranking(None, tuple(rejected))


def _worth_showing(rejected: list[Rejection], best: Candidate) -> Iterator[Rejection]:
    """Yield every build that was asked for, and one build of each newer series that was not."""
    listed = set()
    for cell in rejected:
        is_newer = version_numbers(cell.version) > version_numbers(best.version)
        if cell.requested or (is_newer and series_of(cell.version) not in listed):
            listed.add(series_of(cell.version))
            yield cell


def _likeness(candidate: Candidate, cuda: str | None) -> int:
    """Rate a build for a file that names a CUDA. The project's compiled extensions need the same major version."""
    if not cuda or not candidate.stack or version_numbers(candidate.stack.cuda)[0] != version_numbers(cuda)[0]:
        return 0
    return 3 if candidate.build.provider == "wheel" else 2 if candidate.stack.cuda == cuda else 1


def _newest_first(rejected: list[Rejection]) -> list[Rejection]:
    return sorted(rejected, key=lambda cell: version_numbers(cell.version), reverse=True)
