"""Reads which release wrote a saved model, and what it needs. Nothing in it is unpickled, unmarshalled or loaded."""

import os
import re
import zipfile
import zlib
from pathlib import Path
from typing import IO

import msgspec

from envsmith.model.errors import UsageError
from envsmith.model.options import MODEL_SUFFIXES, names_model
from envsmith.model.text import WRONG_FILE_HINT
from envsmith.project.saved_models import keras, onnx, safetensors, tensorflow, torch
from envsmith.project.saved_models.needs import ModelNeed, SavedModel

__all__ = ["ModelNeed", "SavedModel", "model_in_folder", "named_model", "read_model"]

_LFS_POINTER = b"version https://git-lfs"
_DAMAGE = (OSError, ValueError, KeyError, EOFError, RuntimeError, zlib.error, zipfile.BadZipFile, msgspec.DecodeError)


def named_model(path: Path) -> Path | None:
    """Return the file that describes the model which a path names. Of a checkpoint's files, .meta says the most."""
    if os.path.isdir(path):
        return path / "saved_model.pb" if os.path.isfile(path / "saved_model.pb") else None
    if not names_model(path):
        return None
    prefix = re.sub(r"\.(index|data-\d+-of-\d+)$", "", str(path))
    return next((Path(name) for name in (f"{prefix}.meta", f"{prefix}.index") if os.path.isfile(name)), path)


def model_in_folder(folder: Path) -> Path | None:
    """Return a model at the top of a folder. Of several of one kind, such as checkpoints, it is the last by name."""
    found = (max(filter(os.path.isfile, folder.glob(f"*{suffix}")), default=None) for suffix in MODEL_SUFFIXES)
    return next(filter(None, found), None)


def read_model(path: Path) -> SavedModel:
    try:
        if path.exists() and not path.is_file():  # a pipe would never end
            raise ValueError("it is not an ordinary file")
        with path.open("rb") as file:
            return _read(file, path)
    except _DAMAGE as error:
        why = getattr(error, "strerror", None) or str(error)[:200]
        raise UsageError(f"{path} cannot be read as a saved model: {why}", WRONG_FILE_HINT) from error


def _read(file: IO[bytes], path: Path) -> SavedModel:
    start, suffix = file.read(64), path.suffix.lower()
    if start.startswith(_LFS_POINTER):
        raise ValueError("it is only Git LFS's pointer to one, which `git lfs pull` fetches")
    file.seek(0)
    if suffix == ".safetensors":  # it starts with a length, which may look like anything
        return safetensors.read(file, path.parent)
    if start.startswith(keras.HDF5_MAGIC):
        return keras.read_hdf5(file)
    if start.startswith(torch.OLD_MAGIC):
        return torch.read_old(file)
    if start.startswith(b"PK"):
        archive = zipfile.ZipFile(file)
        return torch.read_archive(archive) or keras.read_archive(archive)
    if suffix == ".onnx":
        return onnx.read(file)
    return tensorflow.read(file, path)
