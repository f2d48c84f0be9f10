"""Mach-O files, by Apple's loader.h, nlist.h and fat.h. Of a fat file, the first 64-bit slice is read."""

from collections.abc import Iterator

from envsmith.binaries.model import Binary
from envsmith.probes.mapped_file import Malformed, MappedFile

THIN = b"\xcf\xfa\xed\xfe"  # 64-bit, which is all that macOS runs
FAT = {b"\xca\xfe\xba\xbe": ">8xII4x", b"\xca\xfe\xba\xbf": ">8xQQ8x"}  # the layout of a slice's record
HEADER_SIZE, SYMBOL_SIZE = 32, 16
# Load commands, without the bit that marks those that the loader must understand.
SYMTAB, DYSYMTAB, LOAD_DYLIB, ID_DYLIB, SEGMENT_64 = 0x2, 0xB, 0xC, 0xD, 0x19
RPATH, REEXPORT_DYLIB, LOAD_UPWARD_DYLIB = 0x1C, 0x1F, 0x23
N_WEAK_REF = 0x40


class MachO:
    def __init__(self, file: MappedFile) -> None:
        self.file = file = _first_slice(file)
        magic, count = file.unpack("<4s12xI", 0)
        if magic != THIN:
            raise Malformed("it has no 64-bit Mach-O code")
        self.commands: list[tuple[int, MappedFile]] = []
        offset = HEADER_SIZE
        for _ in range(count):
            kind, size = file.unpack("<II", offset)
            if size < 8:
                raise Malformed("its load commands are damaged")
            self.commands.append((kind & 0x7FFFFFFF, file.part(offset, size)))
            offset += size
        for segment in self._find(SEGMENT_64):
            file.require(*segment.unpack("<40xQQ", 0))

    def describe(self) -> Binary:
        needed = self._names(LOAD_DYLIB, REEXPORT_DYLIB, LOAD_UPWARD_DYLIB)
        return Binary("mach-o", next(iter(self._names(ID_DYLIB)), None), needed, self._names(RPATH))

    def exports(self) -> Iterator[str]:
        return (name for name, _ in self._symbols("<16xII"))

    def imports(self) -> Iterator[str]:
        return (name for name, flags in self._symbols("<24xII") if not flags & N_WEAK_REF)

    def _find(self, *kinds: int) -> list[MappedFile]:
        return [command for kind, command in self.commands if kind in kinds]

    def _names(self, *kinds: int) -> tuple[str, ...]:
        return tuple(command.string(*command.unpack("<8xI", 0)) for command in self._find(*kinds))

    def _symbols(self, range_layout: str) -> Iterator[tuple[str, int]]:
        """Yield the name and flags of each symbol in one range of the dynamic symbol table."""
        for table, ranges in zip(self._find(SYMTAB), self._find(DYSYMTAB), strict=False):
            symbols, strings = table.unpack("<8xI4xI", 0)
            first, count = ranges.unpack(range_layout, 0)
            for name, flags in self.file.table("<I2xH8x", symbols + first * SYMBOL_SIZE, count):
                yield self.file.string(strings + name), flags


def _first_slice(file: MappedFile) -> MappedFile:
    """Return the first 64-bit slice. Intel's OpenMP library starts with a 32-bit one."""
    magic, count = file.unpack(">4sI", 0)
    if magic == THIN:
        return file
    if not 0 < count < 45:  # a Java class has the same magic number, and then its version, from 45 up
        raise Malformed("it is not an ELF, PE or Mach-O file")
    slices = [file.part(offset, size) for offset, size in file.table(FAT[magic], 8, count)]  # none is cut short
    return next((part for part in slices if part.read(0, 4) == THIN), file)
