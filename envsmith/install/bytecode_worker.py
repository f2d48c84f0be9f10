"""Gives source files their bytecode, from a shared folder where it can. The environment's own Python (3.6 up) runs it.

Usage: python bytecode_worker.py SHARED ROOT, with a JSON list of paths from ROOT on standard input.

Bytecode is filed under a hash of the source and its path from ROOT, so it is never that of other code. That path is the
only one in it, and an import puts the real one in its place. Files are replaced, never written to: they are hard links.
"""

import hashlib
import json
import marshal
import os
import struct
import sys
import warnings
from importlib.util import MAGIC_NUMBER, cache_from_source

FLAGS = b"\0\0\0\0" if sys.hexversion >= 0x03070000 else b""  # none: the source's time and size say if it is current


def read(path: str, count: int = -1) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(count)
    except FileNotFoundError:
        return b""


def write(path: str, data: bytes, like: str = "") -> None:
    """Replace `path` by a link to `like`, or else by a file that holds `data`."""
    partial = f"{path}.{os.urandom(8).hex()}.partial"
    try:
        try:
            os.link(like, partial)
        except OSError:
            with open(partial, "xb") as file:
                file.write(data)
        os.replace(partial, path)
    finally:
        if os.path.lexists(partial):
            os.unlink(partial)


def stored_code(data: bytes, start: int) -> bytes:
    """Return a stored file's code, or nothing if it fails the hash at the file's end, which an import ignores."""
    code, digest = data[start:-32], data[-32:]
    return code if hashlib.sha256(code).digest() == digest else b""


def provide(shared: str, root: str, name: str) -> None:
    source = os.path.join(root, name)
    info, target = os.stat(source), cache_from_source(source)
    header = MAGIC_NUMBER + FLAGS + struct.pack("<II", int(info.st_mtime) & 0xFFFFFFFF, info.st_size & 0xFFFFFFFF)
    present = read(target, len(header))
    if present == header or (FLAGS and present[:5] == MAGIC_NUMBER + b"\3"):  # that one is checked by the source's hash
        return
    text = read(source)
    stored = os.path.join(shared, hashlib.sha256(os.fsencode(name) + b"\0" + text).hexdigest()[:40] + ".pyc")
    data = read(stored)
    code = stored_code(data, len(header))
    if not code or not data.startswith(header):
        code = code or marshal.dumps(compile(text, name, "exec", dont_inherit=True))
        data = header + code + hashlib.sha256(code).digest()
        write(stored, data)
    try:
        os.link(stored, target)
    except OSError:  # it has no folder yet, is there already, or is on another filesystem
        os.makedirs(os.path.dirname(target), exist_ok=True)
        write(target, data, like=stored)


def main() -> None:
    warnings.simplefilter("ignore")
    shared = os.path.join(sys.argv[1], f"{sys.implementation.cache_tag}-{sys.hexversion:x}")
    os.makedirs(shared, exist_ok=True)
    for name in json.load(sys.stdin):
        try:  # noqa: SIM105
            provide(shared, sys.argv[2], name)
        except (SyntaxError, ValueError, RecursionError, MemoryError, FileNotFoundError, PermissionError):
            pass  # such as a template, a link to nothing, or a path too long for Windows


if __name__ == "__main__":
    main()
