"""Reads a list of packages in whichever format it is."""

from pathlib import Path

from msgspec.structs import replace

from envsmith.formats import all_formats
from envsmith.formats.lines import unreadable
from envsmith.formats.pasted import read_pasted
from envsmith.formats.provenance import with_provenance
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile

_HINT = (
    "Give an environment.yml, a requirements.txt, a pyproject.toml, a conda-lock.yml, a pylock.toml,"
    " or what `conda list`, `pip list` or `pip freeze` printed"
)


def read_package_file(path: Path) -> PackageFile:
    """Read a dependency file, a lock or a pasted listing. Its content decides the format, not its name."""
    pasted = read_pasted(path)
    reader = next((module for module in all_formats() if module.recognise(pasted)), None)
    if reader is None:
        raise unreadable(pasted.rows[0], "the start of a list of packages", _HINT)
    file = reader.read(pasted)
    if not (file.entries or file.constraints):
        raise UsageError(f"{path} lists no packages", _HINT)
    return with_provenance(replace(file, notes=(*pasted.notes, *file.notes)), pasted)
