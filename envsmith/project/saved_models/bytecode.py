"""Tells which Pythons can run the functions of Lambda layers. Keras stores them marshalled, with no version."""

import binascii
import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from envsmith.project.saved_models.needs import Bytecode, table

MAX_FUNCTIONS = 1000

# JSON strings that start as a code object does: its type, and then a small number of arguments.
_BASE64 = rb'"[4Y]w[A-Za-z]AAA[\w+/=\\]+"'
_ESCAPED = rb'"(?:c|\\u00e3)\\u000\d(?:\\u0000){3}(?:[^"\\]|\\.)+"'  # early Keras 2 had no base64
_FUNCTION = re.compile(rb"%b|%b" % (_BASE64, _ESCAPED))


def lambda_pythons(config: bytes) -> list[str] | None:
    """Return the Pythons that take every function in a model's JSON, or None if it has no function."""
    if b'"Lambda"' not in config:
        return None
    texts = dict.fromkeys(json.loads(found[0]) for found in islice(_FUNCTION.finditer(config), MAX_FUNCTIONS))
    functions = [text.encode("raw_unicode_escape") if "\0" in text else binascii.a2b_base64(text) for text in texts]
    if not functions:
        return None
    return [python for python, row in table().bytecode.items() if all(could_write(row, data) for data in functions)]


def could_write(python: Bytecode, data: bytes) -> bool:
    """Return whether a marshalled code object, and those inside it, have that Python's layout and instructions."""
    # A code object is its type, some small numbers, its flags, and then its instructions as bytes with a length.
    header = rb"(?s)[c\xe3](?:..\0\0){%d}....[s\xf3](..\0\0)" % (python.header - 1)
    starts = list(islice(re.finditer(header, data), MAX_FUNCTIONS))
    codes = [data[start.end() : start.end() + int.from_bytes(start[1], "little")] for start in starts]
    if not starts or starts[0].start() or not all(_is_valid(python, code) for code in codes):
        return False
    return python.lines_cover_code in (None, any(sum(lines[::2]) == len(codes[0]) for lines in _line_tables(data)))


def _is_valid(python: Bytecode, code: bytes) -> bool:
    instructions = set(_instructions(python, code))
    known = _opcodes(python.opcodes).issuperset(opcode for opcode, _ in instructions)
    return known and instructions.issuperset(python.always) and instructions.isdisjoint(python.never)


def _instructions(python: Bytecode, code: bytes) -> Iterator[tuple[int, int]]:
    """Yield each opcode with its argument. Caches that are not the empty ones expected come out as opcode 0."""
    position = 0
    while position + 1 < len(code):
        opcode, argument = code[position : position + 2]
        yield opcode, argument
        caches = bytes(2 * python.caches.get(opcode, 0))
        if not code.startswith(caches, position + 2):
            yield 0, 0
        position += 2 + len(caches)


@cache
def _opcodes(ranges: str) -> frozenset[int]:
    ends = (text.split("-") for text in ranges.split())
    return frozenset(opcode for pair in ends for opcode in range(int(pair[0]), int(pair[-1]) + 1))


def _line_tables(data: bytes) -> list[bytes]:
    """Return the last field, which up to Python 3.10 is the table of lines, or else all that it may refer to."""
    starts = islice(re.finditer(rb"(?s)[s\xf3](?=(..\0\0))", data), MAX_FUNCTIONS)
    spans = [(start.end(1), start.end(1) + int.from_bytes(start[1], "little")) for start in starts]
    return [data[start:end] for start, end in [span for span in spans if span[1] == len(data)][:1] or spans]
