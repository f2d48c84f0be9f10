"""Tries what was inferred from a project, and gives up or moves the parts that do not fit."""

import copy
import dataclasses
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace
from packaging.utils import parse_wheel_filename
from packaging.version import Version

from envsmith.model.errors import EnvsmithError
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement, leading_name
from envsmith.network.simple_api import default_index_files
from envsmith.solver.errors import Cause
from envsmith.solver.problem import Problem
from envsmith.solver.source_builds import Sources
from envsmith.solver.target_system import wheel_tags

DATED_PYTHONS = 3


def dated_problems(problems: Sequence[Problem]) -> list[Problem]:
    """Return the first problems with the project's day, if there is one."""
    day = problems[0].plan.request.inferred.day
    first = problems[:DATED_PYTHONS] if day else ()
    return [dataclasses.replace(problem, day=day, sources=_afresh(problem.sources)) for problem in first]


def _afresh(sources: Sources) -> Sources:
    """Forget which packages had no wheel, since that depends on the day and on the versions."""
    fresh = copy.copy(sources)
    fresh.names = {}
    return fresh


def date_arguments(problem: Problem) -> list[str]:
    """Return uv's arguments for a project's day. A vendor's own index gives no dates, so its builds are exempt."""
    if not problem.day:
        return []
    builds = [candidate.build for candidate in problem.plan.candidates if candidate.build.provider == "index"]
    exempt = [*map(leading_name, problem.plan.wheels), *(name for build in builds for name in build.from_index)]
    arguments = [f"--exclude-newer-package={name}=false" for name in exempt] if builds else []
    return [f"--exclude-newer={problem.day}T23:59:59Z", *arguments]


def relaxed_problems(problems: Sequence[Problem], cause: Cause, note: Callable[[str], None]) -> list[Problem] | None:
    """Return a project's problems with one change to what a conflict blames, if any such change is allowed."""
    plan = problems[0].plan
    if not plan.request.options.names_project:
        return None
    found = _with_moved_pin(problems[0], cause) or _without_inferred(plan.request, cause)
    if not found:
        return None
    request, text = found
    note(text)
    plan, sources = replace(plan, request=request), _afresh(problems[0].sources)
    sources.held_back = False
    return [dataclasses.replace(problem, plan=plan, sources=sources) for problem in problems]


def _without_inferred(request: Request, cause: Cause) -> tuple[Request, str] | None:
    inferred, blamed = request.inferred, [*cause.names, *cause.constraints, *cause.related]
    if name := next((name for name in blamed if name in inferred.ranges), None):
        ranges = {other: specifier for other, specifier in inferred.ranges.items() if other != name}
        text = f"The code needs {name}{inferred.ranges[name]}, which does not fit the rest: {cause!s:.300}"
        return replace(request, inferred=replace(inferred, ranges=ranges)), text
    optional = {line.name: line for line in request.packages if line.name in inferred.packages}
    if not (line := next(filter(None, map(optional.get, blamed)), None)):
        return None
    outcome = "any version is taken" if line.specifier else "it is left out"
    text = f"{line.origin}: {line.text} does not fit, so {outcome}: {cause!s:.300}"
    return _with_line(request, line, _with_version(line, None) if line.specifier else None), text


def _with_moved_pin(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Move a pin that has no wheel, or that never existed, to the nearest release that has one."""
    request = problem.plan.request
    # With other indexes or with hashes, the main index's releases may not be the ones that are meant.
    if request.hashed or any(option.startswith(("--index", "--no-")) for option in request.index_options):
        return None
    tags = set(wheel_tags(problem.plan, problem.python))
    for line in (*request.packages, *request.constraints):
        if line.name not in cause.names or line.manager != "pip" or not line.version or line.url or line.from_flag:
            continue
        with suppress(EnvsmithError, ValueError):
            pin, files = Version(line.version), default_index_files(line.name, problem.network)
            wheels = (file for file in files if file.name.endswith(".whl") and "data-yanked" not in file.attributes)
            usable = {file.version for file in wheels if not tags.isdisjoint(parse_wheel_filename(file.name)[3])}
            is_absent = pin not in {file.version for file in files}
            if pin not in usable and (is_absent or line.name == cause.without_wheel):
                final = [version for version in usable if not version.is_prerelease]
                nearest = min((version for version in final if version > pin), default=None) or max(final)
                why = "is not on the index" if is_absent else f"has no wheel for Python {problem.python}"
                text = f"{line.origin}: {line.text} {why}, so the nearest that has a wheel, {nearest}, is used"
                return _with_line(request, line, _with_version(line, str(nearest))), text
    return None


def _with_version(line: Requirement, version: str | None) -> Requirement:
    specifier = f"=={version}" if version else ""
    spec = line.spec.replace(line.specifier, specifier, 1) if line.manager == "pip" else line.name
    return replace(line, text=spec, spec=spec, specifier=specifier, version=version)


def _with_line(request: Request, old: Requirement, new: Requirement | None) -> Request:
    def swapped(lines: Sequence[Requirement]) -> tuple[Requirement, ...]:
        return tuple(filter(None, (new if line == old else line for line in lines)))

    return replace(request, packages=swapped(request.packages), constraints=swapped(request.constraints))
