"""Reads a log, or the outputs of a notebook, as text."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from envsmith.model.errors import UsageError
from envsmith.model.text import decode, read_text

_NOTEBOOK = re.compile(r'\s*\{\s*"(?:cells|nbformat|nbformat_minor)"\s*:')
_METADATA_FIRST = re.compile(r'\s*\{\s*"metadata"\s*:')
_CONTROLS = re.compile("[\x00-\x06\x0e\x10-\x1a\x1c-\x1f]")
_SAMPLE = 8192


class _Output(msgspec.Struct):
    text: str | list[str] | None = None
    data: dict[str, object] = {}
    ename: str | None = None
    evalue: str | None = None
    traceback: list[str] = []


class _Cell(msgspec.Struct):
    outputs: list[_Output] = []


class _Notebook(msgspec.Struct):
    cells: list[_Cell]


def read_log(path: Path) -> str:
    return _content(read_text(path, limit=None), str(path))


def log_text(data: bytes, origin: str) -> str:
    """Like `read_log`, for bytes that came from `origin`, such as standard input."""
    return _content(decode(data), origin)


def _content(text: str, origin: str) -> str:
    # A crash or a shared file system leaves runs of NULs in a real log, so a run counts once.
    sample = re.sub("\0+", "\0", text[:_SAMPLE])
    controls = _CONTROLS.findall(sample)
    if len(controls) * 50 > len(sample):
        line = sample.count("\n", 0, sample.index(controls[0])) + 1
        raise UsageError(
            f"{origin}:{line}: this is not text, or not text in one encoding",
            "Give the log as plain text, or a notebook. Unpack it first if it is compressed",
        )
    if _NOTEBOOK.match(text) or (_METADATA_FIRST.match(text) and '"cell_type"' in text):
        return "\n".join(_outputs(_notebook(text, origin)))
    return text


def _notebook(text: str, origin: str) -> _Notebook:
    hint = "Save the notebook again from Jupyter, or paste the failing cell's output into a text file"
    try:
        return msgspec.convert(json.loads(text), _Notebook)
    except json.JSONDecodeError as error:
        raise UsageError(f"{origin}:{error.lineno}: the notebook is not valid JSON: {error.msg}", hint) from error
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise UsageError(f"{origin}:1: this is not a notebook of format 4: {error}", hint) from error


def _outputs(notebook: _Notebook) -> Iterator[str]:
    """Yield what the cells printed. Their source is left out: code that mentions an error did not raise it."""
    for cell in notebook.cells:
        for output in cell.outputs:
            for part in (output.text, output.data.get("text/plain"), output.data.get("text/markdown")):
                if part:
                    yield "".join(map(str, part)) if isinstance(part, list) else str(part)
            yield from output.traceback
            if output.evalue and not any(output.evalue.strip()[:40] in frame for frame in output.traceback[-1:]):
                yield f"{output.ename or 'Error'}: {output.evalue}"
            elif output.ename and not output.traceback:
                yield f"{output.ename}:"
