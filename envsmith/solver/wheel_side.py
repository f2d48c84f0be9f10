"""Solves a plan's wheels around the distributions that conda supplies."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from packaging.version import InvalidVersion, Version

from envsmith.model.direct_urls import local_path, recorded_requirement
from envsmith.model.lock import LockedPackage
from envsmith.model.preferences import StubWheel
from envsmith.model.requirement import leading_name
from envsmith.solver.direct_urls import solver_line
from envsmith.solver.errors import Conflict
from envsmith.solver.problem import Problem
from envsmith.solver.source_builds import Sources
from envsmith.solver.wheels import WheelSolver


def conda_distributions(problem: Problem, packages: Sequence[LockedPackage]) -> dict[str, str]:
    """Return the version of each Python distribution among conda's packages."""
    versions = {}
    for package in packages:
        if package.is_distribution:
            name = problem.preferences.distributions.get(package.name) or problem.matrix.pypi_name(package.name)
            try:
                versions[name] = str(Version(package.version))
            except InvalidVersion:
                versions[name] = "0"
    return versions


def solve_wheel_side(
    problem: Problem, conda: Sequence[LockedPackage], sources: Sources, strict: bool
) -> list[LockedPackage]:
    """Solve with wheels, adding source archives one by one as `sources` admits them."""
    plan, preferences, asked = problem.plan, problem.preferences, problem.requirements("pip")
    lines = list(plan.wheels)
    for requirement in asked:
        commit = preferences.commits.get(recorded_requirement(requirement))
        lines.append(solver_line(requirement, problem.network, commit, problem.cutoff))
    if not lines:
        return []
    python = next((package.version for package in conda if package.name == "python"), f"{problem.python}.99")
    supplied = conda_distributions(problem, conda)
    pins = {name: version for name, version in (plan.pins.wheels if plan.pins else {}).items() if name not in supplied}
    constraints = [name + specifier for name, specifier in problem.ranges(python)]
    if strict:
        constraints += [f"{name}=={version}" for name, version in pins.items()]
    stubbed = (_framework_aliases(problem) if asked else {}) | supplied
    stubs = preferences.fixed | {name: StubWheel(version) for name, version in stubbed.items()}
    preferred = pins | {name: version for name, version in _kept_versions(problem).items() if name not in stubs}
    solver = WheelSolver(problem, python, constraints, stubs, preferred)
    built = [line.name for line in asked if line.url and not line.url.partition("#")[0].endswith(".whl")]
    local = {requirement.name for requirement in asked if local_path(requirement)}
    while True:
        try:
            packages = solver.solve(lines, from_source=[*sources.names, *built])
            return [replace(package, local=package.name in local) for package in packages]
        except Conflict as conflict:
            if not sources.admit(conflict, problem.matrix.framework.source_only, any_other=bool(asked)):
                raise
            for dependent in problem.dependents:
                if dependent.compiled and dependent.wheel.name in sources.names:
                    raise dependent.no_wheel_error() from conflict


def _framework_aliases(problem: Problem) -> dict[str, str]:
    """Return the frameworks' other names. Packages ask for `tensorflow`, which would overwrite `tensorflow-cpu`."""
    planned = set(map(leading_name, problem.plan.wheels))
    return {
        name: candidate.version
        for candidate in problem.plan.candidates
        for name in problem.matrix.of(candidate.framework).framework.distributions
        if name not in planned
    }


def _kept_versions(problem: Problem) -> dict[str, str]:
    """Return the preferred versions, with those of the conda packages that now come as wheels."""
    conda = problem.preferences.conda
    moved = {dependent.wheel.name: conda.get(dependent.asked.name, "") for dependent in problem.dependents}
    valid = {name: version for name, version in moved.items() if re.fullmatch(r"\d+(\.\d+)*", version)}
    return valid | problem.preferences.wheels
