"""Choose, install and verify an environment."""

from typing import Annotated

import typer
from msgspec.structs import asdict

from envsmith import api
from envsmith.api.commands.lock import stored_target
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter
from envsmith.model.command import command
from envsmith.model.text import split_command

_CHECK = "A command of yours that must pass. If it fails, other packages and versions are tried."


@o.with_flags(*o.WANTED, "venv", *o.MACHINE)
def create(
    flags: api.Options,
    name: Annotated[str | None, typer.Argument(metavar="ENV", help="A name or a path. By default, a new name.")] = None,
    lock_file: o.LockFile = None,
    kernel: Annotated[bool, typer.Option("--kernel", help="Register it with Jupyter and VS Code.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Install a lock from what `fetch` stored.")] = False,
    refresh: o.Refresh = False,
    check: Annotated[str | None, typer.Option(metavar="COMMAND", help=_CHECK)] = None,
    no_verify: o.NoVerify = False,
    no_growth: Annotated[bool, typer.Option("--no-memory-growth", help="Let TensorFlow take all GPU memory.")] = False,
    as_json: o.Json = False,
) -> None:
    """Choose, lock, install and prove an environment. With no flags, it uses this folder's conda-lock.yml.

    Examples:
      envsmith create
      envsmith create thesis --gpu -f environment.yml --kernel
      envsmith create -f . --check "python train.py --epochs 1"
      envsmith create --torch latest
    """
    reporter = ConsoleReporter(as_json)
    creation = api.create_environment(
        name,
        flags,
        lock_file=lock_file,
        kernel=kernel,
        offline=offline,
        refresh=refresh,
        check=() if check is None else split_command(check),
        verify=not no_verify,
        memory_growth=not no_growth,
        reporter=reporter,
    )
    path, verify = creation.environment.path, command("verify", creation.name)
    if not creation.is_native:
        reporter.show(f"{path} holds another platform's files. They cannot run here.")
    elif creation.check_failure:
        reporter.show(f"\n{path} is installed, but the command fails. {creation.check_failure}")
        reporter.show(f"When the cause is fixed, run {command('repair', creation.name, check=check)}.")
    elif creation.failed:
        reporter.show(f"\nThe environment failed its checks, and is kept at {path}.")
        reporter.show(f"When the cause is fixed, run {verify}.")
    else:
        unchecked = "" if creation.proof else f" It was not checked; {verify} does that."
        fault = "lacks names that the code uses" if flags.names_project else "not all of its packages import"
        state = f"is installed, but {fault}." if creation.unresolved else "is ready."
        reporter.show(f"\n{path} {state}{unchecked} Start with any of:")
        for line in creation.start_commands:
            reporter.show("  ", (line, "bold"))
    target = creation.target and stored_target(creation.target)
    checks: dict[str, object] = asdict(creation.proof) if creation.proof else {"verdict": None}
    checks["unresolved"] = list(map(asdict, creation.unresolved))
    if check is not None:
        checks["check_failure"] = creation.check_failure
    reporter.print_json({"path": str(path), "python": str(creation.environment.python), "target": target, **checks})
    raise typer.Exit(1 if creation.failed else 0)
