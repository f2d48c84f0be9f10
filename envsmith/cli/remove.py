"""Delete an environment and its snapshots."""

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter


def remove(name: o.Env, yes: o.Yes = False, force: o.Force = False) -> None:
    """Delete an environment and its snapshots.

    Examples:
      envsmith remove thesis
    """
    api.remove(name, force=force, reporter=ConsoleReporter(yes=yes))
