"""Fills the cache with what a lock needs on one platform, which need not be this one."""

import contextlib
import os
import threading
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool

from envsmith import store
from envsmith.install import sources
from envsmith.install.disk_space import check_free_space, download_sizes
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.platforms import Platform
from envsmith.model.schema import Value
from envsmith.network.archives import download_archive
from envsmith.network.config import NetworkConfig
from envsmith.store.archives import archive_path, invalid_lock_error, matches_hash
from envsmith.store.locks import using_cache
from envsmith.util.progress import meter

CONNECTIONS = 6


class Fetched(Value, frozen=True):
    platform: Platform
    packages: int
    downloaded: int  # bytes


def fetch(
    lock: Lock,
    platform: Platform,
    network: NetworkConfig,
    *,
    progress: bool = False,
    note: Callable[[str], None] = lambda text: None,
) -> Fetched:
    lock.require(platform)
    sizes, python = download_sizes(lock, platform), locked_python(lock, platform)
    if not lock.conda_python(platform):
        note(f"The lock is for a venv, so the machine that installs it needs its own Python {python}.")
    expected = sum(size for package, size in sizes if not archive_path(package).exists())
    with using_cache():
        check_free_space(store.cache("archives"), expected)
        largest_first = [package for package, _ in sorted(sizes, key=lambda pair: -pair[1])]
        with meter(f"Fetching for {platform}", expected, progress) as advance:
            downloaded = fetch_archives(largest_first, network, advance)
        for package in largest_first:
            if package.kind in ("sdist", "git", "folder"):
                sources.fetch_tools(package, platform, python, network)
    return Fetched(platform, len(sizes), downloaded)


def locked_python(lock: Lock, platform: Platform, *, allow_venv: bool = True) -> str:
    """Return the version of conda's Python, or else that of the Python that a venv needs."""
    if python := lock.conda_python(platform):
        return python
    if allow_venv and (target := lock.target(platform)):
        return target.python
    raise invalid_lock_error(f"The lock has no Python for {platform}")


def fetch_archives(
    packages: Sequence[LockedPackage], network: NetworkConfig, advance: Callable[[int], None] = lambda count: None
) -> int:
    """Download the archives that the cache lacks, and return their size in bytes."""
    stopped = threading.Event()

    def step(count: int) -> None:
        if stopped.is_set():
            raise InterruptedError
        advance(count)

    def fetch_one(package: LockedPackage) -> int:
        path = archive_path(package)
        if package.kind == "git":
            sources.clone(package, network)
        elif package.kind != "folder" and not (path.exists() and matches_hash(package, path)):
            download_archive(package, path, network, step)
            return path.stat().st_size
        return 0

    try:
        with ThreadPool(CONNECTIONS) as pool:  # an executor would wait for a stalled download after a Ctrl-C
            return sum(pool.imap_unordered(fetch_one, packages))
    finally:
        stopped.set()
        for partial in store.cache("archives").glob(f"*/.{os.getpid()}-*.partial"):
            with contextlib.suppress(OSError):
                partial.unlink()
