"""Lets libraries that ask for an executable stack load on a glibc that refuses them.

Such a library has, as a rule, one assembler file that lacks a note, and runs no code on the stack.
"""

import os
import re
import shutil
from pathlib import Path
from typing import Iterator, Optional

from .elf import PF_X, DynamicSection
from .mapped_file import Malformed, map_file

FIRST_STRICT_GLIBC = (2, 41)
_LIBRARY = re.compile(r"\.so(\.[\d.]+)?$")


def is_refused(glibc: Optional[str]) -> bool:
    return tuple(map(int, re.findall(r"\d+", glibc or ""))) >= FIRST_STRICT_GLIBC


def flags_position(path: Path, executable: bool) -> Optional[int]:
    """Return where a library keeps the flags of its stack, if they are as `executable` says."""
    if not _LIBRARY.search(path.name) or os.path.islink(path):
        return None
    try:
        with map_file(path) as file:
            position = DynamicSection(file).stack_flags_position()
            return position if position and bool(file.data[position] & PF_X) == executable else None
    except (OSError, Malformed):  # such as a linker script
        return None


def find_libraries(root: Path) -> Iterator[Path]:
    """Yield the libraries of an environment that ask for an executable stack."""
    for folder, children, names in os.walk(root / "lib"):
        children[:] = sorted(child for child in children if child not in ("include", "__pycache__"))
        paths = (Path(folder, name) for name in sorted(names) if ".so" in name)
        yield from (path for path in paths if flags_position(path, executable=True))


def clear_flags(root: Path) -> None:
    """Replace those libraries by copies that do not ask. The originals may be links to a cache."""
    for path in find_libraries(root):
        partial, position = path.with_name(f".{path.name}.partial"), flags_position(path, executable=True) or 0
        shutil.copyfile(path, partial)
        with partial.open("r+b") as copy:
            flags = copy.read(position + 1)[position]
            copy.seek(position)
            copy.write(bytes([flags & ~PF_X]))
        shutil.copystat(path, partial)
        partial.replace(path)
