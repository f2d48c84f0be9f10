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
    """Return a lock that waits until no other process holds this name."""
    from filelock import FileLock  # slow to import

    return FileLock(store.cache("turns") / name)


@contextlib.contextmanager
def using_cache() -> Iterator[None]:
    name = f"user-{os.urandom(8).hex()}"
    try:
        with contextlib.ExitStack() as held:
            with file_lock("gate"):
                held.enter_context(file_lock(name))
            yield
    finally:
        with contextlib.suppress(OSError):
            (store.cache("turns") / name).unlink()


@contextlib.contextmanager
def exclusive_cache() -> Iterator[None]:
    """Hold the cache alone, or fail if it is in use. A command that starts meanwhile waits."""
    with file_lock("gate"):
        for path in store.cache("turns").glob("user-*"):
            with _lock_without_waiting(path):
                pass
            path.unlink(missing_ok=True)
        with _lock_without_waiting(
            store.cache("uv") / ".lock"
        ):  # every uv holds this one, shared, also while it solves
            yield


@contextlib.contextmanager
def _lock_without_waiting(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # slow to import

    try:
        with FileLock(path, timeout=0):
            yield
    except Timeout:
        raise EnvsmithError("Another envsmith is using the cache", "Run this again when it has ended") from None
