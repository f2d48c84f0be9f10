"""Finds the environment that a caller of the API means."""

from pathlib import Path

from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import find_environment

EnvironmentLike = str | Path | Environment | None


def resolve_environment(given: EnvironmentLike, *, interrupted: bool = False) -> Environment:
    """Return the environment of a name or path, or the active one. A `Path` is never taken as a name."""
    if isinstance(given, Environment):
        return given
    return find_environment(str(given.absolute()) if isinstance(given, Path) else given, interrupted=interrupted)
