"""Finds the environment or file that a caller of the API means."""

import os
from pathlib import Path

from envsmith.model.errors import UsageError
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import environments, find_environment

EnvironmentLike = str | Path | Environment | None


def resolve_environment(given: EnvironmentLike, *, interrupted: bool = False) -> Environment:
    """Return the environment of a name or path, or the active one. A `Path` is never taken as a name."""
    if isinstance(given, Environment):
        return given
    return find_environment(os.path.abspath(given) if isinstance(given, Path) else given, interrupted=interrupted)


def resolve_source(given: EnvironmentLike, *, interrupted: bool = False) -> Environment | Path:
    """Return the file of that name, or else the environment."""
    name = str(given) if isinstance(given, (str, Path)) else ""
    if os.path.exists(name) and not os.path.isdir(name):
        return Path(name)
    try:
        return resolve_environment(given, interrupted=interrupted)
    except UsageError:
        if not os.path.exists(name) and name.lower().endswith((".yml", ".yaml", ".txt", ".toml", ".lock")):
            raise UsageError(f"There is no file {name}", "Check the path") from None
        raise


def environment_names(prefix: str = "") -> list[str]:
    """Return the names of the known environments that start with `prefix`, for completion."""
    return [environment.path.name for environment in environments() if environment.path.name.startswith(prefix)]
