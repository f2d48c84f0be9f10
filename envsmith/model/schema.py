"""Turns outside data into frozen, typed values, and says which key was wrong."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from envsmith.model.errors import UsageError, nearest

T = TypeVar("T")


class Value(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base class of envsmith's immutable values."""


def convert(data: object, schema: type[T], origin: str, *hints: str) -> T:
    """Check `data`, which was read from `origin`, against `schema`."""
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        if unknown := re.search(r"unknown field `(.*?)`|Invalid enum value '(.*?)'", str(error)):
            close = nearest(unknown[1] or unknown[2] or "", _valid_words(msgspec.json.schema(schema), bool(unknown[1])))
            hints = (f"The nearest valid {'keys' if unknown[1] else 'values'} are {', '.join(close)}", *hints)
        raise UsageError(f"{origin}: {error}", *hints) from error


def read_json(path: Path, schema: type[T]) -> T | None:
    """Return None if the file is missing, unreadable or not of this form."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=schema)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def _valid_words(node: Any, keys: bool) -> Iterator[str]:
    """Yield every key, or every enumerated value, in a JSON schema."""
    if isinstance(node, dict):
        yield from map(str, node.get("properties" if keys else "enum", ()))
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _valid_words(child, keys)
