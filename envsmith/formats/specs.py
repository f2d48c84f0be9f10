"""Parses one pip requirement, conda match spec, URL or path into a Requirement."""

import configparser
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from msgspec.structs import replace
from packaging.markers import Marker
from packaging.requirements import Requirement as Pep508
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename

from envsmith.formats.bounded_toml import Toml
from envsmith.formats.pasted import Line, read_pasted, unreadable
from envsmith.model.errors import UsageError
from envsmith.model.platforms import markers
from envsmith.model.requirement import ALGORITHMS, Requirement, locate
from envsmith.network import placeholders
from envsmith.network.settings import INSTALLERS
from envsmith.util.credentials import redact
from envsmith.util.files import path_of

MAX_LENGTH = 2000

_NAME = r"[A-Za-z0-9][\w.-]*"
_NAME_AT = re.compile(rf"{_NAME}\s*(?:\[[^]]*\]\s*)?@")
_LOCATION = re.compile(r"[a-z][a-z+]*://|file:|\.{1,2}(?:$|[/\\\[ ;])|[/\\~]|[a-z]:[/\\]", re.IGNORECASE)
_RELATIVE_PATH = re.compile(r"[\w.-]+[/\\]|[\w.+-]+\.(?:whl|zip|tar\.gz)(?:$|[\[ ;])")
# conda-build and rattler-build work in NAME_TIMESTAMP/work, and pip records that folder as the package's origin.
_CONDA_BUILD_FOLDER = re.compile(r"(?:_\d{10,13}|/rattler-build_[^/]+)/work(?:/|$)")
_EXPORTED = re.compile(r"[\w.-]+=([\w.!+]+)(?:=[\w.+]+)?")
_CONDA_ARCHIVE = re.compile(r"(.+)-([^-]+)-([^-]+)\.(?i:conda|tar\.bz2)")


def parse_requirement(text: str, origin: str = "--with") -> Requirement:
    """Parse a pip requirement, or a conda one if it starts with `CHANNEL::`. `conda::` names no channel."""
    placeholders.allow_unless_from_lock(text)
    line = Line(origin, text.strip())
    if "::" not in text.partition(";")[0] or "://[" in text:
        return parse_pip(line, Path())
    requirement = parse_conda(line)
    return replace(requirement, channel=None) if (requirement.channel or "").lower() == "conda" else requirement


def parse_pip(line: Line, folder: Path, editable: bool = False) -> Requirement:
    """Parse a PEP 508 requirement, a URL, or a path relative to `folder`."""
    text = _checked(line, "a requirement")
    is_location = (editable or _LOCATION.match(text) or _RELATIVE_PATH.match(text)) and not _NAME_AT.match(text)
    try:
        requirement = (_parse_location if is_location else _parse_pep_508)(text, line.origin, folder)
        if requirement.marker:
            Marker(requirement.marker).evaluate(markers("linux-64", "3.12"))  # it may parse, and then fail
    except (ValueError, KeyError, RecursionError) as error:
        raise unreadable(line, "a requirement that pip accepts", _hint("pip", text)) from error
    return replace(requirement, spec=requirement.spec or _pip_spec(requirement), editable=editable)


def from_source(requirement: Requirement, location: Line, folder: Path) -> Requirement:
    """Return the requirement with a URL or a path as its source."""
    url = locate(_checked(location, "a URL or a path"), folder)
    moved = replace(requirement, url=url, version=archive_project(url)[1] or requirement.version, specifier="")
    path = location.text if _LOCATION.match(location.text) else f"./{location.text}"
    # The text is what a requirements file would say.
    return replace(moved, spec=_pip_spec(moved), text=_pip_spec(moved if "://" in url else replace(moved, url=path)))


def made_editable(requirement: Requirement, editable: bool | None) -> Requirement:
    return replace(requirement, editable=True, text=f"-e {requirement.text}") if editable else requirement


def python_requirement(line: Line) -> Requirement:
    """Parse a file's `requires-python`."""
    try:
        specifier = str(SpecifierSet(_checked(line, "a range of versions")))
    except InvalidSpecifier as error:
        raise unreadable(line, "a range of Python versions", "Write it as `>=3.10` or `==3.11.*`") from error
    exact = re.fullmatch(r"==([\d.]+)", specifier)
    text = f"python {specifier}".strip()
    return Requirement("conda", "python", text, line.origin, specifier, exact and exact[1], text, named_by_pip=True)


def parse_conda(line: Line) -> Requirement:
    """Parse a match spec, with or without `CHANNEL::`, or a package's URL."""
    # rattler is slow to import, and `plan` needs it only for conda packages.
    from rattler import MatchSpec
    from rattler.exceptions import InvalidMatchSpecError

    text = _checked(line, "a conda package")
    if text.partition("#")[0].lower().endswith((".conda", ".tar.bz2")) and text.count("-") > 1:
        return parse_conda_url(line)
    channel, _, match_spec = text.rpartition("::")
    try:
        spec = MatchSpec(match_spec.strip())
    except InvalidMatchSpecError as error:
        raise unreadable(line, "a package that conda accepts", _hint("conda", text)) from error
    if " " in (spec.build or ""):
        raise unreadable(line, "a package that conda accepts", "Write one package on each line")
    constraint = spec.version or "*"
    exact = re.fullmatch(r"==([^,|*]+)", constraint)
    return Requirement(
        manager="conda",
        name=spec.name.normalized,
        text=text,
        origin=line.origin,
        specifier=_pep_440(constraint),
        version=exact[1] if exact else None,
        spec=str(spec).rpartition("::")[2],
        build=spec.build,
        channel=channel.strip() or (spec.channel.name if spec.channel else None),
    )


