"""Chooses the hint for a failed download, from matrices/network_failures.yaml."""

import re

from envsmith import store
from envsmith.model.command import command
from envsmith.model.resources import read_table
from envsmith.model.schema import Value

NETWORK_HINT = "Check the connection. A mirror, a proxy or a certificate goes in .condarc or in pip's settings"
_UNKNOWN_HINT = "envsmith does not know this cause. If the message above does not say what to change, report it"


class _Failure(Value, frozen=True):
    patterns: tuple[str, ...]
    hint: str = NETWORK_HINT
    interrupted: bool = False
    local: bool = False


def hint_for_failure(output: str, offline: bool = False) -> str:
    """Return the next step for the error output of uv, rattler, git or requests."""
    if store.is_full(output):
        return store.ROOM_HINT
    if offline and not _classify(output).local:
        return f"{command('fetch')} stores all that a lock needs, where there is a connection"
    return _classify(output).hint.format(upgrade=command("lock", upgrade=True))


def was_interrupted(output: str) -> bool:
    """Return whether the connection dropped, so that another try may work."""
    return not store.is_full(output) and _classify(output).interrupted


def _classify(output: str) -> _Failure:
    for failure in read_table("network_failures.yaml", tuple[_Failure, ...]):
        if re.search("|".join(failure.patterns), output, re.IGNORECASE):
            return failure
    return _Failure((), _UNKNOWN_HINT)
