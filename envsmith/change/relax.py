"""Solves the user's requirements, and loosens as few of them as it must."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.change.channel_facts import ChannelFacts
from envsmith.matrix.load import Matrix
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.preferences import SolverPreferences
from envsmith.model.requirement import Requirement
from envsmith.model.schema import Value
from envsmith.network.config import read_network_config
from envsmith.planner.constraints import distribution_name
from envsmith.solver.errors import Conflict, SolveError, UnknownPackage
from envsmith.solver.framework_dependents import as_solved, as_wheel
from envsmith.solver.solve import solve
from envsmith.solver.source_builds import Sources


class Solution(Value, frozen=True):
    lock: Lock
    requirements: tuple[Requirement, ...]  # as they were solved
    as_wheels: dict[str, str]  # the wheel that replaces each conda package that needs the framework
    given_up: dict[str, str] = {}  # why, by the name of each requirement that could not be met


class RelaxingSolver:
    def __init__(self, matrix: Matrix, plan: Plan, preferences: SolverPreferences) -> None:
        self._matrix, self._plan, self._preferences = matrix, plan, preferences
        self._network = read_network_config(plan.address_options)
        self._sources = Sources(self._network)  # what one attempt learns of source builds serves the next

    def solve_exactly(self, requirements: Collection[Requirement]) -> Solution:
        plan = replace(self._plan, request=replace(self._plan.request, packages=tuple(requirements)))
        with_conda, keep = not plan.request.wheels_only, self._preferences
        lock = solve(self._matrix, [plan], self._network, with_conda=with_conda, keep=keep, sources=self._sources)
        assert lock.record
        as_wheels = lock.record.targets[0].as_wheels
        return Solution(lock, tuple(as_solved(requirement, as_wheels) for requirement in requirements), as_wheels)

    def solve_environment(self, requirements: Sequence[Requirement], roots: Collection[str]) -> Solution:
        """At each conflict, drop the blamed ranges, else the blamed packages that are not `roots`, else the first."""
        given_up: dict[str, str] = {}
        while True:
            try:
                return replace(self.solve_exactly(requirements), given_up=given_up)
            except SolveError as error:
                if not (blamed := self._blamed(error, requirements)):
                    raise
                if ranged := [old for old in blamed if _has_range(old)]:
                    requirements = [_any_version(old) if old in ranged else old for old in requirements]
                    continue
                by_conda, keep = error.cause.manager == "conda", self._preferences
                leaving = [old for old in blamed if old.name not in roots and by_conda] or blamed[:1]
                requirements = [old for old in requirements if old not in leaving]
                for old in leaving:
                    # A conda package may come as a wheel instead, if the wheel is known to be the same project.
                    name = keep.distributions.get(old.name) if by_conda else distribution_name(self._matrix, old)
                    if old.manager == "conda" and name and (old.name in roots or not by_conda):
                        requirements.append(Requirement("pip", name, name, old.origin, spec=name))
                    elif old.name in roots or old.manager == "pip":
                        given_up[old.name] = str(error.cause)[:240]
                fixed = {name: stub for name, stub in keep.fixed.items() if name not in given_up}
                self._preferences = replace(keep, fixed=fixed)

    def solve_file(
        self, requirements: Sequence[Requirement], facts: ChannelFacts
    ) -> tuple[Lock, dict[Requirement, Requirement]]:
        """Solve a file's lines, loosening them or moving them to wheels. Also return what each was solved as.

        Only an export loses lines: libraries that nobody asked for, and conda packages that no channel or index has.
        """
        current = {line: line for line in requirements}
        while True:
            try:
                solution = self.solve_exactly(current.values())
                return solution.lock, dict(zip(current, solution.requirements, strict=True))
            except SolveError as error:
                if not (named := self._blamed(error, current.values())):
                    raise
                blamed = [line for tried in named for line in current if current[line].name == tried.name]
                if not _loosen(current, blamed, facts, is_unknown=isinstance(error, UnknownPackage)):
                    first = blamed[0]
                    hints = [f"If you can do without {first.name}, delete its line and run this again"]
                    if current[first].manager == "conda":
                        hints.append("If it is published as a wheel, move its line under `- pip:`")
                    hints.append(
                        f"Another release or Python may fit: give --{self._plan.candidate.framework} or --python"
                    )
                    message = f"{first.origin}: no version of {first.name} fits. {error.message}"
                    raise Conflict(message, *hints) from error

    def _blamed(self, error: SolveError, requirements: Collection[Requirement]) -> list[Requirement]:
        """Return the requirements that the solver blames, the likeliest first. One from --with is never loosened."""
        by_name: dict[str, Requirement] = {
            name: requirement
            for requirement in requirements
            if not requirement.from_flag and (requirement.manager == "conda" or error.cause.manager != "conda")
            for name in (canonicalize_name(requirement.name), distribution_name(self._matrix, requirement))
        }
        return list(dict.fromkeys(by_name[name] for name in error.cause.names if name in by_name))


def _loosen(
    current: dict[Requirement, Requirement], blamed: Sequence[Requirement], facts: ChannelFacts, is_unknown: bool
) -> bool:
    """Make the least change to `current` that may end a conflict. Return whether there was one to make."""
    if ranged := [line for line in blamed if _has_range(current[line])]:
        current |= {line: _any_version(current[line]) for line in ranged}
        return True
    from_conda = [line for line in blamed if current[line].manager == "conda"]
    leaving = {line for line in from_conda if facts.is_exported_library(line)}
    if is_unknown and facts.is_export and blamed[0].manager == "conda" and facts.has_no_build(blamed[0].name):
        leaving.add(blamed[0])
    for line in leaving:
        del current[line]
    if leaving:
        return True
    for line in from_conda:
        if name := facts.wheel_name(line):
            current[line] = as_wheel(current[line], name, line.specifier)
            return True
    return False


def _has_range(requirement: Requirement) -> bool:
    return requirement.spec != _any_version(requirement).spec


def _any_version(requirement: Requirement) -> Requirement:
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    return replace(requirement, spec=requirement.name + extras, specifier="", version=None, build=None)