def parse_conda_url(line: Line) -> Requirement:
    """Parse CHANNEL/SUBDIR/NAME-VERSION-BUILD.conda, with an optional #HASH."""
    url = _checked(line, "a conda package").partition("#")[0]
    *folders, filename = unquote(url).replace("\\", "/").rsplit("/", 2)
    if len(filename) > 255 or not (parts := _CONDA_ARCHIVE.fullmatch(filename)):
        raise unreadable(line, "the URL of a conda package", "It must end in NAME-VERSION-BUILD.conda or .tar.bz2")
    name, version, build = parts.groups()
    channel = folders[0] if len(folders) > 1 else None
    requirement = replace(installed_by_conda(line, name, version, build, channel), url=url)
    digest = re.search(r"#(?:sha256:)?([0-9a-fA-F]{64}|[0-9a-fA-F]{32})$", line.text.strip())
    hashes = {"md5" if len(digest[1]) == 32 else "sha256": digest[1]} if digest else {}
    return with_hashes(requirement, [(url, hashes)])


def as_exported(requirement: Requirement) -> Requirement:
    """Read `python=3.10.8` as exactly that version, as an export means it. Elsewhere it means 3.10.8.*"""
    pin = _EXPORTED.fullmatch(requirement.text.rpartition("::")[2]) if requirement.manager == "conda" else None
    if not pin:
        return requirement
    line = Line(requirement.origin, requirement.text)
    exact = installed_by_conda(line, requirement.name, pin[1], requirement.build, requirement.channel)
    return with_marker(exact, requirement.marker)


def with_hashes(requirement: Requirement, files: Iterable[tuple[str, Mapping[str, object]]]) -> Requirement:
    """Add the strongest hash of each file. `files` pairs a URL or a path with its hashes."""
    names, hashes = [], []
    for location, given in files:
        if algorithm := next((name for name in ALGORITHMS if given.get(name)), None):
            names.append(unquote(re.split(r"[/\\]", re.split("[?#]", location)[0])[-1]))
            hashes.append(f"{algorithm}:{str(given[algorithm]).lower()}")
    return replace(requirement, hashes=tuple(hashes), hashed_files=tuple(names))


def installed_by_conda(line: Line, name: str, version: str, build: str | None, channel: str | None) -> Requirement:
    """Describe a package that conda lists. A special build or channel marks those that pip installed."""
    if (build or "").lower() in ("pypi_0", "<pip>") or (channel or "").lower() in ("pypi", "<develop>"):
        return replace(installed_by_pip(line, name, version), editable=channel == "<develop>")
    name, text, channel = name.lower(), _checked(line, "a conda package"), channel and redact(channel)
    spec = f"{name} =={version} {build or ''}".strip()
    return Requirement("conda", name, text, line.origin, _pep_440(f"=={version}"), version, spec, build, channel)


def locked_by_pip(line: Line, name: str, version: str | None, url: str, folder: Path, direct: bool) -> Requirement:
    """Describe a file in a lock. One from an index becomes a name and a version, so that any index can serve it."""
    version = version or archive_project(url)[1]
    if not version:
        return from_source(Requirement("pip", canonicalize_name(name), "", line.origin), line.part(url), folder)
    requirement = installed_by_pip(line, name, version)
    served = re.match(r"https?://", url) and not direct
    return requirement if served else from_source(requirement, line.part(url), folder)


def installed_by_pip(line: Line, name: str, version: str) -> Requirement:
    """Describe a package that pip lists. Old packages have versions that no specifier can name."""
    name, text = canonicalize_name(name), _checked(line, "a package")
    specifier = _pep_440(f"=={version}")
    return Requirement("pip", name, text, line.origin, specifier=specifier, version=version, spec=name + specifier)


def with_marker(requirement: Requirement, marker: str | None) -> Requirement:
    """Return the requirement, limited to where both this marker and its own hold."""
    limited = replace(requirement, marker=join_markers(requirement.marker, marker))
    return replace(limited, spec=_pip_spec(limited)) if limited.manager == "pip" else limited


def join_markers(outer: str | None, inner: str | None) -> str | None:
    return f"({outer}) and ({inner})" if outer and inner and outer != inner else outer or inner


def _checked(line: Line, expected: str) -> str:
    """Return the line's text without credentials, unless it is too long or holds a null character."""
    if len(line.text) > MAX_LENGTH:
        raise UsageError(f"{line.origin}: {len(line.text):,} characters are too many for {expected}", "Correct it")
    if "\0" in line.text:  # TOML and YAML have an escape for it, which a Windows path can spell by chance
        raise unreadable(line, expected, "Write a path with `/`")
    return redact(line.text.strip())


