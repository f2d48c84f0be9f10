"""Fills the cache with what a lock needs on one platform, which need not be this one."""

import contextlib
import os
import threading
from collections.abc import Callable
from multiprocessing.pool import ThreadPool

from envsmith import store
from envsmith.install import sources
from envsmith.install.disk_space import check_free_space, download_sizes
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.platforms import Platform
from envsmith.model.schema import Value
from envsmith.network.archives import download_archive
from envsmith.network.config import NetworkConfig
from envsmith.store.archives import archive_path, matches_hash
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
    addresses: NetworkConfig,
    *,
    progress: bool = False,
    note: Callable[[str], None] = lambda text: None,
) -> Fetched:
    lock.require(platform)
    sizes, target = download_sizes(lock, platform), lock.target(platform)
    python = lock.conda_python(platform)
    if not python and not target:
        raise UsageError(
            f"The lock has no Python for {platform}", "`envsmith lock --replace -f FILE` writes one that has"
        )
    if target and not python:
        python = target.python
        note(f"The lock is of a venv, so the machine that installs it needs a Python {python} of its own.")
    expected = sum(size for package, size in sizes if not archive_path(package).exists())
    with using_cache():
        check_free_space(store.cache("archives"), expected)
        largest_first = [package for package, _ in sorted(sizes, key=lambda each: -each[1])]
        with meter(f"Fetching for {platform}", expected, progress) as advance:
            downloaded = _fetch_all(largest_first, addresses, advance)
        for package in largest_first:
            if python and package.kind in ("sdist", "git", "folder"):
                sources.fetch_tools(package, platform, python, addresses)
    return Fetched(platform, len(sizes), downloaded)


def _fetch_all(packages: list[LockedPackage], addresses: NetworkConfig, advance: Callable[[int], None]) -> int:
    stopped = threading.Event()

    def step(count: int) -> None:
        if stopped.is_set():
            raise InterruptedError
        advance(count)

    def one(package: LockedPackage) -> int:
        path = archive_path(package)
        if package.kind == "git":
            sources.clone(package, addresses)
        elif package.kind != "folder" and not (path.exists() and matches_hash(package, path)):
            download_archive(package, path, addresses, step)
            return path.stat().st_size
        return 0

    try:
        with ThreadPool(CONNECTIONS) as pool:  # an executor would wait for a stalled download after a Ctrl-C
            return sum(pool.imap_unordered(one, packages))
    finally:
        stopped.set()
        for partial in store.cache("archives").glob(f"*/.{os.getpid()}-*.partial"):
            with contextlib.suppress(OSError):
                partial.unlink()
