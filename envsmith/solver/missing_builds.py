"""Plans again where the conda channel lacks the chosen build. A mirror often has only a part of conda-forge."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.plan import Plan
from envsmith.model.platforms import BACKENDS, subdir
from envsmith.model.requirement import leading_name
from envsmith.network.config import NetworkConfig
from envsmith.planner.build_plan import pythons_for
from envsmith.planner.choose import choose_plan
from envsmith.solver.conda import CondaSolver, match_spec


def with_available_builds(matrix: Matrix, plan: Plan, network: NetworkConfig, note: Callable[[str], None]) -> Plan:
    if not (specs := [candidate.conda_spec for candidate in plan.candidates if candidate.conda_spec]):
        return plan
    missing = tuple(_missing_builds(matrix, plan, CondaSolver(network)))
    if not (lacking := [spec for spec in specs if spec in missing]):
        return plan
    chosen = choose_plan(matrix, plan.host, replace(plan.request, missing_builds=missing))
    note(f"The conda channel has no {lacking[0]} that fits, so the plan is now {chosen.title}.")
    for warning in chosen.warnings:
        note(warning)
    return chosen


def _missing_builds(matrix: Matrix, plan: Plan, conda: CondaSolver) -> Iterator[str]:
    """Yield the match spec of each of the frameworks' builds that the channel has for no Python that is allowed."""
    for view in map(matrix.of, plan.backends):
        builds = (build for backend in BACKENDS for build in candidates(view, plan.host.platform, backend))
        specs = {build.conda_spec: pythons_for(view, build, plan.request) for build in builds if build.conda_spec}
        records = conda.records(subdir(plan.host.platform), set(map(leading_name, specs)))
        for spec, pythons in specs.items():
            found = filter(match_spec(spec).matches, records[leading_name(spec)])
            if not any(f"py{python.replace('.', '')}" in str(record.build) for record in found for python in pythons):
                yield spec
