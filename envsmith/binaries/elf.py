"""ELF files, by the System V ABI and the GNU symbol versioning extension."""

import struct
from collections.abc import Iterator
from typing import Any

from envsmith.binaries.model import Binary
from envsmith.probes.elf import DynamicSection
from envsmith.probes.mapped_file import Malformed

SHT_DYNSYM = 11
DT_RPATH, DT_RUNPATH = 15, 29
DT_VERDEF, DT_VERNEED = 0x6FFFFFFC, 0x6FFFFFFE
VER_FLG_BASE, VER_FLG_WEAK = 1, 2
STB_LOCAL, STB_GLOBAL = 0, 1
STV_INTERNAL, STV_HIDDEN = 1, 2


class Elf(DynamicSection):
    def describe(self) -> Binary:
        search_tag = DT_RUNPATH if DT_RUNPATH in self.values else DT_RPATH
        search = self._names(search_tag)
        return Binary(
            format="elf",
            name=self.soname(),
            needed=self.needed(),
            search_paths=tuple(folder for folders in search if folders for folder in folders.split(":")),
            search_kind=("RUNPATH" if search_tag == DT_RUNPATH else "RPATH") if search else None,
            required_versions=dict(self._required_versions()),
            provided_versions=tuple(self._provided_versions()),
        )

    def exports(self) -> Iterator[str]:
        for name, info, other, section in self._symbols():
            if section and info >> 4 != STB_LOCAL and other & 3 not in (STV_INTERNAL, STV_HIDDEN):
                yield self._name(name)

    def imports(self) -> Iterator[str]:
        for name, info, _, section in self._symbols():
            if not section and info >> 4 == STB_GLOBAL:
                yield self._name(name)

    def _symbols(self) -> Iterator[tuple[Any, ...]]:
        for kind, offset, size in self.sections:
            if kind == SHT_DYNSYM:
                return self.file.table(self.layout["symbol"], offset, size // struct.calcsize(self.layout["symbol"]))
        if self.tags:
            raise Malformed("its table of sections was removed, so its symbols cannot be listed")
        return iter(())

    def _chain(self, layout: str, offset: int) -> Iterator[tuple[Any, ...]]:
        """Yield the offset and fields of records whose last field is the distance to the next."""
        while True:
            *fields, step = self.file.unpack(self.order + layout, offset)
            yield offset, *fields
            if not step:
                return
            offset += step

    def _required_versions(self) -> Iterator[tuple[str, tuple[str, ...]]]:
        if DT_VERNEED in self.values:
            for offset, library, first in self._chain("4xIII", self._offset(self.values[DT_VERNEED])):
                versions = self._chain("4xH2xII", offset + first)
                names = tuple(self._name(name) for _, flags, name in versions if not flags & VER_FLG_WEAK)
                yield self._name(library), names

    def _provided_versions(self) -> Iterator[str]:
        if DT_VERDEF in self.values:
            for offset, flags, first in self._chain("2xH8xII", self._offset(self.values[DT_VERDEF])):
                if not flags & VER_FLG_BASE:
                    yield self._name(*self.file.unpack(self.order + "I", offset + first))
