"""Chooses the frameworks and back ends to check in an environment, runs the checks and returns the proof."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import cast

from envsmith.backends import SUPPORT, backend_of_packages
from envsmith.matrix.load import load_matrix
from envsmith.model.errors import UsageError
from envsmith.model.host import Host
from envsmith.model.platforms import Backend
from envsmith.model.resources import DEFAULT_FRAMEWORK, FRAMEWORKS
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import short_name
from envsmith.prefix.recorded_lock import recorded_target
from envsmith.probes.framework import Build
from envsmith.probes.harness import names
from envsmith.probes.harness.checks import FrameworkChecks, check_frameworks, check_python
from envsmith.probes.harness.runner import Runner
from envsmith.util.patterns import matches
from envsmith.verify.findings import findings_from
from envsmith.verify.optional_checks import run_bench, run_soak, use_kernel
from envsmith.verify.proof import Check, Proof, judge

_CUDA_LIBRARY = re.compile(r"cudatoolkit|cuda-cudart|(?:lib)?cudnn|nvidia-(?:cudnn|cuda-runtime)-cu(\d+)")


def verify(
    environment: Environment,
    host: Host,
    *,
    backend: Backend | None = None,
    frameworks: Sequence[str] | None = None,
    on_check: Callable[[Check], None] | None = None,
    launcher: Sequence[str] = (),
    timeout: float | None = None,
    kernel: bool = False,
    bench: bool = False,
    soak: float | None = None,
) -> Proof:
    """Run the checks in `environment`, on this machine, which `host` describes.

    `backend` is what the environment is meant for, and `frameworks` are import names. By default both come from its
    lock, or else from its packages. `on_check` gets each check as it ends.
    `launcher` goes before the Python command. `timeout` replaces every step's own limit, in seconds.
    `kernel` runs the probes in the environment's Jupyter kernel. `bench` adds timings, and `soak` trains each framework
    for that many seconds.
    """
    if unknown := [name for name in frameworks or () if name not in FRAMEWORKS]:
        raise UsageError(f"There is no framework named {unknown[0]!r}", f"The frameworks are {', '.join(FRAMEWORKS)}")

    python = [*launcher, str(environment.python.absolute())]
    runner = Runner(python, lambda result: on_check(Check(*result)) if on_check else None, timeout)
    check_python(runner)
    fixes = use_kernel(runner, environment) if kernel else {}
    installed = []
    if not kernel or runner.passed(names.JUPYTER_KERNEL):
        installed = _check_frameworks(runner, environment, host, backend, frameworks)
    timings = tuple(timing for framework in installed for timing in run_bench(framework)) if bench else ()
    soaks = tuple(result for framework in installed for result in run_soak(framework, soak)) if soak else ()
    checks = tuple(Check(*result) for result in runner.results.values())
    findings = findings_from(checks, runner.outputs, fixes, short_name(environment))
    return Proof(judge(checks), checks, findings, timings, soaks)


def _check_frameworks(
    runner: Runner, environment: Environment, host: Host, backend: Backend | None, frameworks: Sequence[str] | None
) -> list[FrameworkChecks]:
    """Choose the frameworks and their back ends, and check them. Return those that are installed."""
    versions = {name: version for name, (version, _) in environment.conda_packages().items()}
    if environment.find_site_packages():
        versions |= environment.distributions()
    target = recorded_target(environment)
    if target and not frameworks:
        frameworks = [locked.framework for locked in target.frameworks if locked.framework in FRAMEWORKS]
    elif not frameworks:
        frameworks = [view.name for view in load_matrix().present(versions)] or [DEFAULT_FRAMEWORK]

    def backend_of(framework: str, build: Build) -> tuple[Backend, bool]:
        if target and backend in (None, target.backend):
            meant_for = target.backend_of(framework)
        else:
            meant_for = backend or infer_backend(framework, versions, build, host)
        return meant_for, has_card(host, meant_for)

    return check_frameworks(runner, dict.fromkeys(frameworks), backend_of, use_gpu=True)


def infer_backend(framework: str, versions: Mapping[str, str], build: Build, host: Host) -> Backend:
    """Go by the names of the framework's own packages, and then by its build. `versions` has every package."""
    patterns = (*load_matrix().of(framework).framework.own_names, f"{framework}-metal")
    if named := backend_of_packages({name: versions[name] for name in versions if matches(name, patterns)}):
        return named
    built_for = cast(Backend, build.built_for or "cpu")
    if built_for == "cuda" and any(_is_cuda_library_of(build, name) for name in versions):
        return "cuda"
    # The default wheels are such builds, and many people use them on the CPU.
    return "cpu" if built_for in ("cuda", "metal") and not has_card(host, built_for) else built_for


def has_card(host: Host, backend: Backend) -> bool:
    if backend == "cuda" and host.driver.state == "hanging":  # such a driver names no card
        return True
    return any(card.vendor in SUPPORT[backend].vendors for card in host.cards)


def _is_cuda_library_of(build: Build, package: str) -> bool:
    """Libraries of another CUDA version do not count: they are there for another framework."""
    match, cuda = _CUDA_LIBRARY.fullmatch(package), build.versions.get("cuda", "").removeprefix("64_")
    return match is not None and (not cuda or cuda.startswith(match[1] or ""))
