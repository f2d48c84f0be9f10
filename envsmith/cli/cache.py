"""Show or prune the download cache."""

from typing import Annotated

import typer

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import print_json, say, size, table

cache = typer.Typer(invoke_without_command=True)


@cache.callback()
def show(context: typer.Context, as_json: o.Json = False) -> None:
    """Show what is stored, or prune it.

    Examples:
      envsmith cache
      envsmith cache prune
    """
    if context.invoked_subcommand:
        return
    usage = api.cache()
    if as_json:
        print_json(usage)
        return
    say(f"The cache is {usage.path}\n")
    rows = [(part.holds, size(part.bytes), size(part.unshared_bytes)) for part in usage.parts]
    rows.append(("in all", size(usage.bytes), size(usage.unshared_bytes)))
    table(rows, header=("Stored", "Size", "In no environment"))


@cache.command()
def prune(
    context: typer.Context,
    everything: Annotated[bool, typer.Option("--all", help="Empty the cache, with what `fetch` stored.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say how much would be freed.")] = False,
    as_json: o.Json = False,
) -> None:
    """Delete the packages that no environment uses. Environments are not touched.

    Examples:
      envsmith cache prune --all
    """
    result = api.prune_cache(everything=everything, dry_run=dry_run)
    if as_json or (context.parent and context.parent.params["as_json"]):
        print_json(result)
    else:
        say(f"{'That would free' if dry_run else 'Freed'} {size(result.freed_bytes)}.")
