"""Checks the characters in an environment's path.

Installers paste the path, with no escaping, into shell scripts, Perl and Python's own configuration.
"""

import os
import re
from pathlib import Path

from envsmith.model.errors import UsageError

_NOT_TEXT = r"\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff"  # control characters, and bytes that are not UTF-8
_IN_VENV = re.compile(rf"""[{_NOT_TEXT}"`$\\:]""")  # uv quotes the path, but a shell's prompt expands it
_IN_CONDA = re.compile(rf"""[{_NOT_TEXT}"`$\\:';&|<>]""")
# cmd and PowerShell expand these even in double quotes. A share's name may end in $.
_ON_WINDOWS = re.compile(rf"""[{_NOT_TEXT}"`%!^;|<>]|\$(?!\\)""")


def path_problem(path: str, venv: bool, windows: bool = os.name == "nt") -> str | None:
    """Return why an environment cannot work at this path, if it cannot."""
    if not (found := (_ON_WINDOWS if windows else _IN_VENV if venv else _IN_CONDA).search(path)):
        return None
    if found[0] == (";" if windows else ":"):
        return f"{path} has a {found[0]!r}, so it cannot go on PATH"
    shown = path if path.isprintable() else ascii(path)
    return f"{shown} has the character {found[0]!a}, which breaks the scripts that packages install"


def check_path(path: Path, venv: bool) -> None:
    if problem := path_problem(str(path), venv) or path_problem(os.path.realpath(path), venv):
        raise UsageError(problem, "Give a path without it. ENVSMITH_HOME moves envsmith's own folders")
