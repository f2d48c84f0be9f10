"""`fetch` and `cache`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from envsmith import store
from envsmith.cli import options as o
from envsmith.cli.examples import epilog
from envsmith.cli.render.console import note, print_json, say, size, table
from envsmith.model.errors import UsageError
from envsmith.model.platforms import subdir

cache = typer.Typer(invoke_without_command=True)


def fetch(
    lock_file: Annotated[Path, typer.Option("--lock", metavar="FILE", help="The lock.")] = Path("conda-lock.yml"),
    platforms: o.Platforms = None,
    as_json: o.Json = False,
) -> None:
    """Download all that a lock needs, for `create --offline` here or on another machine."""
    from envsmith.api.planning import index_options_of
    from envsmith.formats.conda_lock import read_lock
    from envsmith.host import parse_platform, this_platform
    from envsmith.install.fetch import fetch as fetch_lock
    from envsmith.matrix.load import load_matrix
    from envsmith.network.config import read_network_config

    if not lock_file.exists():
        raise UsageError(
            f"There is no lock at {lock_file}", "`envsmith lock` writes one, and --lock FILE names another"
        )
    lock = read_lock(lock_file)
    addresses = read_network_config(index_options_of(load_matrix(), lock, lock_file.parent))
    only = lock.platforms if len(lock.platforms) == 1 else [this_platform()]
    wanted = list(dict.fromkeys(map(parse_platform, platforms or only)))
    for platform in wanted:
        if subdir(platform) not in lock.platforms:
            raise UsageError(
                f"The lock is for {' and '.join(lock.platforms)}, and not for {platform}",
                "Name one of those with --platform",
            )
    done = []
    for platform in wanted:
        done.append(fetched := fetch_lock(lock, platform, addresses, progress=sys.stderr.isatty(), note=note))
        say(f"Fetched {fetched.packages} packages for {platform} ({size(fetched.downloaded)} was new).", err=as_json)
    folder = store.cache("archives")
    say(f"They are in {folder}.", err=as_json)
    say("For another machine, copy that folder into the one that `envsmith cache` names there.", err=as_json)
    if as_json:
        print_json({"path": str(folder), "platforms": done})


@cache.callback()
def show(context: typer.Context, as_json: o.Json = False) -> None:
    """Show what is stored, or prune it."""
    if context.invoked_subcommand:
        return
    from envsmith.maintenance.cache import survey

    parts = survey()
    total, unshared = sum(part.bytes for part in parts), sum(part.unshared_bytes for part in parts)
    if as_json:
        print_json({"path": str(store.cache_root()), "bytes": total, "unshared_bytes": unshared, "parts": parts})
        return
    say(f"The cache is {store.cache_root()}\n")
    rows = [(part.holds, size(part.bytes), size(part.unshared_bytes)) for part in parts]
    table([*rows, ("in all", size(total), size(unshared))], header=("Stored", "Size", "In no environment"))


@cache.command(epilog=epilog("cache prune"))
def prune(
    context: typer.Context,
    everything: Annotated[bool, typer.Option("--all", help="Empty the cache, with what `fetch` stored.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say how much would be freed.")] = False,
    as_json: o.Json = False,
) -> None:
    """Delete the packages that no environment uses. Environments are not touched."""
    from envsmith.maintenance.cache import prune as prune_cache

    freed = prune_cache(everything=everything, dry_run=dry_run)
    if as_json or (context.parent and context.parent.params["as_json"]):
        print_json({"path": str(store.cache_root()), "freed_bytes": freed, "dry_run": dry_run})
    else:
        say(f"{'That would free' if dry_run else 'Freed'} {size(freed)}.")
