"""Loads TOML that anyone may have written, with bounded work, and finds the lines that tomllib does not report."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar

import tomli

from envsmith.formats.pasted import Pasted
from envsmith.model.errors import UsageError
from envsmith.model.schema import convert
from envsmith.model.text import WRONG_FILE_HINT
from envsmith.util.credentials import redact

T = TypeVar("T")

TOML_HINT = "Correct the TOML"
MAX_DEPTH = 20
MAX_MARKS = 500_000  # about one for each key and each value; a lock of 10 MB has two thirds as many

# A comment or a string. Each may lack its end, so that no text is scanned twice.
_QUOTED = re.compile(r"""#.*|(["'])\1\1[\s\S]*?(?:\1{3,5}|\Z)|"[^"\n]*"?|'[^'\n]*'?""")
_LONG_KEY = re.compile(rf"(?:\.[^.,=\n]*){{{MAX_DEPTH}}}")
_LONG_WORD = re.compile(r"\b\w{2000}")
_KEY = re.compile(r"""\s*(\[*)([\w."' -]+)[]=]""")


class Toml:
    def __init__(self, pasted: Pasted, hint: str = TOML_HINT) -> None:
        self.pasted = pasted
        if problem := _exceeded_limit(pasted.text):
            raise UsageError(f"{pasted.path} {problem}", WRONG_FILE_HINT)
        try:
            self.data: dict[str, Any] = tomli.loads(pasted.text)
        except ValueError as error:
            line = re.search(r"at line (\d+)", str(error))
            where = f"{pasted.path}:{line[1] if line else len(pasted.texts)}"
            raise UsageError(f"{where}: {redact(str(error)[:200])}", hint) from error

    def get(self, key: str, schema: Any, default: T) -> T:
        """Return the value at a dotted key, checked against `schema`."""
        *tables, last = key.split(".")
        origin, table = f"{self.origin(key)}: {key}", self.data
        for name in tables:
            table = convert(table.get(name, {}), dict[str, Any], origin, TOML_HINT)
        return convert(table[last], schema, origin, TOML_HINT) if last in table else default

    def origin(self, key: str) -> str:
        """Return the file and line of a dotted key, or else of the nearest table around it."""
        return f"{self.pasted.path}:{self._line(key)}"

    def origins(self, key: str) -> Iterator[str]:
        """Yield the file and line of each string of an array, and then of the strings after it."""
        line = self._line(key)
        text = _unescaped("\n".join(self.pasted.texts[line - 1 :]).partition("=")[2])
        position = 0
        for found in _QUOTED.finditer(text):
            line += text.count("\n", position, found.start())
            position = found.start()
            if text[position] != "#":
                yield f"{self.pasted.path}:{line}"

    def _line(self, key: str) -> int:
        while key and key not in self._lines:
            key = key.rpartition(".")[0]
        return self._lines.get(key, 1)

    @cached_property
    def _lines(self) -> dict[str, int]:
        lines: dict[str, int] = {}
        table = ""
        for number, text in enumerate(self.pasted.texts, 1):
            if found := _KEY.match(text[:200]):
                key = re.sub(r"""["' ]""", "", found[2])
                lines.setdefault(key if found[1] else table + key, number)
                table = f"{key}." if found[1] else table
        return lines


def _unescaped(text: str) -> str:
    """Blank out escaped quotes, which do not end a string."""
    return text.replace("\\\\", "__").replace('\\"', "__")


def _exceeded_limit(text: str) -> str | None:
    """Describe the limit that the text exceeds. tomllib has none, and uses a kilobyte for each part of a key."""
    bare = _QUOTED.sub("s", _unescaped(text))
    if sum(map(bare.count, ",.=[{")) > MAX_MARKS:
        return f"has more than {MAX_MARKS:,} keys and values"
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in re.finditer(r"[][{}]", bare))
    if _LONG_KEY.search(bare) or any(depth > MAX_DEPTH for depth in depths):
        return f"is nested more than {MAX_DEPTH} levels deep"
    return "has a key or a number of 2,000 characters" if _LONG_WORD.search(bare) else None
