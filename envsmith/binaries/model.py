"""What a library or a program says about itself."""

from typing import Literal

from envsmith.model.errors import EnvsmithError
from envsmith.model.schema import Value


class DamagedBinary(EnvsmithError):
    """The file is unreadable, cut short, or not an ELF, PE or Mach-O file."""


class Binary(Value, frozen=True):
    format: Literal["elf", "pe", "mach-o"]
    name: str | None = None  # the soname, the install name, or the name in a DLL's export table
    needed: tuple[str, ...] = ()  # in the loader's order; weak and delay-loaded ones are left out
    search_paths: tuple[str, ...] = ()  # as written, with $ORIGIN and @loader_path
    search_kind: Literal["RPATH", "RUNPATH"] | None = None  # ELF: beside a RUNPATH, an RPATH is ignored
    required_versions: dict[str, tuple[str, ...]] = {}  # ELF: {"libc.so.6": ("GLIBC_2.17",)}
    provided_versions: tuple[str, ...] = ()


class Kernels(Value, frozen=True):
    """The number of GPU images for each architecture (61 for sm_61)."""

    cubins: dict[int, int] = {}
    ptx: dict[int, int] = {}
    ptx_isa: str | None = None  # the newest, such as "8.5"
