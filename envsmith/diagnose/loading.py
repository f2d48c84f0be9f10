"""Reads what would happen when the framework loads: its libraries, compiler, C++ runtime, plugin and kernels."""

import math
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from envsmith.backends.cuda import has_cubin
from envsmith.binaries import read_binary
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.library_search import Loader, activation_text
from envsmith.diagnose.system_state import SystemState
from envsmith.matrix.load import Matrix
from envsmith.model.inventory import Loading, Lookup
from envsmith.prefix import linkage
from envsmith.prefix.environment import Environment
from envsmith.util.versions import version_numbers


def read_loading(install: FrameworkInstall, environment: Environment, system: SystemState, deep: bool) -> Loading:
    """With `deep`, also read the kernels and symbols that the matrix already knows."""
    matrix, site = install.matrix, environment.site_packages
    architectures = sorted({card.architecture for card in install.cards if card.architecture})
    faults = None
    if install.plugin and (deep or install.plugin_fits is None):
        faults = tuple(_plugin_faults(matrix, environment))
    # The matrix knows the kernels of the releases that it lists, and of cuDNN by its version.
    read_kernels = architectures and install.stack and (deep or not install.candidate)
    unsupported = _framework_lacks(matrix, site, architectures) if read_kernels else []
    lacking = {matrix.framework.title: unsupported} if unsupported else {}
    callers = (path for pattern in matrix.framework.callers for path in sorted(site.glob(pattern)))
    if not (caller := next(callers, None)):
        return Loading(plugin_faults=faults, lacking_kernels=lacking)
    loader = Loader(matrix, environment, system)
    lookups = list(_runtime_dlls(loader, caller)) if environment.windows and system.known else []
    if not install.stack:
        return Loading(tuple(lookups), old_runtime=_old_runtime(loader, caller), plugin_faults=faults)
    lookups += _cuda_lookups(install, linkage.opened_names(matrix, install.stack, environment.windows), loader, caller)
    for name, path in {lookup.name: Path(lookup.found) for lookup in lookups if lookup.found}.items():
        is_unknown = deep or ("cudnn" in name and not install.cudnn)
        if architectures and is_unknown and (unsupported := linkage.unserved(path, architectures)):
            lacking[name] = unsupported
    first_lookups = tuple({lookup.name: lookup for lookup in reversed(lookups)}.values())[::-1]
    missing_compiler = tuple(_missing_compiler(install, loader))
    return Loading(first_lookups, missing_compiler, _old_runtime(loader, caller), faults, lacking)


def _cuda_lookups(install: FrameworkInstall, names: list[str], loader: Loader, caller: Path) -> Iterator[Lookup]:
    cudnn_parts = [name for name in names if "cudnn_" in name]
    for name in names:
        if name not in cudnn_parts:
            yield from loader.open(name, caller)
    _, cudnn = loader.find(next(name for name in names if "cudnn" in name), caller)
    if not cudnn:
        return
    for part in cudnn_parts:
        yield from loader.open(part, cudnn)
    # For a cuDNN that no package owns, the imports of its parts show whether it needs zlib.
    needs_zlib = install.cudnn and install.within(install.cudnn, install.matrix.gpus.cudnn_with_zlibwapi)
    if loader.environment.windows and needs_zlib:
        yield from loader.open("zlibwapi.dll", cudnn)


def _runtime_dlls(loader: Loader, caller: Path) -> Iterator[Lookup]:
    for name in read_binary(caller).needed:
        if name.lower().startswith(("msvcp", "vcruntime")):
            yield from loader.open(name, caller)


def _old_runtime(loader: Loader, caller: Path) -> tuple[str, str] | None:
    """Return the libstdc++ that would be loaded, and a version that it lacks, if it is too old."""
    _, runtime = loader.find("libstdc++.so.6", caller) if not loader.environment.windows else ("", None)
    if not runtime:
        return None
    users = [caller, *linkage.plugin_binaries(loader.environment.site_packages)]
    wanted = {version for path in users for version in read_binary(path).required_versions.get("libstdc++.so.6", ())}
    lacking = wanted - set(read_binary(runtime).provided_versions)
    return (str(runtime), max(lacking, key=lambda name: version_numbers(name.partition("_")[2]))) if lacking else None


def _missing_compiler(install: FrameworkInstall, loader: Loader) -> Iterator[str]:
    """XLA looks in the folder that XLA_FLAGS names, beside NVIDIA's wheels, and in the system's CUDA."""
    environment, system, wiring = loader.environment, loader.system, loader.wiring
    variables, scripts = system.variables, activation_text(environment)
    flag = re.search(r"""--xla_gpu_cuda_data_dir=(?:"([^"]*)"|'([^']*)'|(\S+))""", variables.get("XLA_FLAGS", ""))
    roots = [Path(folder) for folder in (flag and "".join(flag.groups("")), system.system_cuda) if folder]
    if wiring and wiring.xla is not None:
        roots.append(environment.path / wiring.xla)
    if install.release_in(install.matrix.framework.finds_nvcc_wheel):
        roots.append(environment.site_packages / "nvidia" / "cuda_nvcc")
    if install.from_conda:
        roots.append(environment.path)
    has_libdevice = any(any(root.glob("nvvm/libdevice/libdevice*.bc")) for root in roots)
    if not has_libdevice and "xla_gpu_cuda_data_dir" not in scripts:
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
    if not kernels:
        return []
    return [sm for sm in architectures if not has_cubin(kernels.cubins, sm) and sm < (kernels.ptx or math.inf)]
