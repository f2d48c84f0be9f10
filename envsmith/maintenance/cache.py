"""Measures the cache, and drops from it what no environment uses."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from packaging.utils import canonicalize_name

from envsmith import store
from envsmith.model.schema import Value
from envsmith.prefix.locate import environments
from envsmith.store.locks import exclusive_cache
from envsmith.store.receipts import read_receipt
from envsmith.util.files import remove_tree, walk

PARTS = {
    "uv": "wheels, unpacked",
    "conda": "conda packages, unpacked",
    "bytecode": "compiled Python files",
    "archives": "what `fetch` stored",
    "repodata": "the channels' lists",
}
_WORKING = ("turns", "uv/.lock")  # held while the cache is pruned

Release = tuple[str, str]  # a normalised name, and a version


class Part(Value, frozen=True):
    name: str
    holds: str
    bytes: int
    unshared_bytes: int  # in files that no environment links to


def survey() -> list[Part]:
    root = store.cache_root()
    others = [path for path in root.glob("*") if path.name not in PARTS]
    parts = [Part(name, holds, *_measure([root / name])) for name, holds in PARTS.items()]
    return [*parts, Part("other", "recent locks, receipts, work in progress", *_measure(others))]


def prune(*, everything: bool = False, dry_run: bool = False) -> int:
    """Returns the bytes freed. Environments keep their own links to the files, so none is harmed."""
    root = store.cache_root()
    if not root.exists():
        return 0
    with exclusive_cache():
        doomed = list(_everything(root) if everything else _unused(root))
        freed = _measure(doomed)[1]
        for path in () if dry_run else doomed:
            if path.is_dir() and not path.is_symlink():
                # In one step, so that an interruption leaves no half of a package where an installer would take it.
                aside = path if path.parent.name == "scratch" else store.cache("scratch") / os.urandom(8).hex()
                remove_tree(path.rename(aside))
            else:
                path.unlink(missing_ok=True)
    return freed


def _everything(root: Path) -> Iterator[Path]:
    yield from root.glob("scratch/*")
    for path in (*root.glob("*"), *root.glob("uv/*")):
        if path.relative_to(root).as_posix() not in (*_WORKING, "uv", "scratch"):
            yield path


def _unused(root: Path) -> Iterator[Path]:
    # A clone, which APFS, btrfs and XFS make in place of a hard link, cannot be seen from here. So names count too.
    listed = _in_environments()
    trees = {path: _release(path.name) for path in root.glob("conda/[!.]*") if path.is_dir()}
    for path in root.glob("uv/archive-v*/*"):
        trees[path] = _release(next((each.stem + "-" for each in path.glob("*.dist-info")), ""))
    unused = [path for path, release in trees.items() if release not in listed and not _is_shared(path)]
    kept = {trees[path] for path in trees.keys() - unused}
    for path in root.glob("fetched/*"):  # first, since a receipt promises its package
        known = read_receipt(path)
        if known and (canonicalize_name(known.name), known.version) not in kept:
            yield path
    yield from unused
    yield from (path for path in root.glob("bytecode/*/*") if path.stat().st_nlink == 1)
    for pattern in ("scratch/*", "uv/.tmp*", "conda/.*/", "archives/*/.*.partial"):  # left by commands that were killed
        yield from (path for path in root.glob(pattern) if path.name != ".cache.lock")


def _release(stem: str) -> Release:
    """Of NAME-VERSION-BUILD."""
    found = re.fullmatch(r"(.+)-([^-]+)-[^-]*", stem)
    return (canonicalize_name(found[1]), found[2]) if found else ("", "")


def _in_environments() -> Collection[Release]:
    found: set[Release] = set()
    for environment in environments():
        if os.path.exists(environment.lock_path) and environment.find_site_packages():
            found.update(environment.distributions().items())
            found.update((canonicalize_name(name), each[0]) for name, each in environment.conda_packages().items())
    return found


def _is_shared(tree: Path) -> bool:
    total, unshared = _measure([tree])
    return unshared < total


def _measure(paths: Iterable[Path]) -> tuple[int, int]:
    """All the bytes, and those in files that have no link elsewhere."""
    links: Counter[tuple[int, int, int]] = Counter()
    for path in paths:
        links.update((facts.st_ino, facts.st_size, facts.st_nlink) for facts in _files(path))
    sizes = [(size, seen >= count) for (_, size, count), seen in links.items()]
    return sum(size for size, _ in sizes), sum(size for size, alone_here in sizes if alone_here)


def _files(path: Path) -> Iterator[os.stat_result]:
    """An install that is under way may take files away meanwhile."""
    try:
        if not path.is_dir() or path.is_symlink():
            yield path.lstat()
            return
        for name, facts in walk(path):
            yield facts if facts.st_ino else os.lstat(path / name)  # Windows leaves links out of a listing
    except FileNotFoundError:
        return
