"""`plan` and `lock`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.render.console import note, print_json
from envsmith.model.command import Command
from envsmith.model.errors import UsageError

if TYPE_CHECKING:
    from envsmith.api import Options


@o.with_flags(*o.WANTED, *o.MACHINE)
def plan(
    flags: "Options",
    as_json: o.Json = False,
) -> None:
    """Show what `create` would choose, and why. It works offline and changes nothing."""
    from envsmith import api
    from envsmith.cli.render.plan import plan_json, show_plan

    chosen = api.plan(flags, note=note, command=Command("plan", (), flags.machine_flags()))
    if as_json:
        print_json(plan_json(chosen))
    else:
        show_plan(chosen, reasons=True)


@o.with_flags(*o.WANTED, "per_platform", *o.HARDWARE)
def lock(
    flags: "Options",
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help="- is standard output.")] = None,
    form: Annotated[
        str, typer.Option("--format", metavar="NAME", help="conda-lock, pylock, explicit, requirements or environment.")
    ] = "conda-lock",
    platforms: o.Platforms = None,
    upgrade: Annotated[bool, typer.Option("--upgrade", help="Keep no version of the lock that is there.")] = False,
    afresh: Annotated[
        bool, typer.Option("--replace", help="Start from these flags alone, and overwrite the lock, whoever wrote it.")
    ] = False,
    check: Annotated[bool, typer.Option("--check", help="Write nothing, and exit 1 if the lock is stale.")] = False,
    refresh: o.Refresh = False,
    as_json: o.Json = False,
) -> None:
    """Write a lock file: every package, by hash. Flags edit the request of the lock that is there."""
    from envsmith.cli.locking import Locking

    if check and upgrade:
        raise UsageError("--check changes nothing, and --upgrade everything", "Give one")
    job = Locking(flags, platforms or [], output, form, as_json, afresh)
    if check:
        raise typer.Exit(job.check())
    job.write(upgrade=upgrade, refresh=refresh)
