"""Windows DLLs and programs, by Microsoft's PE format specification."""

from collections.abc import Iterator

from envsmith.binaries.model import Binary, ImportedSymbol
from envsmith.probes.mapped_file import Malformed, MappedFile

MACHINES = {0x14C: "x86", 0x8664: "AMD64", 0xAA64: "ARM64"}
PE32, PE32_PLUS = 0x10B, 0x20B
EXPORTS, IMPORTS, DELAY_IMPORTS = 0, 1, 13


class Pe:
    def __init__(self, file: MappedFile) -> None:
        self.file = file
        (header,) = file.unpack("<I", 0x3C)
        signature, self.machine, section_count, optional_size, magic = file.unpack("<4sHH12xH2xH", header)
        if signature != b"PE\0\0" or magic not in (PE32, PE32_PLUS):
            raise Malformed("its PE header is damaged")
        self.wide = magic == PE32_PLUS
        optional = header + 24
        directories = optional + (112 if self.wide else 96)
        (count,) = file.unpack("<I", directories - 4)
        self.directories = dict(enumerate(address for (address,) in file.table("<I4x", directories, min(count, 16))))
        self.sections = list(file.table("<12xIII16x", optional + optional_size, section_count))
        for _, size, offset in self.sections:
            file.require(offset, size)

    def describe(self) -> Binary:
        exports = self._directory(EXPORTS)
        (name,) = self.file.unpack("<12xI", exports) if exports else (0,)
        return Binary(
            format="pe",
            machine=MACHINES.get(self.machine, f"machine {self.machine}"),
            name=self._name(name) if name else None,
            needed=tuple(dict.fromkeys(library for library, _ in self._imported_libraries())),
            delay_loaded=tuple(dict.fromkeys(self._delay_loaded())),
        )

    def exports(self) -> Iterator[str]:
        """Yield each name, and each ordinal that has no name."""
        if not (directory := self._directory(EXPORTS)):
            return
        base, count, name_count, addresses, names, indexes = self.file.unpack("<16x6I", directory)
        yield from map(self._name, self._array("<I", names, name_count))
        named = set(self._array("<H", indexes, name_count))
        for index, address in enumerate(self._array("<I", addresses, count)):
            if address and index not in named:
                yield f"#{base + index}"

    def imports(self) -> Iterator[ImportedSymbol]:
        """Delay-loaded symbols are left out, as weak ones are elsewhere: the file loads without them."""
        layout, by_ordinal = ("<Q", 1 << 63) if self.wide else ("<I", 1 << 31)
        for library, lookups in self._imported_libraries():
            for (lookup,) in self.file.records(layout, self._offset(lookups)):
                yield ImportedSymbol(f"#{lookup & 0xFFFF}" if lookup & by_ordinal else self._name(lookup + 2), library)

    def _offset(self, address: int) -> int:
        for start, size, offset in self.sections:
            if start <= address < start + size:
                return int(offset + address - start)
        raise Malformed("one of its tables points outside the file")

    def _directory(self, index: int) -> int | None:
        address = self.directories.get(index)
        return self._offset(address) if address else None

    def _name(self, address: int) -> str:
        return self.file.string(self._offset(address))

    def _array(self, layout: str, address: int, count: int) -> list[int]:
        return [value for (value,) in self.file.table(layout, self._offset(address), count)] if count else []

    def _imported_libraries(self) -> Iterator[tuple[str, int]]:
        if directory := self._directory(IMPORTS):
            for lookups, name, addresses in self.file.records("<I8xII", directory):
                yield self._name(name), lookups or addresses

    def _delay_loaded(self) -> Iterator[str]:
        if directory := self._directory(DELAY_IMPORTS):
            for (name,) in self.file.records("<4xI24x", directory):
                yield self._name(name)
