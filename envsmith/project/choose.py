"""Chooses a project's plan: of the releases that its code allows, the nearest to those that it was written for."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.clue import Clue, Inferred
from envsmith.model.command import Command
from envsmith.model.errors import NoFitError
from envsmith.model.host import Host
from envsmith.model.plan import Plan
from envsmith.model.request import Origin, Request
from envsmith.model.requirement import Requirement
from envsmith.planner.choose import choose_plan
from envsmith.planner.ranking import rank
from envsmith.project.demands import (
    NOT_FOLLOWED,
    Demand,
    demands_of,
    is_fixed,
    with_demands,
    with_ranges_as_constraints,
)
from envsmith.project.history import last_change
from envsmith.project.imports import framework_named
from envsmith.project.packages import Packages
from envsmith.project.pins import without_clashing_pins
from envsmith.project.sources import Source, central_paths
from envsmith.project.spans import span_of
from envsmith.util.versions import allows, disjoint, series_of, version_numbers

RECENT = timedelta(days=90)  # a project this fresh gets today's tested versions
COMPANION_LAG = timedelta(days=30)  # until a framework's companions have a release for it
PYTHON_LAG = timedelta(days=365)  # until most packages have wheels for a new Python


class _Move(NamedTuple):
    """A direction in which a framework's pin may move, to the nearest release that fits."""

    framework: str
    operator: str  # >= or <=
    why: str


def choose_for_project(matrix: Matrix, host: Host, request: Request, packages: Packages, command: Command) -> Plan:
    project = packages.project
    added = tuple(line.name for line in (*packages.added, *packages.unplanned))
    inferred = Inferred(packages=added, is_export=packages.file.snapshot)
    request = replace(request, packages=(*request.packages, *packages.unplanned), inferred=inferred)
    demands = demands_of(project)
    request, replaced = _with_releases_that_fit(matrix, host, request, demands, project.sources)
    request, moved = without_clashing_pins(matrix, host, request)
    request, demanded = with_demands(matrix, host, request, demands)
    clues, wanted = [*project.clues, *replaced, *moved, *demanded], with_ranges_as_constraints(request)
    try:
        best = rank(matrix, host, wanted).plan or choose_plan(matrix, host, wanted, command)
    except NoFitError as error:
        if not request.frameworks:  # then the code's demands are not the cause
            raise
        raise NoFitError("\n".join([error.message, *map(str, demanded)]), *error.hints) from error
    day = project.day if project.day and not request.as_of and date.today() - project.day > RECENT else None
    stated = {
        name: line
        for line in reversed((*project.trusted, *project.mentioned))
        if re.match(r"==\d", line.specifier)
        and (name := framework_named(matrix, matrix.pypi_name(line.name)) or line.name)
    }
    nearest = best
    for name in (name for name in request.frameworks if not is_fixed(request, name)):
        if found := _nearest_release(matrix.of(name), nearest, stated.get(name), day):
            nearest, clue = found
            clues += [clue] if nearest.title != best.title else []
    published = (_first_day(matrix.of(candidate.framework), candidate) for candidate in nearest.candidates)
    cutoff = day and max([day, *(first + COMPANION_LAG for first in published)])
    python, python_clues = _nearest_python(matrix, nearest, stated.get("python"), cutoff)
    chosen = choose_plan(matrix, host, replace(nearest.request, python=f"=={python}.*"), command)
    if cutoff:
        python_clues.append(Clue(f"Wheels from up to {cutoff}, if they fit", f"the code was last changed on {day}"))
    # Old code gets a later TensorFlow than its own. Keras is a separate package there, and changed more.
    has_keras = any(line.name == "keras" and not line.version for line in request.packages)
    days = {"keras": day} if day and cutoff != day and has_keras else {}
    ranges = (_keeping_pkg_resources(request) if cutoff else {}) | request.inferred.ranges
    why = f"the clues point to {chosen.title}"
    others = [other for other in (nearest.python, *nearest.other_pythons) if other != python]
    # The request stays wide, so that a lock can keep its releases when the project's date moves.
    return replace(
        chosen,
        request=replace(request, inferred=replace(request.inferred, day=cutoff, days=days, ranges=ranges)),
        other_pythons=tuple(
            sorted(others, key=lambda other: abs(version_numbers(other)[1] - version_numbers(python)[1]))
        ),
        rejected=tuple(cell if cell.requested else replace(cell, why=why) for cell in chosen.rejected),
        clues=(*clues, *python_clues, *packages.clues),
    )


def _keeping_pkg_resources(request: Request) -> dict[str, str]:
    """Old wheels import it without asking for it, and conda's setuptools does not follow the project's date."""
    span, lines = span_of("pkg_resources"), (*request.packages, *request.constraints)
    if not span or any(line.name == span.distribution and line.specifier for line in lines):
        return {}
    return {span.distribution: span.specifier}


