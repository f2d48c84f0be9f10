"""Reads which release wrote a saved model, and what it needs. Nothing in it is unpickled or loaded."""

import io
import pickletools
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import IO

import msgspec

from envsmith.model.errors import UsageError
from envsmith.model.resources import read_table
from envsmith.model.schema import Value
from envsmith.model.text import WRONG_FILE_HINT
from envsmith.util.versions import series_of

HEAD_BYTES = 32 * 1024 * 1024
MAX_FIELDS = 100_000

_HDF5 = b"\x89HDF"
_OLD_TORCH = b"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46"
_HEAP_VERSION = re.compile(rb"([\x05-\x0a])\0{7}([123]\.\d{1,2}\.\d{1,2}(?:-tf)?)")  # a string, after its length
_VERSION = re.compile(r"\d{1,2}\.\d{1,2}\.\d{1,3}(-tf)?")
_TORCH_OWN = ("torch", "collections", "__builtin__", "builtins", "_codecs")


class SavedModel(Value, frozen=True):
    writer: str  # "Keras 2.4.0"
    needs: Sequence[str]  # requirements
    prefers: str | None = None  # a pin, of which the nearest release that fits will do
    classes: Sequence[str] = ()  # the dotted names that loading imports
    has_code: bool = False  # a Lambda layer, which is stored as one Python's bytecode


class _KerasRow(Value, frozen=True):
    pattern: str
    needs: tuple[str, ...]
    prefers: str = ""


class _Table(Value, frozen=True):
    source: str
    keras: tuple[_KerasRow, ...]
    weights_only: str


def read_model(path: Path) -> SavedModel:
    try:
        with path.open("rb") as file:
            return _read(file, path.suffix.lower())
    except (OSError, ValueError, KeyError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile) as error:
        why = getattr(error, "strerror", None) or str(error)[:200]
        raise UsageError(f"{path} cannot be read as a saved model: {why}", WRONG_FILE_HINT) from error


def _read(file: IO[bytes], suffix: str) -> SavedModel:
    start = file.read(len(_OLD_TORCH))
    file.seek(0)
    if start.startswith(_HDF5):
        head = file.read(HEAD_BYTES)
        versions = (found[2] for found in _HEAP_VERSION.finditer(head) if len(found[2]) == found[1][0])
        return _from_keras(next(versions, b"").decode() if b"keras_version" in head else "", head)
    if start == _OLD_TORCH:
        return _from_torch(io.BytesIO(file.read(HEAD_BYTES)), pickles=4)  # three short ones come first
    if start.startswith(b"PK"):
        archive = zipfile.ZipFile(file)
        if name := next((name for name in archive.namelist() if name.endswith("/data.pkl")), None):
            return _from_torch(io.BytesIO(archive.open(name).read(HEAD_BYTES)), pickles=1)
        metadata, config = (archive.open(name).read(HEAD_BYTES) for name in ("metadata.json", "config.json"))
        return _from_keras(str(msgspec.json.decode(metadata, type=dict[str, object]).get("keras_version")), config)
    # The path of protobuf fields to tensorflow_version, in a MetaGraphDef or a SavedModel.
    version = _field(file, {".meta": (1, 5), ".pb": (2, 1, 5)}.get(suffix, ())).decode(errors="replace")
    if not (found := _VERSION.match(version)):
        raise ValueError("it does not say which release wrote it")
    series = series_of(found[0])
    # TensorFlow 1's graphs may hold ops of tf.contrib, and Keras 3 loads no SavedModel.
    ceiling = ",<2" if series.startswith("1.") else ",<2.16" if re.fullmatch(r"2\.(\d|1[0-5])", series) else ""
    return SavedModel(f"TensorFlow {found[0]}", [f"tensorflow>={series}{ceiling}"], f"tensorflow=={series}.*")


def _from_keras(version: str, config: bytes) -> SavedModel:
    if not (found := _VERSION.match(version)):
        raise ValueError("it does not say which release of Keras wrote it")
    row = next(row for row in _table().keras if fnmatchcase(found[0], row.pattern))
    *needs, prefers = (text.format(version=found[0], series=series_of(found[0])) for text in (*row.needs, row.prefers))
    return SavedModel(f"Keras {found[0]}", needs, prefers or None, has_code=b'"class_name": "Lambda"' in config)


def _from_torch(data: IO[bytes], pickles: int) -> SavedModel:
    classes, texts = dict[str, None](), ["", ""]
    for _ in range(pickles):
        for opcode, argument, _ in pickletools.genops(data):
            if opcode.name == "GLOBAL":
                classes[str(argument).replace(" ", ".")] = None
            elif "UNICODE" in opcode.name:
                texts.append(str(argument))
    needs, writer = ["torch"], "PyTorch"
    if "pytorch-lightning_version" in texts[:-1]:
        version = texts[texts.index("pytorch-lightning_version") + 1]
        if found := _VERSION.match(version):
            needs, writer = ["torch", f"pytorch-lightning=={series_of(found[0])}.*"], f"Lightning {found[0]}"
    if any(name.partition(".")[0] not in _TORCH_OWN for name in classes):
        needs[0] += f"<{_table().weights_only}"
    return SavedModel(writer, needs, classes=[name for name in classes if re.fullmatch(r"\w+(\.\w+)+", name)])


def _table() -> _Table:
    return read_table("saved_models.yaml", _Table)


def _field(file: IO[bytes], path: Sequence[int]) -> bytes:
    """Return the start of a nested protobuf field, or nothing. The fields before it are skipped, not read."""
    size = file.seek(0, io.SEEK_END) if path else 0
    file.seek(0)
    for number in path:
        size = next((length for found, length in _messages(file, file.tell() + size) if found == number), 0)
    return file.read(min(size, 100))


def _messages(file: IO[bytes], end: int) -> Iterator[tuple[int, int]]:
    """Yield the number and the length of each field that has a length, with the file at its start."""
    for _ in range(MAX_FIELDS):
        if file.tell() >= end:
            return
        number, kind = divmod(_varint(file), 8)
        length = _varint(file) if kind in (0, 2) else 8 if kind == 1 else 4
        if kind == 2:
            yield number, min(length, end - file.tell())
        file.seek(min(length, end) if kind else 0, io.SEEK_CUR)


def _varint(file: IO[bytes]) -> int:
    value = 0
    for shift in range(0, 70, 7):
        byte = int.from_bytes(file.read(1), "little")
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return value
