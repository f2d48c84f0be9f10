"""Solves the user's requirements, and loosens as few of them as it must."""

from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.matrix.load import Matrix
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.preferences import SolverPreferences
from envsmith.model.requirement import Requirement
from envsmith.model.schema import Value
from envsmith.network.config import read_network_config
from envsmith.planner.constraints import distribution_name
from envsmith.solver.errors import SolveError
from envsmith.solver.framework_dependents import as_solved
from envsmith.solver.solve import solve
from envsmith.solver.source_builds import Sources

GiveWay = Callable[[list[Requirement], SolveError], None]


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

    def solve_loosely(self, current: dict[Requirement, Requirement], give_way: GiveWay) -> Solution:
        """Solve the values of `current`, which are changed at each conflict.

        The blamed ones lose their ranges. If they have none, `give_way` gets their keys, and must change or raise.
        """
        while True:
            try:
                return self.solve_exactly(current.values())
            except SolveError as error:
                if not (named := self._blamed(error, current.values())):
                    raise
                blamed = [
                    key for tried in named for key in current if current[key].name == tried.name and not key.from_flag
                ]
                if ranged := [key for key in blamed if current[key].spec != any_version(current[key]).spec]:
                    current |= {key: any_version(current[key]) for key in ranged}
                else:
                    give_way(blamed, error)

    def solve_environment(self, requirements: Sequence[Requirement], roots: Collection[str]) -> Solution:
        """At each conflict, drop the blamed ranges, else the blamed packages that are not `roots`, else the first."""
        current = {requirement: requirement for requirement in requirements}
        given_up: dict[str, str] = {}

        def give_way(blamed: Sequence[Requirement], error: SolveError) -> None:
            by_conda, keep = error.cause.manager == "conda", self._preferences
            blamed = [key for key in blamed if current[key].manager == "conda" or not by_conda]
            for key in [key for key in blamed if by_conda and current[key].name not in roots] or blamed[:1]:
                old = current.pop(key)
                # A conda package may come as a wheel instead, if the wheel is known to be the same project.
                name = keep.distributions.get(old.name) if by_conda else distribution_name(self._matrix, old)
                if old.manager == "conda" and name and (old.name in roots or not by_conda):
                    current[key] = Requirement("pip", name, name, old.origin, spec=name)
                elif old.name in roots or old.manager == "pip":
                    given_up[old.name] = str(error.cause)[:240]
            fixed = {name: stub for name, stub in keep.fixed.items() if name not in given_up}
            self._preferences = replace(keep, fixed=fixed)

        return replace(self.solve_loosely(current, give_way), given_up=given_up)

    def _blamed(self, error: SolveError, requirements: Collection[Requirement]) -> list[Requirement]:
        """Return the requirements that the solver blames, the likeliest first. One from --with is never loosened."""
        by_name: dict[str, Requirement] = {
            name: requirement
            for requirement in requirements
            if not requirement.from_flag and (requirement.manager == "conda" or error.cause.manager != "conda")
            for name in (canonicalize_name(requirement.name), distribution_name(self._matrix, requirement))
        }
        return list(dict.fromkeys(by_name[name] for name in error.cause.names if name in by_name))


def any_version(requirement: Requirement) -> Requirement:
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    return replace(requirement, spec=requirement.name + extras, specifier="", version=None, build=None)
