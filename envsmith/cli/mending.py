"""`repair`, `undo` and `diff`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.deleting import Force
from envsmith.cli.render.console import print_json, say, table
from envsmith.model.errors import UsageError

if TYPE_CHECKING:
    from envsmith.api import Options

_SIDE = "An environment, a lock or a list of packages."


@o.with_flags(*o.WANTED, *o.MACHINE)
def repair(
    flags: "Options",
    name: o.EnvOrFile = None,
    dry_run: o.DryRun = False,
    yes: o.Yes = False,
    into: Annotated[
        str | None, typer.Option(metavar="ENV", help="Build a mended copy, and leave the original.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE", help="Where a mended file goes.")
    ] = None,
    check: Annotated[
        str | None, typer.Option(metavar="COMMAND", help="Try nearby releases until this command of yours passes.")
    ] = None,
    no_verify: o.NoVerify = False,
    as_json: o.Json = False,
) -> None:
    """Mend an environment or a shared file with the smallest change that works. `undo` takes it back."""
    from envsmith.api.examination import source_of
    from envsmith.cli.repair_environment import repair_environment
    from envsmith.cli.repair_file import repair_file
    from envsmith.cli.repairing import Choices
    from envsmith.model.text import split_command

    choices = Choices(dry_run, yes, into, output, not no_verify, as_json, () if check is None else split_command(check))
    found = source_of(name, interrupted=not dry_run)
    raise typer.Exit(
        repair_file(found, flags, choices) if isinstance(found, Path) else repair_environment(found, flags, choices)
    )


def undo(
    name: o.ActiveEnv = None,
    yes: o.Yes = False,
    drop: Annotated[
        bool, typer.Option("--drop", help="Delete the snapshots, and keep the environment as it is.")
    ] = False,
    force: Force = False,
) -> None:
    """Bring back the environment as it was before its last change, byte for byte."""
    from envsmith.cli import undoing
    from envsmith.prefix.journal import recover
    from envsmith.prefix.locate import find_environment
    from envsmith.prefix.locking import lock_environment

    if force and not drop:
        raise UsageError("--force goes with --drop", "Leave it out: taking a change back deletes nothing")
    path = find_environment(name, interrupted=True).path.resolve()
    with lock_environment(path):
        if recovered := recover(path):
            say(recovered)
        elif drop:
            undoing.drop_snapshots(path, yes, force)
        else:
            undoing.undo(path, yes)


def diff(
    first: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    second: Annotated[str, typer.Argument(metavar="B", help=_SIDE)],
    platform: Annotated[str | None, typer.Option(metavar="NAME", help="Which platform of a lock to compare.")] = None,
    as_json: o.Json = False,
) -> None:
    """Compare two environments, locks or shared files. What matters to the GPU comes first."""
    from envsmith.api.examination import inventories
    from envsmith.change.compare import compare
    from envsmith.matrix.load import load_matrix

    differences = compare(load_matrix(), *inventories(first, second, platform))
    if as_json:
        print_json({"changes": differences})
        return
    for title, gpu in (("The framework and the GPU", True), ("Other packages", False)):
        if rows := [(each.name, each.before or "-", each.after or "-") for each in differences if each.gpu == gpu]:
            table(rows, header=(title, "A", "B"))
            say()
    say(f"{len(differences) or 'No'} difference{'s' * (len(differences) != 1)}.")
