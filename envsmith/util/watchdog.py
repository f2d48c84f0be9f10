"""What the watchdog process of `children.supervised` does once its parent is interrupted or gone."""

import contextlib
import time

import psutil

from envsmith.util.processes import MARKER

_MOST_ROUNDS = 100  # a process that is stuck in a disk's driver outlives a kill


def kill_marked(token: str) -> None:
    """Kill in rounds, since a process may start another just before it dies."""
    for _ in range(_MOST_ROUNDS):
        if not (processes := _marked(token)):
            return
        for process in processes:
            with contextlib.suppress(psutil.Error):
                process.kill()
        time.sleep(0.02)


def _marked(token: str) -> list[psutil.Process]:
    """With their descendants, which may have been given other variables."""
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):  # it has ended, or is another user's
            if process.environ().get(MARKER) == token:
                found += [process, *process.children(recursive=True)]
    return found
