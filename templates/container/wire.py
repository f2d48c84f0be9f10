"""Gives the image's environment the wiring, the lock and the pins that `envsmith create` writes. Python 3.6 up."""

import json
import mmap
import py_compile
import struct
import sys
import sysconfig
from pathlib import Path

import wiring_core

HERE = Path(__file__).parent
PT_LOAD, PT_DYNAMIC = 1, 2
DT_NEEDED, DT_STRTAB, DT_SONAME = 1, 5, 14


def describe(path):
    """The soname and the needs of a library. On both of Linux's platforms that is 64-bit, little-endian ELF."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if data[:6] != b"\x7fELF\2\1":
            return None
        table, size, count = struct.unpack_from("<32xQ14xHH", data)
        segments = [struct.unpack_from("<I4xQQ8xQ", data, table + size * index) for index in range(count)]
        dynamic = next(data[offset : offset + length] for kind, offset, _, length in segments if kind == PT_DYNAMIC)
        tags = list(struct.iter_unpack("<QQ", dynamic))
        address = dict(tags)[DT_STRTAB]
        strings = next(
            offset + address - start
            for kind, offset, start, length in segments
            if kind == PT_LOAD and start <= address < start + length
        )

        def names(wanted):
            starts = (strings + value for tag, value in tags if tag == wanted)
            return [data[start : data.find(b"\0", start)].decode() for start in starts]

        return next(iter(names(DT_SONAME)), path.name), names(DT_NEEDED)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def main():
    settings, root = json.loads((HERE / "wiring.json").read_bytes()), Path(sys.prefix)
    layout = wiring_core.Layout(root, Path(sysconfig.get_path("purelib")), False, (root / "conda-meta").is_dir())
    libraries = wiring_core.gpu_libraries(layout, settings["preload"], describe)
    wiring = wiring_core.survey(layout, list(libraries.values()), settings["variables"])
    hook = (HERE / "hook.py").read_bytes().decode()
    wiring_core.write_wiring(layout, wiring, hook, settings["frameworks"], write)
    py_compile.compile(str(layout.site / f"{wiring_core.MODULE}.py"), doraise=True)
    for path in (HERE / "files").rglob("*"):
        if path.is_file():
            write(root / path.relative_to(HERE / "files"), path.read_bytes().decode())


if __name__ == "__main__":
    main()
