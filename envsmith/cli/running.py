"""`run`."""

import os
from typing import Annotated

import typer

from envsmith.cli import options as o
from envsmith.errors import EnvsmithError, UsageError


class _NotFound(EnvsmithError):
    exit_code = 127  # as in a shell


def run(
    name: o.Env,
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What to run.", show_default=False)],
) -> None:
    """Run a command in an environment, as if it were activated."""
    import shutil
    import signal
    import subprocess

    from envsmith.prefix.activation import activated, with_scripts
    from envsmith.prefix.locate import find

    environment = find(name)
    variables = activated(environment, os.environ)
    if not (words := command[1:] if command[0] == "--" else command):
        raise UsageError("There is no command to run", "Write it as `envsmith run ENV -- python train.py`")
    if not (program := shutil.which(words[0], path=variables["PATH"])):
        raise _NotFound(
            f"There is no program {words[0]!r} in {environment.path} or on PATH", "For a script, put `python` first"
        )
    words = with_scripts(environment, [program, *words[1:]])
    if os.name == "nt":  # it has no exec. Ctrl-C reaches the child, which decides what it means
        signal.signal(signal.SIGINT, lambda *_: None)
        raise typer.Exit(subprocess.call(words, env=variables))
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):  # by Python, and exec would hand that on
        signal.signal(ignored, signal.SIG_DFL)
    os.execve(words[0], words, variables)
