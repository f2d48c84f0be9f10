"""Tells the formats apart by content, since people save any of them under any name."""

import re
from pathlib import Path

from msgspec.structs import replace

from envsmith.formats.bounded_yaml import Located, load_yaml
from envsmith.formats.environment_yml import KEYS, read_environment
from envsmith.formats.lines import Line, unreadable
from envsmith.formats.listings import read_listing
from envsmith.formats.pasted import Pasted, read_pasted
from envsmith.formats.provenance import with_provenance
from envsmith.formats.requirements_txt import read_requirements
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile

_FORMATS = (
    "Give an environment.yml, a requirements.txt, a pyproject.toml, a conda-lock.yml, a pylock.toml,"
    " or what `conda list`, `pip list` or `pip freeze` printed"
)
_YAML_KEY = re.compile(rf"""(?:\{{\s*)?["']?(?:{"|".join(KEYS)}|package|metadata)["']? ?:(?!:)""", re.IGNORECASE)
_PYLOCK_KEY = re.compile(r"""["']?lock-version["']?\s*=\s*["']""")
_PYPROJECT_KEY = re.compile(r"""\[+\s*["']?(?:project|tool|build-system)["']?\s*[].]|project\.[\w-]+\s*=\s*["'[]""")
_OTHER_FORMAT = re.compile(r"[\[{<]")


def read_package_file(path: Path) -> PackageFile:
    pasted = read_pasted(path)
    file = _read(pasted)
    if not (file.entries or file.constraints):
        raise UsageError(f"{path} lists no packages", _FORMATS)
    return with_provenance(replace(file, notes=(*pasted.notes, *file.notes)), pasted)


def _read(pasted: Pasted) -> PackageFile:
    lines = pasted.lines()
    if any(_PYLOCK_KEY.match(line.text) for line in lines):
        from envsmith.formats.pylock import read_pylock

        return read_pylock(pasted)
    if any(_PYPROJECT_KEY.match(line.text) for line in lines):
        from envsmith.formats.pyproject import read_pyproject

        return read_pyproject(pasted)
    if other := next((line for line in lines if line.text == "[[package]]"), None):
        hint = "Give the pyproject.toml beside it, or what `uv export` or `poetry export` writes"
        raise UsageError(f"{other.origin}: uv's and Poetry's own locks cannot be read", hint)
    if any(_YAML_KEY.match(line.text) for line in lines) or any(map(_opens_a_list, lines[:50], lines[1:])):
        return _read_yaml(pasted)
    if listing := read_listing(pasted, lines):
        return listing
    first = next((line for line in lines if not line.text.startswith("#")), None)
    if first and _OTHER_FORMAT.match(first.text):
        raise unreadable(first, "the start of a list of packages", _FORMATS)
    return read_requirements(pasted, lines)


def _opens_a_list(line: Line, following: Line) -> bool:
    """A mistyped key is YAML too."""
    return line.text.endswith(":") and line.text[0] != "#" and following.text.startswith("- ")


def _read_yaml(pasted: Pasted) -> PackageFile:
    document = load_yaml(pasted.text, str(pasted.path), Located.at)
    if not isinstance(document, dict):
        raise unreadable(pasted.lines()[0], "a key of an environment file", "Start with `name:` or `dependencies:`")
    keys = {key.lower() for key in document}
    if "dependencies" not in keys and ({"metadata", "package"} <= keys or {"version", "package"} <= keys):
        from envsmith.formats.conda_lock_listing import read_conda_lock

        return read_conda_lock(pasted, document)
    return read_environment(pasted, document)
