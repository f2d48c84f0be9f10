"""Makes an Entry of one pip requirement or one conda match spec."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import unquote

from msgspec.structs import replace
from packaging.markers import Marker
from packaging.requirements import Requirement as Pep508
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from envsmith.formats.lines import Line, unreadable
from envsmith.formats.locations import archive_project, folder_project, locate
from envsmith.model.errors import UsageError
from envsmith.model.platforms import markers
from envsmith.model.requirement import ALGORITHMS, Requirement
from envsmith.network import placeholders
from envsmith.util.credentials import redact

MAX_LENGTH = 2000

_NAME = r"[A-Za-z0-9][\w.-]*"
_NAME_AT = re.compile(rf"{_NAME}\s*(?:\[[^]]*\]\s*)?@")
_LOCATION = re.compile(r"[a-z][a-z+]*://|file:|\.{1,2}(?:$|[/\\\[ ;])|[/\\~]|[a-z]:[/\\]", re.IGNORECASE)
_RELATIVE_PATH = re.compile(r"[\w.-]+[/\\]|[\w.+-]+\.(?:whl|zip|tar\.gz)(?:$|[\[ ;])")
# conda-build and rattler-build work in NAME_TIMESTAMP/work, and pip records that folder as the package's origin.
_CONDA_BUILD_FOLDER = re.compile(r"(?:_\d{10,13}|/rattler-build_[^/]+)/work(?:/|$)")
_CONDA_ARCHIVE = re.compile(r"(.+)-([^-]+)-([^-]+)\.(?i:conda|tar\.bz2)")


def parse_requirement(text: str, origin: str = "--with") -> Requirement:
    """A requirement of pip's, or one of conda's if it starts with `CHANNEL::`. `conda::` names no channel."""
    placeholders.allow_unless_from_lock(text)
    line = Line(origin, text.strip())
    if "::" not in text.partition(";")[0] or "://[" in text:
        return pip_entry(line, Path())
    entry = conda_entry(line)
    return replace(entry, channel=None) if (entry.channel or "").lower() == "conda" else entry


def pip_entry(line: Line, folder: Path, editable: bool = False) -> Requirement:
    """A PEP 508 requirement, a URL, or a path that starts from `folder`."""
    text = _checked(line, "a requirement")
    is_location = (editable or _LOCATION.match(text) or _RELATIVE_PATH.match(text)) and not _NAME_AT.match(text)
    try:
        entry = _unnamed(text, line.origin, folder) if is_location else _named(text, line.origin, folder)
        check_marker(entry.marker)
    except (ValueError, RecursionError) as error:
        raise unreadable(line, "a requirement that pip accepts", _pip_hint(text)) from error
    return replace(entry, editable=editable)


def from_source(entry: Requirement, location: Line, folder: Path) -> Requirement:
    """A project that a file names in one place, from the URL or the path that it gives in another."""
    url = locate(_checked(location, "a URL or a path"), folder)
    spec = _direct(entry.name, entry.extras, url)
    # The text is what a requirements file would say.
    is_bare = not (_LOCATION.match(location.text) or "://" in url)
    text = spec if "://" in url else "./" * is_bare + location.text + _brackets(entry.extras)
    version = archive_project(url)[1] or entry.version
    moved = replace(entry, url=url, spec=spec, version=version, specifier="", marker=None)
    return with_marker(replace(moved, text=text + (f" ; {entry.marker}" if entry.marker else "")), entry.marker)


def made_editable(entry: Requirement, editable: bool | None) -> Requirement:
    return replace(entry, editable=True, text=f"-e {entry.text}") if editable else entry


def python_entry(line: Line) -> Requirement:
    """A file's `requires-python`."""
    try:
        specifier = str(SpecifierSet(_checked(line, "a range of versions")))
    except InvalidSpecifier as error:
        raise unreadable(line, "a range of Python versions", "Write it as `>=3.10` or `==3.11.*`") from error
    exact = re.fullmatch(r"==([\d.]+)", specifier)
    text = f"python {specifier}".strip()
    return Requirement("conda", "python", text, line.origin, specifier, exact and exact[1], text, named_by_pip=True)


