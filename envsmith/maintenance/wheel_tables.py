"""Reads from the package index which wheels exist, for matrices/wheels/, and drafts rows for new releases."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from envsmith.install.wheels import target_options
from envsmith.matrix.load import Matrix, Wheels
from envsmith.model.command import command
from envsmith.model.errors import EnvsmithError
from envsmith.model.matrix import Wheel
from envsmith.model.platforms import Platform, subdir
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.network.simple_api import File, default_index_files
from envsmith.prefix.linkage import framework_binaries, framework_kernels
from envsmith.util.files import write_file
from envsmith.util.versions import series_of

OLDEST_PYTHON = 6  # uv installs into nothing older than 3.6
_LEGACY_GLIBC = {"manylinux1": "2.5", "manylinux2010": "2.12", "manylinux2014": "2.17"}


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
        if targets and "data-yanked" not in file.attributes:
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
    python = re.fullmatch(r"cp3(\d+)", tag.interpreter)
    if not python or int(python[1]) < OLDEST_PYTHON:
        return None
    if tag.platform == "win_amd64":
        return Version("0"), "win-64", int(python[1])
    if mac := re.fullmatch(r"macosx_(\d+)_(\d+)_(x86_64|arm64)", tag.platform):
        return Version(f"{mac[1]}.{mac[2]}"), "osx-arm64" if mac[3] == "arm64" else "osx-64", int(python[1])
    if linux := re.fullmatch(r"(manylinux\d*)(?:_(\d+)_(\d+))?_(x86_64|aarch64)", tag.platform):
        glibc = Version(_LEGACY_GLIBC.get(linux[1], f"{linux[2]}.{linux[3]}"))
        return glibc, "linux-64" if linux[4] == "x86_64" else "linux-aarch64", int(python[1])
    return None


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
        uv.run(
            ["pip", "install", f"{name}=={version}", *no_deps, *target_options(Path(folder), "linux-64", python)],
            network,
        )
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
