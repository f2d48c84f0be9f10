"""The variables that a command needs to run in an environment."""

import os
import shlex
import shutil
from collections.abc import Mapping

import msgspec

from envsmith.model.schema import read_json
from envsmith.prefix.environment import Environment
from envsmith.prefix.wiring import read_wiring, search_paths

_CARDS = "CUDA_VISIBLE_DEVICES"
_UNSET = "***unset***"  # conda's mark for a variable that was removed


class _State(msgspec.Struct):
    env_vars: dict[str, object]


def activated(environment: Environment, variables: Mapping[str, str]) -> dict[str, str]:
    """Return `variables` as they are after the environment is activated."""
    result = {name: value for name, value in variables.items() if name not in ("PYTHONHOME", "VIRTUAL_ENV")}
    paths = {"PATH": [str(folder) for folder in environment.program_folders]}
    wiring = read_wiring(environment) if variables.get("ENVSMITH_WIRING") != "0" else None
    if wiring:
        result = wiring.variables | result
        for name, folders in search_paths(environment, wiring).items():
            paths.setdefault(name, []).extend(str(environment.path / folder) for folder in folders)
    for name, folders in paths.items():
        result[name] = os.pathsep.join([*folders, *filter(None, [result.get(name)])])
    if environment.kind == "venv":
        return result | {"VIRTUAL_ENV": str(environment.path)}
    own = conda_variables(environment)
    if _CARDS in variables and not set(own.get(_CARDS, "").split(",")) <= {"", "-1", *variables[_CARDS].split(",")}:
        del own[_CARDS]  # an environment may narrow what a scheduler allowed, and not widen it
    return result | own | {"CONDA_PREFIX": str(environment.path)}


def conda_variables(environment: Environment) -> dict[str, str]:
    """Return the variables that `conda env config vars` and packages set."""
    found: dict[str, object] = {}
    for path in sorted(environment.path.glob("etc/conda/env_vars.d/*")):
        found |= read_json(path, dict[str, object]) or {}
    if state := read_json(environment.path / "conda-meta" / "state", _State):
        found |= state.env_vars
    return {name: str(value) for name, value in found.items() if value != _UNSET}


def with_scripts(environment: Environment, command: list[str], settings: Mapping[str, str] = {}) -> list[str]:
    """Wrap a command in a shell that first runs the activation scripts of other packages, if there are any.

    `settings` are variables to set again after them.
    """
    scripts = [path for path in sorted(environment.path.glob("etc/conda/activate.d/*.sh")) if path.stem != "envsmith"]
    if environment.windows or not scripts:
        return command
    sources = "".join(f"source_script {shlex.quote(str(script))} >&2\n" for script in scripts)
    sources += "".join(f"export {name}={shlex.quote(value)}\n" for name, value in settings.items())
    text = f'source_script() {{ script=$1; shift; . "$script"; }}\n{sources}exec "$@"'
    return [shutil.which("bash") or "/bin/sh", "-c", text, "envsmith", *command]
