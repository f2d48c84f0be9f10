"""`create`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from envsmith.cli import options as o

if TYPE_CHECKING:
    from envsmith.api import Options


@o.with_flags(*o.WANTED, "venv", *o.MACHINE)
def create(
    flags: "Options",
    name: Annotated[
        str | None, typer.Argument(metavar="ENV", help="A name or a path. By default, a name such as tf-2.22-gpu.")
    ] = None,
    lock_file: Annotated[Path | None, typer.Option("--lock", metavar="FILE", help="Install exactly this lock.")] = None,
    kernel: Annotated[bool, typer.Option("--kernel", help="Register it with Jupyter and VS Code.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Install a lock from what `fetch` stored.")] = False,
    refresh: o.Refresh = False,
    no_verify: o.NoVerify = False,
    no_memory_growth: Annotated[
        bool, typer.Option("--no-memory-growth", help="Let TensorFlow take all the GPU's memory at its start.")
    ] = False,
    as_json: o.Json = False,
) -> None:
    """Choose, lock, install and prove an environment. With no flags, it uses this folder's conda-lock.yml."""
    from envsmith.cli.creation import build, finish

    built = build(
        name, flags, lock_file, memory_growth=not no_memory_growth, kernel=kernel, offline=offline, refresh=refresh
    )
    raise typer.Exit(finish(built, verify=not no_verify, as_json=as_json))
