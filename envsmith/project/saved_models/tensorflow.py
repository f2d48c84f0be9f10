"""Reads TensorFlow's SavedModels, checkpoints and frozen graphs."""

import io
from fnmatch import fnmatchcase
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from envsmith.project.saved_models.bytecode import lambda_pythons
from envsmith.project.saved_models.needs import HEAD_BYTES, VERSION, SavedModel, table
from envsmith.project.saved_models.protobuf import Message
from envsmith.util.files import read_or_empty

_INDEX_MAGIC = bytes.fromhex("57fb808b247547db")  # it ends the file
_OBJECT_GRAPH = b"CHECKPOINTABLE_OBJECT_GRAPH"
# Paths of protobuf fields to tensorflow_version, in a MetaGraphDef and in a SavedModel.
_VERSION_FIELDS = {".meta": (1, 5), ".pb": (2, 1, 5)}


def read(file: IO[bytes], path: Path) -> SavedModel:
    root, suffix = Message.of(file), path.suffix.lower()
    file.seek(-min(root.end, len(_INDEX_MAGIC)), io.SEEK_END)
    if file.read() == _INDEX_MAGIC:
        file.seek(0)
        if _OBJECT_GRAPH in file.read(HEAD_BYTES):
            return table().unversioned["object_checkpoint"].model("TensorFlow")
        return table().unversioned["checkpoint"].model("TensorFlow 1")
    if suffix in _VERSION_FIELDS and (found := VERSION.match(root.child(*_VERSION_FIELDS[suffix]).text())):
        loader = next(loader for loader in table().tensorflow if fnmatchcase(found[0], loader.pattern))
        layers = path.with_name("keras_metadata.pb")
        config = read_or_empty(layers, HEAD_BYTES) if path.name == "saved_model.pb" and layers.is_file() else b""
        return replace(loader.model("TensorFlow", found[0]), pythons=lambda_pythons(config))
    if suffix == ".pb" and root.child(1, 2).text().isidentifier():  # a GraphDef, whose first node names its op
        # TensorFlow 1 leaves the graph's version out when it freezes one.
        major = 1 if root.child(4).integer(1) <= table().last_graph_version_1 else 2
        return table().unversioned[f"graph_{major}"].model(f"TensorFlow {major}")
    raise ValueError("it does not say which release wrote it")
