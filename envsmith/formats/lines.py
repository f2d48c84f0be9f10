"""Lines of input, the limits on them, and the errors that point at them."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from envsmith.model.errors import UsageError
from envsmith.model.requirement import Requirement
from envsmith.util.credentials import redact

MAX_ENTRIES = 20_000  # the largest environments have about a thousand
MAX_LINES = 500_000


class Line(NamedTuple):
    origin: str  # "requirements.txt:12"
    text: str


def unreadable(line: Line, expected: str, *hints: str) -> UsageError:
    shown = redact(line.text.strip()[:2000])
    shown = shown if len(shown) <= 80 else f"{shown[:77]}..."
    return UsageError(f"{line.origin}: {shown!r} is not {expected}", *(hints or ["Correct or remove it"]))


def bounded(entries: Iterable[Requirement]) -> tuple[Requirement, ...]:
    found = tuple(islice(entries, MAX_ENTRIES + 1))
    if len(found) > MAX_ENTRIES:
        raise too_many(found[-1].origin)
    return found


def too_many(origin: str) -> UsageError:
    return UsageError(f"{origin}: more than {MAX_ENTRIES:,} entries", "Check that it is the file that you meant")
