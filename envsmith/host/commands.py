"""Reads files and programs' output for detection. Failures and timeouts give empty output."""

import contextlib
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from envsmith.model.errors import UsageError
from envsmith.model.schema import Value

DEFAULT_SECONDS = 10.0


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


def read(path: Path) -> str:
    """Return a small file's text, or an empty string if it cannot be read."""
    try:
        return path.read_bytes().decode(errors="replace").strip()
    except OSError:
        return ""


def run(command: Sequence[str], **settings: str) -> Reply | None:
    """Run a program under the time limit, with every card visible. Return None if there is no such program."""
    seconds = time_limit()
    env = {name: value for name, value in os.environ.items() if name != "CUDA_VISIBLE_DEVICES"} | settings
    try:
        child = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=env
        )
    except OSError:
        return None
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


def output(command: Sequence[str], **settings: str) -> str:
    """Return what a program prints, or an empty string on failure or timeout."""
    reply = run(command, **settings)
    return reply.text if reply else ""