def check_marker(marker: str | None) -> None:
    """Raises ValueError for one that parses and cannot be evaluated, such as `os_name ~= "nt"`."""
    try:
        if marker:
            Marker(marker).evaluate(markers("linux-64", "3.12"))
    except KeyError as error:
        raise ValueError(marker) from error


def conda_entry(line: Line) -> Requirement:
    """A match spec, with or without `CHANNEL::`, or a package's URL."""
    from rattler import MatchSpec
    from rattler.exceptions import InvalidMatchSpecError

    text = _checked(line, "a conda package")
    if text.partition("#")[0].lower().endswith((".conda", ".tar.bz2")) and text.count("-") > 1:
        return conda_archive(line)
    channel, _, wanted = text.rpartition("::")
    try:
        spec = MatchSpec(wanted.strip())
    except InvalidMatchSpecError as error:
        raise unreadable(line, "a package that conda accepts", _conda_hint(text)) from error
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


def conda_archive(line: Line) -> Requirement:
    """CHANNEL/SUBDIR/NAME-VERSION-BUILD.conda"""
    url = _checked(line, "a conda package").partition("#")[0]
    *folders, filename = unquote(url).replace("\\", "/").rsplit("/", 2)
    if len(filename) > 255 or not (parts := _CONDA_ARCHIVE.fullmatch(filename)):
        raise unreadable(line, "the URL of a conda package", "It must end in NAME-VERSION-BUILD.conda or .tar.bz2")
    name, version, build = parts.groups()
    entry = replace(installed_by_conda(line, name, version, build, folders[0] if folders[1:] else None), url=url)
    digest = re.search(r"#(?:sha256:)?([0-9a-fA-F]{64}|[0-9a-fA-F]{32})$", line.text.strip())
    return with_hashes(entry, [(url, {"md5" if len(digest[1]) == 32 else "sha256": digest[1]})]) if digest else entry


def with_hashes(entry: Requirement, files: Iterable[tuple[str, Mapping[str, object]]]) -> Requirement:
    """`files` are a lock's URLs or paths for the entry, each with its hashes. The strongest of each counts."""
    names, hashes = [], []
    for location, given in files:
        if algorithm := next((name for name in ALGORITHMS if given.get(name)), None):
            names.append(unquote(re.split(r"[/\\]", re.split("[?#]", location)[0])[-1]))
            hashes.append(f"{algorithm}:{str(given[algorithm]).lower()}")
    return replace(entry, hashes=tuple(hashes), hashed_files=tuple(names))


def installed_by_conda(
    line: Line, name: str, version: str, build: str | None, channel: str | None = None
) -> Requirement:
    """One row of a listing. conda lists pip's packages too, with a build or a channel that marks them."""
    if (build or "").lower() in ("pypi_0", "<pip>") or (channel or "").lower() in ("pypi", "<develop>"):
        return replace(installed_by_pip(line, name, version), editable=channel == "<develop>")
    text = _checked(line, "a conda package")
    return Requirement(
        manager="conda",
        name=name.lower(),
        text=text,
        origin=line.origin,
        specifier=_pep_440(f"=={version}"),
        version=version,
        spec=f"{name.lower()} =={version} {build or ''}".strip(),
        build=build,
        channel=channel and redact(channel),
    )


def locked_by_pip(
    line: Line, name: str, version: str | None, url: str, folder: Path, direct: bool = False
) -> Requirement:
    """A file of a lock. One that an index served is a name and a version, so that it can move."""
    version = version or archive_project(url)[1]
    if not version:
        return from_source(
            Requirement("pip", canonicalize_name(name), "", line.origin), line._replace(text=url), folder
        )
    entry = installed_by_pip(line, name, version)
    served = re.match(r"https?://", url) and not direct
    return entry if served else from_source(entry, line._replace(text=url), folder)


def installed_by_pip(line: Line, name: str, version: str) -> Requirement:
    """One row of a listing. Old packages have versions that no specifier can name."""
    name, text = canonicalize_name(name), _checked(line, "a package")
    specifier = _pep_440(f"=={version}")
    return Requirement("pip", name, text, line.origin, specifier=specifier, version=version, spec=name + specifier)


def with_marker(entry: Requirement, marker: str | None) -> Requirement:
    """The entry, wanted only where the marker holds as well as its own."""
    if not marker:
        return entry
    spec = entry.spec.removesuffix(f" ; {entry.marker}")
    marker = f"({entry.marker}) and ({marker})" if entry.marker else marker
    return replace(entry, marker=marker, spec=f"{spec} ; {marker}" if entry.manager == "pip" else spec)


