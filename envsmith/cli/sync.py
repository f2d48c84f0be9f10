"""`envsmith sync`."""

from pathlib import Path
from typing import Annotated

import typer

from envsmith.api.commands import sync as api
from envsmith.cli import options as o
from envsmith.cli.render.change import print_result
from envsmith.cli.render.reporter import ConsoleReporter

_CPU = "Leave out the GPU's libraries, or bring them. By default, as before."


def sync(
    name: o.Env,
    lock_file: Annotated[Path, typer.Option("--lock", metavar="FILE", help="The lock.")] = Path("conda-lock.yml"),
    cpu: Annotated[bool | None, typer.Option("--cpu/--gpu", help=_CPU, show_default=False)] = None,
    dry_run: o.DryRun = False,
    no_verify: o.NoVerify = False,
    yes: o.AlwaysYes = False,
    as_json: o.Json = False,
) -> None:
    """Make an environment hold exactly a lock's packages. Editable installs stay. `undo` takes it back."""
    result = api.sync(
        name, lock_file, cpu=cpu, dry_run=dry_run, verify=not no_verify, reporter=ConsoleReporter(as_json)
    )
    print_result(result, as_json)
