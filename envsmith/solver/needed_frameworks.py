"""Finds the framework that the user's packages depend on, where the matrix does not know those packages."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoFitError
from envsmith.model.plan import Plan
from envsmith.model.request import LATEST
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.network.config import NetworkConfig
from envsmith.planner.choose import choose_plan
from envsmith.planner.multi_platform import align_platforms
from envsmith.solver.solve import solve


def with_needed_frameworks(
    matrix: Matrix, plans: Sequence[Plan], network: NetworkConfig, note: Callable[[str], None]
) -> Sequence[Plan]:
    """Where nothing names a framework, return plans for the one that a solve of the packages alone brings."""
    first = plans[0]
    if not first.request.is_default:
        return plans
    name, release = _framework_in_solve(matrix, first, network) or (DEFAULT_FRAMEWORK, "")
    if name == first.candidate.framework:
        return plans
    chosen = [choose_plan(matrix, plan.host, plan.request.with_releases({name: release})) for plan in plans]
    chosen = chosen if first.request.options.per_platform else align_platforms(matrix, chosen)
    reason = f"depend on {chosen[0].candidate.title}" if release else f"no longer depend on {first.candidate.title}"
    note(f"Your packages {reason}, so {chosen[0].title} replaces {first.title}.")
    for warning in (warning for plan in chosen for warning in plan.warnings):
        note(warning)
    return chosen


def _framework_in_solve(matrix: Matrix, plan: Plan, network: NetworkConfig) -> tuple[str, str] | None:
    """Return a framework other than the default, and the releases of it that the packages allow."""
    if not (packages := plan.request.packages):
        return None
    if plan.candidate.framework != DEFAULT_FRAMEWORK:  # an earlier solve found that one
        plan = choose_plan(matrix, plan.host, plan.request)
    bare = replace(plan, wheels=(), conda=(), constraints=(), declared=(), pins=None, proved=False)
    try:
        with_conda = any(package.manager == "conda" for package in packages)
        locked = solve(matrix, [bare], network, with_conda=with_conda).packages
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
