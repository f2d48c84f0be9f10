"""Lists what a conda-lock.yml holds."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from envsmith.formats.bounded_yaml import Located
from envsmith.formats.lines import MAX_ENTRIES, Line, too_many, unreadable
from envsmith.formats.pasted import Pasted
from envsmith.formats.selectors import subdir_marker
from envsmith.formats.specs import (
    conda_archive,
    installed_by_conda,
    locked_by_pip,
    made_editable,
    with_hashes,
    with_marker,
)
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.util.credentials import redact

_HINT = "Write the lock again with the program that made it"


class _Local(msgspec.Struct):
    """A project on disk, as envsmith's own locks keep it among their metadata."""

    name: str
    version: str
    platform: str
    path: str
    editable: bool = False


def read_conda_lock(pasted: Pasted, document: dict[Located, Any]) -> PackageFile:
    sections = {key.lower(): (pasted.line(key.line, str(key)), value) for key, value in document.items()}
    line, version = sections.get("version", (pasted.line(1, ""), "1"))
    if version != "1":
        raise UsageError(f"{line.origin}: only version 1 of conda-lock's format can be read", _HINT)
    line, packages = sections.get("package", (line, None))
    if not isinstance(packages, list) or not all(isinstance(package, dict) for package in packages):
        raise UsageError(f"{line.origin}: the lock has no list of packages", _HINT)
    if len(packages) > MAX_ENTRIES:
        raise too_many(line.origin)
    # A package is listed once for each category that needs it, and `create --lock` installs the main one.
    locked = [_locked(pasted, package, line) for package in packages if package.get("category", "main") == "main"]
    line, metadata = sections.get("metadata", (line, None))
    locked += _local(pasted, metadata, line)
    platforms = tuple(dict.fromkeys(platform for _, platform in locked))
    entries = tuple(with_marker(entry, subdir_marker(where) if platforms[1:] else None) for entry, where in locked)
    channels = tuple(_channels(metadata))
    return PackageFile(str(pasted.path), "conda-lock", entries, snapshot=True, platforms=platforms, channels=channels)


def _locked(pasted: Pasted, package: dict[str, Any], section: Line) -> tuple[Requirement, str]:
    """The entry and its platform."""
    first = next(iter(package), None)
    origin = pasted.line(first.line, "").origin if isinstance(first, Located) else section.origin
    package = {key.lower(): value for key, value in package.items()}
    for key in ("name", "version", "manager", "platform", "url"):
        if not isinstance(package.get(key), str):
            raise UsageError(f"{origin}: this package has no `{key}`", _HINT)
    name, version, url = str(package["name"]), str(package["version"]), redact(package["url"])
    line = Line(origin, f"{name} {version}")
    manager, platform = package["manager"].lower(), package["platform"].lower()
    _check(line, platform)
    files = [(url, package["hash"])] if isinstance(package.get("hash"), dict) else []
    if manager == "pip":
        source = package.get("source")
        direct = isinstance(source, dict) and isinstance(source.get("url"), str)
        url = redact(package["source"]["url"]) if direct else url  # it keeps the part after the #
        return with_hashes(locked_by_pip(line, name, version, url, pasted.path.parent, direct), files), platform
    if manager != "conda":
        raise unreadable(Line(origin, manager), "conda or pip", _HINT)
    archive = conda_archive(Line(origin, url))
    entry = replace(installed_by_conda(line, name, version, archive.build, archive.channel), url=archive.url)
    return with_hashes(entry, files), platform


def _local(pasted: Pasted, metadata: Any, section: Line) -> Iterator[tuple[Requirement, str]]:
    custom = metadata.get("custom_metadata") if isinstance(metadata, dict) else None
    text = custom.get("envsmith-local", "[]") if isinstance(custom, dict) else "[]"
    try:
        projects = msgspec.json.decode(str(text), type=list[_Local])
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(f"{section.origin}: its list of local projects is damaged", _HINT) from error
    if len(projects) > MAX_ENTRIES:
        raise too_many(section.origin)
    for each in projects:
        line = Line(section.origin, f"{each.name} {each.version}")
        _check(line, each.platform)
        entry = locked_by_pip(line, each.name, each.version, each.path, pasted.path.parent, direct=True)
        yield made_editable(entry, each.editable), each.platform


def _check(package: Line, platform: str) -> None:
    if not re.fullmatch(r"\w[\w.-]* \w[\w.!+-]*", package.text, re.ASCII):
        raise unreadable(package, "a package's name and version", _HINT)
    if not re.fullmatch(r"[a-z]+-\w+", platform):
        raise unreadable(package._replace(text=platform), "a conda platform", _HINT)


def _channels(metadata: Any) -> Iterator[str]:
    channels = metadata.get("channels") if isinstance(metadata, dict) else None
    for channel in channels if isinstance(channels, list) else []:
        if isinstance(url := channel.get("url") if isinstance(channel, dict) else channel, str):
            yield redact(str(url))
