"""Remembers the lock of each request for a while, so that a repeated one needs no solve."""

import contextlib
import hashlib
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from envsmith import store
from envsmith.formats.lock_record import lock_from_json, lock_to_json
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.schema import Value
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


def recall(path: Path | None) -> Solved | None:
    if not path:
        return None
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=dict[str, Any])
        solved = Solved(lock_from_json(stored["lock"], path), tuple(stored["notes"]), float(stored["when"]))
    except (OSError, ValueError, KeyError, TypeError, AttributeError, msgspec.DecodeError, UsageError):
        return None
    if not 0 <= time.time() - solved.when < KEPT_SECONDS:
        return None
    return solved if all(package.path.exists() for package in solved.lock.packages if package.path) else None


def remember(path: Path | None, lock: Lock, notes: Sequence[str]) -> None:
    with contextlib.suppress(OSError):  # it only saves time
        if path:
            stored = {"lock": lock_to_json(lock), "notes": notes, "when": time.time()}
            write_file(path, msgspec.json.encode(stored).decode())
