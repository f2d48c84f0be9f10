"""The reporter of the command line."""

import functools
import sys
from contextlib import AbstractContextManager

from envsmith.api.reporter import Reporter
from envsmith.cli.render import console


@functools.singledispatch
def render(result: object, reporter: "ConsoleReporter") -> None:
    """Print a result. Each render module registers the types that it can print."""
    raise NotImplementedError(f"No imported module renders {type(result).__name__}")


class ConsoleReporter(Reporter):
    """Prints to the terminal. With --json, results go to standard error, which leaves standard output to the JSON."""

    def __init__(self, as_json: bool = False, yes: bool = False) -> None:
        super().__init__(console.note)
        self.as_json = as_json
        self.yes = yes
        self.progress = sys.stderr.isatty()

    def say(self, *pieces: console.Piece) -> None:
        console.say(*pieces, err=self.as_json)

    def warn(self, text: str) -> None:
        console.warn(text)

    def step(self, title: str) -> AbstractContextManager[object]:
        return console.working(title)

    def show(self, result: object) -> None:
        render(result, self)

    def confirm(self, question: str) -> None:
        console.confirm(question, self.yes)


@render.register
def _render_text(text: str, reporter: ConsoleReporter) -> None:
    reporter.say(text)
