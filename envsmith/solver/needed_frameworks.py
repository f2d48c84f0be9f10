"""Finds the framework that the user's packages depend on, where the matrix does not know those packages."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoFitError
from envsmith.model.plan import Plan
from envsmith.model.request import LATEST, short_range
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.network.config import NetworkConfig
from envsmith.planner.choose import choose_plan
from envsmith.planner.multi_platform import align_platforms
from envsmith.solver.solve import solve


def with_needed_frameworks(
    matrix: Matrix, plans: Sequence[Plan], addresses: NetworkConfig, note: Callable[[str], None]
) -> Sequence[Plan]:
    """Plans for the default framework give way to plans for the one that a solve of the packages alone brings."""
    request = plans[0].request
    if not request.is_default or not request.packages:
        return plans
    if not (needed := _frameworks_in_solve(matrix, plans[0], addresses)):
        return plans
    name, release = needed
    options = replace(request.options, releases={name: short_range(release)})
    requests = [replace(plan.request.with_releases({name: release}), options=options) for plan in plans]
    chosen = [choose_plan(matrix, plan.host, own) for plan, own in zip(plans, requests, strict=True)]
    chosen = chosen if options.per_platform else align_platforms(matrix, chosen)
    note(f"Your packages depend on {chosen[0].candidate.title}, so {chosen[0].label} replaces {plans[0].title}.")
    for warning in (warning for plan in chosen for warning in plan.warnings):
        note(warning)
    return chosen


def _frameworks_in_solve(matrix: Matrix, plan: Plan, addresses: NetworkConfig) -> tuple[str, str] | None:
    """A framework other than the default, and the releases of it that the packages can take."""
    bare = replace(plan, wheels=(), conda=(), limits=(), declared=(), pins=None, proved=False)
    try:
        lock = solve(
            matrix, [bare], addresses, with_conda=any(entry.manager == "conda" for entry in plan.request.packages)
        )
    except NoFitError:  # the real solve explains it
        return None
    versions = {matrix.pypi_name(package.name): package.version for package in lock.packages}
    for view in matrix.each():
        found = next((versions[name] for name in view.framework.distributions if name in versions), None)
        if found and view.name != DEFAULT_FRAMEWORK:
            # A solver takes the newest that the packages allow.
            newest = list(view.framework.releases)[-1]
            return view.name, LATEST if found.startswith(f"{newest}.") else f"<={found.partition('+')[0]}"
    return None
