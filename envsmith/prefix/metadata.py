"""Reads conda's records and Python's metadata straight from disk, since `conda list` would erase some of them."""

import csv
import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from packaging.metadata import parse_email
from packaging.utils import canonicalize_name

from envsmith.model.schema import Value
from envsmith.prefix.environment import Environment

_METADATA_FOLDER = re.compile(r"site-packages/([^/]+\.(?:dist|egg)-info)(?:/|$)")


class CondaPath(msgspec.Struct):
    path: str = msgspec.field(name="_path")
    path_type: str = ""
    sha256: str | None = None
    sha256_in_prefix: str | None = None
    size_in_bytes: int | None = None
    prefix_placeholder: str | None = None


class _PathsData(msgspec.Struct):
    paths: list[CondaPath] = []


class CondaRecord(msgspec.Struct):
    name: str
    version: str
    build: str
    subdir: str = ""
    url: str | None = None
    md5: str | None = None
    sha256: str | None = None
    depends: list[str] = []
    files: list[str] = []
    paths_data: _PathsData | None = None

    @property
    def stem(self) -> str:
        return f"{self.name}-{self.version}-{self.build}"

    def metadata_folders(self) -> set[str]:
        """Return the names of the .dist-info and .egg-info folders that the package installed."""
        found = (_METADATA_FOLDER.search(name.replace("\\", "/")) for name in self.files if "-info" in name)
        return {match[1] for match in found if match}


class Metadata(Value, frozen=True):
    """A .dist-info or .egg-info."""

    path: Path
    name: str = ""
    version: str = ""
    requires: tuple[str, ...] = ()

    @property
    def installer(self) -> str:
        return self.text("INSTALLER").strip()

    @property
    def is_editable(self) -> bool:
        return '"editable":true' in self.text("direct_url.json").replace(" ", "")

    def text(self, name: str) -> str:
        return _text(self.path / name)

    def files(self) -> Iterator[tuple[str, str, str]]:
        """Return the path from site-packages, the hash and the size of each file that it lists."""
        if listed := self.text("installed-files.txt"):  # an egg's, from its own folder
            names = listed.replace("\\", "/").splitlines()
            return ((posixpath.normpath(f"{self.path.name}/{name}"), "", "") for name in names)
        return ((row[0], row[1], row[2]) for row in csv.reader(self.text("RECORD").splitlines()) if len(row) == 3)

    def direct_url(self) -> dict[str, Any]:
        try:
            return msgspec.json.decode(self.text("direct_url.json"), type=dict[str, Any])
        except msgspec.DecodeError:
            return {}


def conda_records(environment: Environment) -> tuple[list[CondaRecord], list[str]]:
    """Return the records, and the names of those that cannot be read."""
    records, unreadable = [], []
    for path in sorted(environment.path.glob("conda-meta/*.json")):
        try:
            records.append(msgspec.json.decode(path.read_bytes(), type=CondaRecord))
        except (OSError, msgspec.DecodeError):
            unreadable.append(path.name)
    return records, unreadable


def python_metadata(site_packages: Path) -> tuple[list[Metadata], list[str]]:
    """Return the distributions in a folder, and the names of what interrupted installs left in it."""
    found, leftovers = [], []
    for name in sorted(os.listdir(site_packages)):
        path = site_packages / name
        if name.startswith("~"):  # pip renames what it removes, and cannot delete what is in use
            leftovers.append(name)
        elif name.endswith((".dist-info", ".egg-info")):
            text = _text(path / "METADATA") or _text(path / "PKG-INFO") or _text(path)
            fields, _ = parse_email(text.partition("\n\n")[0])  # the long description is slow to parse
            if fields.get("name") and fields.get("version"):
                egg_requires = re.split(r"(?m)^\[", _text(path / "requires.txt"))[0].splitlines()
                requires = tuple(filter(None, fields.get("requires_dist") or egg_requires))
                found.append(Metadata(path, canonicalize_name(fields["name"]), fields["version"], requires))
            else:
                leftovers.append(name)
    return found, leftovers


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""
