"""The headers of CUDA fat binaries, which hold a library's GPU code."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from envsmith.binaries.model import Kernels
from envsmith.probes.mapped_file import MappedFile

# The magic number, version 1 and a header size of 16. The size of the entries follows.
SIGNATURE = b"\x50\xed\x55\xba\x01\x00\x10\x00"
HEADER_SIZE = 16
# Kind, header size, payload size, minor and major version, architecture. A flag elsewhere marks sm_90a and its like.
ENTRY, ENTRY_SIZE = "<H2xIQ8xHHI", 32
PTX, CUBIN = 1, 2
WINDOW = 16 << 20  # how much of the file is in memory at a time

_Entry = tuple[int, int, tuple[int, int]]  # kind, architecture, version


def count_kernels(file: MappedFile, fatbins: int | None = None) -> Kernels:
    images: dict[int, Counter[int]] = {PTX: Counter(), CUBIN: Counter()}
    ptx_versions = set()
    for kind, architecture, version in chain.from_iterable(islice(filter(None, _scan(file)), fatbins)):
        if kind in images:
            images[kind][architecture] += 1
        if kind == PTX:
            ptx_versions.add(version)
    return Kernels(
        cubins=dict(sorted(images[CUBIN].items())),
        ptx=dict(sorted(images[PTX].items())),
        ptx_isa="{}.{}".format(*max(ptx_versions)) if ptx_versions else None,
    )


def _scan(file: MappedFile) -> Iterator[list[_Entry]]:
    """Search the whole file: TensorFlow keeps its generated kernels among its constants, outside .nv_fatbin."""
    offset = 0
    while offset < file.size:
        window_end = offset + WINDOW
        while (start := file.data.find(SIGNATURE, offset, window_end + len(SIGNATURE) - 1)) >= 0:
            entries, offset = _read_fatbin(file, start) or ([], start + len(SIGNATURE))
            yield entries
        offset = max(offset, window_end)
        file.release()


def _read_fatbin(file: MappedFile, start: int) -> tuple[list[_Entry], int] | None:
    """Return its entries and its end, if they fill it exactly: code that looks for the signature holds it too."""
    offset = start + HEADER_SIZE
    if offset > file.size:
        return None
    end = offset + file.unpack("<8xQ", start)[0]
    entries = []
    while offset + ENTRY_SIZE <= end <= file.size:
        kind, header_size, payload_size, minor, major, architecture = file.unpack(ENTRY, offset)
        if header_size < ENTRY_SIZE:
            return None
        entries.append((kind, architecture, (major, minor)))
        offset += header_size + payload_size
    return (entries, end) if offset == end else None
