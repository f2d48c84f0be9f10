"""Reads macOS's version, processor and GPUs."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from envsmith.host.cards import recognise
from envsmith.host.commands import run
from envsmith.model.host import Card, Host, Vendor

APPLE_GPU = Card("Apple GPU", "apple", integrated=True)
_KEYS = (
    "hw.optional.arm64",
    "hw.optional.avx1_0",
    "hw.optional.avx2_0",
    "hw.memsize",
    "kern.osproductversion",
    "machdep.cpu.brand_string",
)
_VENDORS: dict[str, Vendor] = {"amd": "amd", "radeon": "amd", "intel": "intel", "nvidia": "nvidia"}


def read_sysctl() -> dict[str, str]:
    # -i skips the keys that this chip lacks. Without the variable, an old Python's children are told 10.16.
    return parse_sysctl(run(["/usr/sbin/sysctl", "-i", *_KEYS], SYSTEM_VERSION_COMPAT="0").text)


def read_displays() -> str:
    return run(["/usr/sbin/system_profiler", "-detailLevel", "mini", "SPDisplaysDataType"]).text


def parse_sysctl(text: str) -> dict[str, str]:
    return dict(re.findall(r"^([\w.]+): (.*)$", text, re.MULTILINE))


def is_apple_silicon(sysctl: Mapping[str, str]) -> bool:
    return sysctl.get("hw.optional.arm64") == "1"


def apple_silicon_host(sysctl: Mapping[str, str], python_machine: str) -> Host:
    chip, memory = sysctl.get("machdep.cpu.brand_string", ""), sysctl.get("hw.memsize", "")
    card = replace(
        APPLE_GPU,
        name=chip if chip.startswith("Apple") else APPLE_GPU.name,  # Rosetta may say VirtualApple
        memory_mib=int(memory) >> 20 if memory.isdecimal() else None,
    )
    version = sysctl.get("kern.osproductversion")
    return Host("osx-arm64", os_version=version, rosetta=python_machine != "arm64", cards=(card,))


def intel_host(sysctl: Mapping[str, str], displays: str) -> Host:
    cards = []
    for section in displays.split("Chipset Model:")[1:]:
        name = section.partition("\n")[0].strip()
        if vendor := _VENDORS.get(name.lower().partition(" ")[0]):
            found = re.search(r"VRAM.*: (\d+) ([GM])B", section)
            memory = int(found[1]) * (1024 if found[2] == "G" else 1) if found else None
            cards.append(replace(recognise(name, vendor), memory_mib=memory))
    avx, avx2 = ({"0": False, "1": True}.get(sysctl.get(f"hw.optional.{key}", "")) for key in ("avx1_0", "avx2_0"))
    return Host("osx-64", os_version=sysctl.get("kern.osproductversion"), avx=avx, avx2=avx2, cards=tuple(cards))
