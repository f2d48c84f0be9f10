"""Reads the pickles of PyTorch's and Lightning's checkpoints, opcode by opcode."""

import io
import pickletools
import re
from typing import IO
from zipfile import ZipFile

from envsmith.project.saved_models.needs import HEAD_BYTES, VERSION, ModelNeed, SavedModel, table
from envsmith.util.versions import series_of

OLD_MAGIC = b"\x80\x02\x8a\x0a\x6c\xfc\x9c\x46"

_ALLOWED = ("torch", "collections", "__builtin__", "builtins", "_codecs")  # by torch.load's weights_only
_LIGHTNING_KEY = "pytorch-lightning_version"


def read_old(file: IO[bytes]) -> SavedModel:
    return _model(file, pickles=4)  # three short ones come first


def read_archive(archive: ZipFile) -> SavedModel | None:
    name = next((name for name in archive.namelist() if name.endswith("/data.pkl")), None)
    return _model(archive.open(name), pickles=1) if name else None


def _model(file: IO[bytes], pickles: int) -> SavedModel:
    data, classes, texts = io.BytesIO(file.read(HEAD_BYTES)), dict[str, None](), list[str]()
    for _ in range(pickles):
        for opcode, argument, _ in pickletools.genops(data):
            if opcode.name == "GLOBAL":
                classes[str(argument).replace(" ", ".")] = None
            elif "UNICODE" in opcode.name:
                texts.append(str(argument))
    needs, writer = [table().needs["torch"]], "PyTorch"
    if any(name.partition(".")[0] not in _ALLOWED for name in classes):
        needs.append(table().needs["weights_only"])
    if _LIGHTNING_KEY in texts[:-1] and (found := VERSION.match(texts[texts.index(_LIGHTNING_KEY) + 1])):
        writer = f"Lightning {found[0]}"
        requirement = f"pytorch-lightning=={series_of(found[0])}.*"
        needs.append(ModelNeed(requirement, "another release may not restore the training's state", "warning"))
    return SavedModel(writer, needs, classes=[name for name in classes if re.fullmatch(r"\w+(\.\w+)+", name)])
