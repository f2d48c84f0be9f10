"""The checks, from the interpreter up to a training run, and what each rests on."""

from collections.abc import Callable, Sequence

import msgspec
from msgspec.structs import replace

from envsmith.matrix.load import load_matrix
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.host import Host
from envsmith.model.platforms import BACKEND_TITLES, Backend
from envsmith.model.resources import DEFAULT_FRAMEWORK, FRAMEWORKS
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import short_name
from envsmith.prefix.recorded_lock import recorded_target
from envsmith.verify import bench_and_soak, names
from envsmith.verify.build import Build, has_card, infer_backend
from envsmith.verify.findings import findings_from
from envsmith.verify.framework import FrameworkUnderTest
from envsmith.verify.limits import COMPILING_LIMIT, DRIVER_LIMIT, NO_GPU, STEP_LIMIT, gpu_limit
from envsmith.verify.notebook import use_kernel
from envsmith.verify.proof import Check, Proof, judge
from envsmith.verify.runner import Runner, Step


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

    `backend` is what the environment is meant for, and is inferred if not given. `frameworks` are import names; by
    default those of the environment's record, or else those that it has. `on_check` gets each check as it ends.
    `launcher` goes before the Python command. `timeout` replaces every step's own limit, in seconds.
    `kernel` runs the probes in the environment's Jupyter kernel. `bench` adds timings, and `soak` trains each framework
    for that many seconds.
    """
    if unknown := [name for name in frameworks or () if name not in FRAMEWORKS]:
        raise UsageError(f"There is no framework named {unknown[0]!r}", f"The frameworks are {', '.join(FRAMEWORKS)}")
    runner = Runner([*launcher, str(environment.python.absolute())], on_check, timeout)
    if environment.python.exists():
        runner.run("installation", [Step(names.PYTHON, "python", STEP_LIMIT)], {}, {})
    else:
        runner.record(names.PYTHON, "fail", f"the environment has no Python at {environment.python}")
    members = []
    if not kernel or use_kernel(runner, environment):
        members = _check_frameworks(runner, environment, host, backend, frameworks)
    timings = tuple(timing for member in members if bench for timing in bench_and_soak.bench(runner, member))
    soaks = tuple(result for member in members if soak for result in bench_and_soak.soak(runner, member, soak))
    checks = tuple(runner.checks.values())
    return Proof(
        judge(checks),
        checks,
        findings_from(checks, runner.outputs, runner.fixes, short_name(environment)),
        timings,
        soaks,
    )


def _check_frameworks(
    runner: Runner, environment: Environment, host: Host, backend: Backend | None, frameworks: Sequence[str] | None
) -> list[FrameworkUnderTest]:
    """Returns those that are installed."""
    packages, members, target = _packages(environment), [], recorded_target(environment)
    for index, framework in enumerate(dict.fromkeys(frameworks or _frameworks(environment, packages))):
        if build := _check_installation(runner, framework):
            member = FrameworkUnderTest(framework, not index, build)
            meant = backend or infer_backend(packages, build, host, member.probe.NAMED_FOR)
            if target and backend == target.backend:
                meant = target.backend_of(framework)
            members.append(replace(member, backend=meant, has_card=has_card(host, meant)))
            _check_framework(runner, members[-1])
    if len(members) > 1:
        for order in (members, members[::-1]):  # each pair comes both ways round
            _check_together(runner, order)
    return members


def _packages(environment: Environment) -> set[str]:
    try:
        return {*environment.distributions(), *environment.conda_packages()}
    except EnvsmithError:  # no site-packages of its own
        return set(environment.conda_packages())


def _frameworks(environment: Environment, packages: set[str]) -> list[str]:
    if target := recorded_target(environment):
        return [member.framework for member in target.frameworks if member.framework in FRAMEWORKS]
    return [view.name for view in load_matrix().present(packages)] or [DEFAULT_FRAMEWORK]


def _check_installation(runner: Runner, framework: str) -> Build | None:
    step = Step(names.installed(framework), "framework", STEP_LIMIT, (names.PYTHON,))
    runner.run("installation", [step], {"framework": framework}, {})
    return msgspec.convert(runner.facts["build"], Build) if runner.passed(step.name) else None


def _check_framework(runner: Runner, member: FrameworkUnderTest) -> None:
    load = Step(member.imported, "load", STEP_LIMIT, (names.installed(member.framework),))
    if member.backend == "cpu":
        runner.run(member.framework, [load, *_cpu_steps(runner, member)], member.settings_after(runner.facts), NO_GPU)
        return
    below_listing: tuple[str, ...] = ()
    below_kernels: tuple[str, ...] = ()
    if member.backend in ("cuda", "rocm"):  # the others are plugins, or forks that call themselves CPU builds
        _check_build(runner, member)
        below_listing = (member.name(names.GPU_BUILD),)
    if member.backend == "cuda":
        _check_cuda(runner, member)
        below_listing, below_kernels = (*below_listing, names.DRIVER), (names.DRIVER_KERNEL,)

    listed = Step(member.name(names.GPU_LISTED), "list_gpus", STEP_LIMIT, (load.name, *below_listing))
    gpu_steps = [load, listed, *_gpu_steps(runner, member, (listed.name, *below_kernels))]
    cpu_steps, settings = _cpu_steps(runner, member), member.settings_after(runner.facts)
    if all(map(runner.passed, below_listing)):
        # Two processes: a framework that has seen a GPU cannot be made to leave it alone.
        runner.run(member.framework, gpu_steps, settings, {})
        runner.run(member.framework, cpu_steps, settings, NO_GPU)
    else:
        runner.run(member.framework, [*gpu_steps, *cpu_steps], settings, NO_GPU)


def _check_build(runner: Runner, member: FrameworkUnderTest) -> None:
    name, wanted, built_for = member.name(names.GPU_BUILD), BACKEND_TITLES[member.backend], member.build.built_for
    if built_for in (member.backend, None):
        runner.record(name, "pass", f"a {wanted} build" if built_for else "not marked as a CPU build")
    else:
        runner.record(
            name, "fail", f"the environment is meant for {wanted}, but has a {BACKEND_TITLES[built_for]} build"
        )


def _check_cuda(runner: Runner, member: FrameworkUnderTest) -> None:
    build, libraries = member.name(names.GPU_BUILD), member.name(names.GPU_LIBRARIES)
    computing = (names.DRIVER_KERNEL, libraries)
    steps = [
        Step(names.DRIVER, "driver", DRIVER_LIMIT, (build,)),
        Step(names.DRIVER_KERNEL, "kernel", DRIVER_LIMIT, (names.DRIVER,)),
        Step(libraries, "libraries", STEP_LIMIT, (build,)),
        Step(member.name(names.CUBLAS), "cublas", COMPILING_LIMIT, computing),
        Step(member.name(names.CUDNN), "cudnn", COMPILING_LIMIT, computing),
    ]
    settings = member.settings_after(runner.facts) | {"driver_passed": runner.passed(names.DRIVER)}
    runner.run("cuda", [step for step in steps if step.name not in runner.checks], settings, {})


def _gpu_steps(runner: Runner, member: FrameworkUnderTest, needs: tuple[str, ...]) -> list[Step]:
    skips = {}
    if any(card < 50 for card in runner.facts.get("gpu_architectures", ())):
        skips[names.GPU_MIXED_PRECISION] = "cuBLAS has no float16 below compute capability 5.0"
    opened = Step(member.name(names.GPU_OPENED), "open_gpus", gpu_limit(runner, member), needs)
    return _with_kernels(member, opened, names.GPU_KERNELS, skips)


def _cpu_steps(runner: Runner, member: FrameworkUnderTest) -> list[Step]:
    skip = "the driver hangs" if names.DRIVER in runner.hung else None  # it is called even with the GPU hidden
    opened = Step(member.name(names.CPU_OPENED), "open_cpu", STEP_LIMIT, (member.imported,), skip)
    return _with_kernels(member, opened, names.CPU_KERNELS, {})


def _with_kernels(member: FrameworkUnderTest, opened: Step, checks: Sequence[str], skips: dict[str, str]) -> list[Step]:
    return [opened] + [
        Step(member.name(check), method, opened.limit, (opened.name,), skips.get(check))
        for check, method in zip(checks, member.probe.KERNELS, strict=True)
    ]


def _check_together(runner: Runner, members: Sequence[FrameworkUnderTest]) -> None:
    """Each computes on the GPU if it could alone."""
    on_gpu = [runner.passed(member.name(names.GPU_FIT)) for member in members]
    needs = tuple(member.name(names.CPU_FIT) for member in members)
    limit = max(gpu_limit(runner, member) for member in members) if any(on_gpu) else STEP_LIMIT
    step = Step(names.together(member.framework for member in members), "compute", limit, needs)
    each = [member.settings_after(runner.facts) | {"on_gpu": gpu} for member, gpu in zip(members, on_gpu, strict=True)]
    runner.run("together", [step], {"members": each}, {} if any(on_gpu) else NO_GPU)
