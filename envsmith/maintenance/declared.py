"""Reads each release's requirements from its wheels' metadata, for matrices/declared/."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import groupby

import yaml
from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from envsmith.maintenance.wheel_tables import wheel_files
from envsmith.matrix.declared import of_release, table_name
from envsmith.matrix.load import Matrix, Wheels
from envsmith.model.command import command
from envsmith.model.errors import EnvsmithError
from envsmith.model.platforms import Platform, markers
from envsmith.network.config import NetworkConfig
from envsmith.network.download import read_chunks
from envsmith.network.simple_api import File, default_index_files
from envsmith.util.files import write_file

_HEADER = f"# Written by {command('matrix', 'check', write=True)}. requirement: the releases whose wheels declare it\n"


def write_declared(matrix: Matrix, network: NetworkConfig, tables: dict[Platform, Wheels]) -> None:
    """Write the requirements of the releases in `tables`. Wheels never change, so only new ones are read."""
    names = {name for table in tables.values() for name in table} - matrix.framework.plugins.keys()
    files = {name: wheel_files(name, network) for name in names}
    # A pure-Python package that is paired with the binaries, as jax is with jaxlib, has requirements of its own.
    paired = dict([matrix.framework.paired]) if matrix.framework.paired else {}
    pure_wheels = {
        (name, str(file.version)): file
        for name in paired
        for file in default_index_files(name, network)
        if file.name.endswith("-any.whl")
    }

    def read(platform: Platform, name: str, version: str) -> list[str]:
        binaries = paired.get(name, name)
        known = of_release(matrix, platform, name, version)
        if known and version in matrix.wheels(platform).get(binaries, {}):
            return [_format(requirement) for requirement in known]
        wheels = {wheel.python: wheel.file for wheel in reversed(files[binaries][platform][version])}  # the first wins
        if name in paired:
            declared = _requirements(pure_wheels[name, version], network) if (name, version) in pure_wheels else []
            declared = [requirement for requirement in declared if canonicalize_name(requirement.name) != binaries]
            return _merge_pythons({f"3.{minor}": declared for minor in sorted(wheels)}, platform)
        by_python = {f"3.{minor}": _requirements(wheels[minor], network) for minor in sorted(wheels)}
        return _merge_pythons(by_python, platform)

    for platform, table in tables.items():
        versions = {name: list(table[name]) for name in table if name in names}
        versions |= {name: versions[binaries] for name, binaries in paired.items() if binaries in versions}
        rows = {}
        with ThreadPoolExecutor(8) as pool:
            for name, releases in versions.items():
                requirements = pool.map(partial(read, platform, name), releases)
                rows[name] = _release_spans(dict(zip(releases, requirements, strict=True)))
        write_file(matrix.folder / table_name(matrix, platform), _HEADER + yaml.safe_dump(rows, width=1 << 20))


def _format(requirement: Requirement) -> str:
    marker = f"; {requirement.marker}" if requirement.marker else ""
    return f"{canonicalize_name(requirement.name)}{requirement.specifier}{marker}"


def _merge_pythons(by_python: Mapping[str, Sequence[Requirement]], platform: Platform) -> list[str]:
    """Return one release's requirements that have a range. One that only some Pythons have gets a marker."""
    needed_by: dict[str, set[str]] = defaultdict(set)
    for python, requirements in by_python.items():
        for requirement in requirements:
            applies = not requirement.marker or requirement.marker.evaluate(markers(platform, python) | {"extra": ""})
            if applies and requirement.specifier:
                needed_by[f"{canonicalize_name(requirement.name)}{requirement.specifier}"].add(python)
    pythons, texts = list(by_python), []
    for text, needing in needed_by.items():
        for run in _runs(pythons, needing):
            bounds = [f'python_version >= "{run[0]}"'] if run[0] != pythons[0] else []
            bounds += [f'python_version <= "{run[-1]}"'] if run[-1] != pythons[-1] else []
            texts.append(f"{text}; {' and '.join(bounds)}" if bounds else text)
    return texts


def _release_spans(releases: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Return the releases that declare each requirement, as "FIRST..LAST" or "ONE"."""
    rows = {}
    for text in {text for texts in releases.values() for text in texts}:
        runs = _runs(list(releases), {version for version, texts in releases.items() if text in texts})
        rows[text] = " ".join(run[0] if len(run) == 1 else f"{run[0]}..{run[-1]}" for run in runs)
    return rows


def _runs(ordered: Sequence[str], chosen: set[str]) -> list[list[str]]:
    """Return the unbroken stretches of `ordered` that are in `chosen`."""
    return [list(run) for inside, run in groupby(ordered, chosen.__contains__) if inside]


def _requirements(file: File, network: NetworkConfig) -> list[Requirement]:
    metadata = parse_email(_metadata(file, network))[0]
    return [Requirement(text) for text in metadata.get("requires_dist", [])]


def _metadata(file: File, network: NetworkConfig) -> bytes:
    with suppress(EnvsmithError):  # an index need not serve it as a separate file (PEP 658)
        return b"".join(read_chunks(f"{file.url}.metadata", network))
    if file.size is None:
        raise EnvsmithError(f"The index gives neither the metadata nor the size of {file.name}", "Use one that does")
    with zipfile.ZipFile(_RemoteFile(file.url, file.size, network)) as wheel:
        paths = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA") and name.count("/") == 1]
        if not paths:
            raise EnvsmithError(f"{file.name} has no metadata", "Leave that release out of its build's `releases`")
        return wheel.read(paths[0])


class _RemoteFile(io.RawIOBase):
    """A file that is read by HTTP ranges, since the wheels add up to hundreds of gigabytes."""

    def __init__(self, url: str, size: int, network: NetworkConfig) -> None:
        self.url, self.size, self.network = url, size, network
        self.position = 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = offset + (0, self.position, self.size)[whence]
        return self.position

    def read(self, size: int = -1) -> bytes:
        start, end = self.position, self.size if size < 0 else min(self.position + size, self.size)
        if end <= start:
            return b""
        data = b"".join(read_chunks(self.url, self.network, {"Range": f"bytes={start}-{end - 1}"}))
        if len(data) != end - start:
            raise EnvsmithError("The index sends neither a wheel's metadata nor a part of it", "Use one that does")
        self.position = end
        return data
