"""Follows what NVIDIA's cards are doing, through a child process, since a driver can hang."""

import contextlib
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable

from envsmith.host.commands import time_limit
from envsmith.host.detection import this_platform
from envsmith.host.nvidia import child_command, reports, routes
from envsmith.model.command import command
from envsmith.model.errors import EnvsmithError
from envsmith.model.schema import Value

INTERVAL = 0.25  # seconds; the driver's own period is between a sixth of a second and one


class Device(Value, frozen=True):
    """A card, or a MIG slice of one."""

    number: int  # the card's, in nvidia-smi
    name: str
    uuid: str | None
    slice: bool = False
    sliced: bool = False


class Reading(Value, frozen=True):
    """One device's figures. None is one that the driver does not give."""

    busy: int | None = None  # the percentage of time in which a kernel ran
    used: int | None = None
    total: int | None = None
    memory: dict[int, int | None] | None = None  # by process
    work: dict[int, int] = {}  # `busy`, by process


class Sample(Value, frozen=True):
    devices: tuple[Device, ...] = ()
    readings: tuple[Reading, ...] = ()
    error: str = "it lists no card"


class Sampler:
    """Runs the sampling process. `first` is its first sample; creating it raises if that has no device."""

    def __init__(self) -> None:
        seconds = time_limit()
        self.on_sample: Callable[[Sample], None] = lambda sample: None  # another thread calls it with each later one
        self._first: queue.SimpleQueue[Sample] = queue.SimpleQueue()
        self._child = subprocess.Popen(
            child_command("sample", INTERVAL, routes(this_platform())[0]),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="ascii",
            errors="replace",
            start_new_session=True,  # Ctrl-C is for the command
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        try:
            self.first = self._first.get(timeout=seconds)
        except queue.Empty:
            self.first = Sample(error="it did not answer in time")
        if not self.first.devices:
            self.close()
            hint = f"{command('host')} shows its state"
            raise EnvsmithError(f"NVIDIA's driver cannot be asked: {self.first.error}", hint)

    def close(self) -> None:
        self._child.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):  # a process stuck inside a driver outlives the kill
            self._child.wait(0.2)
        self._reader.join(0.2)
        if self._child.stdin:
            self._child.stdin.close()

    def _read(self) -> None:
        assert self._child.stdout
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())  # the main thread waits for them
        with self._child.stdout as lines:
            samples = reports(lines, Sample)
            self._first.put(next(samples, Sample(error="it crashed")))
            for sample in samples:
                self.on_sample(sample)


def list_devices() -> tuple[Device, ...]:
    sampler = Sampler()
    sampler.close()
    return sampler.first.devices
