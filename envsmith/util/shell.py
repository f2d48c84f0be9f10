"""Writes commands for people to paste."""

import os
import re
import shlex
from collections.abc import Iterable


def command_line(words: Iterable[str | os.PathLike[str]], windows: bool = os.name == "nt") -> str:
    """Quote for the shells of one system. On Windows double quotes are the form that cmd and PowerShell share."""
    texts = [os.fspath(word) for word in words]
    if not windows:
        return shlex.join(texts)
    line = " ".join(word if re.fullmatch(r"[\w./\\:+-]+", word) else f'"{word}"' for word in texts)
    # PowerShell runs a quoted program only after an &, which cmd refuses. Only cmd sets PROMPT.
    return f"& {line}" if line.startswith('"') and "PROMPT" not in os.environ else line
