"""Gives an environment its own copy of each file that someone may edit.

The installers hard-link files from the cache where they cannot clone them. An edit in place, as vim and `>>` make,
would reach every environment with a link to that file.
"""

import codecs
import contextlib
import os
import re
import stat
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from envsmith.util.files import copy_file, walk

LARGE_BYTES = 1 << 20
DISK_BUDGET = 0.048  # the part of its size that a second environment may add to the disk, with a margin below 5%

_BLOCK_BYTES = 4096
_THREADS = 4
_LIBRARY = re.compile(r"\.(so(\.[\d.]+)?|dylib|dll|pyd|a|lib)$")
_HEADER = re.compile(r"(^|/)include/.*\.(h|hpp|cuh|inc|inl)$")


def is_text(path: str | Path) -> bool:
    """By git's rule, and UTF-16 too."""
    with open(path, "rb") as file:
        start = file.read(8000)
    return b"\0" not in start or start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))


def is_library(path: str) -> bool:
    return bool(_LIBRARY.search(path))


def is_header(path: str) -> bool:
    return bool(_HEADER.search(path))


def may_share(path: str, size: int) -> bool:
    """Return whether nobody edits such a file: bytecode, a compiled library, or large binary data."""
    return path.endswith(".pyc") or ((size >= LARGE_BYTES or is_library(path)) and not is_text(path))


def unshare(root: Path, *, within_budget: bool = False, scratch: Path | None = None) -> None:
    """Replace hard links by copies with the same time, so that bytecode stays valid.

    `within_budget` leaves C headers shared and read-only, as few as keep the environment within `DISK_BUDGET`.
    Give `scratch`, a folder for unfinished copies, if the tree must be whole at every moment. That is slower.
    """
    root = _without_length_limit(root)
    listed = ((name, info) for name, info in walk(root) if stat.S_ISREG(info.st_mode))
    # A folder's listing on Windows has no count of links.
    files = {name: info if info.st_nlink else os.lstat(root / name) for name, info in listed}
    linked = [
        name for name, info in files.items() if info.st_nlink > 1 and not may_share(str(root / name), info.st_size)
    ]
    shared = _headers_over_budget(files, linked) if within_budget else set()
    to_copy = [name for name in linked if name not in shared]
    stopped = threading.Event()

    def copy_part(part: int) -> None:
        partial = str((scratch or root) / f".copy-{part}.partial")
        for name in to_copy[part::_THREADS]:
            if stopped.is_set():
                return
            path = str(root / name)
            try:
                copy_file(path, partial, files[name])
                if not scratch and os.name != "nt":
                    os.unlink(path)  # ext4 starts writing a file to the disk when it is renamed over another
                _replace(partial, path)
            except OSError:
                with contextlib.suppress(OSError):
                    os.unlink(partial)
                if os.access(os.path.dirname(path), os.W_OK):  # else its owner has closed it to changes
                    raise

    with ThreadPoolExecutor(_THREADS) as pool:
        try:
            list(pool.map(copy_part, range(_THREADS)))
        finally:
            stopped.set()  # after a Ctrl-C or an error
    _set_header_modes(root, files, shared)


def _without_length_limit(root: Path) -> Path:
    """On Windows the installers write paths of over 260 characters, which Python opens only in this form."""
    if os.name != "nt" or (full := os.path.abspath(root)).startswith("\\\\?\\"):
        return root
    return Path("\\\\?\\UNC" + full[1:] if full.startswith("\\\\") else "\\\\?\\" + full)


def _replace(source: str, target: str) -> None:
    """Windows refuses if the target is read-only, and while a virus scanner reads either file."""
    for _ in range(20 if os.name == "nt" else 0):
        try:
            return os.replace(source, target)
        except PermissionError:
            os.chmod(target, stat.S_IREAD | stat.S_IWRITE)
            time.sleep(0.1)
    return os.replace(source, target)


def _headers_over_budget(files: dict[str, os.stat_result], linked: list[str]) -> set[str]:
    """TensorFlow's headers alone are 6% of a CUDA environment. Those least likely to be edited stay shared."""
    sizes = {name: -(-info.st_size // _BLOCK_BYTES) * _BLOCK_BYTES for name, info in files.items()}
    headers = set(filter(is_header, linked))
    own = [name for name, info in files.items() if info.st_nlink == 1]
    folders = {name.rpartition("/")[0] for name in files}
    room = DISK_BUDGET * sum(sizes.values()) - len(folders) * _BLOCK_BYTES
    room -= sum(sizes[name] for name in (*own, *linked) if name not in headers)
    if room < 0:  # sharing them would not meet the budget either, as without CUDA's large libraries
        return set()

    def likeliest_first(name: str) -> tuple[bool, bool, int, str]:
        return name.endswith((".inc", ".pb.h")), "/external/" in name or "/third_party/" in name, sizes[name], name

    for name in sorted(headers, key=likeliest_first):
        room -= sizes[name]
        if room >= 0:
            headers.remove(name)
    return headers


def _set_header_modes(root: Path, files: dict[str, os.stat_result], shared: set[str]) -> None:
    """A shared header is read-only, in the cache too, so a copy of it must be made writable again."""
    if os.name == "nt":  # pip and conda could not delete a read-only file there
        return
    for name in filter(is_header, files):
        mode = stat.S_IMODE(files[name].st_mode)
        wanted = mode & ~0o222 if name in shared else mode | stat.S_IWUSR
        if wanted != mode:
            with contextlib.suppress(PermissionError):  # it is another user's
                os.chmod(root / name, wanted)
