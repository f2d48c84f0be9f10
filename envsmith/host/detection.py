"""Detects this machine, by combining what the operating system and NVIDIA's driver report."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from envsmith.host import linux, macos, windows
from envsmith.host.nvidia import Answer, ask_driver, judge
from envsmith.host.platform import this_platform
from envsmith.model.host import Card, Driver, Host
from envsmith.model.platforms import Platform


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
