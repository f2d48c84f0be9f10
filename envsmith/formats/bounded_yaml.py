"""Loads YAML that anyone may have written: no objects, no guessed types, and bounded work."""

from typing import Any

import yaml

from envsmith.model.errors import UsageError
from envsmith.model.resources import YamlLoader

MAX_DEPTH = 50
MAX_NODES = 1_000_000  # with aliases expanded; a lock of 10 MB has about half as many
_PLAIN_TAGS = {"!", "str", "int", "float", "bool", "null", "seq", "map"}
_HINT = "Correct the YAML. Indent with spaces, and put a space after each `-` and `:`"


class Located(str):
    """A scalar that knows its line."""

    line: int


def load_yaml(text: str, origin: str) -> Any:
    """Return dicts, lists and `Located` strings only, so 3.10 stays "3.10", or None if there is no document."""
    try:
        return _Builder(text, origin).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{origin}:{line}: {error.problem}", _HINT) from error
    except (yaml.YAMLError, UnicodeError) as error:
        forbidden = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, forbidden.start() if forbidden else 0) + 1
        raise UsageError(f"{origin}:{line}: a character that YAML does not allow", "Remove it") from error


class _Builder:
    """Builds from the parser's events, because PyYAML's own composer has no limits."""

    def __init__(self, text: str, origin: str) -> None:
        self.events = yaml.parse(text, YamlLoader)
        self.origin = origin
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.size = 0
        self.deepest = 0

    def document(self) -> Any:
        document = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent) and (value := self._value(next(self.events), 0)) != "":
                if document is not None:
                    raise self._error(event, "a second YAML document starts here", "Keep one document in the file")
                document = value
        return document

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._error(event, "an alias of nothing above it", "Quote a value that starts with `*`")
            value, size, height = self.anchors[event.anchor]
            self._count(event, size, depth + height)
            return value
        if event.tag and event.tag.removeprefix("tag:yaml.org,2002:") not in _PLAIN_TAGS:
            raise self._error(event, "YAML tags are not allowed", "Quote a value that starts with `!`")
        size_before, deepest_before, self.deepest = self.size, self.deepest, depth
        self._count(event, 1 + len(getattr(event, "value", "")) // 64, depth)
        if isinstance(event, yaml.ScalarEvent) and event.start_mark:
            value = Located(event.value)
            value.line = event.start_mark.line + 1
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append(self._value(item, depth + 1))
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self._value(event, depth)
            if not isinstance(key, str):
                raise self._error(event, "a key must be text", "Quote a value that starts with `{` or `[`")
            if key in mapping:
                raise self._error(event, f"the key {key[:40]!r} appears twice", "Merge the two")
            mapping[key] = self._value(next(self.events), depth)
        merged = mapping.pop("<<", [])
        for other in merged if isinstance(merged, list) else [merged]:
            if not isinstance(other, dict):
                raise self._error(event, "`<<` merges only mappings", _HINT)
            for key, value in other.items():
                mapping.setdefault(key, value)
        return mapping

    def _count(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} levels deep", "Flatten it")
        if self.size > MAX_NODES:
            raise self._error(event, f"more than {MAX_NODES:,} values, counting what aliases repeat", "Shorten it")

    def _error(self, event: Any, problem: str, hint: str) -> UsageError:
        return UsageError(f"{self.origin}:{event.start_mark.line + 1}: {problem}", hint)
