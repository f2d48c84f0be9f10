"""Delete an environment and its snapshots."""

from typing import Annotated

import typer

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter

Force = Annotated[bool, typer.Option("--force", help="Also delete files that belong to no package.")]


def remove(name: o.Env, yes: o.Yes = False, force: Force = False) -> None:
    """Delete an environment and its snapshots.

    Examples:
      envsmith remove thesis
    """
    api.remove(name, force=force, reporter=ConsoleReporter(yes=yes))
