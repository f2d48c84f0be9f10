"""Where the cache and the environments live, and the locks that let several commands use the cache at once."""

import contextlib
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path

import platformdirs

from envsmith.model.errors import EnvsmithError

CACHE_FORMAT = 1
ROOM_HINT = "Free some space, or set ENVSMITH_HOME to a folder on a larger disk"


def home() -> Path | None:
    folder = os.environ.get("ENVSMITH_HOME")
    return Path(os.path.abspath(os.path.expanduser(folder))) if folder else None


def cache_root() -> Path:
    """Return the cache's folder. It is apart from the user's uv and conda caches, which they may clean or damage."""
    root = moved / "cache" if (moved := home()) else platformdirs.user_cache_path("envsmith", appauthor=False)
    return root / f"v{CACHE_FORMAT}"


def cache(part: str) -> Path:
    """Return a folder of the cache, made if need be."""
    folder = cache_root() / part
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def data(part: str) -> Path:
    """Return a folder for what environments depend on, which must outlive a cleaned cache."""
    return (home() or platformdirs.user_data_path("envsmith", appauthor=False)) / part


def is_full(output: str) -> bool:
    """Return whether a program's output reports a full disk, a quota or a limit on a file's size."""
    phrases = ("no space left", "quota exceeded", "not enough space on the disk", "file too large")
    return any(phrase in output.lower() for phrase in phrases)


def file_lock(name: str, timeout: float = -1) -> AbstractContextManager[object]:
    """Return a lock that waits until no other process holds this name."""
    from filelock import FileLock  # slow to import

    return FileLock(cache("turns") / name, timeout)


def is_locked(name: str) -> bool:
    with contextlib.suppress(TimeoutError), file_lock(name, timeout=0):
        return False
    return True


@contextlib.contextmanager
def using_cache() -> Iterator[None]:
    """Keep `prune` from running meanwhile. Each user holds a lock of its own, which ends with its process."""
    name = f"user-{os.urandom(8).hex()}"
    try:
        with contextlib.ExitStack() as held:
            with file_lock("gate"):
                held.enter_context(file_lock(name))
            yield
    finally:
        with contextlib.suppress(OSError):
            (cache("turns") / name).unlink()


@contextlib.contextmanager
def exclusive_cache() -> Iterator[None]:
    """Hold the cache alone, or fail if it is in use. A command that starts meanwhile waits."""
    from filelock import FileLock, Timeout  # slow to import

    with file_lock("gate"), contextlib.ExitStack() as held:
        try:
            for path in cache("turns").glob("user-*"):
                with FileLock(path, timeout=0):
                    pass
                path.unlink(missing_ok=True)
            held.enter_context(FileLock(cache("uv") / ".lock", timeout=0))  # every uv holds it, also while it solves
        except Timeout:
            raise EnvsmithError("Another envsmith is using the cache", "Run this again when it has ended") from None
        yield
