"""Reads from the index which wheels exist and what they require, and drafts the matrix's rows for new releases."""

import io
import re
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import yaml
from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from packaging.version import Version

from envsmith.diagnose.inventory import wheel_platform
from envsmith.install.wheels import target_options
from envsmith.matrix.declared import of_release, table_name
from envsmith.matrix.load import Matrix, Wheels
from envsmith.model.command import command
from envsmith.model.errors import EnvsmithError
from envsmith.model.matrix import Wheel
from envsmith.model.platforms import Platform, markers, subdir
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.network.download import read_chunks
from envsmith.network.simple_api import File, default_index_files
from envsmith.prefix.linkage import framework_binaries, framework_kernels
from envsmith.util.files import write_file
from envsmith.util.versions import series_of

OLDEST_PYTHON = 6  # uv installs into nothing older than 3.6
_LEGACY_GLIBC = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}

_HEADER = f"# Written by {command('matrix', 'check', write=True)}. requirement: the releases whose wheels declare it\n"


class WheelFile(NamedTuple):
    file: File
    system: Version  # the oldest glibc or macOS that it runs on; 0 on Windows
    python: int  # the minor version


ReleaseFiles = dict[Platform, dict[str, list[WheelFile]]]  # by platform, then version


def list_wheels(matrix: Matrix, network: NetworkConfig) -> dict[Platform, Wheels]:
    """Return what the index has today of each distribution that a build names."""
    oldest = Version(next(iter(matrix.framework.releases)))
    listing = cache(partial(wheel_files, network=network))
    tables: dict[Platform, Wheels] = defaultdict(dict)
    for build in matrix.framework.builds:
        plugin, _, plugin_version = (build.plugin or "").partition("==")
        for name in filter(None, [build.distribution, plugin] if build.provider == "wheel" else []):
            for platform in map(subdir, build.platforms):
                rows = tables[platform].get(name, {})
                for version, wheels in listing(name)[platform].items():
                    if version == plugin_version if name == plugin else _supplies(build.releases, version, oldest):
                        rows[version] = _summarise(wheels)
                tables[platform][name] = {version: rows[version] for version in sorted(rows, key=Version)}
    return dict(tables)


def wheel_files(name: str, network: NetworkConfig) -> ReleaseFiles:
    """Return a distribution's wheels for the platforms that envsmith knows. Yanked ones are left out."""
    files = [file for file in default_index_files(name, network) if file.attributes.get("data-upload-time")]
    if not files:
        raise EnvsmithError(
            f"The index lists no files of {name} with upload times", "Use an index that gives JSON, with upload times"
        )
    releases: ReleaseFiles = defaultdict(dict)
    for file in files:
        try:
            tags = parse_wheel_filename(file.name)[3]
        except InvalidWheelFilename:
            continue
        targets = [target for tag in tags if (target := _target(tag))]
        if targets and not file.is_yanked:
            # A wheel with several tags runs wherever its most lenient one does.
            system, platform, python = min(targets)
            releases[platform].setdefault(str(file.version), []).append(WheelFile(file, system, python))
    return releases


def write_wheels(matrix: Matrix, tables: dict[Platform, Wheels]) -> None:
    writer = command("matrix", "check", write=True)
    for platform, table in tables.items():
        lines = [f"# Written by {writer}. version: [published, oldest glibc or macOS, Pythons]"]
        for name, rows in table.items():
            lines.append(f"{name}:")
            for version, wheel in rows.items():
                lines.append(f'  {version}: [{wheel.published}, "{wheel.system}", "{wheel.pythons}"]')
        write_file(matrix.folder / "wheels" / matrix.name / f"{platform}.yaml", "\n".join(lines) + "\n")


def _supplies(releases: str, version: str, oldest: Version) -> bool:
    return Version(version) >= oldest and not Version(version).is_prerelease and version in SpecifierSet(releases)


def _summarise(wheels: list[WheelFile]) -> Wheel:
    """Return the row for the wheels of one release on one platform."""
    published = min(wheel.file.attributes["data-upload-time"][:10] for wheel in wheels)
    system = max(wheel.system for wheel in wheels)
    pythons = " ".join(f"3.{minor}" for minor in sorted({wheel.python for wheel in wheels}))
    return Wheel(date.fromisoformat(published), str(system) if system.major else "", pythons)


