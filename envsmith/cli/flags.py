"""The shared flags, and planning with its remarks printed."""

from envsmith.api import planning
from envsmith.api.options import Options as Flags
from envsmith.cli.console import note
from envsmith.matrix.load import Matrix
from envsmith.matrix.plan import Plan

__all__ = ["Flags", "plans_for"]


def plans_for(matrix: Matrix, flags: Flags, platforms: list[str], command: list[str]) -> list[Plan]:
    return planning.plans_for(matrix, flags, platforms, ["envsmith", *command], note)
