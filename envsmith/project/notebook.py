"""Reads a Jupyter notebook's code, its install commands and its Python."""

import re
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from envsmith.formats.install_commands import files_installed_by, installed_safely, joined
from envsmith.formats.pasted import Line
from envsmith.formats.specs import parse_pip, python_requirement
from envsmith.model.errors import UsageError
from envsmith.model.requirement import Requirement
from envsmith.model.text import WRONG_FILE_HINT, read_text

MAX_BYTES = 100 * 1024 * 1024  # most of it is pictures

_MAGIC = re.compile(r"(\s*)(?:[\w, ]{1,100}= *)?(?:[!?]|%[a-z%]|(?:pip3?|conda) install )|(\s*)[\w.]+\?{1,2}$")
_HOLDS_PYTHON = ("%%time", "%%capture", "%%prun")


class _Cell(msgspec.Struct):
    cell_type: str = ""
    source: str | list[str] = ""
    input: str | list[str] = ""  # format 3


class _Language(msgspec.Struct):
    name: str = "python"
    version: str = ""


class _Metadata(msgspec.Struct):
    language_info: _Language = msgspec.field(default_factory=_Language)


class _Notebook(msgspec.Struct):
    cells: list[_Cell] = []
    worksheets: "list[_Notebook]" = []  # format 3
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


def read_notebook(path: Path) -> tuple[list[Line], list[Requirement], list[str]]:
    """Return its lines of Python, each with its cell as the origin, and the packages and files that it installs."""
    try:
        notebook = msgspec.json.decode(read_text(path, MAX_BYTES), type=_Notebook)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(f"{path} is not a notebook: {error}", WRONG_FILE_HINT) from error
    language = notebook.metadata.language_info
    if language.name.lower() != "python":
        raise UsageError(f"{path} is a notebook for {language.name[:40]}, not Python", WRONG_FILE_HINT)
    code, named, files = list[Line](), list[Requirement](), list[str]()
    for is_python, line in _lines(path, notebook):
        magic = _MAGIC.match(line.text)
        if magic or not is_python:
            named += installed_safely(line.without_comment(), [])
            files += files_installed_by(line)
        if line.text.startswith("%tensorflow_version 1"):  # Colab's switch
            named.append(replace(parse_pip(line.part("tensorflow==1.15.*"), Path()), text=line.text, spec=""))
        if is_python:
            code.append(line.part(f"{magic[1] or magic[2] or ''}pass") if magic else line)
    if version := re.match(r"3\.\d+", language.version):
        named.append(python_requirement(Line(str(path), f"=={version[0]}.*")))
    return code, named, files


def _lines(path: Path, notebook: _Notebook) -> Iterator[tuple[bool, Line]]:
    cells = [cell for sheet in (notebook, *notebook.worksheets) for cell in sheet.cells]
    for number, cell in enumerate(cells, 1):
        text = "".join(cell.source or cell.input) if cell.cell_type == "code" else ""
        is_python = not text.lstrip().startswith("%%") or text.lstrip().startswith(_HOLDS_PYTHON)
        for line in joined(Line(f"{path}, cell {number}", line) for line in text.splitlines()):
            if not line.text.lstrip().startswith("#"):
                yield is_python, line
