"""The watchdog process of `processes.supervised`, which acts once its parent is interrupted or gone."""

import contextlib
import time

import psutil

from envsmith.util.processes import MARKER

_MAX_ROUNDS = 100  # a process that is stuck in a disk's driver outlives a kill


def kill_marked(token: str) -> None:
    """Kill the processes that have the token. It repeats, since one may start another just before it dies."""
    for _ in range(_MAX_ROUNDS):
        if not (processes := _marked_processes(token)):
            return
        for process in processes:
            with contextlib.suppress(psutil.Error):
                process.kill()
        time.sleep(0.02)


def _marked_processes(token: str) -> list[psutil.Process]:
    """Return the processes that have the token, and their descendants, which may have other variables."""
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):  # it has ended, or is another user's
            if process.environ().get(MARKER) == token:
                found += [process, *process.children(recursive=True)]
    return found
