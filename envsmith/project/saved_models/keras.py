"""Reads Keras's .h5 and .keras files."""

import re
from fnmatch import fnmatchcase
from typing import IO
from zipfile import ZipFile

import msgspec
from msgspec.structs import replace

from envsmith.project.saved_models.bytecode import lambda_pythons
from envsmith.project.saved_models.needs import HEAD_BYTES, VERSION, SavedModel, table

HDF5_MAGIC = b"\x89HDF"

_HEAP_VERSION = re.compile(rb"([\x05-\x0a])\0{7}([123]\.\d{1,2}\.\d{1,2}(?:-tf)?)")  # a string, after its length


def read_hdf5(file: IO[bytes]) -> SavedModel:
    head = file.read(HEAD_BYTES)
    versions = (found[2] for found in _HEAP_VERSION.finditer(head) if len(found[2]) == found[1][0])
    return _model(next(versions, b"").decode() if b"keras_version" in head else "", head)


def read_archive(archive: ZipFile) -> SavedModel:
    metadata, config = (archive.open(name).read(HEAD_BYTES) for name in ("metadata.json", "config.json"))
    return _model(str(msgspec.json.decode(metadata, type=dict[str, object]).get("keras_version")), config)


def _model(version: str, config: bytes) -> SavedModel:
    if not (found := VERSION.match(version)):
        raise ValueError("it does not say which release of Keras wrote it")
    loader = next(loader for loader in table().keras if fnmatchcase(found[0], loader.pattern))
    return replace(loader.model("Keras", found[0]), pythons=lambda_pythons(config))
