"""Download a lock's packages, to install them offline later."""

from pathlib import Path

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter, size


def fetch(
    lock_file: o.FolderLock = Path("conda-lock.yml"), platforms: o.Platforms = None, as_json: o.Json = False
) -> None:
    """Download all that a lock needs, for `create --offline` here or on another machine.

    Examples:
      envsmith fetch --lock conda-lock.yml --platform linux-64
    """
    reporter = ConsoleReporter(as_json)
    result = api.fetch(lock_file, platforms or (), reporter=reporter)
    for part in result.platforms:
        reporter.show(f"Fetched {part.packages} packages for {part.platform} ({size(part.downloaded)} was new).")
    reporter.show(f"They are in {result.path}.")
    reporter.show("For another machine, copy that folder into the one that `envsmith cache` names there.")
    reporter.print_json(result)
