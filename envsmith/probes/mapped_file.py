"""Maps a binary file, and checks the bounds of every read."""

import mmap
import os
import stat
import struct
from contextlib import contextmanager
from typing import Any, Iterator, Tuple, Union


class Malformed(Exception):
    """The file's content is not valid. The message does not name the file."""


class MappedFile:
    """A file, or one slice of a fat file. Offsets count from the start of the slice."""

    def __init__(self, data: mmap.mmap, start: int, size: int) -> None:
        self.data = data
        self.start = start
        self.size = size

    def require(self, offset: int, size: int) -> None:
        if offset < 0 or size < 0 or offset + size > self.size:
            raise Malformed("it is cut short or damaged")

    def part(self, offset: int, size: int) -> "MappedFile":
        self.require(offset, size)
        return MappedFile(self.data, self.start + offset, size)

    def read(self, offset: int, size: int) -> bytes:
        self.require(offset, size)
        return self.data[self.start + offset : self.start + offset + size]

    def unpack(self, layout: str, offset: int) -> Tuple[Any, ...]:
        return struct.unpack(layout, self.read(offset, struct.calcsize(layout)))

    def table(self, layout: str, offset: int, count: int) -> Iterator[Tuple[Any, ...]]:
        return struct.iter_unpack(layout, self.read(offset, count * struct.calcsize(layout)))

    def records(self, layout: str, offset: int) -> Iterator[Tuple[Any, ...]]:
        """Yield the records of a table that ends with a record of zeros."""
        while any(self.unpack(layout, offset)):
            yield self.unpack(layout, offset)
            offset += struct.calcsize(layout)

    def string(self, offset: int) -> str:
        self.require(offset, 1)
        end = self.data.find(b"\0", self.start + offset, self.start + self.size)
        if end < 0:
            raise Malformed("a name in it has no end")
        return self.data[self.start + offset : end].decode(errors="replace")

    def release(self) -> None:
        """Give back the pages read so far, which would otherwise count as this process's memory."""
        if hasattr(mmap, "MADV_DONTNEED"):
            self.data.madvise(mmap.MADV_DONTNEED)


@contextmanager
def map_file(path: Union[str, "os.PathLike[str]"]) -> Iterator[MappedFile]:
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        raise Malformed("it is not a regular file")
    if not status.st_size:
        raise Malformed("it is empty")
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        yield MappedFile(data, 0, len(data))
