"""Requirements, the URLs and paths that they may name, and the files that list them."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from msgspec import field
from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.model.platforms import Platform
from envsmith.model.schema import Value
from envsmith.util.files import path_of
from envsmith.util.versions import conda_range

System = Literal["linux", "windows", "macos"]
ALGORITHMS = ("sha256", "sha384", "sha512", "sha224", "sha1", "md5")


def leading_name(requirement: str) -> str:
    """Return the package name that a pip requirement or a match spec starts with, as it is spelled there."""
    return re.split(r"[^\w.-]", requirement.strip(), maxsplit=1)[0]


def requirement_name(requirement: str) -> str:
    return canonicalize_name(leading_name(requirement))


def dependency_names(requirements: Iterable[str]) -> set[str]:
    """Return the names in a package's requirements, without those that only an extra asks for."""
    markers = {text: re.sub(r"\"[^\"]*\"|'[^']*'", "", text.partition(";")[2]) for text in requirements}
    return {requirement_name(text) for text, unquoted in markers.items() if not re.search(r"\bextra\b", unquoted)}


class Secret(str):
    """Text that may hold credentials, and so stays out of a repr."""

    def __repr__(self) -> str:
        return "Secret(...)"


class Requirement(Value, frozen=True):
    """One package that a file lists or asks for."""

    manager: Literal["conda", "pip"]
    name: str  # lower case for conda, normalised for pip; empty for a URL or path that names no project
    text: str  # as written, without credentials
    origin: str  # "environment.yml:12"
    specifier: str = ""  # PEP 440 for both managers, so conda's `=2.10` is `==2.10.*`; empty if it has no such form
    version: str | None = None  # set when it names exactly one version
    spec: str = ""  # what its own manager takes: a conda match spec without the channel, or a PEP 508 requirement
    build: str | None = None
    channel: str | None = None
    extras: tuple[str, ...] = ()
    marker: str | None = None  # PEP 508; conda selectors are translated to it
    url: str | None = None  # a direct URL, repository or local path
    editable: bool = False
    hashes: tuple[str, ...] = ()  # from `--hash`, such as "sha256:..."
    named_by_pip: bool = False  # conda's, but a file of pip's lists it, so `name` is the one that pip uses
    from_flag: bool = False  # it was typed on the command line
    hashed_files: tuple[str, ...] = ()  # in a lock, the names of the files that `hashes` are of


class PackageFile(Value, frozen=True):
    path: str
    kind: str  # the name of its format, such as "environment" or "pip-list"
    entries: tuple[Requirement, ...]
    snapshot: bool = False  # it lists all that was installed, as an export, a freeze or a lock does
    platform: Platform | None = None  # where the content shows it
    system: System | None = None  # also set where the content shows a Mac but not its processor
    platforms: tuple[str, ...] = ()  # those that a lock or an environment.yml declares
    name: str | None = None
    extras: tuple[str, ...] = ()  # the names that --extra may give
    groups: tuple[str, ...] = ()  # and --group
    channels: tuple[str, ...] = ()
    variables: dict[str, str] = field(default_factory=dict)  # as written
    constraints: tuple[Requirement, ...] = ()  # from `-c`
    overrides: tuple[Requirement, ...] = ()  # they replace what other packages require
    pip_options: tuple[str, ...] = ()  # such as "--extra-index-url URL", without credentials
    index_options: tuple[Secret, ...] = ()  # the same with them, to connect with and never to show
    notes: tuple[str, ...] = ()  # what the reader skipped, for the user to see


def with_specifier(line: Requirement, specifier: str) -> Requirement:
    """Return a line that has a range with another in its place, or with none."""
    if line.manager == "pip":
        extras = f"[{','.join(line.extras)}]" if line.extras else ""
        spec = f"{line.name}{extras}{specifier}" + (f" ; {line.marker}" if line.marker else "")
    else:
        spec = f"{line.name} {conda_range(specifier)}".strip()
    exact = re.fullmatch(r"==([^*,]+)", specifier)
    return replace(line, text=spec, spec=spec, specifier=specifier, version=exact and exact[1], build=None)


def is_git(requirement: Requirement) -> bool:
    return requirement.manager == "pip" and (requirement.url or "").startswith("git+")


def local_path(requirement: Requirement) -> Path | None:
    url = requirement.url
    if requirement.manager != "pip" or not url or re.match(r"(?!file:)[a-z+]+://", url):
        return None
    return (path_of(url) if url.startswith("file:") else Path(url)).absolute()


def locate(location: str, folder: Path) -> str:
    """Make a local path absolute. A URL, or a path with a drive, stays as it is."""
    if relative := re.match(r"file:(?://(?=\.))?(?![/\\]|[A-Za-z]:)([^#]*)", location):  # `file:../tool`
        location = unquote(relative[1])
    if re.match(r"[a-z][a-z+]*:|\\\\", location, re.IGNORECASE):
        return location
    return os.path.abspath(folder / os.path.expanduser(location.replace("\\", "/")))


def uv_requirement(requirement: Requirement, url: str | None = None) -> str:
    """Return the requirement as uv takes it, from `url` if that is given. For uv, only a folder is editable."""
    if not requirement.url:
        return requirement.spec
    path = local_path(requirement)
    url = url or (path.as_uri() if path else without_egg(requirement.url))
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    line = f"{requirement.name}{extras} @ {url}" if requirement.name else url
    return f"-e {line}" if requirement.editable and path and path.is_dir() else line


def without_egg(url: str) -> str:
    return re.sub(r"(?<=[#&])egg=[^&]*&?", "", url).rstrip("#&")


def recorded_requirement(requirement: Requirement) -> str:
    """Return the requirement as --with takes it, with no path of this machine."""
    if requirement.manager == "conda":
        return f"{requirement.channel or 'conda'}::{requirement.spec}"
    return requirement.name if local_path(requirement) else uv_requirement(requirement)
