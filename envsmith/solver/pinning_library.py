"""Lets a library that pins its framework, as vLLM does, choose that release and the Python."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace
from packaging.version import Version

from envsmith.matrix.load import Matrix
from envsmith.matrix.tied import tied_library
from envsmith.model.candidate import Candidate
from envsmith.model.errors import EnvsmithError, NoFitError
from envsmith.model.plan import Plan
from envsmith.model.requirement import Requirement
from envsmith.network.config import NetworkConfig
from envsmith.network.simple_api import default_index_files
from envsmith.planner.choose import choose_plan
from envsmith.solver.solve import solve
from envsmith.solver.source_builds import Sources


def with_release_for_library(matrix: Matrix, plan: Plan, network: NetworkConfig, note: Callable[[str], None]) -> Plan:
    """Move the framework back to the library's pin. Otherwise the solver would move the library back, by years."""
    request = plan.request
    for candidate in plan.candidates:
        name, wheels = candidate.framework, (line for line in request.packages if line.manager == "pip")
        lines = [line for line in wheels if (tied := tied_library(line.name)) and tied.chooses == name and not line.url]
        if not lines or re.fullmatch(r"==[^*]*", request.releases.get(name, "")):
            continue
        with suppress(NoFitError):  # the real solve explains it
            versions = _solve_alone(matrix, plan, candidate, lines, network)
            if versions[name] != candidate.version:
                pinned = request.with_releases(request.releases | {name: f"=={versions[name]}"})
                plan = choose_plan(matrix, plan.host, pinned)
                note(f"{lines[0].name} needs {name} {versions[name]}, so the plan is now {plan.title}.")
                for warning in plan.warnings:
                    note(warning)
            for line in (line for line in lines if line.name in versions):
                plan = _with_pythons_of(plan, line.name, versions[line.name], network)
    return plan


def _solve_alone(
    matrix: Matrix, plan: Plan, candidate: Candidate, lines: Sequence[Requirement], network: NetworkConfig
) -> dict[str, str]:
    """Return the versions for the libraries' newest wheels whose framework is no newer than the planned one."""
    asked = plan.request.releases.get(candidate.framework, "")
    framework = f"{candidate.framework}<={candidate.version}" + (asked and f",{asked}")
    request = replace(plan.request, packages=tuple(lines), hashed=())
    bare = replace(plan, request=request, wheels=(framework,), conda=(), constraints=(), pins=None, proved=False)
    sources = Sources(network)
    sources.from_wheels = [line.name for line in lines]
    lock = solve(matrix, [bare], network, with_conda=False, sources=sources)
    return {package.name: package.version.partition("+")[0] for package in lock.packages}


def _with_pythons_of(plan: Plan, name: str, version: str, network: NetworkConfig) -> Plan:
    """uv ignores the upper end of a wheel's range of Pythons."""
    with suppress(EnvsmithError):  # another index has it
        files = [file for file in default_index_files(name, network) if file.version == Version(version)]
        pythons = (plan.python, *plan.other_pythons)
        usable = [python for python in pythons if any(file.is_usable(python, None) for file in files)]
        if usable:
            proved = plan.proved and usable[0] == plan.python
            return replace(plan, python=usable[0], other_pythons=tuple(usable[1:]), proved=proved)
    return plan