def _target(tag: Tag) -> tuple[Version, Platform, int] | None:
    """Return the oldest system, the platform and the minor version of Python that a tag names."""
    python, platform = re.fullmatch(r"cp3(\d+)", tag.interpreter), wheel_platform(tag.platform)
    if not python or int(python[1]) < OLDEST_PYTHON or not platform or tag.platform.startswith(("linux", "musl")):
        return None
    numbers = re.search(r"_(\d+)_(\d+)_", tag.platform)
    system = ".".join(numbers.groups()) if numbers else _LEGACY_GLIBC.get(tag.platform.partition("_")[0], "0")
    return Version(system), platform, int(python[1])


def unlisted(matrix: Matrix, tables: dict[Platform, Wheels]) -> Iterator[tuple[Platform, str, str]]:
    """Yield the platform, distribution and version of each wheel that the matrix lacks."""
    for platform, table in tables.items():
        for name, rows in table.items():
            known = matrix.wheels(platform).get(name, {})
            for version in rows:
                in_series = name in matrix.framework.plugins or series_of(version) in matrix.framework.releases
                if version not in known or not in_series:
                    yield platform, name, version


def draft_rows(matrix: Matrix, network: NetworkConfig, tables: dict[Platform, Wheels]) -> Iterator[str]:
    """Yield a row for each new series, drafted from its last wheel for Linux."""
    builds = [build for build in matrix.framework.builds if build.provider == "wheel" and build.on("linux-64")]
    build = next(build for build in reversed(builds) if "cuda" in build.backends)
    name = build.distribution
    last = {series_of(version): (version, wheel) for version, wheel in tables["linux-64"][name].items()}
    for series, (version, wheel) in last.items():
        if series not in matrix.framework.releases:
            yield _draft_row(matrix, network, build.marked_by or name, version, wheel.pythons.split()[-1])


def _draft_row(matrix: Matrix, network: NetworkConfig, name: str, version: str, python: str) -> str:
    """Return a row of `releases`, read from the CUDA build's own files."""
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:
        # A plugin's kernels are in its dependency.
        no_deps = ["--no-deps"] if name in matrix.framework.distributions else []
        target = target_options(Path(folder), "linux-64", python)
        uv.run(["pip", "install", f"{name}=={version}", *no_deps, *target], network)
        kernels = framework_kernels(matrix, framework_binaries(matrix, Path(folder)))
        header = "".join(path.read_text() for path in Path(folder).glob("tensorflow*/include/**/cuda_config.h"))
        metadata = "".join(path.read_text(encoding="utf-8") for path in Path(folder).glob("*.dist-info/METADATA"))
    if not kernels:
        return f"# {name} {version} has no CUDA kernels"
    built = dict(re.findall(r'#define TF_(CUDA|CUDNN)_VERSION "([\d.]*)"', header))
    extra = re.search(r"Requires-Dist: (nvidia-cudnn[^;\n]*)", metadata)
    built_for = (series_of(built.get("CUDA", "")), built.get("CUDNN", "").split(".")[0])
    stacks = reversed(matrix.framework.stacks.items())
    fitting = (key for key, row in stacks if row.extra and (row.cuda, row.cudnn.split(".")[0]) == built_for)
    cudnn = next(iter(re.findall(r"[>=]=(\d+\.\d+)", extra[1] if extra else "")), "NEW")
    fields = f"cubins: {list(kernels.cubins)}"
    if kernels.ptx:
        fields += f', ptx: {kernels.ptx}, ptx_isa: "{kernels.ptx_isa}"'
    facts = [f"{library} {number}" for library, number in built.items()] + ([extra[1].strip()] if extra else [])
    stack = next(fitting, "NEW")
    row = f'"{series_of(version)}": {{stack: {stack}, cudnn: "{cudnn}", kernels: {{linux-64: {{{fields}}}}}}}'
    return f"{row}  # built for {', '.join(facts)}"


def write_declared(matrix: Matrix, network: NetworkConfig, tables: dict[Platform, Wheels]) -> None:
    """Write the requirements of the releases in `tables`. Wheels never change, so only new ones are read."""
    names = {name for table in tables.values() for name in table} - matrix.framework.plugins.keys()
    files = {name: wheel_files(name, network) for name in names}
    # A pure-Python package that is paired with the binaries, as jax is with jaxlib, has requirements of its own.
    paired = dict([matrix.framework.paired]) if matrix.framework.paired else {}
    listed = ((name, file) for name in paired for file in default_index_files(name, network))
    pure_wheels = {(name, str(file.version)): file for name, file in listed if file.name.endswith("-any.whl")}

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
    with zipfile.ZipFile(RemoteFile(file.url, file.size, network)) as wheel:
        paths = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA") and name.count("/") == 1]
        if not paths:
            raise EnvsmithError(f"{file.name} has no metadata", "Leave that release out of its build's `releases`")
        return wheel.read(paths[0])


class RemoteFile(io.RawIOBase):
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
