"""Reads each release's requirements from its wheels' metadata, for matrices/declared/."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from email.parser import BytesHeaderParser
from itertools import groupby
from typing import Any

import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from envsmith.maintenance.wheel_tables import wheel_files
from envsmith.matrix.declared import of_release, table_name
from envsmith.matrix.load import Matrix, Wheels
from envsmith.model.errors import EnvsmithError
from envsmith.model.platforms import Platform, markers
from envsmith.network.config import NetworkConfig
from envsmith.network.download import read_chunks
from envsmith.util.files import write_file

_HEADER = "# Written by `envsmith matrix check --write`. requirement: the releases whose wheels declare it\n"


def write_declared(matrix: Matrix, addresses: NetworkConfig, tables: dict[Platform, Wheels]) -> None:
    """For the releases in `tables`. A published wheel does not change, so only new ones are read."""
    names = {name for table in tables.values() for name in table} - matrix.framework.plugins.keys()
    files = {name: wheel_files(name, addresses) for name in names}

    def read(platform: Platform, name: str, version: str) -> list[str]:
        known = of_release(matrix, platform, name, version) if version in matrix.wheels(platform).get(name, {}) else ()
        if known:
            return [_text(requirement) for requirement in known]
        wheels = sorted(files[name][platform, version].items())
        return _merged({f"3.{minor}": _requirements(file, addresses) for minor, file in wheels}, platform)

    for platform, table in tables.items():
        with ThreadPoolExecutor(8) as pool:
            reading = {
                name: {version: pool.submit(read, platform, name, version) for version in rows}
                for name, rows in table.items()
                if name in names
            }
        rows = {
            name: _spans({version: future.result() for version, future in releases.items()})
            for name, releases in reading.items()
        }
        write_file(matrix.folder / table_name(matrix, platform), _HEADER + yaml.safe_dump(rows, width=1 << 20))


def _text(requirement: Requirement) -> str:
    marker = f"; {requirement.marker}" if requirement.marker else ""
    return f"{canonicalize_name(requirement.name)}{requirement.specifier}{marker}"


def _merged(by_python: Mapping[str, Sequence[Requirement]], platform: Platform) -> list[str]:
    """The ranged requirements of one release's wheels. One that only some Pythons have gets a marker for those."""
    having: dict[str, set[str]] = defaultdict(set)
    for python, requirements in by_python.items():
        for requirement in requirements:
            applies = not requirement.marker or requirement.marker.evaluate(markers(platform, python) | {"extra": ""})
            if applies and requirement.specifier:
                having[f"{canonicalize_name(requirement.name)}{requirement.specifier}"].add(python)
    pythons, texts = list(by_python), []
    for text, own in having.items():
        for run in _runs(pythons, own):
            limits = [f'python_version >= "{run[0]}"'] if run[0] != pythons[0] else []
            limits += [f'python_version <= "{run[-1]}"'] if run[-1] != pythons[-1] else []
            texts.append(f"{text}; {' and '.join(limits)}" if limits else text)
    return texts


def _spans(releases: Mapping[str, Sequence[str]]) -> dict[str, str]:
    rows = {}
    for text in {text for texts in releases.values() for text in texts}:
        runs = _runs(list(releases), {version for version, texts in releases.items() if text in texts})
        rows[text] = " ".join(run[0] if len(run) == 1 else f"{run[0]}..{run[-1]}" for run in runs)
    return rows


def _runs(ordered: Sequence[str], chosen: set[str]) -> list[list[str]]:
    """The unbroken stretches of `ordered` that are in `chosen`."""
    return [list(run) for inside, run in groupby(ordered, chosen.__contains__) if inside]


def _requirements(file: Mapping[str, Any], addresses: NetworkConfig) -> list[Requirement]:
    metadata = BytesHeaderParser().parsebytes(_metadata(file, addresses))
    return [Requirement(text) for text in metadata.get_all("Requires-Dist", [])]


def _metadata(file: Mapping[str, Any], addresses: NetworkConfig) -> bytes:
    with suppress(EnvsmithError):  # an index need not serve it apart (PEP 658)
        return b"".join(read_chunks(f"{file['url']}.metadata", addresses))
    with zipfile.ZipFile(io.BufferedReader(_RemoteFile(file["url"], file["size"], addresses), 1 << 16)) as wheel:
        (path,) = (name for name in wheel.namelist() if name.endswith(".dist-info/METADATA") and name.count("/") == 1)
        return wheel.read(path)


class _RemoteFile(io.RawIOBase):
    """Read by ranges, since the wheels add up to hundreds of gigabytes."""

    def __init__(self, url: str, size: int, addresses: NetworkConfig) -> None:
        self.url, self.size, self.addresses, self.position = url, size, addresses, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = offset + (0, self.position, self.size)[whence]
        return self.position

    def readinto(self, buffer: Any) -> int:
        end = min(self.position + len(buffer), self.size)
        if end <= self.position:
            return 0
        data = b"".join(read_chunks(self.url, self.addresses, {"Range": f"bytes={self.position}-{end - 1}"}))
        if len(data) != end - self.position:
            raise EnvsmithError("The index sends neither a wheel's metadata nor a part of it", "Use one that does")
        buffer[: len(data)] = data
        self.position = end
        return len(data)
