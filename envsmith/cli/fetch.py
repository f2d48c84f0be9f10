"""`fetch`."""

from pathlib import Path
from typing import Annotated

import typer

from envsmith import api
from envsmith.api.commands.fetch import Fetched
from envsmith.cli import options as o
from envsmith.cli.render.console import print_json, size
from envsmith.cli.render.reporter import ConsoleReporter, render


def fetch(
    lock_file: Annotated[Path, typer.Option("--lock", metavar="FILE", help="The lock.")] = Path("conda-lock.yml"),
    platforms: o.Platforms = None,
    as_json: o.Json = False,
) -> None:
    """Download all that a lock needs, for `create --offline` here or on another machine."""
    reporter = ConsoleReporter(as_json)
    result = api.fetch(lock_file, platforms or (), reporter=reporter)
    reporter.say(f"They are in {result.path}.")
    reporter.say("For another machine, copy that folder into the one that `envsmith cache` names there.")
    if as_json:
        print_json(result)


@render.register
def _show_fetched(fetched: Fetched, reporter: ConsoleReporter) -> None:
    reporter.say(f"Fetched {fetched.packages} packages for {fetched.platform} ({size(fetched.downloaded)} was new).")
