"""Runs the programs that detection asks, under a time limit."""

import contextlib
import os
import subprocess
from collections.abc import Sequence

from envsmith.model.errors import UsageError
from envsmith.model.schema import Value

DEFAULT_SECONDS = 10.0
NOT_FOUND = 127  # as in a shell


class Reply(Value, frozen=True):
    status: int | None  # None: it ran out of time
    text: str = ""


def time_limit() -> float:
    """Return the seconds that one query may take. A server with many cards can need more than the default."""
    text = os.environ.get("ENVSMITH_DRIVER_TIMEOUT") or str(DEFAULT_SECONDS)
    with contextlib.suppress(ValueError):
        if 0 < float(text) <= 3600:
            return float(text)
    raise UsageError(f"ENVSMITH_DRIVER_TIMEOUT is {text!r}", "Set it to a number of seconds up to 3600, such as 30")


def run(command: Sequence[str], **settings: str) -> Reply:
    """Run a program under the time limit, with every card visible."""
    seconds = time_limit()
    env = {name: value for name, value in os.environ.items() if name != "CUDA_VISIBLE_DEVICES"} | settings
    try:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env
        )
    except OSError:
        return Reply(NOT_FOUND)
    try:
        output, _ = child.communicate(timeout=seconds)
    except subprocess.TimeoutExpired:
        return Reply(None)
    finally:
        if child.returncode is None:
            child.kill()
            # Not subprocess.run, which waits for ever: a process stuck inside a kernel driver outlives the kill.
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.communicate(timeout=0.2)
    return Reply(child.returncode, output.decode(errors="replace"))
