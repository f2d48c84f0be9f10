"""Reads an ELF file's name and the libraries that it needs. `envsmith.binaries.elf` extends this with its symbols."""

from typing import List, Optional, Tuple

from .mapped_file import Malformed, MappedFile

ELF_MAGIC = b"\x7fELF"
PT_LOAD, PT_DYNAMIC, PT_GNU_STACK = 1, 2, 0x6474E551
PF_X = 1
DT_NEEDED, DT_STRTAB, DT_SONAME = 1, 5, 14

# For 32-bit and 64-bit files. Padding skips the fields that are not used, so both give the same tuples.
LAYOUTS = {
    "header": ("28xII8xH2xH2x", "32xQQ8xH2xH2x"),
    "segment": ("III4xI12x", "I4xQQ8xQ16x"),
    "section": ("4xI8xII16x", "4xI16xQQ24x"),
    "tag": ("II", "QQ"),
    "symbol": ("I8xBBH", "IBBH16x"),
}


class DynamicSection:
    def __init__(self, file: MappedFile) -> None:
        self.file = file
        magic, elf_class, encoding = file.unpack("4sBB", 0)
        if magic != ELF_MAGIC or elf_class not in (1, 2) or encoding not in (1, 2):
            raise Malformed("its ELF header is damaged")
        self.order = "<" if encoding == 1 else ">"
        self.layout = {name: self.order + fields[elf_class - 1] for name, fields in LAYOUTS.items()}
        segments, sections, segment_count, section_count = file.unpack(self.layout["header"], 0)
        self.segments = list(file.table(self.layout["segment"], segments, segment_count))
        self._segments_start = segments
        self.sections = list(file.table(self.layout["section"], sections, section_count))
        self.tags: List[Tuple[int, int]] = []
        for kind, offset, _, size in self.segments:
            if kind == PT_LOAD and size:
                file.require(offset, size)
            elif kind == PT_DYNAMIC and size:
                self.tags = list(file.records(self.layout["tag"], offset))
        self.values = dict(self.tags)
        self.strings = self._offset(self.values.get(DT_STRTAB, -1)) if self.tags else 0

    def soname(self) -> Optional[str]:
        return next(iter(self._names(DT_SONAME)), None)

    def needed(self) -> Tuple[str, ...]:
        return self._names(DT_NEEDED)

    def stack_flags_position(self) -> Optional[int]:
        """Return the position of the byte that holds the stack's permissions, in a 64-bit little-endian file."""
        kinds = [kind for kind, _, _, _ in self.segments]
        if PT_GNU_STACK not in kinds or self.file.read(4, 2) != b"\2\1":
            return None
        return int(self._segments_start) + 56 * kinds.index(PT_GNU_STACK) + 4  # they follow the entry's kind

    def _offset(self, address: int) -> int:
        for kind, offset, start, size in self.segments:
            if kind == PT_LOAD and start <= address < start + size:
                return int(offset + address - start)
        raise Malformed("its dynamic section points outside the file")

    def _name(self, index: int) -> str:
        return self.file.string(self.strings + index)

    def _names(self, wanted: int) -> Tuple[str, ...]:
        return tuple(self._name(value) for tag, value in self.tags if tag == wanted)
