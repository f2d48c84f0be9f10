"""Where envsmith keeps its cache and, unless conda has a place for them, its environments."""

import os
from pathlib import Path

import platformdirs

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
