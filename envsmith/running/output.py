"""Keeps the start and the end of what a command printed, however much that was."""

import os
import select
from typing import IO

HEAD = 64 << 10  # the first lines name the card and the libraries
TAIL = 256 << 10
_GAP = b"\n...\n"


class Excerpt(bytearray):
    def add(self, data: bytes) -> None:
        self.extend(data)
        if len(self) > HEAD + len(_GAP) + TAIL:
            self[HEAD:-TAIL] = _GAP

    def text(self) -> str:
        return self.decode(errors="replace")


def excerpt_of(file: IO[bytes], start: int = 0) -> str:
    """Return the start and the end of what a file holds from `start` on."""
    file.seek(start)
    excerpt = Excerpt(file.read(HEAD))
    file.seek(max(file.tell(), os.fstat(file.fileno()).st_size - 2 * TAIL))
    excerpt.add(file.read(2 * TAIL))
    return excerpt.text()


def write_all(target: int, data: bytes) -> None:
    view = memoryview(data)
    while view:
        try:
            view = view[os.write(target, view) :]
        except BlockingIOError:  # another program that shares the stream made it non-blocking
            select.select([], [target], [])
