"""What is to be solved for one platform and one Python, and how its failure is worded for the user."""

from dataclasses import dataclass
from datetime import date, datetime, time, timezone
from functools import cached_property

from envsmith.matrix.load import Matrix
from envsmith.model.command import command, repaired_path
from envsmith.model.plan import Plan, SolverPreferences
from envsmith.model.platforms import Platform, subdir
from envsmith.model.requirement import Requirement, leading_name
from envsmith.network.config import NetworkConfig
from envsmith.planner.constraints import applicable, distribution_name, identity
from envsmith.solver.conda import CondaSolver
from envsmith.solver.errors import Cause, Conflict
from envsmith.solver.framework_dependents import Dependent, DependentFinder
from envsmith.solver.source_builds import Sources

MOST_STEPS = 6


@dataclass(frozen=True)
class Problem:
    matrix: Matrix
    plan: Plan
    network: NetworkConfig
    conda: CondaSolver | None  # None where the wheels stand alone
    sources: Sources
    preferences: SolverPreferences
    python: str  # its series, such as 3.11
    day: date | None = None  # a project's. Unlike `cutoff`, it holds only for wheels
    later: dict[str, date] | None = None  # if given, what had no wheel by then is added, with the day of its first

    @property
    def platform(self) -> Platform:
        return subdir(self.plan.host.platform)

    @property
    def cutoff(self) -> datetime | None:
        """The end of the day that --as-of names."""
        as_of = self.plan.request.as_of
        return datetime.combine(as_of, time(23, 59, 59), timezone.utc) if as_of else None

    @property
    def wheel_frameworks(self) -> dict[str, str]:
        """The conda names that would bring a second copy of a framework, each with that framework's title."""
        return {
            conda_name: candidate.title
            for candidate in self.plan.candidates
            for name in self.matrix.of(candidate.framework).framework.distributions
            if candidate.build.provider != "conda" or name in map(leading_name, self.plan.wheels)
            for conda_name in self.matrix.conda_names(name)
        }

    @cached_property
    def dependents(self) -> list[Dependent]:
        """The conda requirements that need a framework, and so come as wheels too."""
        from_conda = [requirement for requirement in self._asked if requirement.manager == "conda"]
        return DependentFinder(self, self.conda).find(from_conda) if self.conda and from_conda else []

    @property
    def _asked(self) -> list[Requirement]:
        return applicable(self.plan.request.packages, self.platform, self.python)

    def requirements(self, manager: str | None = None) -> list[Requirement]:
        """Return the user's requirements, each under the manager that will supply it."""
        as_wheels = {dependent.asked: dependent.wheel for dependent in self.dependents}
        solved = (as_wheels.get(requirement, requirement) for requirement in self._asked)
        return [requirement for requirement in solved if manager in (None, requirement.manager)]

    def conda_specs(self) -> list[str]:
        asked = [requirement.spec for requirement in self.requirements("conda")]
        # conda-lock and micromamba install a lock's wheels with the environment's own pip.
        return [f"python {self.python}.*", "pip", *self.plan.conda, *asked]

    def ranges(self, python: str) -> list[tuple[str, str]]:
        """Return the matrix's bounds and the user's constraints, by distribution. `python` may be a full version."""
        ranges = [(constraint.name, constraint.specifier) for constraint in self.plan.constraints]
        ranges += self.plan.request.inferred.ranges.items()
        for requirement in applicable(self.plan.request.constraints, self.platform, python):
            name = distribution_name(self.matrix, requirement)
            if requirement.specifier and identity(self.matrix, requirement) == name:
                ranges.append((name, requirement.specifier))
        return ranges


def report_conflict(problem: Problem, cause: Cause) -> Conflict:
    plan, request = problem.plan, problem.plan.request
    involved = {*cause.names, *cause.related, *cause.constraints}
    asked = [
        requirement
        for requirement in (*request.packages, *request.constraints)
        if involved & {requirement.name, distribution_name(problem.matrix, requirement)}
    ]
    lines = [f"{requirement.origin} asks for {requirement.text}" for requirement in asked]
    lines += [
        f"{dependent.wheel.spec} is looked for on the wheel index, since {dependent.reason}"
        for dependent in problem.dependents
        if dependent.wheel.name in involved
    ]
    if len(cause.steps) > MOST_STEPS:
        lines += [*cause.steps[:2], f"({len(cause.steps) - MOST_STEPS + 1} more steps)", *cause.steps[3 - MOST_STEPS :]]
    else:
        lines += cause.steps
    bounds = [(bound.name, f"{plan.title} needs {bound}: {bound.why}") for bound in plan.constraints]
    for name, allowed in cause.constraints.items():
        reasons = [reason for bounded, reason in bounds if bounded == name]
        if framework := problem.wheel_frameworks.get(name):
            reasons = [f"conda's {name} cannot be used, since {framework} comes as a wheel"]
        lines += reasons or [f"{plan.title} and your other lines allow only {allowed}"]

    # uv may have merged a bound into another range, where it cannot be recognised.
    unrecognised = involved - cause.constraints.keys() if cause.manager == "pip" else set()
    hints = [reason for name, reason in bounds if name in unrecognised]
    if asked:
        hints.append(f"Loosen or remove {' or '.join(requirement.text for requirement in asked)}")
    if request.file and not request.options.names_project and set(asked) & set(request.packages):
        repair = command("repair", request.file, output=str(repaired_path(request.file)), platform=plan.host.platform)
        repair = repair.with_flags(gpu=request.device == "gpu", cpu=request.device == "cpu")
        hints.append(f"{repair} writes a copy of the file with the fewest changes that fit")
    if request.as_of:
        hints.append(f"--as-of leaves out files from after {request.as_of}, and any with no upload time")
    if plan.candidates:
        hints.append(f"Another release or Python may fit: give --{plan.candidate.framework} or --python")
    else:
        hints.append("Another Python may fit: give --python")
    heading = f"The packages for {plan.title} on {problem.platform} with Python {plan.python} do not fit together:"
    return Conflict("\n  ".join([heading, *lines]), *hints, cause=cause)
