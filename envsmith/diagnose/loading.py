"""Reads what the framework would load on this machine: modules, libraries, compiler, C++ runtime and kernels."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from packaging.utils import canonicalize_name

from envsmith.binaries import read_binary
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.matrix.load import Matrix
from envsmith.model.inventory import Loading, Lookup, Shadow
from envsmith.model.schema import Value
from envsmith.prefix import linkage
from envsmith.prefix.contents import python_metadata
from envsmith.prefix.environment import Environment
from envsmith.prefix.wiring import MODULE, library_folders, read_wiring
from envsmith.util.patterns import matches
from envsmith.util.versions import version_numbers

Step = tuple[str, Path]  # what the step is called, and a folder
ACTIVATION = "activation"
_ORIGIN = re.compile(r"\$ORIGIN|\$\{ORIGIN}")


class SystemState(Value, frozen=True):
    """The default value stands for another machine, of which nothing is known."""

    known: bool = False
    variables: dict[str, str] = {}
    system_libraries: dict[str, str] = {}  # Linux's ld.so.cache
    system_folders: tuple[str, ...] = ()
    system_cuda: str | None = None  # where XLA looks last


def read_system_state() -> SystemState:
    if os.name == "nt":
        root = os.environ.get("SYSTEMROOT", r"C:\Windows")
        return SystemState(True, dict(os.environ), {}, (rf"{root}\System32", root), os.environ.get("CUDA_PATH"))
    folders = ("/lib64", "/usr/lib64", "/lib", "/usr/lib")
    return SystemState(True, dict(os.environ), _loader_cache(), folders, "/usr/local/cuda")


def _loader_cache() -> dict[str, str]:
    try:
        listing = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True, errors="replace", timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(reversed(re.findall(r"(?m)^\s+(\S+) \([^)]*64[^)]*\) => (.+)$", listing.stdout)))


def find_shadows(environment: Environment, python: str, variables: Mapping[str, str]) -> Iterator[Shadow]:
    """Yield the modules that come before the environment's own on sys.path."""
    site = environment.site_packages
    own = _modules(site)
    for entry in filter(None, variables.get("PYTHONPATH", "").split(os.pathsep)):
        if os.path.isdir(entry) and not os.path.samefile(entry, site):
            yield from _shadows_in(Path(entry), own, "PYTHONPATH")
    if (user := _user_site(environment, python, variables)) and user.is_dir():
        yield from _shadows_in(user, own, "user site-packages")


def _user_site(environment: Environment, python: str, variables: Mapping[str, str]) -> Path | None:
    # A venv that lets the user's packages in still puts its own first.
    if variables.get("PYTHONNOUSERSITE") or environment.kind == "venv":
        return None
    major, minor = python.split(".")[:2]
    if environment.windows:
        base = variables.get("PYTHONUSERBASE") or Path(variables.get("APPDATA", ""), "Python")
        return Path(base, f"Python{major}{minor}", "site-packages")
    base = variables.get("PYTHONUSERBASE") or Path(variables.get("HOME", ""), ".local")
    return Path(base, "lib", f"python{major}.{minor}", "site-packages")


def _modules(folder: Path) -> set[str]:
    """Return what can be imported from a folder. A namespace package hides nothing, so its children count."""
    found = set()
    for entry in os.scandir(folder):
        if entry.name.endswith(".py") or os.path.exists(f"{entry.path}/__init__.py"):
            found.add(entry.name.removesuffix(".py"))
    return found | ({"google/protobuf"} if (folder / "google" / "protobuf").is_dir() else set())


def _shadows_in(folder: Path, own: set[str], through: Literal["PYTHONPATH", "user site-packages"]) -> Iterator[Shadow]:
    versions = {metadata.name: metadata.version for metadata in python_metadata(folder)[0]}
    for module in sorted((_modules(folder) & own) - {"test", "tests", "docs", "examples"}):
        name = canonicalize_name(module.rpartition("/")[2])
        yield Shadow(name, versions.get(name), str(folder / module), through)


