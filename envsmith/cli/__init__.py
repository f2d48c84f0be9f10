"""The command line. It parses, calls and prints, and each command imports what it needs when it runs."""

import io
import os
import signal
import sys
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
from envsmith.cli.console import show_error
from envsmith.errors import EnvsmithError

app = typer.Typer(
    help="Builds a TensorFlow environment that fits this machine, and proves it by running kernels.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(creating.create)
app.command()(choosing.plan)
app.command()(choosing.lock)
app.command()(checking.verify)
app.command()(diagnosing.doctor)
app.command()(diagnosing.explain)
app.command()(mending.repair)
app.command()(mending.undo)
app.command()(mending.diff)
app.command()(changing.add)
app.command()(changing.drop)
app.command()(changing.upgrade)
app.command()(changing.sync)
app.command()(changing.kernel)
app.command(context_settings={"allow_interspersed_args": False})(running.run)
app.command("list")(daily.list_environments)
app.command()(daily.remove)
app.command()(daily.host)
app.add_typer(containers.app)
app.add_typer(storing.app)
app.add_typer(matrix.app, name="matrix")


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
