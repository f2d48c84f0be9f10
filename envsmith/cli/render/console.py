"""Prints to the terminal. Text is never read as markup, and no command is wrapped, so that it can be pasted."""

import contextlib
import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from envsmith.model.errors import EnvsmithError

Row = Sequence[str | None]
Piece = str | tuple[str, str]  # a text, or a text and its style

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(*pieces: Piece, err: bool = False) -> None:
    stream = sys.stderr if err else sys.stdout
    styled = [(piece, "") if isinstance(piece, str) else piece for piece in pieces]
    styled = [(_CONTROL.sub("?", text), style) for text, style in styled]
    if not stream.isatty():
        print("".join(text for text, _ in styled), file=stream, flush=True)
        return
    from rich.console import Console  # slow to import, and a pipe does not need it
    from rich.text import Text

    Console(file=stream, soft_wrap=True).print(Text.assemble(*styled))


def warn(text: str) -> None:
    say(("warning: ", "yellow"), text, err=True)


def table(rows: Iterable[Row], *, header: Sequence[str] = (), indent: str = "", err: bool = False) -> None:
    """Print rows in columns, with a dash for None. With no rows, print nothing."""
    lines: list[Sequence[str]] = [["-" if cell is None else cell for cell in row] for row in rows]
    lines = [header, *lines] if header and lines else lines
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        text = "  ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)).rstrip()
        say(indent, (text, "bold" if line is header else ""), err=err)


def facts(rows: Sequence[tuple[str, str]], *, err: bool = False) -> None:
    """Print labelled sentences. On a terminal they are wrapped between words, under their own column."""
    if (sys.stderr if err else sys.stdout).isatty():
        width = max(shutil.get_terminal_size().columns - max(len(label) for label, _ in rows) - 6, 30)
        wrapped = [
            (label, textwrap.wrap(text, width, break_on_hyphens=False, subsequent_indent="  ")) for label, text in rows
        ]
        rows = [("" if index else label, line) for label, lines in wrapped for index, line in enumerate(lines)]
    table(rows, indent="  ", err=err)


def print_json(value: object) -> None:
    import msgspec  # --help starts quicker without it

    print(json.dumps(msgspec.to_builtins(value), indent=2))  # ASCII, which survives any code page


@contextlib.contextmanager
def working(text: str) -> Iterator[None]:
    """Show a spinner on a terminal, and a line in a log."""
    if not sys.stderr.isatty():
        say(f"{text}...", err=True)
        yield
        return
    from rich.console import Console  # slow to import, and a pipe does not need it
    from rich.text import Text

    with Console(stderr=True).status(Text(text)):
        yield


def size(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"


def show_error(error: EnvsmithError, as_json: bool) -> None:
    say(("error: ", "bold red"), error.message, err=True)
    if error.hints:
        say(err=True)
    for hint in error.hints:
        say(("hint: ", "cyan"), hint, err=True)
    if as_json:
        print_json({"error": error.message, "hints": error.hints})
