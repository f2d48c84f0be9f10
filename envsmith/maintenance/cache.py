"""Measures the cache, and drops from it what no environment uses."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from packaging.utils import canonicalize_name

from envsmith import store
from envsmith.model.schema import Value
from envsmith.prefix.locate import environments
from envsmith.store.packages import SOLVER_MARK, read_receipt
from envsmith.util.files import disk_usage, remove_tree

PARTS = {
    "uv": "wheels, unpacked",
    "conda": "conda packages, unpacked",
    "bytecode": "compiled Python files",
    "archives": "what `fetch` stored, and wheels whose index gives no hash",
    "repodata": "the channels' lists",
}
_LOCK_FILES = ("turns", "uv/.lock")  # held while the cache is pruned

Release = tuple[str, str]  # a normalised name, and a version


class Part(Value, frozen=True):
    name: str
    holds: str
    bytes: int
    unshared_bytes: int  # in files that no environment links to


def survey() -> list[Part]:
    """Return the size of each part of the cache."""
    root = store.cache_root()
    others = [path for path in root.glob("*") if path.name not in PARTS]
    parts = [Part(name, holds, *disk_usage([root / name])) for name, holds in PARTS.items()]
    return [*parts, Part("other", "recent locks, receipts, work in progress", *disk_usage(others))]


def prune(*, everything: bool = False, dry_run: bool = False) -> int:
    """Remove unused files and return the bytes freed. Environments keep their own links, so none is harmed."""
    root = store.cache_root()
    if not root.exists():
        return 0
    with store.exclusive_cache():
        removable = list(_everything(root) if everything else _unused(root))
        freed = disk_usage(removable)[1]
        for path in () if dry_run else removable:
            # Move it first, so that an interruption leaves no partial package for an installer to use.
            is_package = path.is_dir() and path.parent.name != "scratch"
            remove_tree(path.rename(store.cache("scratch") / os.urandom(8).hex()) if is_package else path)
    return freed


def _everything(root: Path) -> Iterator[Path]:
    yield from root.glob("scratch/*")
    for path in (*root.glob("*"), *root.glob("uv/*")):
        if path.relative_to(root).as_posix() not in (*_LOCK_FILES, "uv", "scratch"):
            yield path


def _unused(root: Path) -> Iterator[Path]:
    # A clone, which APFS, btrfs and XFS make in place of a hard link, cannot be seen from here. So names count too.
    installed = _installed_releases()
    trees = {path: _parse_release(path.name) for path in root.glob("conda/[!.]*") if path.is_dir()}
    for path in root.glob("uv/archive-v*/*"):
        trees[path] = _parse_release(next((info.stem + "-" for info in path.glob("*.dist-info")), ""))
    sizes = {path: disk_usage([path]) for path, release in trees.items() if release not in installed}
    unused = [path for path, (total, unshared) in sizes.items() if unshared == total]
    kept = {trees[path] for path in trees.keys() - unused}
    for path in root.glob("fetched/*"):  # first, since a receipt promises its package
        receipt = read_receipt(path)
        if receipt and (canonicalize_name(receipt.name), receipt.version) not in kept:
            yield path
    yield from unused
    public = {(name, version.partition("+")[0]) for name, version in kept}  # a file's name may add a local version
    for mark in root.glob(f"archives/*/{SOLVER_MARK}"):
        names = (re.match(r"([^-]+)-([^-+]+)", path.name) for path in mark.parent.glob("*.whl"))
        if not any(name and (canonicalize_name(name[1]), name[2]) in public for name in names):
            yield mark.parent
    yield from (path for path in root.glob("bytecode/*/*") if path.stat().st_nlink == 1)
    for pattern in ("scratch/*", "uv/.tmp*", "conda/.*/", "archives/*/.*.partial"):  # left by commands that were killed
        yield from (path for path in root.glob(pattern) if path.name != ".cache.lock")


def _parse_release(stem: str) -> Release:
    """Return the name and version in NAME-VERSION-BUILD."""
    found = re.fullmatch(r"(.+)-([^-]+)-[^-]*", stem)
    return (canonicalize_name(found[1]), found[2]) if found else ("", "")


def _installed_releases() -> Collection[Release]:
    found: set[Release] = set()
    for environment in environments():
        if os.path.exists(environment.lock_path) and environment.find_site_packages():
            found.update(environment.distributions().items())
            found.update((canonicalize_name(name), record[0]) for name, record in environment.conda_packages().items())
    return found
