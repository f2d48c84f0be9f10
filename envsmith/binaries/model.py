"""What a library or a program says about itself."""

from typing import Literal

from msgspec import field

from envsmith.model.errors import EnvsmithError
from envsmith.model.schema import Value


class DamagedBinary(EnvsmithError):
    """The file is unreadable, cut short, or not an ELF, PE or Mach-O file."""


class Binary(Value, frozen=True):
    format: Literal["elf", "pe", "mach-o"]
    machine: str  # spelled as `platforms.machine` spells it on that system: x86_64, aarch64, AMD64, arm64
    name: str | None = None  # the soname, the install name, or the name in a DLL's export table
    needed: tuple[str, ...] = ()  # it does not load without these; in the loader's order
    delay_loaded: tuple[str, ...] = ()  # PE: loaded at their first use
    weak: tuple[str, ...] = ()  # Mach-O: may be absent
    reexported: tuple[str, ...] = ()  # Mach-O: those of `needed` whose symbols count as its own
    search_paths: tuple[str, ...] = ()  # as written, with $ORIGIN and @loader_path
    search_kind: Literal["RPATH", "RUNPATH", "LC_RPATH"] | None = None  # beside a RUNPATH, an RPATH is ignored
    required_versions: dict[str, tuple[str, ...]] = field(default_factory=dict)  # ELF: {"libc.so.6": ("GLIBC_2.17",)}
    provided_versions: tuple[str, ...] = ()
    other_machines: tuple[str, ...] = ()  # the other slices of a fat Mach-O file


class ImportedSymbol(Value, frozen=True):
    name: str  # as the file spells it: Mach-O has a leading underscore, and a PE ordinal is "#12"
    library: str | None = None  # None where any loaded library may supply it


class Kernels(Value, frozen=True):
    """The number of GPU images for each architecture (61 for sm_61)."""

    cubins: dict[int, int] = field(default_factory=dict)
    ptx: dict[int, int] = field(default_factory=dict)
    ptx_isa: str | None = None  # the newest, such as "8.5"