def activation_text(environment: Environment) -> str:
    """Return the text of the user's own activation scripts, which are never run."""
    scripts = [*environment.path.glob("etc/conda/activate.d/*"), environment.python.parent / "activate"]
    wanted = [path for path in scripts if path.is_file() and path.stem != "envsmith"]
    return "\n".join(path.read_text(encoding="utf-8", errors="replace") for path in wanted)


class Loader:
    """Simulates the system's library loader."""

    def __init__(self, matrix: Matrix, environment: Environment, system: SystemState) -> None:
        self.matrix, self.environment, self.system = matrix, environment, system
        hooked = all((environment.site_packages / name).exists() for name in ("envsmith.pth", f"{MODULE}.py"))
        self.wiring = read_wiring(environment) if hooked and system.variables.get("ENVSMITH_WIRING") != "0" else None
        preloaded = [environment.path / path for path in (self.wiring.libraries if self.wiring else ())]
        self.loaded = {self._key(path.name): ("wiring", path) for path in preloaded if path.exists()}
        self.lookups: dict[str, Lookup] = {}  # the first of each name
        self._activation = self._activation_folders()
        self._listings: dict[Path, dict[str, str]] = {}

    def open(self, name: str, caller: Path) -> Path | None:
        """Load a library as `caller` would, and then each that it is linked to."""
        through, path = self.find(name, caller)
        own = next(filter(None, (self._in(folder, name) for folder in library_folders(self.environment))), None)
        differs = own and not (path and os.path.samefile(own, path))
        lookup = Lookup(name, caller.name, str(path) if path else None, through, str(own) if differs else None)
        self.lookups.setdefault(name, lookup)
        if path:
            self.loaded[self._key(name)] = (through, path)
            system = self.matrix.names.system_libraries["windows" if self.environment.windows else "linux"]
            for needed in read_binary(path).needed:
                if self._key(needed) not in self.loaded and not matches(needed.lower(), system):
                    self.open(needed, path)
        return path

    def find(self, name: str, caller: Path) -> tuple[str, Path | None]:
        if self._key(name) in self.loaded:
            return self.loaded[self._key(name)]
        steps = self._windows_steps(caller) if self.environment.windows else self._linux_steps(caller, name)
        for step, folder in steps:
            if path := self._in(folder, name):
                return step, path
        return "", None

    def _key(self, name: str) -> str:
        return name.lower() if self.environment.windows else name

    def _in(self, folder: Path, name: str) -> Path | None:
        if self.environment.windows:  # Windows ignores case, also when the environment is read on another system
            if folder not in self._listings:
                names = os.listdir(folder) if os.access(folder, os.R_OK) and folder.is_dir() else []
                self._listings[folder] = {actual.lower(): actual for actual in names}
            name = self._listings[folder].get(name.lower(), name)
        return folder / name if os.path.isfile(folder / name) else None

    def _variable(self, name: str) -> list[Step]:
        return [(name, Path(text)) for text in self.system.variables.get(name, "").split(os.pathsep) if text]

    def _linux_steps(self, caller: Path, name: str) -> Iterator[Step]:
        """Follow ld.so(8): RPATH unless there is a RUNPATH, LD_LIBRARY_PATH, RUNPATH, the cache, the defaults."""
        binary = read_binary(caller)
        own = [Path(_ORIGIN.sub(lambda _: str(caller.parent), text)) for text in binary.search_paths]
        if binary.search_kind != "RUNPATH":
            yield from (("RPATH", folder) for folder in own)
            if self.environment.kind == "conda":
                yield "Python's RPATH", self.environment.path / "lib"
        yield from self._variable("LD_LIBRARY_PATH")
        yield from (("RUNPATH", folder) for folder in own)
        if cached := self.system.system_libraries.get(name):
            yield "the system", Path(cached).parent
        yield from (("the system", Path(folder)) for folder in self.system.system_folders)
        yield from self._activation

    def _windows_steps(self, caller: Path) -> Iterator[Step]:
        """Search the program's folder, the system's, and then PATH, where activation puts the environment first."""
        yield "Python's folder", self.environment.python.parent
        yield from (("the system", Path(folder)) for folder in self.system.system_folders)
        yield from (("PATH", folder) for folder in self.environment.program_folders)
        yield from self._variable("PATH")
        yield from self._activation

    def _activation_folders(self) -> Sequence[Step]:
        variable = "PATH" if self.environment.windows else "LD_LIBRARY_PATH"
        text = activation_text(self.environment)
        lines = " ".join(line for line in text.splitlines() if f"{variable}=" in line.replace(" ", "").upper())
        folders = [Path(text) for text in re.findall(r"[=:;\"']((?:[A-Za-z]:\\|/)[^:;\"'\s]+)", lines)]
        # Scripts mostly ask Python where NVIDIA's wheels are, so any mention of them counts.
        for folder in library_folders(self.environment):
            if "nvidia" in text.lower() if "nvidia" in folder.parts else re.search(r"CONDA_PREFIX\W*lib", lines, re.I):
                folders.append(folder)
        return [(ACTIVATION, folder) for folder in folders] if lines else []