def _with_releases_that_fit(
    matrix: Matrix, host: Host, request: Request, demands: Sequence[Demand], sources: Sequence[Source]
) -> tuple[Request, list[Clue]]:
    """Move a file's pin that cannot be right, if another release has all of the code's names."""
    pinned = [name for name in request.frameworks if is_fixed(request, name) and request.origin(name) != Origin.NAMED]
    bare = replace(request, packages=(), constraints=())
    if not (pinned and sources) or request.hashed:
        return request, []
    if rank(matrix, host, replace(bare, python="")).plan:
        central = central_paths(sources)
        moves = _outdated_pins(request, pinned, [demand for demand in demands if demand.path in central])
    else:
        moves = _pins_without_build(request, pinned, host)
    for name, operator, why in moves:
        pin, view = request.releases[name], matrix.of(name)
        opened = bare.with_releases(request.releases | {name: pin.replace(".*", "").replace("==", operator)})
        opened, clues = with_demands(matrix, host, opened, demands)
        if any(clue.fact.startswith(NOT_FOLLOWED) for clue in clues):
            continue
        plan = rank(matrix, host, with_ranges_as_constraints(opened)).plan
        # The nearest later release is the oldest that is allowed, and the nearest earlier one is the newest.
        if plan and (found := _nearest_release(view, plan, None, date.min if operator == ">=" else date.max)):
            version = next(build.version for build in found[0].candidates if build.framework == name)
            fact = f"{NOT_FOLLOWED}, since {view.framework.title} {version} {why}"
            moved = request.with_releases(request.releases | {name: f"=={version}"})
            return moved, [Clue(fact, f"{request.file} asks for {name}{pin}")]
    return request, []


def _pins_without_build(request: Request, pinned: Sequence[str], host: Host) -> Iterator[_Move]:
    # Old code mostly runs on a later release. But a GPU may have lost its support, as TensorFlow's on Windows.
    operators = [">=", "<="] if request.device == "gpu" else [">="]
    where = "the GPU" if request.device == "gpu" else host.platform
    for name, operator in product(pinned, operators):
        yield _Move(name, operator, f"is the nearest for {where}")


def _outdated_pins(request: Request, pinned: Sequence[str], demands: Sequence[Demand]) -> Iterator[_Move]:
    """Code that needs a later release, and was written after the pin, shows that its author had moved on."""
    for name in pinned:
        own = (demand for demand in demands if demand.distribution == name)
        if demand := next((demand for demand in own if disjoint(request.releases[name], demand.specifier)), None):
            written, pinned_on = last_change(demand.path), request.file and last_change(Path(request.file))
            if written and pinned_on and written > pinned_on:
                yield _Move(name, ">=", f"fits code that is newer than the pin ({demand.source})")


def _nearest_release(
    matrix: Matrix, plan: Plan, stated: Requirement | None, day: date | None
) -> tuple[Plan, Clue] | None:
    """Return the plan with the release that is nearest to the stated one, or to the day, and that loses no GPU."""
    request, name = plan.request, matrix.name
    releases = _releases(matrix, plan)
    if stated:
        newest = version_numbers(stated.specifier[2:].partition("+")[0].replace("*", "999"))
        earlier = [release for release in releases if version_numbers(release) <= newest]
        source = f"{stated.origin} has {stated.text}"
    elif day:
        earlier = [release for release, published in releases.items() if published <= day]
        source = f"the code was last changed on {day}"
    else:
        return None

    def narrowed(specifier: str) -> Plan | None:
        both = ",".join(filter(None, (specifier, request.releases[name])))
        return rank(matrix, plan.host, request.with_releases(request.releases | {name: both})).plan

    for release in [*earlier, *(release for release in reversed(releases) if release not in earlier)]:
        specifier = f"=={release}" if matrix.framework.paired else f"=={release}.*"
        other = narrowed(specifier)
        # A pin switches off the bounds with `chooses_release`, such as an old Keras's, so a range is tried too.
        if other and other.backends == plan.backends and (matrix.framework.paired or narrowed(f"~={release}.0")):
            return other, Clue(f"{matrix.framework.title} {release} is the nearest that fits", source)
    return None


def _releases(matrix: Matrix, plan: Plan) -> dict[str, date]:
    """Return the first day of each series that the request allows, the newest first. JAX's patches count as series."""
    framework, asked = matrix.framework, plan.request.releases[matrix.name]
    builds = candidates(matrix, plan.host.platform, plan.backends[matrix.name])
    builds = [build for build in builds if allows(asked, build.version)]
    if framework.paired:
        return {build.version: _first_day(matrix, build) for build in builds}
    legacy = {build.series for build in builds if allows(framework.legacy, build.version)}
    # Where a major version ends in releases that are not legacy, its last one runs the same code, and is best tested.
    majors = {version_numbers(series)[0] for series in framework.releases if allows(framework.legacy, series)}
    last = {version_numbers(build.series)[0]: build.series for build in reversed(builds) if build.series not in legacy}
    return {
        build.series: build.wheel.published
        for build in builds
        if (major := version_numbers(build.series)[0]) not in majors or last.get(major, build.series) == build.series
    }


def _first_day(matrix: Matrix, build: Candidate) -> date:
    """Return the day of a release. One that was deleted and uploaded again is no newer than those after it."""
    builds = candidates(matrix, build.platform, build.backend) if matrix.framework.paired else ()
    later = (other for other in builds if version_numbers(other.version) > version_numbers(build.version))
    return min(other.wheel.published for other in (build, *later))


def _nearest_python(
    matrix: Matrix, plan: Plan, stated: Requirement | None, cutoff: date | None
) -> tuple[str, list[Clue]]:
    possible = sorted((plan.python, *plan.other_pythons), key=version_numbers)
    if stated and (python := series_of(stated.specifier[2:])) in possible:
        return python, [Clue(f"Python {python}", f"{stated.origin} has {stated.text}")] if python != plan.python else []
    released = matrix.only(plan.backends).framework.pythons
    settled = [python for python in possible if not cutoff or released[python] + PYTHON_LAG <= cutoff] or possible[:1]
    return plan.python if plan.python in settled else settled[-1], []
