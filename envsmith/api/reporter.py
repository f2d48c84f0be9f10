"""How a workflow tells its front end what it is doing, and asks it questions."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from envsmith.model.change import Change, Difference
    from envsmith.model.finding import Finding
    from envsmith.model.plan import Plan
    from envsmith.verify import Check, Proof

Note = Callable[[str], None]


class Reporter:
    """This one shows nothing, confirms every change and trusts no unknown package. A front end overrides it."""

    progress = False  # whether the installers may draw their own bars on standard error

    def __init__(self, note: Note | None = None) -> None:
        self._note = note

    def note(self, text: str) -> None:
        """An assumption or a substitution."""
        if self._note:
            self._note(text)

    def warn(self, text: str) -> None:
        """Something that the user may have to act on."""
        self.note(text)

    def notes(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.note(text)

    def warnings(self, texts: Iterable[str]) -> None:
        for text in texts:
            self.warn(text)

    def step(self, title: str) -> AbstractContextManager[object]:
        """Surrounds work that takes a while."""
        return nullcontext()

    def status(self, text: str) -> None:
        """What is happening now."""

    def show(self, text: str) -> None:
        """A line of the result."""

    def show_plan(self, plan: Plan) -> None:
        """What is about to be solved."""

    def show_changes(self, heading: str, changes: Sequence[Change]) -> None:
        """What is about to be changed."""

    def show_findings(self, findings: Sequence[Finding], *, to_fix: Collection[str] = (), fatal: bool = False) -> None:
        """What is wrong. `to_fix` has the ids of those that the user must fix, and `fatal` ones stop the command."""

    def show_check(self, check: Check) -> None:
        """A check of `verify` that has ended."""

    def show_proof(self, proof: Proof) -> None:
        """The result of all the checks."""

    def show_undo(self, packages: Sequence[Difference], files: Mapping[str, str]) -> None:
        """What `undo` would take back: the packages, and each file that was added, changed or deleted since."""

    def confirm(self, question: str) -> None:
        """Return to go ahead, or raise `EnvsmithError` to stop with nothing changed."""

    def ask(self, question: str) -> bool:
        """Return whether to install a package that may be a stranger's. Only a person should say yes."""
        return False


SILENT = Reporter()


def shorten_list(names: Sequence[str], most: int) -> str:
    """Return the first names, and how many more there are."""
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")