def read_loading(install: FrameworkInstall, environment: Environment, system: SystemState, deep: bool) -> Loading:
    """With `deep`, also read the kernels and symbols that the matrix already knows."""
    matrix, site = install.matrix, environment.site_packages
    architectures = sorted({card.architecture for card in install.cards if card.architecture})
    read_symbols = install.plugin and (deep or install.plugin_fits is None)
    faults = tuple(_plugin_faults(matrix, environment)) if read_symbols else None
    # The matrix knows the kernels of the releases that it lists, and of cuDNN by its version.
    read_kernels = architectures and install.stack and (deep or not install.candidate)
    kernels = linkage.framework_kernels(matrix, linkage.framework_binaries(matrix, site)) if read_kernels else None
    unsupported = linkage.unserved(kernels.cubins, kernels.ptx, architectures) if kernels else []
    lacking = {matrix.framework.title: unsupported} if unsupported else {}
    callers = (path for pattern in matrix.framework.callers for path in sorted(site.glob(pattern)))
    if not (caller := next(callers, None)):
        return Loading(plugin_faults=faults, lacking_kernels=lacking)
    loader = Loader(matrix, environment, system)
    for name in read_binary(caller).needed if environment.windows and system.known else ():
        if name.lower().startswith(("msvcp", "vcruntime")):
            loader.open(name, caller)
    if install.stack:
        _open_cuda(install, linkage.opened_names(matrix, install.stack, environment.windows), loader, caller)
    for name, lookup in loader.lookups.items():
        is_unknown = architectures and (deep or ("cudnn" in name and not install.cudnn))
        if lookup.found and is_unknown and (unsupported := linkage.library_lacks(Path(lookup.found), architectures)):
            lacking[name] = unsupported
    missing_compiler = tuple(_missing_compiler(install, loader)) if install.stack else ()
    return Loading(tuple(loader.lookups.values()), missing_compiler, _old_runtime(loader, caller), faults, lacking)


def _open_cuda(install: FrameworkInstall, names: list[str], loader: Loader, caller: Path) -> None:
    found = {name: loader.open(name, caller) for name in names if "cudnn_" not in name}
    if cudnn := next((found[name] for name in found if "cudnn" in name), None):
        parts = [name for name in names if name not in found]
        # For a cuDNN that no package owns, the imports of its parts show whether it needs zlib.
        needs_zlib = install.cudnn and install.within(install.cudnn, install.matrix.gpus.cudnn_with_zlibwapi)
        for name in [*parts, "zlibwapi.dll"] if needs_zlib and loader.environment.windows else parts:
            loader.open(name, cudnn)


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
    yield from linkage.undefined_symbols(matrix, plugins, framework)