def _checked(line: Line, expected: str) -> str:
    if len(line.text) > MAX_LENGTH:
        raise UsageError(f"{line.origin}: {len(line.text):,} characters are too many for {expected}", "Correct it")
    if "\0" in line.text:  # TOML and YAML have an escape for it, which a Windows path can spell by chance
        raise unreadable(line, expected, "Write a path with `/`")
    return redact(line.text.strip())


def _named(text: str, origin: str, folder: Path) -> Requirement:
    requirement = Pep508(text)
    name, url = canonicalize_name(requirement.name), requirement.url
    extras = tuple(sorted(map(canonicalize_name, requirement.extras)))
    pins = [part.version for part in requirement.specifier if part.operator in ("==", "===")]
    version = archive_project(url)[1] if url else next((pin for pin in pins if "*" not in pin), None)
    if url and url.startswith("file:") and _CONDA_BUILD_FOLDER.search(url):
        return Requirement("conda", name, text, origin, version=version, spec=name, named_by_pip=True)
    specifier = str(requirement.specifier)
    url = url and locate(url, folder)
    spec = _direct(name, extras, url) if url else name + _brackets(extras) + specifier
    entry = Requirement("pip", name, text, origin, specifier, version, spec, extras=extras, url=url)
    return with_marker(entry, str(requirement.marker or ""))


def _unnamed(text: str, origin: str, folder: Path) -> Requirement:
    """A URL or a path, which pip takes though PEP 508 does not. `#egg=`, an archive or a folder may name it."""
    location, *marker = re.split(r";\s|\s;" if "://" in text else ";", text, maxsplit=1)
    location = location.strip()
    egg = re.search(rf"[#&]egg=({_NAME})(?:\[([^]]*)\])?", location)
    listed = egg[2] if egg else None
    if not egg and (bracketed := re.fullmatch(r"(.+)\[([^][]*)\]", location)):
        location, listed = bracketed.groups()
    extras = tuple(sorted(canonicalize_name(extra.strip()) for extra in (listed or "").split(",") if extra.strip()))
    name, version = (canonicalize_name(egg[1]), None) if egg else archive_project(location)
    url = locate(location, folder)
    if not name and (url.startswith("file:") or "://" not in url):
        name = folder_project(url)
    entry = Requirement(
        "pip", name, text, origin, version=version, spec=_direct(name, extras, url), extras=extras, url=url
    )
    return with_marker(entry, str(Marker(marker[0].strip())) if marker else None)


def _direct(name: str, extras: tuple[str, ...], url: str) -> str:
    return f"{name}{_brackets(extras)} @ {url}" if name and "://" in url else url + _brackets(extras)


def _brackets(extras: tuple[str, ...]) -> str:
    return f"[{','.join(extras)}]" if extras else ""


def _pep_440(constraint: str) -> str:
    """A conda constraint, as rattler normalises it, in pip's terms. Empty if it has no such form."""
    parts = (f"=={part}" if part[:1].isdigit() else part for part in constraint.split(",") if part != "*")
    try:
        return str(SpecifierSet(",".join(parts)))
    except InvalidSpecifier:
        return ""


def _pip_hint(text: str) -> str:
    if single := re.fullmatch(rf"({_NAME}(?:\[[\w, -]*\])?)\s*=\s*(\d[\w.*]*)", text):
        return f"pip writes two equals signs: {single[1]}=={single[2]}"
    if re.match(r"(?:pip3?|conda) install ", text):
        return "Leave out the command, and write one package on each line"
    return "A requirement looks like `numpy`, `numpy==1.26.4` or `tensorflow[and-cuda]>=2.16`"


def _conda_hint(text: str) -> str:
    if text.startswith("pip - "):
        return "Write `- pip:`, with the colon, above pip's packages"
    if text.startswith("-") or re.search(r"://|;|\[[^=]*\]", text):
        return "Only pip understands this: list it under `- pip:`, or give it without `CHANNEL::`"
    return "A conda package looks like `numpy`, `numpy=1.26` or `conda-forge::ffmpeg>=6`"
