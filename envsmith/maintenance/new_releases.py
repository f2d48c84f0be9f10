"""Finds releases that the index has and the matrix lacks, and drafts their rows from the wheels."""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from envsmith.matrix.load import Matrix, Wheels
from envsmith.model.platforms import Platform
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.prefix.linkage import framework_binaries, framework_kernels
from envsmith.solver.target_system import uv_platform
from envsmith.util.versions import series_of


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
        target = ["--python", sys.executable, "--python-version", python, "--python-platform", uv_platform("linux-64")]
        # A plugin's kernels are in its dependency.
        no_deps = ["--no-deps"] if name in matrix.framework.distributions else []
        uv.run(["pip", "install", f"{name}=={version}", *no_deps, "--target", folder, *target], network)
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
