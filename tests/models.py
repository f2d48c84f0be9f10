"""Saved models, laid out as their frameworks write them."""

import io
import json
import pickle
import zipfile

INDEX = b"dense/kernel" + bytes.fromhex("57fb808b247547db")
# What each Python marshals for `lambda x: K.abs(x[0] - x[1])`, in base64 as Keras stores it.
LAMBDAS = {
    "2.7": "YwEAAAABAAAABAAAAEMAAABzGQAAAHQAAGoBAHwAAGQBABl8AABkAgAZGIMBAFMoAwAAAE5pAAAAAGkBAAAAKAIAAAB0AQAAAEt0"
    "AwAAAGFicygBAAAAdAEAAAB4KAAAAAAoAAAAAHMEAAAAbS5weXQIAAAAPGxhbWJkYT4BAAAAcwAAAAA=",
    "3.5": "YwEAAAAAAAAAAQAAAAQAAABDAAAAcxkAAAB0AABqAQB8AABkAQAZfAAAZAIAGRiDAQBTKQNO6QAAAADpAQAAACkC2gFL2gNhYnMp"
    "AdoBeKkAcgUAAAD6BG0ucHnaCDxsYW1iZGE+AQAAAHMAAAAA",
    "3.6": "4wEAAAAAAAAAAQAAAAQAAABDAAAAcxYAAAB0AGoBfABkARkAfABkAhkAGACDAVMAKQNO6QAAAADpAQAAACkC2gFL2gNhYnMpAdoB"
    "eKkAcgYAAAD6BG0ucHnaCDxsYW1iZGE+AQAAAHMAAAAA",
    "3.7": "YwEAAAAAAAAAAQAAAAUAAABDAAAAcxYAAAB0AKABfABkARkAfABkAhkAGAChAVMAKQNO6QAAAADpAQAAACkC2gFL2gNhYnMpAdoB"
    "eKkAcgUAAAD6BG0ucHnaCDxsYW1iZGE+AQAAAPMAAAAA",
    "3.8": "YwEAAAAAAAAAAAAAAAEAAAAFAAAAQwAAAHMWAAAAdACgAXwAZAEZAHwAZAIZABgAoQFTACkDTukAAAAA6QEAAAApAtoBS9oDYWJz"
    "KQHaAXipAHIFAAAA+gRtLnB52gg8bGFtYmRhPgEAAADzAAAAAA==",
    "3.9": "YwEAAAAAAAAAAAAAAAEAAAAFAAAAQwAAAHMWAAAAdACgAXwAZAEZAHwAZAIZABgAoQFTACkDTukAAAAA6QEAAAApAtoBS9oDYWJz"
    "KQHaAXipAHIFAAAA+gRtLnB52gg8bGFtYmRhPgEAAADzAAAAAA==",
    "3.10": "YwEAAAAAAAAAAAAAAAEAAAAFAAAAQwAAAHMWAAAAdACgAXwAZAEZAHwAZAIZABgAoQFTACkDTukAAAAA6QEAAAApAtoBS9oDYWJz"
    "KQHaAXipAHIFAAAA+gRtLnB52gg8bGFtYmRhPgEAAABzAgAAABYA",
    "3.11": "YwEAAAAAAAAAAAAAAAUAAAADAAAA81QAAACXAHQAAAAAAAAAAAAAAKABAAAAAAAAAAAAAAAAAAAAAAAAAAB8AGQBGQAAAAAAAAAA"
    "AHwAZAIZAAAAAAAAAAAAegoAAKYBAACrAQAAAAAAAAAAUwApA07pAAAAAOkBAAAAKQLaAUvaA2FicykB2gF4cwEAAAAg+gRtLnB5"
    "+gg8bGFtYmRhPnIHAAAAAQAAAHMeAAAAgACNIY8liiWQAZAhlASQcZgRlHSRC9EKHNQKHIAA8wAAAAA=",
    "3.12": "YwEAAAAAAAAAAAAAAAUAAAADAAAA8z4AAACXAHQAAAAAAAAAAABqAwAAAAAAAAAAAAAAAAAAAAAAAHwAZAEZAAAAfABkAhkAAAB6"
    "CgAAqwEAAAAAAABTACkDTukAAAAA6QEAAAApAtoBS9oDYWJzKQHaAXhzAQAAACD6BG0ucHnaCDxsYW1iZGE+cgcAAAABAAAAcxkA"
    "AACAAIwhjyWJJZABkCGRBJBxmBGRdJEL1Aoc8wAAAAA=",
    "3.13": "YwEAAAAAAAAAAAAAAAUAAAADAAAA8z4AAACVAFsAAAAAAAAAAABSAwAAAAAAAAAAAAAAAAAAAAAAAFUAUwEFAAAAVQBTAgUAAAAt"
    "CgAANQEAAAAAAAAkACkDTukAAAAA6QEAAAApAtoBS9oDYWJzKQHaAXhzAQAAACDaBG0ucHnaCDxsYW1iZGE+cgcAAAABAAAAcxkA"
    "AACAAIwhjyWJJZABkCGRBJBxmBGRdJEL1Aoc8wAAAAA=",
    "3.14": "YwEAAAAAAAAAAAAAAAUAAAADAAAA81YAAACAAFwAAAAAAAAAAABQAwAAAAAAAAAAAAAAAAAAAAAAAFYAXgAsGgAAAAAAAAAAAABW"
    "AF4BLBoAAAAAAAAAAAAALAoAAAAAAAAAAAAANAEAAAAAAAAjACkB6QAAAAApAtoBS9oDYWJzKQHaAXhzAQAAACbaBG0ucHnaCDxs"
    "YW1iZGE+cgYAAAABAAAAcxkAAACAAIwhjyWJJZABkCGVBJBxmBGVdJUL1Aoc8wAAAAA=",
}


def archive(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as written:
        for name, content in files.items():
            written.writestr(name, content)
    return data.getvalue()


def hdf5(version, config=b"{}"):
    """An attribute's text is in the global heap, after its length."""
    heap = b"".join(len(text).to_bytes(8, "little") + text for text in (version.encode(), config))
    return b"\x89HDF\r\n\x1a\n keras_version GCOL" + heap


def lambda_layers(*functions):
    return json.dumps([{"class_name": "Lambda", "config": {"function": [text, None]}} for text in functions]).encode()


def field(number, content):
    if isinstance(content, int):
        return bytes([number << 3, content] if content < 128 else [number << 3, content & 127 | 128, content >> 7])
    return bytes([number << 3 | 2, len(content)]) + content


def meta_graph(version):
    return field(1, field(2, b"ops") + field(5, version)) + field(2, b"graph")


def frozen_graph(version=None):
    node = field(1, field(1, b"input") + field(2, b"Placeholder"))
    return node + field(2, b"") + (field(4, field(1, version)) if version else b"")


def onnx(ir, opset, ml=None):
    opsets = field(8, field(2, opset)) + (field(8, field(1, b"ai.onnx.ml") + field(2, ml)) if ml else b"")
    return field(1, ir) + field(2, b"pytorch") + field(3, b"2.1.0") + field(7, b"graph") + opsets


def safetensors(**metadata):
    header = json.dumps({"__metadata__": metadata, "w": {"dtype": "F32"}}).encode()
    return len(header).to_bytes(8, "little") + header


def checkpoint(content):
    return archive({"model/data.pkl": pickle.dumps(content, 2)})
