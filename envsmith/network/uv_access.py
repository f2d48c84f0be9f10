"""Gives uv the user's tokens without letting it store or show them."""

import atexit
import functools
import shutil
import tempfile
from pathlib import Path

from envsmith import store
from envsmith.network import placeholders
from envsmith.network.config import NetworkConfig
from envsmith.util.placeholders import any_in_paths


def has_tokens(addresses: NetworkConfig) -> bool:
    """Whether uv may meet a token in a path or a query. It prints these, and records them in its cache."""
    return any_in_paths() or any(map(addresses.has_secret_path, addresses.wheel_urls()))


def cache_folder(addresses: NetworkConfig, reads_indexes: bool) -> Path:
    if reads_indexes and not addresses.offline and has_tokens(addresses):
        return _temporary_cache()
    return store.cache("uv")


def with_values(text: str, addresses: NetworkConfig, reads_indexes: bool) -> str:
    """uv's settings or a list of addresses. Where uv asks no index, its address only names a folder of the cache."""
    return placeholders.expand(text) if reads_indexes and not addresses.offline else text


@functools.cache
def _temporary_cache() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="envsmith-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
