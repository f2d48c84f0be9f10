"""The checks that `--kernel`, `--bench` and `--soak` add."""

from collections.abc import Iterator

import msgspec

from envsmith.model.command import command
from envsmith.prefix.environment import Environment
from envsmith.prefix.kernelspec import misdirected, registered, user_folder
from envsmith.prefix.locate import short_name
from envsmith.probes.harness import names
from envsmith.probes.harness.checks import FrameworkChecks
from envsmith.probes.harness.runner import STEP_LIMIT, Runner, Step
from envsmith.verify.proof import Soak, Timing


def use_kernel(runner: Runner, environment: Environment) -> dict[str, str]:
    """Check that the kernel starts this environment. Return the fix for a failure, by the check's name."""
    fix = f"Run {command('kernel', short_name(environment))}"
    if not (folders := registered(environment)):
        others = [f"; the kernel {folder.name} starts {spec.argv[0]}" for folder, spec in misdirected(environment)]
        runner.record(names.JUPYTER_KERNEL, "fail", f"no kernel in {user_folder()} starts it{''.join(others)}")
        return {names.JUPYTER_KERNEL: fix}
    runner.kernelspec = str(folders[0].absolute())
    settings = {"prefix": str(environment.path), "starter": f"the kernel {folders[0].name}"}
    runner.run("installation", [Step(names.JUPYTER_KERNEL, "prefix", (names.PYTHON,))], settings)
    return {names.JUPYTER_KERNEL: f"{fix}; if that changes nothing, delete {folders[0]} first"}


def run_bench(checks: FrameworkChecks) -> Iterator[Timing]:
    """Yield the CPU's timings, then each GPU's."""
    cpu_times: dict[str, float] = {}
    for on_gpu in (False,) if checks.backend == "cpu" else (False, True):
        _run(checks, on_gpu, {names.GPU_BENCH if on_gpu else names.CPU_BENCH: "bench"})
        for operation, device, milliseconds in checks.runner.facts.pop("timings", ()):
            if not on_gpu:
                cpu_times[operation] = milliseconds
            speedup = round(cpu_times[operation] / milliseconds, 2) if on_gpu and operation in cpu_times else None
            yield Timing(checks.framework, operation, device, milliseconds, speedup)


def run_soak(checks: FrameworkChecks, seconds: float) -> Iterator[Soak]:
    """Train on the back end that the framework is meant for. Yield nothing if the training did not finish."""
    on_gpu = checks.backend != "cpu"
    training, memory = names.GPU_SOAK if on_gpu else names.CPU_SOAK
    _run(checks, on_gpu, {training: "soak", memory: "soak_memory"}, seconds)
    if facts := checks.runner.facts.pop("soak", None):
        yield msgspec.convert({"framework": checks.framework, **facts}, Soak)


def _run(checks: FrameworkChecks, on_gpu: bool, methods: dict[str, str], seconds: float = 0) -> None:
    """Run a method for each check. Each needs the one before it."""
    previous = names.GPU_FIT if on_gpu else names.CPU_FIT
    limit = checks.gpu_limit() if on_gpu else STEP_LIMIT
    steps = []
    for name, method in methods.items():
        steps.append(Step(checks.name(name), method, (checks.name(previous),), limit))
        previous = name
    checks.runner.run("bench_and_soak", steps, checks.settings(on_gpu=on_gpu, soak=seconds), hide_gpu=not on_gpu)
