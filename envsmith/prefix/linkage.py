"""Checks whether the binaries in an environment of any platform fit together, without loading them."""

import math
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

from envsmith.backends.cuda import has_cubin
from envsmith.binaries import Binary, exported_symbols, imported_symbols, read_binary, read_kernels
from envsmith.matrix.load import Matrix
from envsmith.model.matrix import CudaStack, Kernels
from envsmith.prefix.environment import Environment
from envsmith.prefix.wiring import library_folders
from envsmith.util.files import file_names
from envsmith.util.patterns import matches

_BINARY = re.compile(r".*\.(so(\.[\d.]+)?|dylib|dll|pyd)", re.IGNORECASE)
_SYSTEMS: dict[str, Literal["linux", "macos", "windows"]] = {"elf": "linux", "mach-o": "macos", "pe": "windows"}


def binaries_under(*folders: Path) -> list[Path]:
    skip = ("include", "__pycache__")
    return sorted(folder / name for folder in folders for name in file_names(folder, skip) if _BINARY.fullmatch(name))


def framework_binaries(matrix: Matrix, site_packages: Path) -> list[Path]:
    return binaries_under(*(folder for pattern in matrix.framework.binaries for folder in site_packages.glob(pattern)))


def plugin_binaries(site_packages: Path) -> list[Path]:
    return binaries_under(site_packages / "tensorflow-plugins")


def opened_names(matrix: Matrix, stack: CudaStack, windows: bool) -> list[str]:
    """Return the file names that the framework and cuDNN ask the loader for at run time."""
    cudnn = stack.opens.get("cudnn", "")  # old PyTorch has it linked in
    suffixes = stack.opens | {f"cudnn_{part}": cudnn for part in matrix.gpus.cudnn_parts.get(cudnn, ())}
    if windows:
        return [f"{stem}64_{suffix.replace('.', '')}.dll" for stem, suffix in suffixes.items()]
    return [f"lib{stem}.so.{suffix}" for stem, suffix in suffixes.items()]


def unmet_needs(
    matrix: Matrix, environment: Environment, checked: Sequence[Path], others: Sequence[Path]
) -> Iterator[tuple[Path, str]]:
    """Yield each library that a checked binary is linked to, and that neither the environment nor the system has."""
    binaries = {path: read_binary(path) for path in (*checked, *others)}
    folders = [environment.path, *library_folders(environment)]
    files = {path.name.lower() for path in binaries}
    files.update(name.lower() for folder in folders if folder.is_dir() for name in os.listdir(folder))
    names = {binary.name for binary in binaries.values()}
    for path in checked:
        binary = binaries[path]
        system = matrix.names.system_libraries[_SYSTEMS[binary.format]]
        for needed in binary.needed:
            is_present = _on_rpath(path, binary, needed) if binary.format == "mach-o" else needed.lower() in files
            if not (is_present or needed in names or matches(needed.lower(), system)):
                yield path, needed


def _on_rpath(path: Path, binary: Binary, needed: str) -> bool:
    places = [needed.replace("@rpath", folder) for folder in binary.search_paths] or [needed]
    return any(os.path.exists(place.replace("@loader_path", str(path.parent))) for place in places)


def undefined_symbols(matrix: Matrix, plugins: Sequence[Path], framework: Sequence[Path]) -> Iterator[str]:
    """Describe the first symbols that each plugin imports from the framework and the framework does not export."""
    for plugin in plugins:
        wanted = {name for name in imported_symbols(plugin) if re.search(matrix.framework.symbols, name)}
        for path in (*plugins, *framework):  # in a flat namespace it may import what it defines
            if wanted:
                wanted -= exported_symbols(path)
        yield from (f"{plugin.name}: undefined symbol {name}" for name in sorted(wanted)[:3])


def framework_kernels(matrix: Matrix, paths: Iterable[Path]) -> Kernels | None:
    """Return the matrix's row for these binaries, or None if they have no CUDA code."""
    cubins: Counter[int] = Counter()
    ptx: Counter[int] = Counter()
    versions: list[str] = []
    for path in (path for path in paths if re.match(matrix.framework.kernels_in, path.name)):
        # NVIDIA's libraries have code for more cards. Where they are linked in, the framework's own code comes first.
        is_static = matrix.framework.links_cudnn and not any("cudnn" in name for name in read_binary(path).needed)
        kernels = read_kernels(path, 1 if is_static else None)
        cubins.update(kernels.cubins)
        ptx.update(kernels.ptx)
        versions += filter(None, [kernels.ptx_isa])
    if not cubins:
        return None
    most = max(cubins.values())
    if not ptx:
        return Kernels(tuple(sorted(sm for sm, count in cubins.items() if count > most / 2)))
    # The newest architecture often has machine code for some kernels, and only PTX for the rest.
    common = [sm for sm, count in cubins.items() if count > most * (0.97 if sm == max(cubins) else 0.5)]
    oldest_ptx = min(sm for sm, count in ptx.items() if 2 * count > max(ptx.values()))
    return Kernels(tuple(sorted(common)), oldest_ptx, max(versions, key=float))


def unserved(cubins: Sequence[int], oldest_ptx: int | None, architectures: Iterable[int]) -> list[int]:
    """Return the architectures for which there is neither machine code nor PTX."""
    return [sm for sm in architectures if not has_cubin(cubins, sm) and sm < (oldest_ptx or math.inf)]


def library_lacks(library: Path, architectures: Iterable[int]) -> list[int]:
    """Return the architectures that a library has no code for, if it has any kernels."""
    found = read_kernels(library)
    cubins, ptx = list(found.cubins), min(found.ptx, default=None)
    return unserved(cubins, ptx, architectures) if cubins or ptx else []
