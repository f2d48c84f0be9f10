"""The target machine in the terms of each solver, and the CUDA that conda's packages may bring there."""

import os
import re

from packaging import tags

from envsmith.backends.cuda import capability, driver_reaches
from envsmith.model.errors import UsageError
from envsmith.model.host import Host
from envsmith.model.matrix import Gpus
from envsmith.model.plan import Plan
from envsmith.model.platforms import Platform, machine, system
from envsmith.util.versions import version_numbers

_ASSUMED = {"linux": "2.28", "macos": "14.0", "windows": "10"}  # where the machine was only described
_SYSTEMS = {"glibc": "linux", "linux": "linux", "osx": "macos", "win": "windows"}  # of each virtual package
_UV_GLIBCS = (17, 28, *range(31, 41))


def system_version(plan: Plan) -> tuple[int, int]:
    """Return the version of glibc, macOS or Windows."""
    kind = system(plan.host.platform)
    known = plan.host.glibc if kind == "linux" else plan.host.os_version
    major, minor, *_ = (*version_numbers(known or _ASSUMED[kind]), 0)
    return major, minor


def oldest_virtual_packages(platform: Platform, version: str | None = None) -> dict[str, str]:
    return {
        "linux": {"__unix": "0", "__linux": "4.18", "__glibc": version or "2.17"},
        "macos": {"__unix": "0", "__osx": version or "11.0"},
        "windows": {"__win": version or "10"},
    }[system(platform)]


def uv_platform(platform: Platform, glibc: int = _UV_GLIBCS[-1]) -> str:
    """Return uv's name for a platform. It knows only some versions of glibc 2."""
    processor = "aarch64" if platform in ("linux-aarch64", "osx-arm64") else "x86_64"
    known = max((minor for minor in _UV_GLIBCS if minor <= glibc), default=_UV_GLIBCS[0])
    suffix = {"linux": f"manylinux_2_{known}", "macos": "apple-darwin", "windows": "pc-windows-msvc"}
    return f"{processor}-{suffix[system(platform)]}"


def uv_target(plan: Plan) -> tuple[str, dict[str, str]]:
    """Return uv's --python-platform, and the variables that go with it."""
    major, minor = system_version(plan)
    needed = version_numbers(plan.candidate.wheel.system) if plan.candidates else (major, minor)
    if system(plan.host.platform) == "linux" and needed > (2, _UV_GLIBCS[0]):
        minor = max(minor, _UV_GLIBCS[1])  # `wheel_tags` still holds each file to the real version
    return uv_platform(plan.host.platform, minor), {"MACOSX_DEPLOYMENT_TARGET": f"{major}.{minor}"}


def wheel_tags(plan: Plan, python: str) -> list[tags.Tag]:
    """Return the tags that the machine takes. Those for older systems come first, so a lock fits more machines."""
    version, processor = system_version(plan), machine(plan.host.platform)
    if system(plan.host.platform) == "linux":
        legacy = {5: "manylinux1", 12: "manylinux2010", 17: "manylinux2014"}
        names = [name for minor in range(5, version[1] + 1) for name in (f"manylinux_2_{minor}", legacy.get(minor))]
        platforms = [f"{name}_{processor}" for name in (*filter(None, names), "linux")]
    elif system(plan.host.platform) == "macos":
        platforms = list(tags.mac_platforms(version, processor))[::-1]
    else:
        platforms = ["win_amd64"]
    major, minor = version_numbers(python)[:2]
    abi = f"cp{major}{minor}" + ("m" if (major, minor) < (3, 8) else "")
    native = tags.cpython_tags((major, minor), [abi], platforms)
    return [*native, *tags.compatible_tags((major, minor), f"cp{major}{minor}", platforms)]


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
