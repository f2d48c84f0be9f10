"""Run a command in an environment."""

import contextlib
from typing import Annotated

import typer

from envsmith.api.commands import run as api
from envsmith.cli import options as o
from envsmith.cli.render.console import ConsoleReporter
from envsmith.cli.render.run import show_result


def run(
    context: typer.Context,
    name: o.Env,
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What to run.", show_default=False)],
    device: Annotated[str | None, typer.Option(metavar="0,1", help="Use only these cards of nvidia-smi.")] = None,
    cpu: Annotated[bool, typer.Option("--cpu", help="Hide every GPU.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Say afterwards how the GPU was used.")] = False,
    no_explain: Annotated[bool, typer.Option("--no-explain", help="Do not read the output of a crash.")] = False,
) -> None:
    """Run a command in an environment, as if it were activated.

    Examples:
      envsmith run thesis -- python train.py
      envsmith run thesis --device 1 --watch -- python train.py
    """
    explain = not no_explain
    if command[0] == "--":
        command = command[1:]
    elif command[0].startswith("-"):
        # Options after ENV. Parsed again, the program takes ENV's place, and an extra word that of its arguments.
        later = context.command.make_context(context.info_name, [*command, ""], context.parent).params
        command = [later["name"], *later["command"][:-1]]
        device = device if later["device"] is None else later["device"]
        cpu, watch, explain = cpu or later["cpu"], watch or later["watch"], explain and not later["no_explain"]
    result = api.run(
        name, command, device=device, cpu=cpu, watch=watch, explain=explain, may_exec=True, reporter=ConsoleReporter()
    )
    with contextlib.suppress(OSError, KeyboardInterrupt):  # nobody reads the report any more
        show_result(result)
    api.exit_with(result.outcome.status)
