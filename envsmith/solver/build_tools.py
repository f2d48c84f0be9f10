"""Works out which tools build a source archive, and from what time they should be."""

import re
import tarfile
import zipfile
import zlib
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

import tomli
from packaging.requirements import InvalidRequirement, Requirement

from envsmith.model.errors import EnvsmithError

# uv builds only through PEP 517, which setuptools and wheel have served since early 2019.
_FIRST_TOOLS = date(2019, 4, 30)
_PYTHON_SUPPORTED_AFTER = timedelta(days=180)  # by then the tools have wheels for a new Python


def tools_date(uploaded: date, python_released: date | None) -> date:
    """Return the day of the source's release, or else the first on which the tools worked with this Python."""
    return max(uploaded, _FIRST_TOOLS, (python_released or date.today()) + _PYTHON_SUPPORTED_AFTER)


def build_requirements(name: str, pyproject: bytes, setup_py: bytes = b"", editable: bool = False) -> list[str]:
    """Return what a project's files say that its build needs, without running them."""
    try:
        system = tomli.loads(pyproject.decode()).get("build-system", {})
        requires = list(map(str, system.get("requires", ["setuptools>=40.8"])))
        backend = system.get("build-backend", "setuptools").partition(".")[0]
    except (ValueError, TypeError, AttributeError) as error:
        raise EnvsmithError(f"The pyproject.toml of {name} cannot be read: {error}") from error
    # A back end asks for these only once it runs.
    if backend == "setuptools":
        listed = re.search(r"setup_requires\s*=\s*[\[(]([^\])]*)", setup_py.decode(errors="replace"))
        for _, text in re.findall(r"""(?m)#.*|(["'])(.*?)\1""", listed[1] if listed else ""):
            with suppress(InvalidRequirement):
                requires.append(str(Requirement(text)))
        requires.append("wheel")
    return [*requires, "editables~=0.3"] if editable and backend == "hatchling" else requires


def read_source_file(archive: Path, name: str) -> bytes:
    """Return a file from the top folder of a source archive, or nothing if it is not there."""

    def is_wanted(member: str) -> bool:
        return member.removeprefix("./").partition("/")[2] == name

    try:
        if zipfile.is_zipfile(archive):
            with zipfile.ZipFile(archive) as zipped:
                return next(map(zipped.read, filter(is_wanted, zipped.namelist())), b"")
        with tarfile.open(archive) as tar:
            file = next((tar.extractfile(member) for member in tar if is_wanted(member.name)), None)
            return file.read() if file else b""
    except (tarfile.TarError, zipfile.BadZipFile, zlib.error, EOFError, KeyError) as error:
        raise EnvsmithError(f"{archive.name} cannot be read: {error}", "Try again, or use another mirror") from error
