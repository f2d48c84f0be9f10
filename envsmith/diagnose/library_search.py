"""Follows a platform's search order, to say where each library would be loaded from."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from envsmith.binaries import read_binary
from envsmith.diagnose.system_state import SystemState
from envsmith.matrix.load import Matrix
from envsmith.model.inventory import Lookup
from envsmith.prefix.environment import Environment
from envsmith.prefix.wiring import MODULE, Wiring, library_folders, read_wiring
from envsmith.util.patterns import matches

Step = tuple[str, Path]  # what the step is called, and a folder
ACTIVATION = "activation"


def active_wiring(environment: Environment, system: SystemState) -> Wiring | None:
    hooked = all((environment.site_packages / name).exists() for name in ("envsmith.pth", f"{MODULE}.py"))
    return read_wiring(environment) if hooked and system.variables.get("ENVSMITH_WIRING") != "0" else None


def activation_text(environment: Environment) -> str:
    """Return the text of the user's own activation scripts, which are never run."""
    scripts = [*environment.path.glob("etc/conda/activate.d/*"), environment.python.parent / "activate"]
    wanted = [path for path in scripts if path.is_file() and path.stem != "envsmith"]
    return "\n".join(path.read_text(encoding="utf-8", errors="replace") for path in wanted)


class Loader:
    """Simulates the system's library loader."""

    def __init__(self, matrix: Matrix, environment: Environment, system: SystemState) -> None:
        self.matrix, self.environment, self.system = matrix, environment, system
        self.wiring = active_wiring(environment, system)
        preloaded = [environment.path / path for path in (self.wiring.libraries if self.wiring else ())]
        self.loaded = {self._key(path.name): ("wiring", path) for path in preloaded if path.exists()}
        self._activation = self._activation_folders()
        self._listings: dict[Path, dict[str, str]] = {}

    def open(self, name: str, caller: Path) -> Iterator[Lookup]:
        """Load a library as `caller` would, and then each that it is linked to."""
        through, path = self.find(name, caller)
        own = next(filter(None, (self._in(folder, name) for folder in library_folders(self.environment))), None)
        differs = own and not (path and os.path.samefile(own, path))
        yield Lookup(name, caller.name, str(path) if path else None, through, str(own) if differs else None)
        if path:
            self.loaded[self._key(name)] = (through, path)
            system = self.matrix.names.system_libraries["windows" if self.environment.windows else "linux"]
            for needed in read_binary(path).needed:
                if self._key(needed) not in self.loaded and not matches(needed.lower(), system):
                    yield from self.open(needed, path)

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
        own = [
            Path(re.sub(r"\$ORIGIN|\$\{ORIGIN}", lambda _: str(caller.parent), text)) for text in binary.search_paths
        ]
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
        if not lines:
            return []
        folders = [Path(text) for text in re.findall(r"[=:;\"']((?:[A-Za-z]:\\|/)[^:;\"'\s]+)", lines)]
        # Scripts mostly ask Python where NVIDIA's wheels are, so any mention of them counts.
        for folder in library_folders(self.environment):
            if "nvidia" in text.lower() if "nvidia" in folder.parts else re.search(r"CONDA_PREFIX\W*lib", lines, re.I):
                folders.append(folder)
        return [(ACTIVATION, folder) for folder in folders]
