"""Reads a .safetensors file, which names no release, and the config.json beside it, which does."""

import json
from pathlib import Path
from typing import IO, Any

import msgspec

from envsmith.project.saved_models.needs import HEAD_BYTES, VERSION, ModelNeed, SavedModel
from envsmith.util.files import read_or_empty
from envsmith.util.versions import series_of

_ARRAYS = {"tf": "tensorflow", "flax": "jax", "np": "numpy"}  # by the header's format. Any other is PyTorch's
_VERSION_KEYS = {"diffusers": "_diffusers_version", "transformers": "transformers_version"}


class _Header(msgspec.Struct):
    metadata: dict[str, str] | None = msgspec.field(name="__metadata__", default=None)


def read(file: IO[bytes], folder: Path) -> SavedModel:
    length = int.from_bytes(file.read(8), "little")
    if length > HEAD_BYTES:
        raise ValueError("it does not start with the length of a header")
    metadata = msgspec.json.decode(file.read(length), type=_Header).metadata or {}
    arrays = _ARRAYS.get(metadata.get("format", ""), "torch")
    needs = [ModelNeed("safetensors", "it is in that format"), ModelNeed(arrays, "its arrays are read into that")]
    config = _read_config(folder / "config.json") if arrays == "torch" else {}
    for library, key in _VERSION_KEYS.items():
        if found := VERSION.match(str(config.get(key))):
            floor = f"{library}>={series_of(found[0])}"
            needs.append(ModelNeed(floor, "an older release may lack its architecture", "warning"))
            needs.append(ModelNeed(library, "its config.json is for that"))
            return SavedModel(f"{library} {found[0]}", needs)
    return SavedModel("safetensors", needs)


def _read_config(path: Path) -> dict[str, Any]:
    try:
        config = json.loads(read_or_empty(path, HEAD_BYTES)) if path.is_file() else {}  # msgspec refuses Infinity
    except ValueError as error:
        raise ValueError(f"{path.name} beside it is not JSON") from error
    return config if isinstance(config, dict) else {}
