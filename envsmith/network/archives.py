"""Downloads a lock's files into the cache, and finds those that are missing."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import LockedPackage, with_build_tools
from envsmith.network.config import NetworkConfig
from envsmith.store.packages import MISMATCH_HINT, archive_path, is_cached, is_damaged, matches_hash, missing_error


def download_archive(
    package: LockedPackage, path: Path, network: NetworkConfig, advance: Callable[[int], None] = lambda count: None
) -> None:
    """Download the locked file to `path`, which stays as it was on any failure."""
    from envsmith.network.download import read_chunks  # requests is slow to import

    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}-{os.urandom(8).hex()}.partial")
    try:
        with partial.open("wb") as file:
            for chunk in read_chunks(package.url, network):
                advance(file.write(chunk))
        if not matches_hash(package, partial):
            raise EnvsmithError(f"{package.filename} has another hash than the lock's", MISMATCH_HINT)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def check_cached(packages: Sequence[LockedPackage], network: NetworkConfig) -> None:
    """Drop archives that are damaged. Offline, name all that is missing."""
    packages = with_build_tools(packages)
    for package in packages:
        if package.kind == "folder" and not (package.path and package.path.is_dir()):
            raise UsageError(
                f"{package.name} is built from {package.path}, which is not there",
                "Bring the project's folder along, to the same place beside the lock",
            )
    damaged = [package for package in packages if is_damaged(package)]
    if not network.offline:
        for package in damaged:
            archive_path(package).unlink(missing_ok=True)
    elif missing := [package for package in packages if package in damaged or not is_cached(package)]:
        raise missing_error(missing, damaged)
