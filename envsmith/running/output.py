"""Keeps the start and the end of what a command printed, however much that was."""

import os
from typing import IO

HEAD = 64 << 10  # the first lines name the card and the libraries
TAIL = 256 << 10


class Excerpt:
    def __init__(self) -> None:
        self._head = b""
        self._tail = bytearray()
        self._gap = False

    def add(self, data: bytes) -> None:
        room = HEAD - len(self._head)
        self._head += data[:room]
        self._tail += data[room:]
        if len(self._tail) > TAIL:
            del self._tail[:-TAIL]
            self._gap = True

    def text(self) -> str:
        return (self._head + b"\n...\n" * self._gap + self._tail).decode(errors="replace")


def excerpt_of(file: IO[bytes], start: int = 0) -> str:
    """The same for what a file holds from `start` on."""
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
            import select

            select.select([], [target], [])
