"""Tries what was inferred from a project, and gives up or moves the parts that do not fit."""

import copy
import dataclasses
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from msgspec.structs import replace
from packaging.version import Version

from envsmith.model.errors import EnvsmithError
from envsmith.model.request import Request, short_range
from envsmith.model.requirement import Requirement, leading_name, with_specifier
from envsmith.network.settings import INSTALLERS
from envsmith.network.simple_api import File, default_index_files
from envsmith.solver.errors import Cause
from envsmith.solver.other_manager import with_conda_for_source, with_wheels_for_conda
from envsmith.solver.problem import Problem
from envsmith.solver.source_builds import Sources
from envsmith.solver.target_system import wheel_tags
from envsmith.util.versions import allows, disjoint

DATED_PYTHONS = 3


def dated_problems(problems: Sequence[Problem]) -> list[Problem]:
    """Return the first problems with the project's day, if there is one, and then the same with exceptions."""
    day = problems[0].plan.request.inferred.day
    first = problems[:DATED_PYTHONS] if day else ()
    sources = _afresh(problems[0].sources)
    dated = [dataclasses.replace(problem, day=day, sources=sources) for problem in first]
    days = problems[0].plan.request.inferred.days
    earlier = [
        dataclasses.replace(problem, later=dict(days), sources=_afresh(sources)) for problem in dated[:1] if days
    ]
    return [*earlier, *dated, *(dataclasses.replace(problem, later={}) for problem in dated)]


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
    uploaded_again = [one.build.distribution for one in problem.plan.candidates if one.wheel.published > problem.day]
    days = {name: f"{day}T23:59:59Z" for name, day in (problem.later or {}).items()}
    days |= dict.fromkeys(exempt if builds else uploaded_again, "false")
    arguments = (f"--exclude-newer-package={name}={day}" for name, day in days.items())
    return [f"--exclude-newer={problem.day}T23:59:59Z", *arguments]


def allow_later_wheel(problem: Problem, cause: Cause) -> bool:
    """Move the day of a package that had no fitting wheel to that of its first. Return whether one moved."""
    if problem.later is None or not problem.day:
        return False
    for name, specifier in [(cause.without_wheel, "")] if cause.without_wheel else cause.dependencies:
        with suppress(EnvsmithError, ValueError):  # there is none
            days = [file.uploaded for file in _wheels(problem, name) if allows(specifier, str(file.version))]
            allowed = problem.later.get(name, problem.day)
            first = min(day for day in days if day and (day > allowed or not cause.without_wheel))
            if first > allowed and not (cause.without_wheel and name in problem.later):
                problem.later[name] = first
                return True
    return False


def relaxed_problems(problems: Sequence[Problem], cause: Cause, note: Callable[[str], None]) -> list[Problem] | None:
    """Return a project's problems with one change to what a conflict blames, if any such change is allowed."""
    plan = problems[0].plan
    if not plan.request.options.names_project:
        return None
    changes = (
        with_conda_for_source,
        _with_next_release,
        _with_moved_pin,
        _without_inferred,
        with_wheels_for_conda,
        _with_loosened_pin,
        _without_unavailable,
        _without_unbuilt,
    )
    if not (found := next(filter(None, (change(problems[0], cause) for change in changes)), None)):
        return None
    request, text = found
    note(text)
    plan, sources = replace(plan, request=request), _afresh(problems[0].sources)
    sources.held_back = False
    return [dataclasses.replace(problem, plan=plan, sources=sources) for problem in problems]


