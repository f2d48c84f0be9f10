"""Reads from the package index which wheels exist, for matrices/wheels/."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from urllib.parse import urljoin

from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from envsmith.matrix.load import Matrix, Wheels
from envsmith.model.errors import EnvsmithError
from envsmith.model.matrix import Wheel
from envsmith.model.platforms import Platform, subdir
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.network.download import read_chunks
from envsmith.util.credentials import redact
from envsmith.util.files import write_file

OLDEST_PYTHON = 6  # uv installs into nothing older than 3.6
_LEGACY_GLIBC = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}


def list_wheels(matrix: Matrix, addresses: NetworkConfig) -> dict[Platform, Wheels]:
    """What the index has today of each distribution that a build names."""
    index = uv.default_index(addresses).rstrip("/")
    oldest = Version(next(iter(matrix.framework.releases)))
    listings: dict[str, dict[Platform, dict[str, Wheel]]] = {}
    tables: dict[Platform, Wheels] = defaultdict(dict)
    for build in matrix.framework.builds:
        plugin, _, plugin_version = (build.plugin or "").partition("==")
        for name in filter(None, [build.distribution, plugin] if build.provider == "wheel" else []):
            if name not in listings:
                listings[name] = _releases(_files(f"{index}/{name}/", addresses))
            for platform in map(subdir, build.platforms):
                tables[platform].setdefault(name, {}).update(
                    (version, wheel)
                    for version, wheel in listings[name][platform].items()
                    if (version == plugin_version if name == plugin else _supplies(build.releases, version, oldest))
                )
    return {platform: {name: _in_order(rows) for name, rows in table.items()} for platform, table in tables.items()}


def wheel_files(name: str, addresses: NetworkConfig) -> dict[tuple[Platform, str], dict[int, dict[str, str]]]:
    """The index's entry for a wheel of each platform and version, by Python's minor version."""
    found: dict[tuple[Platform, str], dict[int, dict[str, str]]] = defaultdict(dict)
    files = _files(f"{uv.default_index(addresses).rstrip('/')}/{name}/", addresses)
    for file, version, (platform, _, python) in _wheels(files):
        found[platform, version].setdefault(python, file)
    return found


def write_wheels(matrix: Matrix, tables: dict[Platform, Wheels]) -> None:
    header = "# Written by `envsmith matrix check --write`. version: [published, oldest glibc or macOS, Pythons]"
    for platform, table in tables.items():
        lines = [header]
        for name, rows in table.items():
            lines.append(f"{name}:")
            lines += [f'  {version}: [{w.published}, "{w.system}", "{w.pythons}"]' for version, w in rows.items()]
        write_file(matrix.folder / "wheels" / matrix.name / f"{platform}.yaml", "\n".join(lines) + "\n")


def _supplies(releases: str, version: str, oldest: Version) -> bool:
    return Version(version) >= oldest and not Version(version).is_prerelease and version in SpecifierSet(releases)


def _in_order(rows: dict[str, Wheel]) -> dict[str, Wheel]:
    return {version: rows[version] for version in sorted(rows, key=Version)}


def _files(url: str, addresses: NetworkConfig) -> list[dict[str, str]]:
    page = b"".join(read_chunks(url, addresses, {"Accept": "application/vnd.pypi.simple.v1+json"}))
    try:
        files = [file for file in json.loads(page)["files"] if file["upload-time"] and not file.get("yanked")]
        return [file | {"url": urljoin(url, file["url"])} for file in files]
    except (ValueError, KeyError) as error:
        raise EnvsmithError(
            redact(f"{url} cannot be listed"), "Use an index that gives JSON, with upload times"
        ) from error


def _wheels(files: list[dict[str, str]]) -> Iterator[tuple[dict[str, str], str, tuple[Platform, str, int]]]:
    """Each wheel for a known platform, with its version and its target."""
    for file in files:
        try:
            _, version, _, tags = parse_wheel_filename(file["filename"])
        except InvalidWheelFilename:
            continue
        # A wheel with several tags runs wherever its most lenient one does.
        if targets := sorted((target for tag in tags for target in _targets(tag)), key=lambda t: Version(t[1] or "0")):
            yield file, str(version), targets[0]


def _releases(files: list[dict[str, str]]) -> dict[Platform, dict[str, Wheel]]:
    found: dict[tuple[Platform, str], list[tuple[str, str, int]]] = defaultdict(list)
    for file, version, (platform, system, python) in _wheels(files):
        found[platform, version].append((file["upload-time"][:10], system, python))
    releases: dict[Platform, dict[str, Wheel]] = defaultdict(dict)
    for (platform, name), wheels in found.items():
        dates, systems, pythons = zip(*wheels, strict=True)
        releases[platform][name] = Wheel(
            date.fromisoformat(min(dates)),
            max(systems, key=lambda system: Version(system or "0")),
            " ".join(f"3.{minor}" for minor in sorted(set(pythons))),
        )
    return releases


def _targets(tag: Tag) -> Iterator[tuple[Platform, str, int]]:
    """The platform, oldest system and minor version of Python that a tag names."""
    python = re.fullmatch(r"cp3(\d+)", tag.interpreter)
    if not python or int(python[1]) < OLDEST_PYTHON:
        return
    if tag.platform == "win_amd64":
        yield "win-64", "", int(python[1])
    elif mac := re.fullmatch(r"macosx_(\d+)_(\d+)_(x86_64|arm64)", tag.platform):
        yield "osx-arm64" if mac[3] == "arm64" else "osx-64", f"{mac[1]}.{mac[2]}", int(python[1])
    elif linux := re.fullmatch(r"(manylinux\d*)(?:_(\d+)_(\d+))?_(x86_64|aarch64)", tag.platform):
        glibc = _LEGACY_GLIBC.get(linux[1], f"{linux[2]}.{linux[3]}")
        yield "linux-64" if linux[4] == "x86_64" else "linux-aarch64", glibc, int(python[1])
