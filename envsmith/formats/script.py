"""Reads the metadata that a script holds in a comment (PEP 723)."""

from pathlib import Path

from envsmith.formats import pyproject
from envsmith.formats.pasted import Pasted
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile
from envsmith.model.text import read_text


def inline_metadata(path: Path) -> PackageFile | None:
    """The block has the keys of a pyproject.toml's [project] table, and is read as one."""
    lines = [line.rstrip() for line in read_text(path).splitlines()]
    if "# /// script" not in lines:
        return None
    start = lines.index("# /// script")
    if "# ///" not in lines[start:]:
        raise UsageError(f"{path}:{start + 1}: this block has no end", "End it with the line `# ///`")
    block = [line[2:] for line in lines[start + 1 : lines.index("# ///", start)]]
    return pyproject.read(Pasted(path, [""] * start + ["[project]", *block], []))
