"""Remembers the lock of each request for a while, so that a repeated one needs no solve."""

import contextlib
import hashlib
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from envsmith import store
from envsmith.formats.lock_record import decode_record, encode_record
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.schema import Value, convert
from envsmith.network.config import NetworkConfig
from envsmith.solver.target_system import conda_overrides
from envsmith.util.files import write_file

KEPT_SECONDS = 7 * 24 * 3600


class Solved(Value, frozen=True):
    lock: Lock
    notes: tuple[str, ...]
    when: float


def place(plans: Sequence[Plan], network: NetworkConfig, with_conda: bool) -> Path | None:
    """Return its file, or None for a request that names a repository or a path, which can change at any time."""
    if any(requirement.url for plan in plans for requirement in plan.request.packages):
        return None
    sources = (network.conda, network.index, network.extra_indexes, network.find_links, network.no_index)
    request = msgspec.json.encode((plans, sources, network.layers, conda_overrides(), with_conda), enc_hook=str)
    return store.cache("locks") / f"{hashlib.sha256(request).hexdigest()}.json"


def recall(path: Path) -> Solved | None:
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=dict[str, Any])
        stored["lock"]["record"] = decode_record(msgspec.json.encode(stored["lock"]["record"]).decode(), path)
        solved = convert(stored, Solved, str(path))
    except (OSError, ValueError, KeyError, TypeError, UsageError):
        return None
    is_whole = all(package.path.exists() for package in solved.lock.packages if package.path)
    return solved if is_whole and 0 <= time.time() - solved.when < KEPT_SECONDS else None


def remember(path: Path, lock: Lock, notes: Sequence[str]) -> None:
    stored = msgspec.structs.asdict(lock) | {"record": lock.record and msgspec.Raw(encode_record(lock.record))}
    with contextlib.suppress(OSError):  # it only saves time
        write_file(path, msgspec.json.encode({"lock": stored, "notes": notes, "when": time.time()}).decode())
