"""Turns plans into a lock: conda first, then wheels around what conda owns."""

import re
import sysconfig
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoFitError
from envsmith.model.lock import Lock, LockedPackage, LockedPlatform, LockRecord
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.preferences import SolverPreferences
from envsmith.network.config import NetworkConfig
from envsmith.solver.conda import CondaSolver
from envsmith.solver.conda_side import other_cuda, solve_conda_side
from envsmith.solver.conflict_report import report_conflict
from envsmith.solver.direct_urls import with_name
from envsmith.solver.errors import Cause, Conflict, UnknownPackage
from envsmith.solver.hashes import Hashes
from envsmith.solver.problem import Problem
from envsmith.solver.record import locked_platform
from envsmith.solver.source_builds import Sources
from envsmith.solver.wheel_side import conda_distributions, solve_wheel_side
from envsmith.util.patterns import matches

Solved = tuple[LockedPlatform, list[LockedPackage]]


def solve(
    matrix: Matrix,
    plans: Sequence[Plan],
    network: NetworkConfig,
    note: Callable[[str], None] = lambda text: None,
    *,
    with_conda: bool = True,
    keep: SolverPreferences | Mapping[str, SolverPreferences] | None = None,
    sources: Sources | None = None,
) -> Lock:
    """Lock one plan for each platform. Without conda the wheels stand alone, as a venv needs them.

    `keep` is for all the platforms, or for each by conda's name for it.
    """
    request = plans[0].request
    named = [requirement.channel for plan in plans for requirement in plan.request.packages if requirement.channel]
    channels = [name for name in (*request.channels, *named) if not matches(name, matrix.names.replaced_channels)]
    conda = CondaSolver(network, channels) if with_conda else None

    def solve_plan(plan: Plan) -> Solved:
        requirements = tuple(with_name(requirement, network) for requirement in plan.request.packages)
        plan = replace(plan, request=replace(plan.request, packages=requirements))
        view = matrix.of(plan.candidate.framework).joined(plan.backends)
        preferences = (
            keep.get(subdir(plan.host.platform)) if isinstance(keep, Mapping) else keep
        ) or SolverPreferences()
        pythons = [plan.python, *(plan.other_pythons if requirements or not plan.proved else ())]
        problems = [Problem(view, plan, network, conda, preferences, python) for python in pythons]
        return _solve_first(problems, sources or Sources(network), note)

    sysconfig.get_config_vars()  # finding uv reads these, and their first reading is not safe in threads
    with ThreadPoolExecutor() as pool:  # a solve mostly waits for the indexes
        solved = list((pool.map if len(plans) > 1 else map)(solve_plan, plans))
    packages = (package for _, platform_packages in solved for package in platform_packages)
    return Lock(
        packages=tuple(sorted(packages, key=lambda package: (package.manager, package.name, package.platform))),
        platforms=tuple(subdir(plan.host.platform) for plan in plans),
        channels=tuple(conda.urls if conda else ()),
        sources=(request.file,) if request.file else (),
        record=LockRecord(request.options, tuple(target for target, _ in solved)),
    )


def _solve_first(problems: Sequence[Problem], sources: Sources, note: Callable[[str], None]) -> Solved:
    """Try the tested versions, then the bounds alone, then the other Pythons, and last compiling."""
    plan = problems[0].plan
    attempts = [(problems[0], True)] if plan.proved and plan.pins_first else []
    attempts += [(problem, False) for problem in problems]
    causes: list[Cause] = []
    for problem, strict in attempts:
        try:
            packages = _solve_both_sides(problem, sources, strict)
        except Conflict as conflict:
            if not strict:
                causes.append(conflict.cause)
            continue
        except UnknownPackage as error:
            for dependent in problem.dependents:
                if dependent.wheel.name in error.cause.names:
                    raise dependent.no_wheel_error() from error
            raise
        Hashes(plan, problem.network, problem.python).check_conda(packages)
        _refuse_two_cudas(packages)
        for dependent in problem.dependents:
            note(f"{dependent.wheel.spec} is taken from the wheel index, since {dependent.reason}")
        if cuda := other_cuda(plan, packages):
            note(f"conda brings CUDA {cuda} too, since one of your packages has no build for the framework's CUDA")
        if problem.python != plan.python:
            note(f"Python {problem.python} is used, since {plan.python} does not fit: {causes[0]!s:.300}")
        if moved := list(_untested_versions(problem, packages)):
            note(f"These differ from the tested versions, so the evidence is `locked`: {', '.join(moved)}")
        return locked_platform(problem, packages, as_tested=plan.proved and not moved), packages
    if sources.held_back and not sources.may_compile:
        sources.may_compile = True
        solved = _solve_first(problems, sources, note)
        note(f"No Python has a wheel for every package, so some are built from source: {causes[0]!s:.300}")
        return solved
    raise report_conflict(problems[0], causes[0])


def _solve_both_sides(problem: Problem, sources: Sources, strict: bool) -> list[LockedPackage]:
    """Solve conda's side and then the wheels. If a wheel needs another version from conda, solve both again."""
    wheel_ranges: list[tuple[str, str]] = []
    conda = solve_conda_side(problem, wheel_ranges, strict)
    while True:
        try:
            return conda + solve_wheel_side(problem, conda, sources, strict)
        except Conflict as conflict:
            cause = conflict.cause
            unmet = [
                needed for needed in cause.unmet(conda_distributions(problem, conda)) if needed not in wheel_ranges
            ]
            if strict or not unmet:
                raise
            wheel_ranges.append(unmet[-1])
        try:
            conda = solve_conda_side(problem, wheel_ranges, strict)
        except Conflict as conflict:
            name, specifier = unmet[-1]
            cause = cause.with_steps(f"conda supplies {name}, and cannot take {name}{specifier}", *conflict.cause.steps)
            raise Conflict.of(replace(cause, names=cause.names + conflict.cause.names)) from conflict


def _untested_versions(problem: Problem, packages: Sequence[LockedPackage]) -> Iterator[str]:
    pins = problem.plan.pins
    if not pins or not problem.plan.proved:
        return
    for package in packages:
        tested = (pins.wheels if package.manager == "pip" else pins.conda).get(package.name)
        if not tested and package.is_distribution:  # the user's packages took it from pip to conda
            tested = pins.wheels.get(problem.matrix.pypi_name(package.name))
        if tested and tested != package.version:
            yield f"{package.name} {tested} to {package.version}"


def _refuse_two_cudas(packages: Sequence[LockedPackage]) -> None:
    """Refuse NVIDIA's wheels for two versions of CUDA, which install into one folder."""
    libraries: dict[str, LockedPackage] = {}
    for package in packages:
        library = re.fullmatch(r"(nvidia-.+)-cu\d+", package.name)
        if library and (first := libraries.setdefault(library[1], package)) is not package:
            raise NoFitError(
                f"{first.name} {first.version} and {package.name} {package.version} would overwrite each other",
                "One of your packages brings another CUDA",
                "If it needs PyTorch or JAX, name that with --torch or --jax, beside the other framework",
            )
