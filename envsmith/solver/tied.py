"""Gives each library that is tied to CUDA or to a framework the build that fits, whoever asks for it."""

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.matrix.tied import tied_library
from envsmith.model.lock import LockedPackage, LockedPlatform
from envsmith.model.plan import Constraint, Plan, StubWheel
from envsmith.model.requirement import Requirement
from envsmith.planner.constraints import companion_range, portable_range
from envsmith.planner.tied import runtime_of, with_asked_builds, with_bounds
from envsmith.solver.errors import SolveError
from envsmith.solver.problem import Problem
from envsmith.util.versions import allows

Note = Callable[[str], None]
Solved = tuple[LockedPlatform, list[LockedPackage]]


class _Release(NamedTuple):
    name: str
    version: str


def solve_with_tied_builds(
    problems: Sequence[Problem], solve: Callable[[Sequence[Problem], Note], Solved], note: Note
) -> Solved:
    """Choose the builds that are asked for. If another package then brings one that does not fit, solve again."""
    plan = problems[0].plan
    if not (plan.request.packages and plan.candidates):
        return solve(problems, note)
    plan = with_asked_builds(plan, note)
    problems = [dataclasses.replace(problem, plan=plan) for problem in problems]
    note = cache(note)  # a second solve would repeat the notes of the first
    solved = solve(problems, note)
    mismatched = dict(_mismatched_wheels(problems[0].matrix, plan, solved[1]))
    pinned = {line.name for line in plan.request.packages if line.specifier or line.url}
    if (movable := {old: new for old, new in mismatched.items() if old.name not in pinned}) and not plan.request.hashed:
        with suppress(SolveError):  # another package needs the version that does not fit
            solved = solve([_with_builds(problem, movable) for problem in problems], note)
            mismatched = dict(_mismatched_wheels(problems[0].matrix, plan, solved[1]))
    for release, build in mismatched.items():
        note(f"{release.name} {release.version} is asked for, and may not work: {build.why} needs {build}")
    for package in solved[1] if plan.cuda else ():
        library = tied_library(package.name) if package.manager == "pip" else None
        if library and library.follows_cuda and not library.build_for(runtime_of(plan)):
            note(f"{package.name} cannot use the GPU, since it has no build for {runtime_of(plan).cuda_title}")
    return solved


def _mismatched_wheels(
    matrix: Matrix, plan: Plan, packages: Sequence[LockedPackage]
) -> Iterator[tuple[_Release, Constraint]]:
    """Yield each wheel that does not fit, with the build that would."""
    for package in (package for package in packages if package.manager == "pip"):
        library = tied_library(package.name)
        build = library.build_for(runtime_of(plan)) if library else _companion_build(matrix, plan, package)
        if build and (build.name != package.name or not allows(build.specifier, package.version)):
            yield _Release(package.name, package.version), build


def _companion_build(matrix: Matrix, plan: Plan, package: LockedPackage) -> Constraint | None:
    """The planner has bounded the companions that the request names. These are the others."""
    for candidate in plan.candidates:
        companion = matrix.of(candidate.framework).framework.companions.get(package.name)
        is_bounded = any(bound.name == package.name for bound in (*plan.constraints, *plan.declared))
        if companion and not is_bounded and not allows(portable_range(companion, candidate), package.version):
            specifier = companion_range(companion, candidate)
            return Constraint(package.name, specifier, candidate.named) if specifier else None
    return None


def _with_builds(problem: Problem, builds: dict[_Release, Constraint]) -> Problem:
    """Two builds of one library overwrite each other, so the one that a package asks for is only a stub."""
    renamed = {old: build for old, build in builds.items() if old.name != build.name}
    added = (Requirement("pip", new.name, new.name, old.name, spec=new.name) for old, new in renamed.items())
    plan = with_bounds(problem.plan, [*problem.plan.request.packages, *added], list(builds.values()))
    stubs = {old.name: StubWheel(old.version) for old in renamed}
    preferences = replace(problem.preferences, fixed=problem.preferences.fixed | stubs)
    return dataclasses.replace(problem, plan=plan, preferences=preferences)