def _parse_pep_508(text: str, origin: str, folder: Path) -> Requirement:
    parsed = Pep508(text)
    name, url = canonicalize_name(parsed.name), parsed.url
    extras = tuple(sorted(map(canonicalize_name, parsed.extras)))
    pins = [part.version for part in parsed.specifier if part.operator in ("==", "===")]
    version = archive_project(url)[1] if url else next((pin for pin in pins if "*" not in pin), None)
    if url and url.startswith("file:") and _CONDA_BUILD_FOLDER.search(url):
        return Requirement("conda", name, text, origin, version=version, spec=name, named_by_pip=True)
    marker = str(parsed.marker) if parsed.marker else None
    requirement = Requirement("pip", name, text, origin, str(parsed.specifier), version, extras=extras, marker=marker)
    return replace(requirement, url=url and locate(url, folder))


def _parse_location(text: str, origin: str, folder: Path) -> Requirement:
    """Parse a URL or a path. `#egg=`, an archive's file name or a folder's metadata may name the project."""
    location, *marker = re.split(r";\s|\s;" if "://" in text else ";", text, maxsplit=1)
    location = location.strip()
    egg = re.search(rf"[#&]egg=({_NAME})(?:\[([^]]*)\])?", location)
    listed = egg[2] if egg else None
    if not egg and (bracketed := re.fullmatch(r"(.+)\[([^][]*)\]", location)):
        location, listed = bracketed.groups()
    extras = tuple(sorted(canonicalize_name(extra.strip()) for extra in (listed or "").split(",") if extra.strip()))
    name, version = (canonicalize_name(egg[1]), None) if egg else archive_project(location)
    url = locate(location, folder)
    if not name and (re.match("file:(?!//(?!/|localhost/))", url) or "://" not in url):  # not on another machine
        name = folder_project(url)
    condition = str(Marker(marker[0].strip())) if marker else None
    return Requirement("pip", name, text, origin, version=version, extras=extras, marker=condition, url=url)


def _pip_spec(requirement: Requirement) -> str:
    """Return the requirement as pip takes it."""
    name, url = requirement.name, requirement.url
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    spec = name + extras + requirement.specifier
    if url:
        spec = f"{name}{extras} @ {url}" if name and "://" in url else url + extras
    return f"{spec} ; {requirement.marker}" if requirement.marker else spec


def _pep_440(constraint: str) -> str:
    """Translate a constraint that rattler normalised into pip's form, or into nothing if it has none."""
    parts = (f"=={part}" if part[:1].isdigit() else part for part in constraint.split(",") if part != "*")
    try:
        return str(SpecifierSet(",".join(parts)))
    except InvalidSpecifier:
        return ""


def _hint(manager: str, text: str) -> str:
    mistakes = INSTALLERS.mistakes[manager].items()
    return next(found.expand(hint) for pattern, hint in mistakes if (found := re.fullmatch(pattern, text, re.DOTALL)))


def repository_url(kind: str, address: str, revision: str | None, subdirectory: str | None) -> str:
    """Return a repository's URL as pip spells it."""
    address = re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", address.removeprefix(f"{kind}+"))
    return with_subdirectory(f"{kind}+{address}@{revision}" if revision else f"{kind}+{address}", subdirectory)


def with_subdirectory(url: str, subdirectory: str | None) -> str:
    return f"{url}#subdirectory={subdirectory}" if subdirectory else url


def archive_project(location: str) -> tuple[str, str | None]:
    """Return the project and version in the file name of a wheel or an sdist."""
    filename = unquote(re.split(r"[/\\]", location.partition("#")[0])[-1])
    for parse in (parse_wheel_filename, parse_sdist_filename):
        with suppress(ValueError):
            name, version = parse(filename)[:2]
            return name, str(version)
    return "", None


def folder_project(location: str) -> str:
    """Return the name of the project at a path or file: URL, or nothing if only a build can tell it."""
    for filename in ("pyproject.toml", "setup.cfg"):
        with suppress(OSError, ValueError):
            path = (path_of(location) if location.startswith("file:") else Path(location)) / filename
            status = path.stat()
            if path.is_file() and (name := _name_in(path, (status.st_size, status.st_mtime_ns))):
                return name
    return ""


@lru_cache
def _name_in(path: Path, size_and_time: object) -> str:
    """Return the project name in a file. It is cached, since many lines may name the same large file."""
    # The build reports a damaged file better than we can.
    with suppress(UsageError, configparser.Error, AttributeError, TypeError, ValueError):
        pasted = read_pasted(path)
        if path.suffix == ".toml":
            data = Toml(pasted).data
            name = data.get("project", {}).get("name") or data.get("tool", {}).get("poetry", {}).get("name")
        else:
            settings = configparser.ConfigParser(interpolation=None)
            settings.read_string(pasted.text)
            name = settings.get("metadata", "name")
        return canonicalize_name(name, validate=True)
    return ""
