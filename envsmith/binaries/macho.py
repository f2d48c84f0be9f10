"""Mach-O files, by Apple's loader.h, nlist.h, fat.h and fixup-chains.h."""

from collections.abc import Iterator

from envsmith.binaries.model import Binary, ImportedSymbol
from envsmith.probes.mapped_file import Malformed, MappedFile

THIN = {b"\xcf\xfa\xed\xfe": True, b"\xce\xfa\xed\xfe": False}  # whether it is 64-bit
FAT = {b"\xca\xfe\xba\xbe": ">I4xII4x", b"\xca\xfe\xba\xbf": ">I4xQQ8x"}  # the layout of a slice's record
MACHINES = {7: "i386", 0x1000007: "x86_64", 0x100000C: "arm64"}
MH_TWOLEVEL = 0x80
# Load commands, without the bit that marks those that the loader must understand.
SEGMENT, SYMTAB, DYSYMTAB, LOAD_DYLIB, ID_DYLIB, LOAD_WEAK_DYLIB, SEGMENT_64 = 0x1, 0x2, 0xB, 0xC, 0xD, 0x18, 0x19
RPATH, REEXPORT_DYLIB, DYLD_INFO, LOAD_UPWARD_DYLIB, EXPORTS_TRIE, CHAINED_FIXUPS = 0x1C, 0x1F, 0x22, 0x23, 0x33, 0x34
N_WEAK_REF = 0x40


class MachO:
    def __init__(self, file: MappedFile, machine: str | None) -> None:
        slices = _slices(file)
        self.machine = machine if machine is not None and machine in slices else next(iter(slices))
        self.other_machines = tuple(name for name in slices if name != self.machine)
        self.file = file = slices[self.machine]
        magic, count, self.flags = file.unpack("<4s12xI4xI", 0)
        if magic not in THIN:
            raise Malformed("a slice of it is not a Mach-O file")
        self.wide = THIN[magic]
        self.commands: list[tuple[int, MappedFile]] = []
        offset = 32 if self.wide else 28
        for _ in range(count):
            kind, size = file.unpack("<II", offset)
            if size < 8:
                raise Malformed("its load commands are damaged")
            self.commands.append((kind & 0x7FFFFFFF, file.part(offset, size)))
            offset += size
        for segment in self._find(SEGMENT_64 if self.wide else SEGMENT):
            file.require(*segment.unpack("<40xQQ" if self.wide else "<32xII", 0))

    def describe(self) -> Binary:
        search_paths = self._names(RPATH)
        return Binary(
            format="mach-o",
            machine=self.machine,
            name=next(iter(self._names(ID_DYLIB)), None),
            needed=self._names(LOAD_DYLIB, REEXPORT_DYLIB, LOAD_UPWARD_DYLIB),
            weak=self._names(LOAD_WEAK_DYLIB),
            reexported=self._names(REEXPORT_DYLIB),
            search_paths=search_paths,
            search_kind="LC_RPATH" if search_paths else None,
            other_machines=self.other_machines,
        )

    def exports(self) -> Iterator[str]:
        for kind, layout in ((EXPORTS_TRIE, "<8xII"), (DYLD_INFO, "<40xII")):
            for command in self._find(kind):
                return _walk_trie(self.file.read(*command.unpack(layout, 0)))
        return (name for name, _ in self._symbols("<16xII"))

    def imports(self) -> Iterator[ImportedSymbol]:
        libraries = self._names(LOAD_DYLIB, LOAD_WEAK_DYLIB, REEXPORT_DYLIB, LOAD_UPWARD_DYLIB)
        # Other ordinals mean the file itself, the program, or any library.
        by_ordinal = dict(enumerate(libraries, 1)) if self.flags & MH_TWOLEVEL else {}
        if fixups := self._find(CHAINED_FIXUPS):
            found = _chained_imports(self.file.part(*fixups[0].unpack("<8xII", 0)))
        else:
            found = ((name, flags >> 8) for name, flags in self._symbols("<24xII") if not flags & N_WEAK_REF)
        return (ImportedSymbol(name, by_ordinal.get(ordinal)) for name, ordinal in found)

    def _find(self, *kinds: int) -> list[MappedFile]:
        return [command for kind, command in self.commands if kind in kinds]

    def _names(self, *kinds: int) -> tuple[str, ...]:
        return tuple(command.string(*command.unpack("<8xI", 0)) for command in self._find(*kinds))

    def _symbols(self, range_layout: str) -> Iterator[tuple[str, int]]:
        """Yield the name and flags of each symbol in one range of the dynamic symbol table."""
        layout, size = ("<I2xH8x", 16) if self.wide else ("<I2xH4x", 12)
        for table, ranges in zip(self._find(SYMTAB), self._find(DYSYMTAB), strict=False):
            symbols, strings = table.unpack("<8xI4xI", 0)
            first, count = ranges.unpack(range_layout, 0)
            for name, flags in self.file.table(layout, symbols + first * size, count):
                yield self.file.string(strings + name), flags


def _machine(cpu: int) -> str:
    return MACHINES.get(cpu, f"machine {cpu}")


def _slices(file: MappedFile) -> dict[str, MappedFile]:
    magic = file.read(0, 4)
    if magic in THIN:
        return {_machine(*file.unpack("<I", 4)): file}
    (count,) = file.unpack(">I", 4)
    if not 0 < count < 45:  # a Java class has the same magic number, and then its version, from 45 up
        raise Malformed("it is not an ELF, PE or Mach-O file")
    return {_machine(cpu): file.part(offset, size) for cpu, offset, size in file.table(FAT[magic], 8, count)}


def _chained_imports(fixups: MappedFile) -> Iterator[tuple[str, int]]:
    """Yield the name and library ordinal of each import that is not weak."""
    imports, names, count, form, compressed = fixups.unpack("<8x5I", 0)
    if form not in (1, 2, 3) or compressed:
        raise Malformed("its chained fixups are in an unknown form")
    layout, ordinal_bits, name_shift = {1: ("<I", 8, 9), 2: ("<I4x", 8, 9), 3: ("<Q8x", 16, 32)}[form]
    for (record,) in fixups.table(layout, imports, count):
        if not record >> ordinal_bits & 1:
            yield fixups.string(names + (record >> name_shift)), record & ((1 << ordinal_bits) - 1)


def _walk_trie(trie: bytes) -> Iterator[str]:
    pending = [(0, b"")] if trie else []
    seen = set()
    try:
        while pending:
            node, prefix = pending.pop()
            if node in seen:
                raise Malformed("its table of exports has a loop")
            seen.add(node)
            size, offset = _uleb128(trie, node)
            if size:
                yield prefix.decode(errors="replace")
            children = trie[offset + size]
            offset += size + 1
            for _ in range(children):
                end = trie.index(0, offset)
                label = trie[offset:end]
                child, offset = _uleb128(trie, end + 1)
                pending.append((child, prefix + label))
    except (IndexError, ValueError) as error:
        raise Malformed("its table of exports is damaged") from error


def _uleb128(data: bytes, offset: int) -> tuple[int, int]:
    """Return a number, and the offset after it."""
    value = 0
    for shift in range(0, 64, 7):
        byte = data[offset]
        offset += 1
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return value, offset
    raise ValueError("the number has no end")
