"""`cache` and `cache prune`."""

from envsmith import store
from envsmith.maintenance.cache import Part, prune, survey
from envsmith.model.schema import Value


class CacheUsage(Value, frozen=True):
    path: str
    bytes: int
    unshared_bytes: int  # in files that no environment links to
    parts: list[Part]


class PruneResult(Value, frozen=True):
    path: str
    freed_bytes: int
    dry_run: bool


def cache() -> CacheUsage:
    """Measure the cache."""
    parts = survey()
    total, unshared = sum(part.bytes for part in parts), sum(part.unshared_bytes for part in parts)
    return CacheUsage(str(store.cache_root()), total, unshared, parts)


def prune_cache(*, everything: bool = False, dry_run: bool = False) -> PruneResult:
    """Delete the cached packages that no environment uses, or all of them. Environments are not touched."""
    return PruneResult(str(store.cache_root()), prune(everything=everything, dry_run=dry_run), dry_run)
