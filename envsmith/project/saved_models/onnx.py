"""Reads an ONNX file's versions, which give the first onnxruntime that takes it."""

import re
from typing import IO

from envsmith.project.saved_models.needs import ModelNeed, SavedModel, table
from envsmith.project.saved_models.protobuf import Message
from envsmith.util.versions import version_numbers

# Fields of a ModelProto, and of each of its opsets.
_IR_VERSION, _PRODUCER, _PRODUCER_VERSION, _OPSETS = 1, 2, 3, 8
_DOMAIN, _VERSION = 1, 2


def read(file: IO[bytes]) -> SavedModel:
    root = Message.of(file)
    ir = root.integer(_IR_VERSION)
    opsets = {opset.child(_DOMAIN).text() or "ai.onnx": opset.integer(_VERSION) for opset in root.children(_OPSETS)}
    if not ir or not opsets:
        raise ValueError("it has no IR version or no opset")
    opset, ml = opsets.get("ai.onnx", 0), opsets.get("ai.onnx.ml", 0)
    why = f"it has IR version {ir}" + (f", opset {opset}" if opset else "") + (f", ML opset {ml}" if ml else "")
    releases = table().onnxruntime
    first = next((name for name, row in releases.items() if ir <= row.ir and opset <= row.opset and ml <= row.ml), None)
    if not first:
        major, minor = version_numbers(list(releases)[-1])
        first, why = f"{major}.{minor + 1}", f"{why}, which no release up to {major}.{minor} takes"
    producer = f"{root.child(_PRODUCER).text()} {root.child(_PRODUCER_VERSION).text()}".strip()
    writer = producer if re.fullmatch(r"[\w .+-]+", producer) else "An ONNX exporter"
    return SavedModel(writer, [ModelNeed(f"onnxruntime>={first}", why)])
