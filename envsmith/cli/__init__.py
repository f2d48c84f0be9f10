"""The command line. It parses, calls and prints, and each command imports what it needs when it runs."""

import io
import os
import signal
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from envsmith.cli import (
    changing,
    checking,
    choosing,
    containers,
    creating,
    daily,
    diagnosing,
    matrix,
    mending,
    running,
    storing,
)
from envsmith.cli.examples import epilog
from envsmith.cli.render.console import show_error
from envsmith.model.errors import EnvsmithError

app = typer.Typer(
    help="Builds a TensorFlow, PyTorch or JAX environment that fits this machine, and proves it by running kernels.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_PANELS: dict[str, list[Callable[..., None]]] = {
    "Make an environment": [creating.create, choosing.plan, choosing.lock, containers.dockerfile],
    "Use it": [
        running.run,
        changing.kernel,
        changing.add,
        changing.drop,
        changing.upgrade,
        changing.sync,
        mending.undo,
    ],
    "Find and mend faults": [checking.verify, diagnosing.doctor, diagnosing.explain, mending.repair, mending.diff],
    "Look around and tidy up": [daily.list_environments, daily.remove, daily.host, storing.fetch],
}
for panel, commands in _PANELS.items():
    for command in commands:
        name = command.__name__.partition("_")[0]
        settings = {"allow_interspersed_args": name != "run"}  # what follows a program's name is the program's
        app.command(name, rich_help_panel=panel, epilog=epilog(name), context_settings=settings)(command)
for name, group in (("cache", storing.cache), ("matrix", matrix.app)):
    app.add_typer(group, name=name, rich_help_panel=panel, epilog=epilog(name))


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"envsmith {version('envsmith')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_version, help="Show the version.")] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Run a command. This is the one place where an error becomes a message and an exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a pipe on Windows may be cp1252
    for name in ("SIGTERM", "SIGHUP"):  # end as Ctrl-C does, with the same clean-up
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        app(arguments, prog_name="envsmith", windows_expand_args=False)
    except OSError as error:
        where = f"{os.fsdecode(error.filename)}: " if isinstance(error.filename, (str, bytes)) else ""
        hint = "Check the path, its permissions and the free space. ENVSMITH_HOME moves envsmith's own folders"
        _stop(EnvsmithError(f"{where}{error.strerror or error}", hint), arguments)
    except EnvsmithError as error:
        _stop(error, arguments)


def _stop(error: EnvsmithError, arguments: list[str]) -> None:
    show_error(error, as_json="--json" in arguments and arguments[0] != "run")
    sys.exit(error.exit_code)
