"""Reads what would happen when the framework loads: its libraries, compiler, C++ runtime, plugin and kernels."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from envsmith.backends.hardware import has_cubin
from envsmith.binaries import read_binary
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.library_search import Loader, activation_text
from envsmith.diagnose.system_state import SystemState
from envsmith.matrix.load import Matrix
from envsmith.model.inventory import Loading, Lookup
from envsmith.prefix import linkage
from envsmith.prefix.environment import Environment
from envsmith.util.versions import version_numbers


def read_loading(
    subject: FrameworkInstall,
    environment: Environment,
    surroundings: SystemState,
    architectures: Sequence[int],
    deep: bool,
) -> Loading:
    matrix, site = subject.matrix, environment.site_packages
    faults = (
        tuple(_plugin_faults(matrix, environment)) if subject.plugin and (deep or subject.plugin_fits is None) else None
    )
    found = (path for pattern in matrix.framework.callers for path in sorted(site.glob(pattern)))
    # The matrix knows the kernels of the releases that it lists, and of cuDNN by its version.
    reads = architectures and subject.stack and (deep or not subject.candidate)
    own = _framework_lacks(matrix, site, architectures) if reads else []
    lacking = {matrix.framework.title: own} if own else {}
    if not (caller := next(found, None)):
        return Loading(plugin_faults=faults, lacking_kernels=lacking)
    loader = Loader(matrix, environment, surroundings)
    lookups = list(_runtime_dlls(loader, caller)) if environment.windows and surroundings.known else []
    if not subject.stack:
        return Loading(tuple(lookups), old_runtime=_old_runtime(loader, caller), plugin_faults=faults)
    lookups += _cuda_lookups(subject, loader, caller)
    libraries = {lookup.name: Path(lookup.found) for lookup in lookups if lookup.found}
    unknown = {name: path for name, path in libraries.items() if deep or ("cudnn" in name and not subject.cudnn)}
    lacking |= {name: linkage.unserved(path, architectures) for name, path in unknown.items() if architectures}
    return Loading(
        lookups=tuple({lookup.name: lookup for lookup in reversed(lookups)}.values())[::-1],
        missing_compiler=tuple(_missing_compiler(subject, loader)),
        old_runtime=_old_runtime(loader, caller),
        plugin_faults=faults,
        lacking_kernels={name: each for name, each in lacking.items() if each},
    )


def _cuda_lookups(subject: FrameworkInstall, loader: Loader, caller: Path) -> Iterator[Lookup]:
    assert subject.stack
    names = linkage.opened_names(subject.matrix, subject.stack, loader.environment.windows)
    parts = [name for name in names if "cudnn_" in name]
    for name in names:
        if name not in parts:
            yield from loader.open(name, caller)
    _, cudnn = loader.find(next(name for name in names if "cudnn" in name), caller)
    for part in parts if cudnn else ():
        assert cudnn
        yield from loader.open(part, cudnn)
    version = subject.cudnn
    if (
        cudnn
        and loader.environment.windows
        and version
        and subject.within(version, subject.matrix.gpus.cudnn_with_zlibwapi)
    ):
        yield from loader.open("zlibwapi.dll", cudnn)  # of a copy with no version, the parts' imports tell


def _runtime_dlls(loader: Loader, caller: Path) -> Iterator[Lookup]:
    for name in read_binary(caller).needed:
        if name.lower().startswith(("msvcp", "vcruntime")):
            yield from loader.open(name, caller)


def _old_runtime(loader: Loader, caller: Path) -> tuple[str, str] | None:
    """The libstdc++ that the framework would get, if it lacks a version that the framework or a plugin asks for."""
    _, runtime = loader.find("libstdc++.so.6", caller) if not loader.environment.windows else ("", None)
    if not runtime:
        return None
    users = [caller, *linkage.plugin_binaries(loader.environment.site_packages)]
    wanted = {version for path in users for version in read_binary(path).required_versions.get("libstdc++.so.6", ())}
    lacking = wanted - set(read_binary(runtime).provided_versions)
    return (str(runtime), max(lacking, key=lambda name: version_numbers(name.partition("_")[2]))) if lacking else None


def _missing_compiler(subject: FrameworkInstall, loader: Loader) -> Iterator[str]:
    """XLA looks in the folder that XLA_FLAGS names, beside NVIDIA's wheels, and in the system's CUDA."""
    environment, surroundings, wiring = loader.environment, loader.surroundings, loader.wiring
    variables, scripts = surroundings.variables, activation_text(environment)
    flag = re.search(r"""--xla_gpu_cuda_data_dir=(?:"([^"]*)"|'([^']*)'|(\S+))""", variables.get("XLA_FLAGS", ""))
    roots = [Path(folder) for folder in (flag and "".join(flag.groups("")), surroundings.system_cuda) if folder]
    if wiring and wiring.xla is not None:
        roots.append(environment.path / wiring.xla)
    if subject.release_in(subject.matrix.framework.finds_nvcc_wheel):
        roots.append(environment.site_packages / "nvidia" / "cuda_nvcc")
    if subject.from_conda:
        roots.append(environment.path)
    if "xla_gpu_cuda_data_dir" not in scripts and not any(
        any(root.glob("nvvm/libdevice/libdevice*.bc")) for root in roots
    ):
        yield "libdevice"
    path = [*environment.program_folders, *map(Path, filter(None, variables.get("PATH", "").split(os.pathsep)))]
    folders = [*(root / "bin" for root in roots), *path]
    if not any(os.path.exists(folder / name) for folder in folders for name in ("ptxas", "ptxas.exe")):
        yield "ptxas"


def _plugin_faults(matrix: Matrix, environment: Environment) -> Iterator[str]:
    framework = linkage.framework_binaries(matrix, environment.site_packages)
    plugins = linkage.plugin_binaries(environment.site_packages)
    for path, needed in linkage.unmet_needs(matrix, environment, plugins, framework):
        yield f"{path.name} needs {needed}, which this release does not have"
    for plugin in plugins:
        for symbol in linkage.undefined_symbols(matrix, plugin, [*framework, *plugins])[:3]:
            yield f"{plugin.name}: undefined symbol {symbol}"


def _framework_lacks(matrix: Matrix, site_packages: Path, architectures: Sequence[int]) -> list[int]:
    kernels = linkage.framework_kernels(matrix, linkage.framework_binaries(matrix, site_packages))
    return [
        each
        for each in architectures
        if kernels and not has_cubin(kernels.cubins, each) and each < (kernels.ptx or math.inf)
    ]
