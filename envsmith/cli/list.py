"""List the environments that conda or envsmith knows of."""

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import print_json, say, table
from envsmith.model.command import command


def list_environments(as_json: o.Json = False) -> None:
    """List the environments that conda or envsmith knows of.

    Examples:
      envsmith list
    """
    summaries = api.list_environments()
    if as_json:
        print_json({"environments": summaries})
    elif not summaries:
        say(f"There are no environments yet. {command('create')} makes one.")
    else:
        rows = []
        for summary in summaries:
            frameworks = ", ".join(f"{name} {version}" for name, version in summary.frameworks.items())
            path = f"{summary.path} (unfinished)" if summary.unfinished else summary.path
            rows.append((summary.name, frameworks or None, summary.python, summary.backend, path))
        table(rows, header=("Name", "Frameworks", "Python", "Back end", "Path"))
