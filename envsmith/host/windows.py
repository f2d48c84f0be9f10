"""Reads Windows' version and display adapters, natively or from inside WSL."""

import contextlib
import re
import sys
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from envsmith.host.cards import capability_of_device, recognise
from envsmith.host.commands import run
from envsmith.host.linux import PCI_VENDORS, unnamed
from envsmith.model.host import Card, Host

DISPLAY_CLASS = r"SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}"
_MEMORY = "HardwareInformation.qwMemorySize"

Adapter = Mapping[str, object]  # the registry's values for one display adapter


if sys.platform == "win32":
    import ctypes
    import winreg

    def read_system() -> Host:
        version = sys.getwindowsversion()
        # Before build 19041 Windows denies AVX whatever the processor has.
        absent = None if version.build < 19041 else False
        avx, avx2 = (bool(ctypes.windll.kernel32.IsProcessorFeaturePresent(feature)) or absent for feature in (39, 40))
        file_system = _registry_values(r"SYSTEM\CurrentControlSet\Control\FileSystem", "LongPathsEnabled")
        long_paths = file_system.get("LongPathsEnabled") == 1
        release = f"{version.major}.{version.minor}.{version.build}"
        return Host("win-64", os_version=release, avx=avx, avx2=avx2, long_paths=long_paths)

    def read_cards() -> tuple[list[Card], str | None]:
        adapters = []
        with contextlib.suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, DISPLAY_CLASS) as key:
            for index in range(winreg.QueryInfoKey(key)[0]):
                path = rf"{DISPLAY_CLASS}\{winreg.EnumKey(key, index)}"
                adapters.append(_registry_values(path, "DriverDesc", "DriverVersion", "MatchingDeviceId", _MEMORY))
        return parse_cards(adapters, _present_devices())

    def _registry_values(path: str, *names: str) -> Adapter:
        values = {}
        for name in names:
            with contextlib.suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
                values[name] = winreg.QueryValueEx(key, name)[0]
        return values

    def _present_devices() -> tuple[str, ...]:
        """Return the ids of the PCI devices that are plugged in now, or none if that is not known."""
        present_by_enumerator = 0x101
        manager, size = ctypes.windll.cfgmgr32, ctypes.c_ulong()
        if manager.CM_Get_Device_ID_List_SizeW(ctypes.byref(size), "PCI", present_by_enumerator) or not size.value:
            return ()
        ids = ctypes.create_unicode_buffer(size.value)
        if manager.CM_Get_Device_ID_ListW("PCI", ids, size, present_by_enumerator):
            return ()
        return tuple(filter(None, ctypes.wstring_at(ids, size.value).split("\0")))

else:

    def read_cards() -> tuple[list[Card], str | None]:
        """Read the registry with reg.exe. WSL sees no real PCI bus, but can run Windows programs."""
        query = ["query", rf"HKLM\{DISPLAY_CLASS}", "/s"]
        text = run(["reg.exe", *query]).text or run(["/mnt/c/Windows/System32/reg.exe", *query]).text
        return parse_cards(parse_reg_query(text), ())


def parse_reg_query(text: str) -> tuple[Adapter, ...]:
    """Return the adapters in what `reg query` prints for the display class."""
    adapters: list[Adapter] = []
    values: dict[str, object] = {}
    for line in text.splitlines():
        if line.startswith("HKEY_"):
            values = {}
            if re.search(r"\}\\\d{4}$", line.strip()):
                adapters.append(values)
        elif found := re.fullmatch(r"(.+?) {4}REG_(SZ|QWORD|BINARY) {4}(.*)", line.strip()):
            name, kind, value = found.groups()
            with contextlib.suppress(ValueError):
                values[name] = value if kind == "SZ" else int(value, 16) if kind == "QWORD" else bytes.fromhex(value)
    return tuple(adapters)


def parse_cards(adapters: Sequence[Adapter], devices: Sequence[str]) -> tuple[list[Card], str | None]:
    """Return the real cards, and the version of NVIDIA's driver if the registry has one."""
    present = [ids for device in devices if (ids := _pci_ids(device))]
    cards, driver = [], None
    for adapter in adapters:
        ids = _pci_ids(str(adapter.get("MatchingDeviceId")))
        # Remote and virtual adapters have no such vendor, and the registry remembers cards that were taken out.
        if ids is None or ids[0] not in PCI_VENDORS or (devices and ids not in present):
            continue
        if devices:
            present.remove(ids)
        vendor = PCI_VENDORS[ids[0]]
        card = recognise(str(adapter.get("DriverDesc") or unnamed(vendor, ids[1])), vendor)
        if vendor == "nvidia":
            card = replace(card, compute_capability=capability_of_device(ids[1]) or card.compute_capability)
            driver = driver or nvidia_version(str(adapter.get("DriverVersion")))
        memory = adapter.get(_MEMORY)
        size = int.from_bytes(memory, "little") if isinstance(memory, bytes) else memory
        cards.append(replace(card, memory_mib=size >> 20 if isinstance(size, int) else None))
    for vendor_id, device in present:  # a card that never had a driver is on the bus alone
        if PCI_VENDORS.get(vendor_id) == "nvidia" and (capability := capability_of_device(device)):
            cards.append(Card(unnamed("nvidia", device), compute_capability=capability))
    return cards, driver


def nvidia_version(windows_version: str) -> str | None:
    """Return NVIDIA's own version, which is the last five digits of Windows': 31.0.15.3623 is 536.23."""
    found = re.fullmatch(r"\d+\.\d+\.\d*(\d)\.(\d{1,4})", windows_version)
    if not found:
        return None
    digits = found[1] + found[2].zfill(4)
    return f"{digits[:3]}.{digits[3:]}"


def _pci_ids(device: str) -> tuple[int, int] | None:
    found = re.search(r"ven_([0-9a-f]{4})&dev_([0-9a-f]{4})", device.lower())
    return (int(found[1], 16), int(found[2], 16)) if found else None
