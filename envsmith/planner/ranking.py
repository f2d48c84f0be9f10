"""Ranks the cells of the matrix for a machine and a request."""

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.host import Host
from envsmith.model.plan import Rejection
from envsmith.model.request import Request
from envsmith.planner.build_plan import build_plan
from envsmith.planner.cells import Cells, Ranking, Standing
from envsmith.planner.cells import allows_release as allows_release
from envsmith.planner.cells import backends_for as backends_for
from envsmith.planner.multi_framework import rank_combinations
from envsmith.util.versions import version_numbers


def rank(matrix: Matrix, host: Host, request: Request) -> Ranking:
    """Return the best plan, if there is one, and why each better or newer candidate was not chosen."""
    if len(request.frameworks) > 1:
        return rank_combinations(matrix, host, request)
    matrix, request = matrix.of(request.framework), request.only(request.framework)
    rejected: list[Rejection] = []
    for backend in backends_for(matrix, host, request):
        cells = Cells(matrix, host, request, backend)
        fitting = []
        for standing, candidate in cells.fitting():
            fitting.append((standing, candidate))
            if standing == Standing.FIRST:
                break  # nothing older can beat it
        lost = [*cells.gaps(), *cells.rejected]
        if not fitting:
            rejected += _newest_first(lost)
            continue
        standing, best = max(fitting, key=lambda fit: fit[0])
        why = f"it is less well tested than {best.label}"
        lost += [Rejection.of(other, why) for other_standing, other in fitting if other_standing < standing]
        chosen = version_numbers(best.version)
        rejected += _newest_first([cell for cell in lost if version_numbers(cell.version)[:2] >= chosen[:2]])
        # An older release on a better back end is worth a line only if it was asked for.
        shown = tuple(cell for cell in rejected if cell.requested or version_numbers(cell.version) > chosen)
        return Ranking(replace(build_plan(matrix, host, request, best, cells.cards), rejected=shown), tuple(rejected))
    return Ranking(None, tuple(rejected))


def _newest_first(rejected: list[Rejection]) -> list[Rejection]:
    return sorted(rejected, key=lambda cell: version_numbers(cell.version), reverse=True)
