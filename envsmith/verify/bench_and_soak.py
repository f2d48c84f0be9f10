"""`--bench` and `--soak`: their steps, and what they measured."""

from collections.abc import Iterator

import msgspec

from envsmith.verify import names
from envsmith.verify.framework import FrameworkUnderTest
from envsmith.verify.limits import NO_GPU, STEP_LIMIT, gpu_limit
from envsmith.verify.proof import Soak, Timing
from envsmith.verify.runner import Runner, Step


def bench(runner: Runner, member: FrameworkUnderTest) -> Iterator[Timing]:
    """The CPU's timings, then each GPU's."""
    on_cpu: dict[str, float] = {}
    for on_gpu in (False,) if member.backend == "cpu" else (False, True):
        name = member.name(names.GPU_BENCH if on_gpu else names.CPU_BENCH)
        _run(runner, member, on_gpu, {name: "bench"})
        for timed in runner.facts.pop("timings", ()):
            operation, taken = timed["operation"], timed["milliseconds"]
            speedup = round(on_cpu[operation] / taken, 2) if on_gpu and operation in on_cpu else None
            on_cpu |= {} if on_gpu else {operation: taken}
            yield Timing(member.framework, operation, timed["device"], taken, speedup)


def soak(runner: Runner, member: FrameworkUnderTest, seconds: float) -> Iterator[Soak]:
    """On what the environment is meant for, and nothing if the training did not end."""
    on_gpu = member.backend != "cpu"
    training, memory = map(member.name, names.GPU_SOAK if on_gpu else names.CPU_SOAK)
    _run(runner, member, on_gpu, {training: "soak", memory: "soak_memory"}, seconds)
    if facts := runner.facts.pop("soak", None):
        yield msgspec.convert({"framework": member.framework, **facts}, Soak)


def _run(runner: Runner, member: FrameworkUnderTest, on_gpu: bool, methods: dict[str, str], seconds: float = 0) -> None:
    """Each step rests on the one before it."""
    need = member.name(names.GPU_FIT if on_gpu else names.CPU_FIT)
    limit = gpu_limit(runner, member) if on_gpu else STEP_LIMIT
    steps = []
    for name, method in methods.items():
        steps.append(Step(name, method, limit, (need,)))
        need = name
    settings = member.settings_after(runner.facts) | {"on_gpu": on_gpu, "soak": seconds}
    runner.run("workouts", steps, settings, {} if on_gpu else NO_GPU)