def _without_inferred(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    request = problem.plan.request
    inferred, blamed = request.inferred, [*cause.names, *cause.constraints, *cause.related]
    # Leaving out a package that another one depends on would change nothing.
    blamed.sort(key=lambda name: name in dict(cause.dependencies))
    if name := next((name for name in blamed if name in inferred.ranges), None):
        ranges = {other: specifier for other, specifier in inferred.ranges.items() if other != name}
        text = f"The code needs {name}{inferred.ranges[name]}, which does not fit the rest: {cause!s:.300}"
        return replace(request, inferred=replace(inferred, ranges=ranges)), text
    optional = {line.name: line for line in request.packages if line.name in inferred.packages}
    if not (line := next(filter(None, map(optional.get, blamed)), None)):
        return None
    outcome = "any version is taken" if line.specifier else "it is left out"
    text = f"{line.origin}: {line.text} does not fit, so {outcome}: {cause!s:.300}"
    return _with_line(request, line, with_specifier(line, "") if line.specifier else None), text


def _movable(request: Request, cause: Cause) -> list[Requirement]:
    """Return the file's ranges that a conflict blames, the likeliest first."""
    lines = (*request.packages, *request.constraints) if not request.hashed else ()
    blamed = (line for name in (*cause.names, *cause.constraints) for line in lines if line.name == name)
    return [line for line in blamed if line.specifier and not line.url and not line.from_flag]


def _with_next_release(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Replace a release that no installer of today can read. Other packages may pin it too, so this is an override."""
    request, name = problem.plan.request, next(iter(cause.names), "")
    if not (cause.is_final and cause.unbuilt) or request.hashed:
        return None
    pin = with_specifier(Requirement("pip", name, name, "envsmith"), f"=={cause.unbuilt}")
    later = (version for version in _releases(problem, pin) if version > Version(cause.unbuilt))
    version = min((version for version in later if not version.is_prerelease), default=None)
    if not version or any(line.name == name and line.from_flag for line in request.packages):
        return None
    override = with_specifier(pin, f"=={version}")
    for line in (line for line in (*request.packages, *request.constraints) if line.name == name):
        request = _with_line(request, line, with_specifier(line, override.specifier))
    overrides = (*(line for line in request.overrides if line.name != name), override)
    needs = (
        Requirement("pip", need, need, name, spec=need) for need in INSTALLERS.needed_by_next_release.get(name, ())
    )
    request = replace(request, overrides=overrides, packages=tuple(dict.fromkeys((*request.packages, *needs))))
    return request, f"{cause}, so the next release, {version}, is used"


def _with_moved_pin(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Move a pin that has no wheel, or that never existed, to the nearest release that has one."""
    for line in _movable(problem.plan.request, cause):
        releases = _releases(problem, line)
        pin = releases and Version(line.version or "")
        if pin and not releases.get(pin) and (pin not in releases or line.name == cause.without_wheel):
            why = f"has no wheel for Python {problem.python}" if pin in releases else "is not on the index"
            if nearest := _nearest(pin, releases):
                text = f"{line.origin}: {line.text} {why}, so the nearest that has a wheel, {nearest}, is used"
                return _with_line(problem.plan.request, line, with_specifier(line, f"=={nearest}")), text
    return None


def _with_loosened_pin(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Of lines that clash, move the one that another package depends on: as little as possible, or else freely."""
    request = problem.plan.request
    lines = _movable(request, cause) if not (cause.without_wheel or cause.unknown) else []
    needs = {
        line: specifier
        for name, specifier in cause.dependencies
        for line in lines
        if line.name == name and disjoint(line.specifier, specifier)
    }
    if not (line := next(iter((*needs, *lines)), None)):
        return None
    specifier = _close_to(problem, line, needs.get(line)) if line.name not in request.inferred.moved else ""
    text = f"{line.origin}: {line.text} does not fit, so {short_range(specifier) or 'any version'} is taken"
    request = replace(request, inferred=replace(request.inferred, moved=(*request.inferred.moved, line.name)))
    return _with_line(request, line, with_specifier(line, specifier)), f"{text}: {cause!s:.300}"


def _without_unavailable(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Leave out what no channel has, such as `anaconda`, and what an export lists of its author's system."""
    request = problem.plan.request
    for line in (line for line in request.packages if not line.from_flag):
        if line.manager == "conda" and line.spec in cause.missing and not line.specifier:
            return _with_line(request, line, None), f"{line.origin}: {line.text} is left out, since no channel has it"
        if line.name == cause.unknown and request.inferred.is_export:
            return _with_line(request, line, None), f"{line.origin}: {line.text} is left out, since no index has it"
    return None


def _without_unbuilt(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Leave out a package that does not build, such as one simulator of gym[all]. The rest may well do without."""
    request, name = problem.plan.request, next(iter(cause.names), "")
    fixed = (*(line for line in request.packages if line.from_flag), *request.overrides)
    if not cause.unbuilt or request.hashed or any(line.name == name for line in fixed):
        return None
    never = with_specifier(Requirement("pip", name, name, "envsmith", marker='sys_platform == "never"'), "")
    packages = tuple(line for line in request.packages if line.name != name)
    text = f"{name} does not build here, so it is left out. Code that needs it will not work"
    return replace(request, packages=packages, overrides=(*request.overrides, never)), text


def _close_to(problem: Problem, line: Requirement, needed: str | None) -> str:
    """Return a range near a pin, or an empty one. conda-forge lacks many patch releases that other channels had."""
    if line.manager == "conda":
        series = re.match(r"\d+\.\d+\.", line.version or "")
        return f"=={series[0]}*" if series else ""
    releases = _releases(problem, line) if needed else {}
    nearest = releases and _nearest(Version(line.version or ""), releases, needed or "")
    return f"=={nearest}" if nearest else ""


def _releases(problem: Problem, line: Requirement) -> dict[Version, bool]:
    """Return the releases of a pinned package, each with whether it has a wheel. Empty if that cannot be told."""
    # With other indexes, the main index's releases may not be the ones that are meant.
    has_index = any(option.startswith(("--index", "--no-")) for option in problem.plan.request.index_options)
    if line.manager == "pip" and line.version and not has_index:
        with suppress(EnvsmithError, ValueError):
            usable = {file.version for file in _wheels(problem, line.name)}
            return {file.version: file.version in usable for file in default_index_files(line.name, problem.network)}
    return {}


def _wheels(problem: Problem, name: str) -> list[File]:
    """Return a package's wheels on the main index that suit the problem's system and Python."""
    tags, files = set(wheel_tags(problem.plan, problem.python)), default_index_files(name, problem.network)
    return [file for file in files if file.fits(tags) and not file.is_yanked]


def _nearest(pin: Version, releases: Mapping[Version, bool], specifier: str = "") -> Version | None:
    final = (version for version, has_wheel in releases.items() if has_wheel and not version.is_prerelease)
    usable = [version for version in final if allows(specifier, str(version))]
    return min((version for version in usable if version > pin), default=max(usable, default=None))


def _with_line(request: Request, old: Requirement, new: Requirement | None) -> Request:
    def swapped(lines: Sequence[Requirement]) -> tuple[Requirement, ...]:
        return tuple(filter(None, (new if line == old else line for line in lines)))

    return replace(request, packages=swapped(request.packages), constraints=swapped(request.constraints))
