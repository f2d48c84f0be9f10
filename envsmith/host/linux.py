"""Reads Linux's /proc and /sys. Each function takes the root folder, so that a test can supply one."""

import os
import platform
import re
from pathlib import Path

from envsmith.host.cards import capability_of_device, is_integrated_target, recognise
from envsmith.model.host import Card, Vendor
from envsmith.util.files import read_or_empty
from envsmith.util.versions import series_of

PCI_VENDORS: dict[int, Vendor] = {0x10DE: "nvidia", 0x1002: "amd", 0x8086: "intel"}
_VENDOR_TITLES = {"nvidia": "NVIDIA", "amd": "AMD", "intel": "Intel"}
_INTEL_INTEGRATED_ADDRESS = "0000:00:02.0"


def wsl_version(root: Path) -> int | None:
    release = _read(root / "proc/sys/kernel/osrelease")
    if release.endswith("-Microsoft"):
        return 1
    # A kernel that the user built has any name, but still has the GPU's device.
    return 2 if "microsoft" in release.lower() or os.path.exists(root / "dev/dxg") else None


def glibc_version() -> str | None:
    library, version = platform.libc_ver()
    return series_of(version) if library == "glibc" else None


def has_musl(root: Path) -> bool:
    return any((root / "lib").glob("ld-musl-*"))


def has_avx(root: Path, flag: str = "avx") -> bool | None:
    """Return whether the processor has the flag, or None if it is not x86 or /proc is hidden."""
    # Only as far as the first core: the kernel is slow to describe hundreds.
    lines = read_or_empty(root / "proc/cpuinfo", 8192).decode(errors="replace").splitlines()
    return next((flag in line.split() for line in lines if line.startswith("flags")), None)


def rocm_version(root: Path, rocm_path: str | None = None) -> str | None:
    folders = [Path(rocm_path)] if rocm_path else []
    for folder in [*folders, root / "opt/rocm", *sorted((root / "opt").glob("rocm-*"), reverse=True)]:
        if found := re.match(r"\d+(\.\d+){1,2}", _read(folder / ".info/version")):
            return found[0]
    return None


def nvidia_module_version(root: Path) -> str | None:
    text = _read(root / "sys/module/nvidia/version") or _read(root / "proc/driver/nvidia/version")
    found = re.search(r"\b\d{3,4}(\.\d+){1,2}\b", text)
    return found[0] if found else None


def pci_cards(root: Path, *vendors: Vendor) -> list[Card]:
    """Return these vendors' cards on the PCI bus, whether or not they have a driver."""
    cards = []
    for folder in sorted((root / "sys/bus/pci/devices").glob("*")):
        if not _read(folder / "class").startswith(("0x03", "0x12")):  # display controllers and accelerators
            continue
        vendor_id, device = _read_hex(folder / "vendor"), _read_hex(folder / "device")
        vendor = PCI_VENDORS.get(vendor_id)
        if vendor not in vendors or (vendor == "intel" and _read(folder / "class").startswith("0x12")):
            continue
        name = _read(folder / "product_name") or _pci_name(root, vendor_id, device) or unnamed(vendor, device)
        if vendor == "nvidia":
            cards.append(Card(name, compute_capability=capability_of_device(device)))
        elif vendor == "amd":
            cards.append(_amd_card(root, folder, name, device))
        else:
            cards.append(Card(name, vendor, integrated=folder.name == _INTEL_INTEGRATED_ADDRESS))
    return cards


def unnamed(vendor: Vendor, device: int) -> str:
    return f"{_VENDOR_TITLES[vendor]} GPU (PCI device {device:04x})"


def _read(path: Path) -> str:
    return read_or_empty(path).decode(errors="replace").strip()


def _read_hex(path: Path) -> int:
    text = _read(path)
    return int(text, 16) if re.fullmatch(r"0x[0-9a-f]+", text) else 0


def _amd_card(root: Path, folder: Path, name: str, device: int) -> Card:
    known = recognise(name, "amd")
    nodes = (root / "sys/class/kfd/kfd/topology/nodes").glob("*/properties")
    gfx = next(filter(None, (parse_gfx(_read(node), device) for node in nodes)), known.gfx)
    memory = _read(folder / "mem_info_vram_total")
    return Card(
        name,
        "amd",
        gfx=gfx,
        memory_mib=int(memory) >> 20 if memory.isdecimal() else None,
        integrated=is_integrated_target(gfx) if gfx else known.integrated,
    )


def parse_gfx(properties: str, device: int) -> str | None:
    """Return the target of a node of AMD's compute driver, if the node is this device: 90010 is gfx90a."""
    values = {key: int(value) for key, value in re.findall(r"^(\w+) (\d+)$", properties, re.MULTILINE)}
    target = values.get("gfx_target_version")
    if not target or values.get("device_id") != device:
        return None
    return f"gfx{target // 10000}{target // 100 % 100:x}{target % 100:x}"


def _pci_name(root: Path, vendor: int, device: int) -> str | None:
    """Return the product's name from the system's list of PCI ids, if it has one."""
    listing = _read(root / "usr/share/hwdata/pci.ids") or _read(root / "usr/share/misc/pci.ids")
    section = listing.partition(f"\n{vendor:04x}  ")[2]
    before, found, after = section.partition(f"\n\t{device:04x}  ")
    if not found or re.search(r"\n[0-9a-f]", before):  # the match is under a later vendor
        return None
    chip, _, product = after.partition("\n")[0].partition("[")
    return f"{_VENDOR_TITLES[PCI_VENDORS[vendor]]} {product.rstrip(']') or chip}"
