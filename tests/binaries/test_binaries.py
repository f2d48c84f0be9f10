"""ELF and PE files come from compilers, and Mach-O files from bytes."""

import contextlib
import shutil
import struct
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsmith.binaries import (
    Binary,
    DamagedBinary,
    Kernels,
    exported_symbols,
    fatbin,
    imported_symbols,
    read_binary,
    read_kernels,
)

READERS = (read_binary, exported_symbols, imported_symbols, read_kernels)
MINGW = "x86_64-w64-mingw32"


def run(folder, command):
    if not shutil.which(command.split()[0]):
        pytest.skip(f"needs {command.split()[0]}")
    subprocess.run(command.split(), cwd=folder, check=True)


@pytest.fixture(scope="module")
def elves(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("gcc makes ELF files on Linux")
    folder = tmp_path_factory.mktemp("elf")
    (folder / "base.c").write_text(
        "static int local(void) { return 1; } int old(void) { return local(); } int new(void) { return 2; }"
        '__attribute__((visibility("hidden"))) int hidden(void) { return 3; }'
    )
    (folder / "base.map").write_text("BASE_1 { global: old; }; BASE_2.5 { global: new; } BASE_1;")
    (folder / "user.c").write_text(
        "int new(void); __attribute__((weak)) int maybe(void); int use(void) { return new() + maybe(); }"
    )
    gcc = "gcc -shared -fPIC -nostdlib"
    run(folder, f"{gcc} base.c -o libbase.so -Wl,-soname,libbase.so.1,--version-script,base.map")
    for name, tags in (("runpath", "enable"), ("rpath", "disable")):
        run(folder, f"{gcc} user.c -o {name}.so -L. -lbase -Wl,-rpath,$ORIGIN/../lib:/opt/x,--{tags}-new-dtags")
    return folder


@pytest.fixture(scope="module")
def dll(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pe")
    (folder / "base.def").write_text("LIBRARY base.dll\nEXPORTS\nnamed\nnumbered @7 NONAME\n")
    (folder / "user.def").write_text("LIBRARY user.dll\nEXPORTS\nuse @3\nsecret @9 NONAME\n")
    (folder / "user.c").write_text(
        "int named(void), numbered(void); int use(void) { return named() + numbered(); } int secret(void) { return 1; }"
    )
    run(folder, f"{MINGW}-dlltool -d base.def -l libbase.a")
    run(folder, f"{MINGW}-gcc -shared -s -nostdlib -e use user.c user.def -L. -lbase -o user.dll")
    return folder / "user.dll"


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    path = tmp_path_factory.mktemp("bytes") / "library"

    def write(data):
        path.write_bytes(data)
        return path

    return write


def named_command(kind, name):
    return struct.pack("<III12x", kind, 88, 24) + name.encode().ljust(64, b"\0")


NAMES = b"\0_bound\0_weak\0_flat\0_own\0"


def mach_o(name="@rpath/libplugin.dylib"):
    commands = [
        struct.pack("<II32xQQ16x", 0x19, 72, 0, 2048),
        named_command(0xD, name),
        named_command(0x80000018, "libweak.dylib"),
        named_command(0xC, "@rpath/libtf.dylib"),
        named_command(0x8000001F, "libinner.dylib"),
        named_command(0x8000001C, "@loader_path/.."),
        struct.pack("<6I", 2, 24, 1280, 4, 1536, len(NAMES)),
        struct.pack("<II8x4I", 0xB, 32, 0, 1, 1, 3),  # one symbol is defined, and three are imported
    ]
    table = b"".join(struct.pack("<I2xH8x", *symbol) for symbol in [(20, 0), (1, 0x200), (8, 0x140), (14, 0xFE00)])
    header = struct.pack("<I12xI12x", 0xFEEDFACF, len(commands)) + b"".join(commands)
    return header.ljust(1280, b"\0") + table.ljust(256, b"\0") + NAMES.ljust(512, b"\0")


def fat(magic=0xCAFEBABE, record=">8xII4x"):
    header = struct.pack(">II", magic, 2) + struct.pack(record, 128, 2048) + struct.pack(record, 2176, 2048)
    return header.ljust(128, b"\0") + mach_o("first") + mach_o("second")


def test_a_32_bit_slice_is_passed_over(write):
    assert read_binary(write(fat().replace(b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe", 1))).name == "second"


def fat_binary(entries):
    """Each entry is a kind (1 is PTX), an architecture, a version and a payload."""
    body = b"".join(
        struct.pack("<HHIQ8xHHI32x", kind, 0x101, 64, len(payload), minor, major, architecture) + payload
        for kind, architecture, (major, minor), payload in entries
    )
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(body)) + body


@pytest.mark.parametrize("kind", ["RUNPATH", "RPATH"])
def test_elf_needs(elves, kind):
    binary = read_binary(elves / f"{kind.lower()}.so")
    assert (binary.format, binary.name, binary.needed) == ("elf", None, ("libbase.so.1",))
    assert (binary.search_kind, binary.search_paths) == (kind, ("$ORIGIN/../lib", "/opt/x"))
    assert binary.required_versions == {"libbase.so.1": ("BASE_2.5",)}


def test_elf_provides(elves):
    binary = read_binary(elves / "libbase.so")
    assert (binary.name, binary.provided_versions) == ("libbase.so.1", ("BASE_1", "BASE_2.5"))
    assert binary.search_kind is None


def test_elf_symbols(elves):
    assert exported_symbols(elves / "libbase.so") & {"old", "new", "hidden", "local"} == {"old", "new"}
    assert "new" not in exported_symbols(elves / "rpath.so")
    assert imported_symbols(elves / "rpath.so") == {"new"}


@pytest.mark.parametrize("ident", [b"\1\1", b"\2\2"], ids=["32-bit", "big-endian"])
def test_elf_of_another_machine(write, ident):
    assert read_binary(write((b"\x7fELF" + ident).ljust(64, b"\0"))) == Binary("elf")


def test_pe(dll):
    assert read_binary(dll) == Binary("pe", "user.dll", needed=("base.dll",))
    assert (exported_symbols(dll), imported_symbols(dll)) == ({"use"}, {"named"})


def test_mach_o(write):
    path = write(mach_o())
    needed = ("@rpath/libtf.dylib", "libinner.dylib")
    assert read_binary(path) == Binary("mach-o", "@rpath/libplugin.dylib", needed, ("@loader_path/..",))
    assert (exported_symbols(path), imported_symbols(path)) == ({"_own"}, {"_bound", "_flat"})


@pytest.mark.parametrize("data", [fat(), fat(0xCAFEBABF, ">8xQQ8x")], ids=["32", "64"])
def test_the_first_slice_of_a_fat_file_is_read(write, data):
    assert (read_binary(write(data)).name, exported_symbols(write(data))) == ("first", {"_own"})


@pytest.mark.parametrize("read", READERS)
def test_foreign_files(read, write, tmp_path):
    java = b"\xca\xfe\xba\xbe\0\0\0\x34" + bytes(4096)
    for data in (b"", b"MZ", b"INPUT(libc.so.6)", java):
        with pytest.raises(DamagedBinary, match="library"):
            read(write(data))
    for path in (tmp_path, tmp_path / "absent"):
        with pytest.raises(DamagedBinary):
            read(path)


@pytest.fixture(scope="module", params=["elf", "pe", "mach-o", "fat"])
def whole(request):
    if request.param == "elf":
        return (request.getfixturevalue("elves") / "rpath.so").read_bytes()
    if request.param == "pe":
        return request.getfixturevalue("dll").read_bytes()
    return {"mach-o": mach_o, "fat": fat}[request.param]()


@pytest.mark.parametrize("read", READERS)
def test_a_file_that_was_cut_short(whole, write, read):
    for size in (5, 70, len(whole) // 2, len(whole) - 1):
        with pytest.raises(DamagedBinary, match="cut short"):
            read(write(whole[:size]))


@given(changes=st.dictionaries(st.integers(0, 1700), st.integers(0, 255), min_size=1, max_size=30))
@pytest.mark.lengthy
def test_damage_raises_nothing_else(whole, write, changes):
    path = write(bytes(changes.get(index, byte) for index, byte in enumerate(whole)))
    for read in READERS:
        with contextlib.suppress(DamagedBinary):
            assert isinstance(read(path), Binary | Kernels | frozenset)


def test_kernels(whole, write):
    inner = fat_binary([(2, 35, (1, 7), b"")])
    first = fat_binary([(2, 61, (9, 9), inner), (2, 90, (1, 7), b""), (1, 90, (8, 5), b"x"), (8, 75, (9, 0), b"")])
    second = fat_binary([(2, 61, (1, 7), b""), (1, 80, (8, 10), b"")])
    assert read_kernels(write(whole)) == Kernels()
    assert read_kernels(write(whole + first + b"gap" + second)) == Kernels({61: 2, 90: 1}, {80: 1, 90: 1}, "8.10")


ENTRIES = st.tuples(
    st.sampled_from([1, 2]),
    st.integers(30, 121),
    st.tuples(st.integers(1, 9), st.integers(0, 9)),
    st.binary(max_size=40),
)
FALSE_STARTS = st.binary(max_size=60).map(lambda noise: fatbin.SIGNATURE + b"\xff" * 8 + noise)


@given(st.lists(st.tuples(st.lists(ENTRIES, max_size=4), st.binary(max_size=40) | FALSE_STARTS)), st.integers(1, 300))
def test_every_image_counts_once_wherever_a_window_ends(write, parts, window):
    entries = [entry for found, _ in parts for entry in found]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fatbin, "WINDOW", window)
        kernels = read_kernels(write(mach_o() + b"".join(fat_binary(found) + noise for found, noise in parts)))
    for kind, counts in ((1, kernels.ptx), (2, kernels.cubins)):
        architectures = [entry[1] for entry in entries if entry[0] == kind]
        assert counts == Counter(architectures)
    assert kernels.ptx_isa == max(("{}.{}".format(*entry[2]) for entry in entries if entry[0] == 1), default=None)
