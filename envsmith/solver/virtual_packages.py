"""The target machine as conda's solver sees it, and the CUDA that conda's packages may bring there."""

import os
import re

from envsmith.backends.cuda import capability, driver_reaches
from envsmith.model.errors import UsageError
from envsmith.model.host import Host
from envsmith.model.matrix import Gpus
from envsmith.model.plan import Plan
from envsmith.model.platforms import system
from envsmith.solver.target_system import oldest_virtual_packages, system_version
from envsmith.util.versions import version_numbers

_SYSTEMS = {"glibc": "linux", "linux": "linux", "osx": "macos", "win": "windows"}


def conda_overrides() -> dict[str, str]:
    """Return the CONDA_OVERRIDE_* variables that are set, by virtual package. An empty one takes its package away."""
    found = {}
    for name in (*_SYSTEMS, "cuda", "cuda_arch", "archspec"):
        variable = f"CONDA_OVERRIDE_{name.upper()}"
        if variable in os.environ:
            found[name] = os.environ[variable].strip()
            pattern, example = (r"\w+", "x86_64_v3") if name == "archspec" else (r"\d{1,9}(\.\d{1,9})*[af]?", "12.4")
            if found[name] and not re.fullmatch(pattern, found[name], re.ASCII):
                raise UsageError(f"{variable} is {found[name]!r}, not a value such as {example}", "Correct or unset it")
    return found


def virtual_packages(gpus: Gpus, plan: Plan) -> dict[str, str]:
    """Return VERSION or VERSION=BUILD for each virtual package."""
    host = plan.host
    packages = oldest_virtual_packages(host.platform, "{}.{}".format(*system_version(plan)))
    packages["__archspec"] = f"1={_microarchitecture(host)}"
    # Without __cuda, conda takes the CPU builds of packages that have both kinds.
    if plan.request.device != "cpu" and (cuda := driver_cuda(gpus, plan)):
        packages["__cuda"] = cuda
        if architectures := [card.architecture for card in plan.cards or host.cards if card.architecture]:
            packages["__cuda_arch"] = capability(min(architectures))
    for name, value in conda_overrides().items():
        if name not in _SYSTEMS or _SYSTEMS[name] == system(host.platform):
            packages[f"__{name}"] = f"1={value}" if value and name == "archspec" else value
    if not packages.get("__cuda"):
        packages.pop("__cuda_arch", None)
    return {name: value for name, value in packages.items() if value}


def _microarchitecture(host: Host) -> str:
    """Return at most x86-64-v3, so that a lock made on a server with AVX-512 still runs on a laptop."""
    if host.platform in ("linux-aarch64", "osx-arm64"):
        return "m1" if host.platform == "osx-arm64" else "aarch64"
    return "x86_64_v2" if False in (host.avx, host.avx2) else "x86_64_v3"


def driver_cuda(gpus: Gpus, plan: Plan) -> str | None:
    """Return the newest CUDA that the machine's driver supports. With no driver, the one that the plan is for."""
    driver = plan.host.driver
    if driver.state != "ok":
        return planned_cuda(plan)
    windows = plan.host.platform in ("win-64", "wsl")
    oldest = {cuda: toolkit.windows if windows else toolkit.linux for cuda, toolkit in gpus.toolkits.items()}
    reached = [cuda for cuda in oldest if driver_reaches(driver.version, oldest[cuda])]
    return driver.cuda or max(reached, key=version_numbers, default=None)


def planned_cuda(plan: Plan) -> str | None:
    stacks = [candidate.stack for candidate in plan.candidates if candidate.stack]
    return (plan.cuda or stacks[0].cuda) if stacks else None


def cuda_ranges(gpus: Gpus, plan: Plan, installed: str | None) -> list[str]:
    """Return the ranges for conda's CUDA, the best first, in a syntax that both conda and PEP 440 read.

    The frameworks' own CUDA comes first, since a process loads one copy of each library. __cuda does not do this:
    it only holds the major version to the driver's.
    """
    driver, planned = conda_overrides().get("cuda") or driver_cuda(gpus, plan), planned_cuda(plan)
    ranges = []
    if installed and version_numbers(installed)[0] == version_numbers(planned or driver or installed)[0]:
        ranges.append(_series(installed))
    if planned:
        ranges += [_series(planned), f">={version_numbers(planned)[0]},<{version_numbers(planned)[0] + 1}"]
    if driver:
        ranges.append(_series(driver).partition(",")[2])
    return ranges


def _series(version: str) -> str:
    major, minor, *_ = (*version_numbers(version), 0)
    return f">={major}.{minor},<{major}.{minor + 1}"
