"""Windows DLLs and programs, by Microsoft's PE format specification."""

from collections.abc import Iterator

from envsmith.binaries.model import Binary
from envsmith.probes.mapped_file import Malformed, MappedFile

PE32, PE32_PLUS = 0x10B, 0x20B
EXPORTS, IMPORTS = 0, 1


class Pe:
    def __init__(self, file: MappedFile) -> None:
        self.file = file
        (header,) = file.unpack("<I", 0x3C)
        signature, section_count, optional_size, magic = file.unpack("<4s2xH12xH2xH", header)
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
        needed = dict.fromkeys(library for library, _ in self._imported_libraries())
        return Binary("pe", self._name(name) if name else None, tuple(needed))

    def exports(self) -> Iterator[str]:
        """Yield the names. Symbols that have only a number are left out, here and in `imports`."""
        if directory := self._directory(EXPORTS):
            count, names = self.file.unpack("<24xI4xI", directory)
            for (name,) in self.file.table("<I", self._offset(names), count) if count else ():
                yield self._name(name)

    def imports(self) -> Iterator[str]:
        layout, by_ordinal = ("<Q", 1 << 63) if self.wide else ("<I", 1 << 31)
        for _, lookups in self._imported_libraries():
            for (lookup,) in self.file.records(layout, self._offset(lookups)):
                if not lookup & by_ordinal:
                    yield self._name(lookup + 2)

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

    def _imported_libraries(self) -> Iterator[tuple[str, int]]:
        if directory := self._directory(IMPORTS):
            for lookups, name, addresses in self.file.records("<I8xII", directory):
                yield self._name(name), lookups or addresses
