"""Facts about ELF, PE and Mach-O files, read without loading them.

The readers map the file and unpack only the tables that they need. On TensorFlow's libraries pyelftools, pefile,
macholib and LIEF take several times as long, and up to gigabytes of memory.

Every function raises `DamagedBinary`, and nothing else, for a file that it cannot read.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from envsmith.binaries.elf import Elf
from envsmith.binaries.fatbin import count_kernels
from envsmith.binaries.macho import FAT, THIN, MachO
from envsmith.binaries.model import Binary, DamagedBinary, Kernels
from envsmith.binaries.pe import Pe
from envsmith.probes.elf import ELF_MAGIC
from envsmith.probes.mapped_file import Malformed, MappedFile, map_file

__all__ = ["Binary", "DamagedBinary", "Kernels", "exported_symbols", "imported_symbols", "read_binary", "read_kernels"]


def read_binary(path: Path) -> Binary:
    with _open(path) as reader:
        return reader.describe()


def exported_symbols(path: Path) -> frozenset[str]:
    """Return the symbols that the file itself offers to others. Mach-O's have a leading underscore."""
    with _open(path) as reader:
        return frozenset(reader.exports())


def imported_symbols(path: Path) -> frozenset[str]:
    """Return the symbols that others must supply. Weak and delay-loaded ones are left out."""
    with _open(path) as reader:
        return frozenset(reader.imports())


def read_kernels(path: Path, fatbins: int | None = None) -> Kernels:
    """Count the CUDA code in a library or a program, or only in its first `fatbins`."""
    with _open(path) as reader:  # a file that was cut short must not pass for one with fewer kernels
        return count_kernels(MappedFile(reader.file.data, 0, len(reader.file.data)), fatbins)


@contextmanager
def _open(path: Path) -> Iterator[Elf | Pe | MachO]:
    try:
        with map_file(path) as file:
            magic = file.read(0, min(4, file.size))
            if magic == ELF_MAGIC:
                yield Elf(file)
            elif magic.startswith(b"MZ"):
                yield Pe(file)
            elif magic == THIN or magic in FAT:
                yield MachO(file)
            else:
                raise Malformed("it is not an ELF, PE or Mach-O file")
    except OSError as error:
        raise DamagedBinary(f"Cannot read {path}: {error.strerror}", "Check that it exists and is readable") from error
    except Malformed as error:
        raise DamagedBinary(f"Cannot read {path}: {error}", "Reinstall the package that it belongs to") from error
