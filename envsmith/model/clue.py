"""What was concluded from a project, and from where."""

from collections.abc import Iterable
from datetime import date

from envsmith.model.schema import Value


class Clue(Value, frozen=True):
    fact: str  # "TensorFlow below 2.0"
    source: str  # "model.py:12 uses tensorflow.contrib"

    def __str__(self) -> str:
        return f"{self.fact}: {self.source}"


class Inferred(Value, frozen=True):
    """The parts of a request that nobody wrote down. A solve gives up any of them before it fails."""

    day: date | None = None  # wheels from after it are avoided
    days: dict[str, date] = {}  # an earlier day for some distributions, which is tried first
    ranges: dict[str, str] = {}  # by distribution
    packages: tuple[str, ...] = ()  # the names of those in the request that only the code asks for
    is_export: bool = False  # the file lists all that was installed, and so more than the project needs
    unbuilt: tuple[str, ...] = ()  # the packages whose source failed to build in an install
    moved: tuple[str, ...] = ()  # the names of the pins that a solve has moved to settle a clash


class Unresolved(Value, frozen=True):
    """A name that the code uses, and that an environment lacks."""

    name: str
    source: str  # its first use in one file
    problem: str
    missing_module: str = ""  # the one that could not be found, which may be a library's own import


def sources_by_problem(unresolved: Iterable[Unresolved]) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for miss in unresolved:
        grouped.setdefault(miss.problem, []).append(miss.source)
    return grouped
