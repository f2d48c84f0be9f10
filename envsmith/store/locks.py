"""Lets any number of commands use the cache at once, and keeps `prune` from running beside them.

Each user holds a lock of its own, which ends with its process however that ends.
"""

import contextlib
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

from envsmith import store
from envsmith.model.errors import EnvsmithError


def file_lock(name: str) -> AbstractContextManager[object]:
    """Waits until no other process holds this name."""
    from filelock import FileLock

    return FileLock(store.cache("turns") / name)


@contextlib.contextmanager
def using_cache() -> Iterator[None]:
    from filelock import FileLock

    path = store.cache("turns") / f"user-{os.urandom(8).hex()}"
    lock = FileLock(path)
    try:
        with file_lock("gate"):
            lock.acquire()
        yield
    finally:
        lock.release()
        with contextlib.suppress(OSError):
            path.unlink()


@contextlib.contextmanager
def exclusive_cache() -> Iterator[None]:
    """A command that starts meanwhile waits."""
    with file_lock("gate"):
        for path in store.cache("turns").glob("user-*"):
            with _at_once(path):
                pass
            path.unlink(missing_ok=True)
        with _at_once(store.cache("uv") / ".lock"):  # every uv holds this one, shared, also while it solves
            yield


@contextlib.contextmanager
def _at_once(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    try:
        with FileLock(path, timeout=0):
            yield
    except Timeout:
        raise EnvsmithError("Another envsmith is using the cache", "Run this again when it has ended") from None
