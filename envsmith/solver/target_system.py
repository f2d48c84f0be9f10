"""The oldest system that a lock must run on, in the terms of each solver."""

from packaging import tags

from envsmith.model.plan import Plan
from envsmith.model.platforms import Platform, machine, system
from envsmith.util.versions import version_numbers

_ASSUMED = {"linux": "2.28", "macos": "14.0", "windows": "10"}  # where the machine was only described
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
    if system(plan.host.platform) == "linux" and version_numbers(plan.candidate.wheel.system) > (2, _UV_GLIBCS[0]):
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
    return [
        *tags.cpython_tags((major, minor), [abi], platforms),
        *tags.compatible_tags((major, minor), f"cp{major}{minor}", platforms),
    ]
