"""Chooses for several platforms at once."""

from collections.abc import Sequence

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.plan import Plan
from envsmith.planner.ranking import rank
from envsmith.util.versions import version_numbers


def align_platforms(matrix: Matrix, plans: Sequence[Plan]) -> list[Plan]:
    """Move each platform's best plan to the newest series, then Python, that all have on the same back ends."""
    if len(plans) == 1 or not all(plan.candidates for plan in plans):
        return list(plans)
    if len({_leading(plan).framework for plan in plans}) > 1:  # markers gave the platforms different frameworks
        return list(plans)
    ceiling = min(version_numbers(_leading(plan).series) for plan in plans)
    for series in reversed(matrix.of(_leading(plans[0]).framework).framework.releases):
        if version_numbers(series) <= ceiling and (moved := _narrowed(matrix, plans, release=f"=={series}.*")):
            if len({plan.python for plan in moved}) > 1:
                pythons = {python for plan in moved for python in (plan.python, *plan.other_pythons)}
                newest_first = sorted(pythons, key=version_numbers, reverse=True)
                shared = (_narrowed(matrix, plans, f"=={series}.*", f"=={python}.*") for python in newest_first)
                moved = next(filter(None, shared), moved)
            return _with_warning(moved, _held_back(plans, moved))
    return _with_warning(plans, "No release fits all the platforms, so each has its own.")


def _leading(plan: Plan) -> Candidate:
    """The candidate of the request's first framework, which is the one that the platforms agree on."""
    return next(
        candidate for candidate in plan.candidates if candidate.framework == next(iter(plan.request.frameworks))
    )


def _with_warning(plans: Sequence[Plan], warning: str | None) -> list[Plan]:
    return [replace(plans[0], warnings=(warning, *plans[0].warnings)) if warning else plans[0], *plans[1:]]


def _held_back(alone: Sequence[Plan], moved: Sequence[Plan]) -> str | None:
    series = _leading(moved[0]).series
    ahead = [plan for plan in alone if _leading(plan).series != series]
    if not ahead:
        return None
    last = min(alone, key=lambda plan: version_numbers(_leading(plan).series))
    why = f" ({last.rejected[-1].candidate}: {last.rejected[-1].why})" if last.rejected else ""
    others = " and ".join(f"{plan.host.platform} would get {_leading(plan).version}" for plan in ahead if plan != last)
    return (
        f"{last.host.platform} holds {_leading(last).title} back at {series}{why}."
        f"{others and f' Alone, {others}.'} --per-platform gives each its own release."
    )


def _narrowed(matrix: Matrix, plans: Sequence[Plan], release: str, python: str = "") -> list[Plan] | None:
    moved = []
    for plan in plans:
        request, name = plan.request.with_backends(plan.backends), _leading(plan).framework
        releases = request.releases | {name: ",".join(filter(None, [request.releases[name], release]))}
        narrowed = replace(request.with_releases(releases), python=",".join(filter(None, [request.python, python])))
        if not (other := rank(matrix, plan.host, narrowed).plan):
            return None
        moved.append(replace(other, request=plan.request))
    return moved
