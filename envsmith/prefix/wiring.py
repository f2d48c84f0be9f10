"""Makes an environment's Python find its own GPU libraries, compiler and C++ runtime."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from envsmith.binaries import DamagedBinary, read_binary
from envsmith.matrix.load import Matrix
from envsmith.model.resources import FRAMEWORKS, TEMPLATES, render
from envsmith.model.schema import Value, read_json
from envsmith.prefix.environment import Environment
from envsmith.probes import wiring as standalone
from envsmith.util.files import write_file

MODULE = standalone.MODULE
HOOK = TEMPLATES / f"{MODULE}.py"
MEMORY_GROWTH = {"TF_FORCE_GPU_ALLOW_GROWTH": "true"}


class Wiring(Value, frozen=True):
    """What the hook reads. Paths are relative to the environment, so that it can be moved."""

    format: int
    root: str  # from site-packages
    libraries: tuple[str, ...]  # each after those that it needs
    system_libraries: tuple[str, ...]  # loaded first, where they exist
    folders: tuple[str, ...]
    programs: tuple[str, ...]
    xla: str | None  # the folder that holds nvvm/libdevice
    variables: dict[str, str]  # defaults


def _layout(environment: Environment) -> standalone.Layout:
    return standalone.Layout(
        environment.path, environment.site_packages, environment.windows, environment.kind == "conda"
    )


def _describe(path: Path) -> tuple[str, Sequence[str]] | None:
    try:
        return (path.name, read_binary(path).needed) if path.suffix == ".dll" else standalone.describe_elf(path)
    except DamagedBinary:
        return None  # verify names what then fails to load


def library_folders(environment: Environment) -> list[Path]:
    return standalone.library_folders(_layout(environment))


def gpu_libraries(matrix: Matrix, environment: Environment) -> dict[str, Path]:
    """Return NVIDIA's libraries, by the name that the loader knows, each after those that it needs."""
    return standalone.gpu_libraries(_layout(environment), matrix.gpus.preload, _describe)


def survey(matrix: Matrix, environment: Environment, variables: Mapping[str, str]) -> Wiring:
    """Return the wiring that the files in an environment need."""
    libraries = list(gpu_libraries(matrix, environment).values())
    return msgspec.convert(standalone.survey(_layout(environment), libraries, dict(variables)), Wiring)


def wire(matrix: Matrix, environment: Environment, variables: Mapping[str, str]) -> None:
    wiring = survey(matrix, environment, variables)
    hook = HOOK.read_text(encoding="utf-8")
    standalone.write_wiring(_layout(environment), msgspec.to_builtins(wiring), hook, FRAMEWORKS, write_file)
    if environment.kind == "conda" and (paths := search_paths(environment, wiring)):
        for suffix in ("bat", "ps1") if environment.windows else ("sh",):
            for event in ("activate", "deactivate"):
                script = render(f"{event}.{suffix}.jinja", paths=paths)
                target = environment.path / "etc" / "conda" / f"{event}.d" / f"envsmith.{suffix}"
                write_file(target, script.replace("\n", "\r\n") if environment.windows else script)


def read_wiring(environment: Environment) -> Wiring | None:
    return read_json((environment.find_site_packages() or environment.path) / f"{MODULE}.json", Wiring)


def search_paths(environment: Environment, wiring: Wiring) -> dict[str, list[str]]:
    """Return the folders that activation puts first, by variable, without names that a shell would read as code."""
    # ENV/lib on LD_LIBRARY_PATH would give every system program conda's ncurses and OpenSSL.
    folders = [folder for folder in wiring.folders if "site-packages" in folder and re.fullmatch(r"[\w./-]+", folder)]
    programs = [folder for folder in wiring.programs if "site-packages" in folder]
    if environment.windows:
        paths = {"PATH": [folder.replace("/", "\\") for folder in (*programs, *folders)]}
    else:
        paths = {"PATH": programs, "LD_LIBRARY_PATH": folders}
    return {variable: added for variable, added in paths.items() if added}
