"""Notices, in a new environment, files that were changed or deleted in the cache.

A write to a hard-linked file reaches the cache: to a library, or to any file in an environment of an older envsmith.
Libraries and headers are most of the bytes, so they are read only if they are newer than the package's receipt.
"""

import math
import os
import stat
from collections.abc import Collection, Sequence

from envsmith.install.disk_space import MAX_PATH
from envsmith.install.unshare import LARGE_BYTES, is_header, may_share
from envsmith.matrix.load import Matrix
from envsmith.model.lock import LockedPackage
from envsmith.prefix.contents import read_installed
from envsmith.prefix.environment import Environment
from envsmith.prefix.integrity import Recorded, exclusive_files, sha256_of
from envsmith.store.receipts import receipt_path

Faults = list[tuple[LockedPackage, tuple[str, ...]]]


def find_faults(
    matrix: Matrix,
    environment: Environment,
    packages: Sequence[LockedPackage],
    thorough: Collection[LockedPackage] = (),
) -> Faults:
    """Return each package with the files that disagree with its own list, by the last two parts of their paths."""
    root, files = str(environment.path), exclusive_files(environment, read_installed(matrix, environment))
    found = []
    for package in packages:
        since = -math.inf if package in thorough else _last_checked(package)
        changed = (file for file in files.get((package.name, package.manager), ()) if _differs(root, file, since))
        # The start of a path has Python's version in it, and one archive may serve several.
        found.append((package, tuple("/".join(file.path.split("/")[-2:]) for file in changed)))
    return found


def _last_checked(package: LockedPackage) -> float:
    try:
        return receipt_path(package).stat().st_mtime
    except OSError:
        return math.inf


def _differs(root: str, file: Recorded, since: float) -> bool:
    if file.path.endswith(".pyc"):  # Python itself replaces these
        return False
    path = f"{root}/{file.path}"
    try:
        info = os.lstat(path)
    except OSError:
        return len(path) <= MAX_PATH  # on Windows an installer can write a longer one than Python can read
    if file.size is None or not stat.S_ISREG(info.st_mode):  # a link, or a file that the installer wrote
        return False
    if is_header(file.path):
        suspect = info.st_mtime >= since
    elif may_share(path, info.st_size):  # a copy has a new time whatever happened
        suspect = info.st_mtime >= since and (info.st_nlink > 1 or info.st_size < LARGE_BYTES)
    else:  # `cp -p` over a file leaves an old time
        suspect = True
    if not suspect and info.st_size == file.size:
        return False
    return sha256_of(path) != file.sha256 if file.sha256 else info.st_size != file.size
