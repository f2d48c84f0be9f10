"""Lines of input, the limits on them, and the errors that point at them."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from envsmith.model.errors import UsageError
from envsmith.model.requirement import Requirement
from envsmith.model.text import WRONG_FILE_HINT
from envsmith.util.credentials import redact

MAX_ENTRIES = 20_000  # the largest environments have about a thousand
MAX_LINES = 500_000

RELOCK_HINT = "Write the lock again with the program that made it"


class Line(NamedTuple):
    origin: str  # "requirements.txt:12"
    text: str

    @property
    def is_comment(self) -> bool:
        """Whether it is a comment, or the title that mamba prints above a listing."""
        return self.text.lower().startswith(("#", "list of packages in environment"))

    def part(self, text: str) -> "Line":
        """Return other text with the same origin."""
        return Line(self.origin, text)

    def without_comment(self) -> "Line":
        return self.part(self.text.partition(" #")[0].strip())


def unreadable(line: Line, expected: str, *hints: str) -> UsageError:
    """Return the error `ORIGIN: 'TEXT' is not EXPECTED`, with the text shortened and without credentials."""
    shown = redact(line.text.strip()[:2000])
    shown = shown if len(shown) <= 80 else f"{shown[:77]}..."
    return UsageError(f"{line.origin}: {shown!r} is not {expected}", *(hints or ["Correct or remove it"]))


def bounded(requirements: Iterable[Requirement]) -> tuple[Requirement, ...]:
    """Collect the requirements, and stop with an error as soon as there are too many."""
    found = tuple(islice(requirements, MAX_ENTRIES + 1))
    if len(found) > MAX_ENTRIES:
        raise too_many(found[-1].origin)
    return found


def too_many(origin: str) -> UsageError:
    return UsageError(f"{origin}: more than {MAX_ENTRIES:,} entries", WRONG_FILE_HINT)
