"""The checks of each framework, from its files up to a training run, and what each check needs."""

from typing import Any, Callable, Dict, Iterable, List, NamedTuple, Sequence, Tuple

from ..framework import Build, probe_of
from . import names
from .runner import COMPILING_LIMIT, DRIVER_LIMIT, STEP_LIMIT, Runner, Step

_BACKEND_TITLES = {"cpu": "CPU", "cuda": "CUDA", "rocm": "ROCm", "metal": "Metal"}


class FrameworkChecks(NamedTuple):
    """The checks of one installed framework."""

    runner: Runner
    framework: str
    first: bool  # the first framework's checks have no prefix
    build: Build
    backend: str  # what the environment is meant for
    has_card: bool

    def name(self, check: str) -> str:
        """Return this framework's name for one of `names`."""
        check = check.replace("-xla", f"-{probe_of(self.framework).COMPILER}")
        return check if self.first else f"{self.framework}:{check}"

    def settings(self, **more: object) -> Dict[str, Any]:
        """Return the settings of its probe, with what the CUDA driver's probe has seen so far."""
        seen = self.runner.facts if self.backend == "cuda" else {}
        return {
            "framework": self.framework,
            "build": self.build._asdict(),
            "backend": self.backend,
            "has_card": self.has_card or bool(seen.get("gpu_ordinals")),
            "gpu_architectures": seen.get("gpu_architectures", ()),
            "gpu_ordinals": seen.get("gpu_ordinals", ()),
            **more,
        }

    def gpu_limit(self) -> float:
        # ROCm's MIOpen compiles each kernel at its first use.
        compiles = self.backend == "rocm" or self.build.may_compile_ptx(self.runner.facts.get("gpu_architectures", ()))
        return COMPILING_LIMIT if compiles else STEP_LIMIT

    def run(self, use_gpu: bool) -> None:
        """Run every check. Without `use_gpu`, run only those that a machine with no GPU can pass."""
        runner = self.runner
        load = Step(names.imported(self.framework), "load", (names.installed(self.framework),))
        if self.backend == "cpu" or not use_gpu:
            if self.backend == "cuda":
                runner.run("cuda", [Step(self.name(names.GPU_LIBRARIES), "libraries")], self.settings())
            if self.backend == "cpu" or not self.build.needs_driver:
                runner.run(self.framework, [load, *self._cpu_steps()], self.settings(), hide_gpu=True)
            return

        listing_needs = []
        if self.backend in ("cuda", "rocm"):  # the others are plugins, or forks that call themselves CPU builds
            self._check_build()
            listing_needs.append(self.name(names.GPU_BUILD))
        if self.backend == "cuda":
            self._check_cuda()
            listing_needs.append(names.DRIVER)
        listed = Step(self.name(names.GPU_LISTED), "list_gpus", (load.name, *listing_needs))
        gpu_steps = [load, listed, *self._gpu_steps(listed)]
        if all(map(runner.passed, listing_needs)):
            # Two processes: a framework that has seen a GPU cannot be made to leave it alone.
            runner.run(self.framework, gpu_steps, self.settings())
            runner.run(self.framework, self._cpu_steps(), self.settings(), hide_gpu=True)
        else:
            runner.run(self.framework, gpu_steps + self._cpu_steps(), self.settings(), hide_gpu=True)

    def _check_build(self) -> None:
        name, wanted, built_for = self.name(names.GPU_BUILD), _BACKEND_TITLES[self.backend], self.build.built_for
        if built_for is None or built_for == self.backend:
            self.runner.record(name, "pass", f"a {wanted} build" if built_for else "not marked as a CPU build")
        else:
            detail = f"the environment is meant for {wanted}, but has a {_BACKEND_TITLES[built_for]} build"
            self.runner.record(name, "fail", detail)

    def _check_cuda(self) -> None:
        build, libraries = self.name(names.GPU_BUILD), self.name(names.GPU_LIBRARIES)
        steps = [
            Step(names.DRIVER, "driver", (build,), DRIVER_LIMIT),
            Step(names.DRIVER_KERNEL, "kernel", (names.DRIVER,), DRIVER_LIMIT),
            Step(libraries, "libraries", (build,)),
            Step(self.name(names.CUBLAS), "cublas", (names.DRIVER_KERNEL, libraries), COMPILING_LIMIT),
            Step(self.name(names.CUDNN), "cudnn", (names.DRIVER_KERNEL, libraries), COMPILING_LIMIT),
        ]
        self.runner.run("cuda", [step for step in steps if step.name not in self.runner.results], self.settings())

    def _gpu_steps(self, listed: Step) -> List[Step]:
        skips = {}
        if any(card < 50 for card in self.runner.facts.get("gpu_architectures", ())):
            skips[names.GPU_MIXED_PRECISION] = "cuBLAS has no float16 below compute capability 5.0"
        needs = (listed.name, names.DRIVER_KERNEL) if self.backend == "cuda" else (listed.name,)
        opened = Step(self.name(names.GPU_OPENED), "open_gpus", needs, self.gpu_limit())
        return self._with_kernels(opened, names.GPU_KERNELS, skips)

    def _cpu_steps(self) -> List[Step]:
        # A framework calls the driver even with the GPU hidden.
        skip = "the driver hangs" if names.DRIVER in self.runner.hung else None
        opened = Step(self.name(names.CPU_OPENED), "open_cpu", (names.imported(self.framework),), skip=skip)
        return self._with_kernels(opened, names.CPU_KERNELS, {})

    def _with_kernels(self, opened: Step, checks: Sequence[str], skips: Dict[str, str]) -> List[Step]:
        return [opened] + [
            Step(self.name(check), method, (opened.name,), opened.limit, skips.get(check))
            for check, method in zip(checks, probe_of(self.framework).KERNELS)
        ]


