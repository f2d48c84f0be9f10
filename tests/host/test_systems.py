"""Each operating system's facts, from files and program output written in its format."""

import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsmith.host import detection, linux, macos, nvidia, windows
from envsmith.host.commands import Reply
from envsmith.host.nvidia import Answer
from envsmith.model.host import Card, Driver, Host

needs_posix = pytest.mark.skipif(os.name != "posix", reason="Linux's file names and C library")


def lay_out(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


def pci(address, vendor, device, kind="0x030000", **more):
    values = {"vendor": vendor, "device": device, "class": kind, **more}
    return {f"sys/bus/pci/devices/0000:{address}/{name}": f"{value}\n" for name, value in values.items()}


@pytest.fixture(autouse=True)
def no_driver(monkeypatch):
    monkeypatch.setattr(detection, "ask_driver", lambda platform: [Answer("absent")])
    monkeypatch.delenv("ROCM_PATH", raising=False)


@needs_posix
def test_linux_cards_of_every_vendor(tmp_path):
    files = {
        **pci("00:02.0", "0x8086", "0x9a49"),
        **pci("00:0b.0", "0x8086", "0x7d1d", "0x120000"),  # a neural processor
        **pci("01:00.0", "0x10de", "0x2206"),
        **pci("01:00.1", "0x10de", "0x1aef", "0x040300"),  # its audio
        **pci("02:00.0", "0x1a03", "0x2000"),  # a server's console
        **pci("03:00.0", "0x1002", "0x740f", "0x038000", mem_info_vram_total=64 << 30),
        **pci("04:00.0", "0x1002", "0x15bf"),
        "sys/class/kfd/kfd/topology/nodes/0/properties": "gfx_target_version 0\ndevice_id 0\n",
        "sys/class/kfd/kfd/topology/nodes/1/properties": f"gfx_target_version 90010\ndevice_id {0x740F}\n",
        "sys/class/kfd/kfd/topology/nodes/2/properties": f"gfx_target_version 110003\ndevice_id {0x15BF}\n",
        "usr/share/misc/pci.ids": "#\n1002  AMD\n10de  NVIDIA\n\t2206  GA102 [GeForce RTX 3080]\n\t740f  Other\n",
        "opt/rocm/.info/version": "6.0.2-115\n",
        "proc/cpuinfo": "processor\t: 0\nflags\t\t: fpu sse4_2 avx\n",
    }
    host = detection.linux_host("linux-64", lay_out(tmp_path, files))
    assert host.cards == (
        Card("NVIDIA GeForce RTX 3080", compute_capability="8.6"),
        Card("AMD GPU (PCI device 740f)", "amd", gfx="gfx90a", memory_mib=65536),
        Card("Intel GPU (PCI device 9a49)", "intel", integrated=True),
        Card("AMD GPU (PCI device 15bf)", "amd", gfx="gfx1103", integrated=True),
    )
    assert (host.rocm, host.avx, host.driver) == ("6.0.2", True, Driver("missing"))


@needs_posix
def test_a_container_without_the_drivers_libraries(tmp_path):
    version = {"proc/driver/nvidia/version": "NVRM version: NVIDIA UNIX x86_64 Kernel Module  535.183.01  Sun May 12"}
    driver = detection.linux_host("linux-64", lay_out(tmp_path, pci("01:00.0", "0x10de", "0x2206") | version)).driver
    assert driver.state == "missing"
    assert "535.183.01" in driver.detail


@pytest.mark.parametrize(("cpuinfo", "avx"), [("flags\t: sse4_2 avx_vnni", False), ("Features\t: fp asimd", None)])
def test_processors_without_avx(tmp_path, cpuinfo, avx):
    assert linux.has_avx(lay_out(tmp_path, {"proc/cpuinfo": cpuinfo})) is avx


@needs_posix
@pytest.mark.parametrize(("libc", "expected"), [(("glibc", "2.35.9000"), ("2.35", False)), (("", ""), (None, True))])
def test_musl_counts_only_without_glibc(tmp_path, monkeypatch, libc, expected):
    monkeypatch.setattr("platform.libc_ver", lambda: libc)
    host = detection.linux_host("linux-64", lay_out(tmp_path, {"lib/ld-musl-x86_64.so.1": ""}))
    assert (host.glibc, host.musl) == expected


@pytest.mark.parametrize(
    ("release", "version"),
    [("4.4.0-19041-Microsoft", 1), ("5.15.153.1-microsoft-standard-WSL2", 2), ("6.8.0-1015-azure", None)],
)
def test_wsl_versions(tmp_path, release, version):
    assert linux.wsl_version(lay_out(tmp_path, {"proc/sys/kernel/osrelease": release})) == version


@needs_posix
def test_wsl_1_has_no_gpu(tmp_path):
    host = detection.linux_host("wsl", lay_out(tmp_path, {"proc/sys/kernel/osrelease": "4.4.0-19041-Microsoft"}))
    assert (host.cards, host.driver.detail) == ((), "WSL 1 cannot reach a GPU")


@needs_posix
def test_wsl_2_finds_the_windows_driver_off_the_library_path(tmp_path, stand_in, monkeypatch):
    monkeypatch.setattr(nvidia, "WSL_LIBRARIES", str(stand_in))
    monkeypatch.setenv("STANDIN", "NVIDIA GeForce RTX 4060 Laptop GPU,8,9,573.76,12080")
    libraries = [attempt for attempt in nvidia.routes("wsl")[0] if "/" in attempt]  # not the developer's own
    answers = nvidia._query(libraries)
    monkeypatch.setattr(detection, "ask_driver", lambda platform: answers)
    host = detection.linux_host("wsl", tmp_path)
    assert (host.driver, host.cards[0].architecture) == (Driver("ok", "573.76", "12.8"), 89)


@pytest.mark.parametrize("memory", ["REG_QWORD    0x400000000", "REG_BINARY    0000000004000000"])
def test_wsl_2_reads_other_cards_from_reg_exe(memory):
    key = rf"HKEY_LOCAL_MACHINE\{windows.DISPLAY_CLASS}"
    lines = [
        key,
        "    Class    REG_SZ    Display",
        rf"{key}\0000",
        "    DriverDesc    REG_SZ    AMD Radeon RX 6800",
        r"    MatchingDeviceId    REG_SZ    PCI\VEN_1002&DEV_73BF&REV_C3",
        f"    HardwareInformation.qwMemorySize    {memory}",
        rf"{key}\0000\Settings",
        "    DriverDesc    REG_SZ    Not a card",
    ]
    cards, _ = windows.parse_cards(windows.parse_reg_query("\r\n".join(lines)), ())
    assert cards == [Card("AMD Radeon RX 6800", "amd", gfx="gfx1030", memory_mib=16384)]


IRIS = {"DriverDesc": "Intel(R) Iris(R) Xe Graphics", "MatchingDeviceId": r"PCI\VEN_8086&DEV_9A49"}
GEFORCE = {
    "DriverDesc": "NVIDIA GeForce GTX 1070",
    "DriverVersion": "31.0.15.3623",
    "MatchingDeviceId": r"pci\ven_10de&dev_1b81",
    "HardwareInformation.qwMemorySize": (8 << 30).to_bytes(8, "little"),
}
BASIC = {"DriverDesc": "Microsoft Basic Display Adapter", "MatchingDeviceId": r"PCI\CC_0300"}


def test_a_windows_laptop_lists_each_card_once():
    on_bus = windows.parse_cards((IRIS, GEFORCE, BASIC, {}), ())
    card = Card("NVIDIA GeForce GTX 1070", compute_capability="6.1", memory_mib=8192)
    iris = Card("Intel(R) Iris(R) Xe Graphics", "intel", integrated=True)
    host = detection.with_cards(Host("win-64"), [Answer("ok", cuda=12020, cards=(card,))], *on_bus)
    assert (host.cards, host.driver) == ((card, iris), Driver("ok", "536.23", "12.2"))
    host = detection.with_cards(Host("win-64"), [Answer("absent")], *on_bus)
    assert (host.cards, host.driver.state) == ((card, iris), "missing")


def test_windows_drops_a_removed_card_and_sees_one_without_a_driver():
    devices = (r"PCI\VEN_10DE&DEV_2684&SUBSYS_0\4&1", r"PCI\VEN_10DE&DEV_22BA&SUBSYS_0\4&2")
    cards, driver = windows.parse_cards((GEFORCE, BASIC), devices)
    assert ([card.architecture for card in cards], driver) == ([89], None)


@pytest.mark.parametrize(("text", "version"), [("27.21.14.5671", "456.71"), ("32.0.15.604", "506.04"), ("?", None)])
def test_nvidias_number_in_a_windows_version(text, version):
    assert windows.nvidia_version(text) == version


@pytest.mark.parametrize(
    ("machine", "brand", "name"), [("arm64", "Apple M2 Pro", "Apple M2 Pro"), ("x86_64", "VirtualApple", "Apple GPU")]
)
def test_apple_silicon_and_rosetta(machine, brand, name):
    sysctl = macos.parse_sysctl(
        f"hw.optional.arm64: 1\nhw.memsize: {16 << 30}\nkern.osproductversion: 14.5\nmachdep.cpu.brand_string: {brand}"
    )
    host = macos.apple_silicon_host(sysctl, machine)
    assert macos.is_apple_silicon(sysctl)
    assert (host.platform, host.os_version, host.rosetta) == ("osx-arm64", "14.5", machine == "x86_64")
    assert host.cards == (Card(name, "apple", memory_mib=16384, integrated=True),)


def test_an_intel_mac():
    displays = """Graphics/Displays:
    Intel UHD Graphics 630:
      Chipset Model: Intel UHD Graphics 630
      VRAM (Dynamic, Max): 1536 MB
    AMD Radeon Pro 5500M:
      Chipset Model: AMD Radeon Pro 5500M
      VRAM (Total): 4 GB
    """
    sysctl = macos.parse_sysctl("hw.optional.avx1_0: 1\nkern.osproductversion: 12.7.4\n")
    host = macos.intel_host(sysctl, displays)
    assert (macos.is_apple_silicon(sysctl), host.avx, host.os_version) == (False, True, "12.7.4")
    assert [(card.vendor, card.memory_mib, card.integrated) for card in host.cards] == [
        ("intel", 1536, True),
        ("amd", 4096, False),
    ]


FRAGMENTS = ["{'outcome': 'ok'}", "{'outcome': 7}", "{[]: 1}", "\0", "ok", "\n", ", ", "8.6", "0.0", "535.1", "²"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=3)).map("".join), st.integers(-11, 20))
def test_any_output_of_a_driver_gives_usable_cards(text, status):
    reply = Reply(status, text)
    driver, cards = nvidia.judge([*nvidia.reports(text.splitlines(), Answer), nvidia.parse_smi(reply)], None, ())
    assert driver.state == "ok" or driver.detail
    assert all(card.architecture is None or card.architecture >= 10 for card in cards)
