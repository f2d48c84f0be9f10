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


def active_wiring(environment: Environment, surroundings: SystemState) -> Wiring | None:
    hooked = all((environment.site_packages / name).exists() for name in ("envsmith.pth", f"{MODULE}.py"))
    return read_wiring(environment) if hooked and surroundings.variables.get("ENVSMITH_WIRING") != "0" else None


def activation_text(environment: Environment) -> str:
    """The user's own activation scripts. They are read for the paths that they name, and never run."""
    scripts = [*environment.path.glob("etc/conda/activate.d/*"), environment.python.parent / "activate"]
    wanted = [path for path in scripts if path.is_file() and path.stem != "envsmith"]
    return "\n".join(path.read_text(encoding="utf-8", errors="replace") for path in wanted)


class Loader:
    def __init__(self, matrix: Matrix, environment: Environment, surroundings: SystemState) -> None:
        self.matrix, self.environment, self.surroundings = matrix, environment, surroundings
        self.wiring = active_wiring(environment, surroundings)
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
        if self.environment.windows and folder not in self._listings:  # its names have no case, even when read here
            self._listings[folder] = (
                {each.lower(): each for each in os.listdir(folder)}
                if os.access(folder, os.R_OK) and folder.is_dir()
                else {}
            )
        actual = self._listings[folder].get(name.lower()) if self.environment.windows else name
        return folder / actual if actual and os.path.isfile(folder / actual) else None

    def _variable(self, name: str) -> list[Step]:
        return [(name, Path(each)) for each in self.surroundings.variables.get(name, "").split(os.pathsep) if each]

    def _linux_steps(self, caller: Path, name: str) -> Iterator[Step]:
        """ld.so(8): RPATH unless there is a RUNPATH, LD_LIBRARY_PATH, RUNPATH, the cache, the default folders."""
        binary = read_binary(caller)
        own = [
            Path(re.sub(r"\$ORIGIN|\$\{ORIGIN}", lambda _: str(caller.parent), each)) for each in binary.search_paths
        ]
        if binary.search_kind != "RUNPATH":
            yield from (("RPATH", folder) for folder in own)
            if self.environment.kind == "conda":
                yield "Python's RPATH", self.environment.path / "lib"
        yield from self._variable("LD_LIBRARY_PATH")
        yield from (("RUNPATH", folder) for folder in own)
        if cached := self.surroundings.system_libraries.get(name):
            yield "the system", Path(cached).parent
        yield from (("the system", Path(folder)) for folder in self.surroundings.system_folders)
        yield from self._activation

    def _windows_steps(self, caller: Path) -> Iterator[Step]:
        """The program's folder, the system's, and then PATH, which activation starts with the environment's."""
        yield "Python's folder", self.environment.python.parent
        yield from (("the system", Path(folder)) for folder in self.surroundings.system_folders)
        yield from (("PATH", folder) for folder in self.environment.program_folders)
        yield from self._variable("PATH")
        yield from self._activation

    def _activation_folders(self) -> Sequence[Step]:
        variable = "PATH" if self.environment.windows else "LD_LIBRARY_PATH"
        text = activation_text(self.environment)
        lines = " ".join(line for line in text.splitlines() if f"{variable}=" in line.replace(" ", "").upper())
        if not lines:
            return []
        folders = [Path(each) for each in re.findall(r"[=:;\"']((?:[A-Za-z]:\\|/)[^:;\"'\s]+)", lines)]
        # Scripts mostly ask Python where NVIDIA's wheels are, so any mention of them counts.
        for folder in library_folders(self.environment):
            if "nvidia" in text.lower() if "nvidia" in folder.parts else re.search(r"CONDA_PREFIX\W*lib", lines, re.I):
                folders.append(folder)
        return [(ACTIVATION, folder) for folder in folders]
