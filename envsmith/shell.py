"""Writes commands for people to paste."""

import os
import re
import shlex
from collections.abc import Iterable

from envsmith.errors import UsageError


def command_line(words: Iterable[str | os.PathLike[str]], windows: bool = os.name == "nt") -> str:
    """Quote for the shells of one system. On Windows double quotes are the form that cmd and PowerShell share."""
    texts = [os.fspath(word) for word in words]
    if not windows:
        return shlex.join(texts)
    line = " ".join(word if re.fullmatch(r"[\w./\\:+-]+", word) else f'"{word}"' for word in texts)
    # PowerShell runs a quoted program only after an &, which cmd refuses. Only cmd sets PROMPT.
    return f"& {line}" if line.startswith('"') and "PROMPT" not in os.environ else line


def split_command(text: str, windows: bool = os.name == "nt") -> tuple[str, ...]:
    """The words of a command that was given as one argument. On Windows a backslash is part of a path."""
    try:
        words = shlex.split(text.replace("\\", "\\\\") if windows else text)
    except ValueError as error:
        raise UsageError(f"{text!r} is not a command: {error}", 'Write it as "python train.py"') from error
    if not words or {"&&", "||", "|", ";", ">", "<"} & set(words):
        raise UsageError(f"{text!r} is not one command", 'Write it as "python train.py", or put it in a script')
    return tuple(words)


def check_one_line(text: str) -> None:
    """No quoting keeps a line break as text in every kind of file."""
    if text.splitlines() not in ([text], []):
        raise UsageError(f"{text!r} has a line break", "Write it on one line")
