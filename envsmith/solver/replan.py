"""Plans again where the index or the channel shows what the matrix could not know."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoFitError
from envsmith.model.plan import Plan
from envsmith.model.platforms import BACKENDS, subdir
from envsmith.model.request import LATEST
from envsmith.model.requirement import leading_name
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.network.config import NetworkConfig
from envsmith.planner.build_plan import pythons_for
from envsmith.planner.choose import choose_plan
from envsmith.planner.multi_platform import align_platforms
from envsmith.solver.conda import CondaSolver, match_spec
from envsmith.solver.solve import solve
from envsmith.solver.source_builds import Sources


def with_needed_frameworks(
    matrix: Matrix, plans: Sequence[Plan], sources: Sources, note: Callable[[str], None]
) -> Sequence[Plan]:
    """Where nothing names a framework, return plans for the one that a solve of the packages alone brings."""
    first = plans[0]
    if not first.request.is_default:
        return plans
    name, release = _framework_in_solve(matrix, first, sources) or (DEFAULT_FRAMEWORK, "")
    if name == first.candidate.framework:
        return plans
    chosen = [choose_plan(matrix, plan.host, plan.request.with_releases({name: release})) for plan in plans]
    chosen = chosen if first.request.options.per_platform else align_platforms(matrix, chosen)
    reason = f"depend on {chosen[0].candidate.title}" if release else f"no longer depend on {first.candidate.title}"
    note(f"Your packages {reason}, so {chosen[0].title} replaces {first.title}.")
    for warning in (warning for plan in chosen for warning in plan.warnings):
        note(warning)
    return chosen


def _framework_in_solve(matrix: Matrix, plan: Plan, sources: Sources) -> tuple[str, str] | None:
    """Return a framework other than the default, and the releases of it that the packages allow."""
    if not (packages := plan.request.packages):
        return None
    if plan.candidate.framework != DEFAULT_FRAMEWORK:  # an earlier solve found that one
        plan = choose_plan(matrix, plan.host, plan.request)
    bare = replace(plan, wheels=(), conda=(), constraints=(), declared=(), pins=None, proved=False)
    try:
        with_conda = any(package.manager == "conda" for package in packages)
        locked = solve(matrix, [bare], sources.network, with_conda=with_conda, sources=sources).packages
    except NoFitError:  # the real solve explains it
        return None
    versions = {matrix.pypi_name(package.name): package.version for package in locked}
    for view in matrix.all_views():
        found = next((versions[name] for name in view.framework.distributions if name in versions), None)
        if found and view.name != DEFAULT_FRAMEWORK:
            # A solver takes the newest that the packages allow.
            is_newest = found.startswith(f"{list(view.framework.releases)[-1]}.")
            return view.name, LATEST if is_newest else f"<={found.partition('+')[0]}"
    return None


def with_available_builds(matrix: Matrix, plan: Plan, network: NetworkConfig, note: Callable[[str], None]) -> Plan:
    """Replace a build that the conda channel lacks. A mirror often has only a part of conda-forge."""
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
