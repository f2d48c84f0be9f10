"""`run`."""

import contextlib
import os
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.render.console import say, warn
from envsmith.model.errors import EnvsmithError, UsageError

if TYPE_CHECKING:
    from envsmith.host.sampling import Device
    from envsmith.prefix.environment import Environment
    from envsmith.running.command import Command, Outcome
    from envsmith.running.watch import Watch


def run(
    context: typer.Context,
    name: o.Env,
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What to run.", show_default=False)],
    device: Annotated[
        str | None,
        typer.Option("--device", metavar="0,1", help="Use only these cards, numbered as in nvidia-smi, or by UUID."),
    ] = None,
    cpu: Annotated[bool, typer.Option("--cpu", help="Hide every GPU.")] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Say afterwards how the GPU was used.")] = False,
    no_explain: Annotated[bool, typer.Option("--no-explain", help="Do not read the output of a crash.")] = False,
) -> None:
    """Run a command in an environment, as if it were activated."""
    from envsmith.prefix.locate import find_environment
    from envsmith.running.command import prepare

    if command[0] == "--":
        command = command[1:]
    elif command[0].startswith("-"):
        # Options after ENV. Parsed again, the program takes ENV's place, and an extra word that of its arguments.
        later = context.command.make_context(context.info_name, [*command, ""], context.parent).params
        command = [later["name"], *later["command"][:-1]]
        device = device if later["device"] is None else later["device"]
        cpu, watch, no_explain = cpu or later["cpu"], watch or later["watch"], no_explain or later["no_explain"]
    if cpu and device is not None:
        raise UsageError("--cpu and --device contradict each other", "Give one")
    environment = find_environment(name)
    settings = _cards(environment, device) if cpu or device is not None else {}
    _run(environment, prepare(environment, command, settings), watch=watch, explain=not no_explain)


def _run(environment: "Environment", command: "Command", *, watch: bool, explain: bool) -> None:
    if sys.platform == "win32":
        from envsmith.running.windows import become, leave, supervise
    else:
        from envsmith.running.posix import become, leave, supervise

    if None in (sys.stdin, sys.stdout, sys.stderr) or not (watch or explain):  # None is a stream that was closed
        become(command)
    watcher = None
    if watch:
        command, watcher = _watching(environment, command)
    outcome = supervise(command, read=explain)
    try:
        with contextlib.suppress(OSError):  # nobody reads standard error any more
            if watcher:
                from envsmith.cli.render.usage import show_usage

                show_usage(watcher.finish())
            if explain and outcome.status:
                _explain(outcome, environment)
    except KeyboardInterrupt:
        pass
    except Exception as error:  # whatever goes wrong here, the command's status is still the answer
        warn(f"The run could not be reported on: {error}")
    leave(outcome.status)


def _installed(environment: "Environment") -> dict[str, str]:
    return environment.distributions() if environment.find_site_packages() else {}


def _cards(environment: "Environment", device: str | None) -> dict[str, str]:
    from envsmith.running.devices import NO_GPU, backend_of, choose, parse_devices

    installed = _installed(environment)
    if device is not None:
        return choose(parse_devices(device), backend_of(installed), os.environ, _present)
    if "tensorflow-metal" in installed:
        warn('No variable hides the GPU from tensorflow-metal. Call tf.config.set_visible_devices([], "GPU") first')
    if "torch" in installed and sys.platform == "darwin":
        warn('No variable hides the GPU from PyTorch on a Mac. Have the script choose the device "cpu", not "mps"')
    return NO_GPU


def _present() -> "tuple[Device, ...]":
    from envsmith.host.sampling import list_devices

    try:
        return list_devices()
    except UsageError:
        raise
    except EnvsmithError as error:
        warn(f"--device was not checked. {error.message}")
        return ()


def _watching(environment: "Environment", command: "Command") -> "tuple[Command, Watch | None]":
    from msgspec.structs import replace

    from envsmith.running.watch import GROWING, Watch

    try:
        watch = Watch(command.variables, _installed(environment))
    except UsageError:
        raise
    except EnvsmithError as error:
        warn(f"The command runs unwatched. {error.message}")
        return command, None
    return replace(command, variables=GROWING | command.variables), watch


def _explain(outcome: "Outcome", environment: "Environment") -> None:
    from envsmith.cli.render.findings import show_findings
    from envsmith.running.crash import crash_findings

    if findings := crash_findings(outcome, environment):
        say("\n", ("envsmith: ", "bold"), f"{outcome.ending}.", err=True)
        show_findings(findings, err=True)
