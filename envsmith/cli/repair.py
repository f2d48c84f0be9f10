"""Repair an environment or a file of packages."""

from pathlib import Path
from typing import Annotated

import typer

from envsmith import api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter
from envsmith.model.text import split_command

_CHECK = "Try other packages and versions until this command of yours passes."
_OUTPUT = "Where a repaired file goes."


@o.with_flags(*o.WANTED, *o.MACHINE)
def repair(
    flags: api.Options,
    name: o.EnvOrFile = None,
    dry_run: o.DryRun = False,
    yes: o.Yes = False,
    into: Annotated[str | None, typer.Option(metavar="ENV", help="Repair a copy, and leave the original.")] = None,
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help=_OUTPUT)] = None,
    check: Annotated[str | None, typer.Option(metavar="COMMAND", help=_CHECK)] = None,
    no_verify: o.NoVerify = False,
    as_json: o.Json = False,
) -> None:
    """Repair an environment or a shared file with the smallest change that works. `undo` takes it back.

    Examples:
      envsmith repair thesis
      envsmith repair thesis --check "python train.py"
      envsmith repair environment.yml -o mended.yml
    """
    words, reporter = () if check is None else split_command(check), ConsoleReporter(as_json, yes)
    result = api.repair(
        name, flags, into=into, output=output, check=words, dry_run=dry_run, verify=not no_verify, reporter=reporter
    )
    reporter.print_change(result)
    raise typer.Exit(int(result.failed))
