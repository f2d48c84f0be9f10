"""Names the platform: this one, or one that a person typed."""

import os
import sys
from functools import cache
from pathlib import Path

from envsmith.host import macos
from envsmith.host.linux import wsl_version
from envsmith.model.errors import NoFitError, UsageError, nearest
from envsmith.model.host import Host
from envsmith.model.platforms import PLATFORMS, Platform, subdir

_SPELLINGS: dict[str, Platform] = {
    **{name: name for name in PLATFORMS},
    "linux": "linux-64",
    "linux-x86_64": "linux-64",
    "linux-arm64": "linux-aarch64",
    "windows": "win-64",
    "wsl2": "wsl",
    "macos-arm64": "osx-arm64",
    "macos-x86_64": "osx-64",
}


def parse_platform(text: str) -> Platform:
    """Return the platform that `--platform` names."""
    if platform := _SPELLINGS.get(text.strip().lower()):
        return platform
    close = dict.fromkeys(_SPELLINGS[name] for name in nearest(text, _SPELLINGS, 2))
    raise UsageError(
        f"Unknown platform {text!r}", f"The nearest: {', '.join(close)}", f"All platforms: {', '.join(PLATFORMS)}"
    )


def name_platform(system: str, machine: str, *, wsl: bool = False) -> Platform:
    """Return the platform for a `sys.platform` and the real processor's name."""
    # Windows on Arm runs x86-64 programs.
    spelling = {"win32": "windows", "darwin": f"macos-{machine}"}.get(system, f"{system}-{machine}")
    if platform := _SPELLINGS.get(spelling):
        return "wsl" if wsl and platform == "linux-64" else platform
    raise NoFitError(
        f"envsmith knows no builds for {system} on {machine}",
        f"To plan for another machine, give --platform with one of {', '.join(PLATFORMS)}",
    )


@cache
def this_platform() -> Platform:
    """Return the platform that envsmith runs on, without calling a driver. Under Rosetta it is the real chip's."""
    if sys.platform == "win32":
        return name_platform(sys.platform, "AMD64")
    machine = os.uname().machine
    if sys.platform == "darwin" and machine != "arm64" and macos.is_apple_silicon(macos.read_sysctl()):
        machine = "arm64"
    return name_platform(sys.platform, machine, wsl=wsl_version(Path("/")) is not None)


def is_native(host: Host) -> bool:
    """Return whether that machine's programs run on this one."""
    return subdir(host.platform) == subdir(this_platform())
