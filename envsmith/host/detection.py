"""Names platforms, and detects this machine from what the operating system and NVIDIA's driver report."""

import os
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from envsmith.host import linux, macos, windows
from envsmith.host.nvidia import Answer, ask_driver, judge
from envsmith.model.errors import NoFitError, UsageError, nearest
from envsmith.model.host import Card, Driver, Host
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


def detect() -> Host:
    """Describe this machine. A missing, broken or hanging driver is recorded in the result, and is not an error."""
    platform = this_platform()
    if sys.platform == "win32":
        return with_cards(windows.read_system(), ask_driver(platform), *windows.read_cards())
    if platform == "osx-arm64":
        return macos.apple_silicon_host(macos.read_sysctl(), os.uname().machine)
    if platform == "osx-64":
        return macos.intel_host(macos.read_sysctl(), macos.read_displays())
    return linux_host(platform, Path("/"))


def linux_host(platform: Platform, root: Path) -> Host:
    glibc = linux.glibc_version()
    host = Host(
        platform,
        glibc=glibc,
        musl=glibc is None and linux.has_musl(root),
        avx=linux.has_avx(root),
        avx2=linux.has_avx(root, "avx2"),
        rocm=linux.rocm_version(root, os.environ.get("ROCM_PATH")),
        wsl_version=linux.wsl_version(root),
    )
    if host.wsl_version == 1:
        return replace(host, driver=Driver("missing", detail="WSL 1 cannot reach a GPU"))
    answers = ask_driver(platform)
    answered = any(answer.cards for answer in answers)
    if platform == "wsl":
        # Starting a Windows program is slow, and a card that CUDA drives outranks whatever it would find.
        return with_cards(host, answers, [], None) if answered else with_cards(host, answers, *windows.read_cards())
    on_bus = linux.pci_cards(root, "amd", "intel") if answered else linux.pci_cards(root, "nvidia", "amd", "intel")
    return with_cards(host, answers, on_bus, linux.nvidia_module_version(root))


def with_cards(host: Host, answers: Sequence[Answer], on_bus: Sequence[Card], installed: str | None) -> Host:
    """Add the driver and the cards. `on_bus` and the `installed` driver version are what the system shows."""
    driver, cards = judge(answers, installed, [card for card in on_bus if card.vendor == "nvidia"])
    others = sorted((card for card in on_bus if card.vendor != "nvidia"), key=lambda card: card.integrated)
    unknown = driver.state == "ok" and driver.version is None
    assumptions = ("NVIDIA's driver did not give its version, so it is assumed to be current.",) if unknown else ()
    return replace(host, driver=driver, cards=(*cards, *others), assumptions=assumptions)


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
    return name_platform(sys.platform, machine, wsl=linux.wsl_version(Path("/")) is not None)


def is_native(host: Host) -> bool:
    """Return whether that machine's programs run on this one."""
    return subdir(host.platform) == subdir(this_platform())
