"""`matrix`: lists the combinations that can be chosen."""

from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import SILENT, Reporter
from envsmith.host import parse_platform
from envsmith.matrix.load import load_matrix
from envsmith.planner.table import HEADER as HEADER
from envsmith.planner.table import Row, row, select


def matrix(
    options: Options = NO_OPTIONS, *, all_frameworks: bool = False, reporter: Reporter = SILENT
) -> dict[str, list[Row]]:
    """Return the cells that the options allow, under each framework's title."""
    loaded = load_matrix()
    request = options.request(loaded)
    host = options.machine(request) if options.hosts or options.cards or options.driver else None
    reporter.notes(host.assumptions if host else ())
    platform = host.platform if host else options.platform
    platforms = [parse_platform(platform)] if platform else []
    return {
        view.framework.title: [row(view, cell) for cell in select(view, request.only(view.name), platforms, host)]
        for view in (loaded.all_views() if all_frameworks else map(loaded.of, request.releases))
    }
