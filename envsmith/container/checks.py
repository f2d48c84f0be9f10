"""The checks that an image runs on itself, under the names that `verify` gives them."""

from collections.abc import Sequence
from typing import Any

import msgspec

from envsmith.container.image import Image
from envsmith.verify import names
from envsmith.verify.build import Build
from envsmith.verify.framework import FrameworkUnderTest
from envsmith.verify.limits import COMPILING_LIMIT, STEP_LIMIT


def plan_checks(image: Image) -> dict[str, Any]:
    """What templates/container/verify.py reads. Each list of steps is one process."""
    frameworks = [member.framework for member in image.members]
    orders = [frameworks, frameworks[::-1]] if len(frameworks) > 1 else []
    return {
        "backend": image.backend,
        "build": msgspec.to_builtins(Build()),  # for what a framework's files do not say
        "seconds": {"cpu": STEP_LIMIT * 3, "gpu": COMPILING_LIMIT},  # a build may run under an emulator
        "frameworks": [
            _of(FrameworkUnderTest(name, not index)) | {"backend": _backend(image, name)}
            for index, name in enumerate(frameworks)
        ],
        "together": [{"order": order, "steps": _steps((names.together(order), "compute"))} for order in orders],
    }


def _backend(image: Image, framework: str) -> str:
    target = image.lock.target(image.platform)
    return target.backend_of(framework) if target else image.backend


def _of(member: FrameworkUnderTest) -> dict[str, Any]:
    def own(checks: Sequence[str], methods: Sequence[str]) -> list[dict[str, Any]]:
        return _steps(*zip(map(member.name, checks), methods, strict=True))

    load, kernels = _steps((member.imported, "load")), member.probe.KERNELS
    return {
        "name": member.framework,
        "installed": _steps((names.installed(member.framework), "framework")),
        "libraries": own([names.GPU_LIBRARIES], ["libraries"]),
        "cuda": own(
            [names.DRIVER, names.DRIVER_KERNEL, names.GPU_LIBRARIES, names.CUBLAS, names.CUDNN],
            ["driver", "kernel", "libraries", "cublas", "cudnn"],
        ),
        "gpu": load
        + own([names.GPU_LISTED, names.GPU_OPENED, *names.GPU_KERNELS], ["list_gpus", "open_gpus", *kernels]),
        "cpu": load + own([names.CPU_OPENED, *names.CPU_KERNELS], ["open_cpu", *kernels]),
    }


def _steps(*pairs: tuple[str, str]) -> list[dict[str, Any]]:
    return [
        {"name": name, "method": method, "needs": [], "optional": names.kind(name) in names.OPTIONAL}
        for name, method in pairs
    ]