def check_python(runner: Runner) -> None:
    runner.run("installation", [Step(names.PYTHON, "python")], {})


def check_packages(runner: Runner, managers: Dict[str, str]) -> None:
    """Import some distributions. `managers` has the installer of each."""
    runner.run("packages", [Step(names.PACKAGES, "load", (names.PYTHON,))], {"packages": managers})


def check_frameworks(
    runner: Runner, frameworks: Iterable[str], backend_of: Callable[[str, Build], Tuple[str, bool]], use_gpu: bool
) -> List[FrameworkChecks]:
    """Check each framework alone and then all together. Return those that are installed.

    `backend_of` gives the back end that a framework is meant for, and whether the machine has a card for it.
    """
    installed = []
    for index, framework in enumerate(frameworks):
        step = Step(names.installed(framework), "framework", (names.PYTHON,))
        runner.run("installation", [step], {"framework": framework})
        if runner.passed(step.name):
            build = Build(**runner.facts["build"])
            installed.append(FrameworkChecks(runner, framework, index == 0, build, *backend_of(framework, build)))
            installed[-1].run(use_gpu)
    if len(installed) > 1:
        _check_together(runner, installed)
    return installed


def _check_together(runner: Runner, frameworks: Sequence[FrameworkChecks]) -> None:
    """Import several frameworks in one process, in both orders. Each computes on the GPU if it could alone."""
    for order in (frameworks, frameworks[::-1]):
        settings = [checks.settings(on_gpu=runner.passed(checks.name(names.GPU_FIT))) for checks in order]
        uses_gpu = any(framework["on_gpu"] for framework in settings)
        needs = tuple(checks.name(names.CPU_FIT) for checks in order)
        limit = max(checks.gpu_limit() for checks in order) if uses_gpu else STEP_LIMIT
        step = Step(names.together(checks.framework for checks in order), "compute", needs, limit)
        runner.run("together", [step], {"frameworks": settings}, hide_gpu=not uses_gpu)
