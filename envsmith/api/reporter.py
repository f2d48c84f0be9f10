"""How a workflow tells its front end what it is doing, and asks it questions."""

import contextlib
from collections.abc import Callable
from contextlib import AbstractContextManager

Note = Callable[[str], None]


class Reporter:
    """This one shows nothing and answers yes. A front end overrides the methods that it needs."""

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

    def step(self, title: str) -> AbstractContextManager[object]:
        """Surrounds work that takes a while."""
        return contextlib.nullcontext()

    def show(self, result: object) -> None:
        """An intermediate result, such as a `Plan`, a `Check` or a `Proposal`."""

    def confirm(self, question: str) -> None:
        """Return to go ahead, or raise `EnvsmithError` to stop with nothing changed."""


SILENT = Reporter()
