"""Keeps the start and the end of what a command printed, however much that was."""

import os
import select
from typing import IO

HEAD = 64 << 10  # the first lines name the card and the libraries
TAIL = 256 << 10


class Excerpt:
    def __init__(self) -> None:
        self._head = b""
        self._tail = bytearray()
        self._gap = b""

    def add(self, data: bytes) -> None:
        free = HEAD - len(self._head)
        self._head += data[:free]
        self._tail += data[free:]
        if len(self._tail) > TAIL:
            del self._tail[:-TAIL]
            self._gap = b"\n...\n"

    def text(self) -> str:
        return (self._head + self._gap + self._tail).decode(errors="replace")


def excerpt_of(file: IO[bytes], start: int = 0) -> str:
    """Return the start and the end of what a file holds from `start` on."""
    excerpt = Excerpt()
    file.seek(start)
    excerpt.add(file.read(HEAD))
    file.seek(max(file.tell(), os.fstat(file.fileno()).st_size - TAIL - 1))
    excerpt.add(file.read(TAIL + 1))
    return excerpt.text()


def write_all(target: int, data: bytes) -> None:
    view = memoryview(data)
    while view:
        try:
            view = view[os.write(target, view) :]
        except BlockingIOError:  # another program that shares the stream made it non-blocking
            select.select([], [target], [])
