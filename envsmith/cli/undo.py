"""Take back the last change to an environment."""

from typing import Annotated

import typer

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter

Drop = Annotated[bool, typer.Option("--drop", help="Delete the snapshots, and keep the environment as it is.")]


def undo(name: o.ActiveEnv = None, yes: o.Yes = False, drop: Drop = False, force: o.Force = False) -> None:
    """Bring back the environment as it was before its last change, byte for byte.

    Examples:
      envsmith undo thesis
    """
    api.undo(name, drop=drop, force=force, reporter=ConsoleReporter(yes=yes))
