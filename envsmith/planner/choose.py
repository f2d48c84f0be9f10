"""Chooses a plan or, where none fits, says why."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.command import Command
from envsmith.model.errors import NoFitError
from envsmith.model.host import Host
from envsmith.model.plan import Plan, Rejection
from envsmith.model.platforms import BACKEND_TITLES
from envsmith.model.request import Request, short_range
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.planner.cells import backends_for
from envsmith.planner.plain import plain_problem
from envsmith.planner.ranking import rank
from envsmith.planner.suggestions import CREATE, suggest


def choose_plan(matrix: Matrix, host: Host, request: Request, command: Command = CREATE) -> Plan:
    """Return the best plan. Each suggestion starts with `command`, which is the user's less its request."""
    if not request.frameworks and (problem := plain_problem(matrix, host, request)):
        raise NoFitError(*problem)
    ranking = rank(matrix, host, request)
    reasons = group_rejections([cell for cell in ranking.rejected if cell.requested])
    if plan := ranking.plan:
        unused = _unused_gpu(matrix, plan, [why for _, why in reasons], command)
        return replace(plan, warnings=(unused, *plan.warnings)) if unused else plan
    titles = (f"{matrix.of(name).framework.title} {short_range(to)}".strip() for name, to in request.releases.items())
    wanted = " with ".join(titles)
    if not backends_for(matrix, host, request):
        message = _no_card(host, request, wanted)
    else:
        lines = [f"  {names}: {why}" for names, why in reasons[:6]] or ["  none of its releases is in that range"]
        message = "\n".join([f"No build of {wanted} fits this request on {_machine(host)}", *lines])
    raise NoFitError(message, *suggest(matrix, host, request, command))


def _unused_gpu(matrix: Matrix, plan: Plan, reasons: Sequence[str], command: Command) -> str | None:
    """Return a warning if the plan is for the CPU, though the machine has a GPU and nobody asked for the CPU."""
    host, request = plan.host, plan.request
    if plan.backend != "cpu" or all(framework.backend == "cpu" for framework in request.frameworks.values()):
        return None
    if len(backends_for(matrix, host, request)) > 1:
        suggestions = suggest(matrix, host, replace(request, device="gpu"), command, on_cpu=False)
        return " ".join([f"The GPU is not used: {reasons[0]}." if reasons else "The GPU is not used.", *suggestions])
    if len(backends_for(matrix, host, request.only(DEFAULT_FRAMEWORK))) > 1:
        return f"The GPU is not used: there is no GPU build of {plan.title} for {_machine(host)}."
    return None


def group_rejections(rejections: Sequence[Rejection]) -> list[tuple[str, str]]:
    """Return each run of candidates that were rejected for one reason, as a range and that reason."""
    rows = []
    # Each release may have a build on its makers' own index too, and those would break up every range.
    for why, group in groupby(sorted(rejections, key=lambda cell: cell.on_own_index), lambda cell: cell.why):
        first, *rest = [cell.candidate for cell in group]
        rows.append((f"{rest[-1]} to {first}" if rest else first, why))
    return rows


def _machine(host: Host) -> str:
    cards = list(dict.fromkeys(card.name for card in host.cards))
    return (
        f"{host.platform} with {' and '.join(cards) if len(cards) < 4 else 'these cards'}" if cards else host.platform
    )


def _no_card(host: Host, request: Request, wanted: str) -> str:
    if not host.cards:
        return "A GPU is required, and none was found"
    backend = f"{BACKEND_TITLES[request.backend]} build" if request.backend else "GPU build"
    return f"There is no {backend} of {wanted} for {_machine(host)}"
