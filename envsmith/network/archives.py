"""Downloads a lock's files into the cache, and finds those that are missing."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import LockedPackage
from envsmith.network.config import NetworkConfig
from envsmith.store.archives import MISMATCH_HINT, _is_at_hand, _is_spoilt, _matches, archive_path, missing_error


def download_archive(
    package: LockedPackage, path: Path, addresses: NetworkConfig, advance: Callable[[int], None]
) -> None:
    """`path` holds the locked file afterwards, or is as it was."""
    from envsmith.network.download import read_chunks

    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}-{os.urandom(8).hex()}.partial")
    try:
        with partial.open("wb") as file:

            def written(chunk: bytes) -> bytes:
                advance(file.write(chunk))
                return chunk

            if not _matches(package, map(written, read_chunks(package.url, addresses))):
                raise EnvsmithError(f"{package.filename} has another hash than the lock's", MISMATCH_HINT)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def check_cached(packages: Sequence[LockedPackage], addresses: NetworkConfig) -> None:
    """Drop archives that were cut short on their way here. Offline, name all that is missing."""
    for package in packages:
        if package.kind == "folder" and not (package.path and package.path.is_dir()):
            raise UsageError(
                f"{package.name} is built from {package.path}, which is not there",
                "Bring the project's folder along, to the same place beside the lock",
            )
    spoilt = [each for each in packages if _is_spoilt(each)]
    if not addresses.offline:
        for package in spoilt:
            archive_path(package).unlink(missing_ok=True)
    elif missing := [each for each in packages if each in spoilt or not _is_at_hand(each)]:
        raise missing_error(missing, spoilt)
