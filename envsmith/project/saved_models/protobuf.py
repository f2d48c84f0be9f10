"""Reads a few fields of a protobuf file of any size. The others are skipped, not read."""

import io
from collections.abc import Iterator
from typing import IO, NamedTuple

MAX_FIELDS = 100_000
MAX_TEXT = 100

_VARINT, _BYTES = 0, 2
_FIXED_LENGTHS = {1: 8, 5: 4}


class Message(NamedTuple):
    """A part of a file. It is also how a string is stored."""

    file: IO[bytes]
    start: int
    end: int

    @classmethod
    def of(cls, file: IO[bytes]) -> "Message":
        return cls(file, 0, file.seek(0, io.SEEK_END))

    def children(self, number: int) -> Iterator["Message"]:
        return (value for found, value in self._values() if found == number and isinstance(value, Message))

    def child(self, *path: int) -> "Message":
        """Return the first message at a path of field numbers, or an empty one."""
        message = self
        for number in path:
            message = next(message.children(number), Message(self.file, 0, 0))
        return message

    def integer(self, number: int) -> int:
        return next((value for found, value in self._values() if found == number and isinstance(value, int)), 0)

    def text(self) -> str:
        self.file.seek(self.start)
        return self.file.read(min(self.end - self.start, MAX_TEXT)).decode(errors="replace")

    def _values(self) -> Iterator[tuple[int, "int | Message"]]:
        position = self.start
        for _ in range(MAX_FIELDS):
            if position >= self.end:
                return
            self.file.seek(position)
            number, kind = divmod(self._varint(), 8)
            value = self._varint() if kind in (_VARINT, _BYTES) else _FIXED_LENGTHS.get(kind)
            if not number or value is None:
                return
            start = self.file.tell()
            position = start if kind == _VARINT else start + value
            if position > self.end:
                return
            yield number, value if kind == _VARINT else Message(self.file, start, position)

    def _varint(self) -> int:
        value = 0
        for shift in range(0, 70, 7):
            byte = int.from_bytes(self.file.read(1), "little")
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value
