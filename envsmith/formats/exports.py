"""The old names, until their users have switched."""

from collections.abc import Iterator, Sequence

from envsmith.formats import exporters
from envsmith.formats.pylock import pylock_entry as pylock_entry
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan

FORMATS = exporters()


def losses(name: str, plans: Sequence[Plan], lock: Lock, filename: str) -> Iterator[str]:
    return FORMATS[name].losses(plans, lock, filename)
