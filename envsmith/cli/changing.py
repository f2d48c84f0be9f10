"""`add`, `drop`, `upgrade`, `sync` and `kernel`."""

from pathlib import Path
from typing import Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.render.console import print_json, say

Names = Annotated[list[str], typer.Argument(metavar="NAME...", help="Installed packages.", show_default=False)]


def add(
    name: o.Env,
    requirements: Annotated[
        list[str],
        typer.Argument(
            metavar="REQUIREMENT...", help="Wheels, conda-forge::NAME, git+URL or paths.", show_default=False
        ),
    ],
    editable: Annotated[
        bool, typer.Option("-e", "--editable", help="Install the folders among them as editable.")
    ] = False,
    dry_run: o.DryRun = False,
    no_verify: o.NoVerify = False,
    yes: o.AlwaysYes = False,
    as_json: o.Json = False,
) -> None:
    """Add packages, and move only what they need moved. The framework stays. `undo` takes it back."""
    from envsmith.cli.editing import Editing

    texts = tuple(f"-e {text}" if editable and Path(text.partition("[")[0]).is_dir() else text for text in requirements)
    with Editing.of(name, dry_run, not no_verify, as_json) as editing:
        editing.add(texts)


def drop(
    name: o.Env,
    names: Names,
    dry_run: o.DryRun = False,
    no_verify: o.NoVerify = False,
    yes: o.AlwaysYes = False,
    as_json: o.Json = False,
) -> None:
    """Remove packages, and those that only they needed. `undo` takes it back."""
    from envsmith.cli.editing import Editing

    with Editing.of(name, dry_run, not no_verify, as_json) as editing:
        editing.change("drop", lambda editor: editor.drop(names))


def upgrade(
    name: o.Env,
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME]...", help="By default, all but the framework, CUDA and Python.", show_default=False
        ),
    ] = None,
    dry_run: o.DryRun = False,
    no_verify: o.NoVerify = False,
    yes: o.AlwaysYes = False,
    as_json: o.Json = False,
) -> None:
    """Move packages to the newest versions that fit. `undo` takes it back."""
    from envsmith.cli.editing import Editing

    with Editing.of(name, dry_run, not no_verify, as_json) as editing:
        editing.change("upgrade", lambda editor: editor.upgrade(names or []))


def sync(
    name: o.Env,
    lock_file: Annotated[Path, typer.Option("--lock", metavar="FILE", help="The lock.")] = Path("conda-lock.yml"),
    cpu: Annotated[
        bool | None,
        typer.Option(
            "--cpu/--gpu",
            help="Leave out the GPU's libraries, or bring them. By default, as before.",
            show_default=False,
        ),
    ] = None,
    dry_run: o.DryRun = False,
    no_verify: o.NoVerify = False,
    yes: o.AlwaysYes = False,
    as_json: o.Json = False,
) -> None:
    """Make an environment hold exactly a lock's packages. Editable installs stay. `undo` takes it back."""
    from envsmith.formats.conda_lock import read_lock
    from envsmith.prefix.locate import find_environment
    from envsmith.prefix.recorded_lock import matches_lock, recorded_lock

    environment, lock = find_environment(name, interrupted=not dry_run), read_lock(lock_file)
    own = recorded_lock(environment)
    if cpu is None:
        cpu = bool(own and own.record and any(target.without_gpu for target in own.record.targets))
    if cpu:
        from envsmith.matrix.load import load_matrix
        from envsmith.planner.lock_fit import for_cpu

        lock = for_cpu(load_matrix(), lock)
    if own and matches_lock(environment, lock):
        say(f"{environment.path} already holds {lock_file}.", err=as_json)
        if as_json:
            print_json({"findings": [], "changes": [], "applied": False})
        return
    from envsmith.cli.editing import Editing

    with Editing.of(name, dry_run, not no_verify, as_json) as editing:
        editing.sync(lock_file, cpu)


def kernel(name: o.ActiveEnv = None, no_verify: o.NoVerify = False, as_json: o.Json = False) -> None:
    """Let Jupyter and VS Code start an environment, wherever they run. It adds ipykernel if that is not there."""
    from envsmith.cli.editing import give_kernel
    from envsmith.prefix.locate import find_environment

    folder = give_kernel(find_environment(name), verify=not no_verify, err=as_json)
    if as_json:
        print_json({"name": folder.name, "path": str(folder)})
