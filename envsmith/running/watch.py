"""Samples the cards while a command runs, tells its use of each from that of other programs, and judges it."""

import os
import time
from array import array
from collections.abc import Callable, Collection, Mapping
from typing import Literal

import psutil

from envsmith.host.sampling import INTERVAL, Device, Reading, Sample, Sampler
from envsmith.model.schema import Value
from envsmith.running.devices import visible_devices

Owner = Literal["command", "other", "unknown"]  # in a container, the driver gives the host's process ids
Verdict = Literal["untouched", "memory", "waiting", "busy", "unknown"]

_CONTEXT = 80 << 20  # less than any CUDA context takes
_FULL = 0.9
_BUSY = 50  # percent of the time
_IDLE = 15  # what a desktop alone may show
_FRAMEWORK_OF = {"TF_FORCE_GPU_ALLOW_GROWTH": "tensorflow", "XLA_PYTHON_CLIENT_PREALLOCATE": "jax"}
_SILENCE = 10 * INTERVAL


class CardUsage:
    """Sums up one card's readings. `before` was taken before the command began.

    `reserves` says that the framework takes nearly all memory, whatever it needs.
    """

    def __init__(self, device: Device, before: Reading, owner_of: Callable[[int], Owner], reserves: bool) -> None:
        self.device, self.total = device, before.total
        self.busy: float | None = None  # percent of the time, from its first work until it left the card
        self.peak = 0  # bytes, of the command's own
        self.card_peak = 0  # bytes, of all programs, while the command was there
        self.estimated = False  # its memory is the card's growth, since the driver gave no figure for it
        self.shared = False  # other programs were at work, and the driver did not say how much of it was theirs
        self.busy_curve, self.memory_curve = array("f"), array("f")  # a value from 0 to 1 for each sample
        self._before, self._owner_of, self._reserves = before, owner_of, reserves
        self._owners: dict[int, Owner] = dict.fromkeys(before.memory or (), "other")
        self._touched = False
        self._work = self._working = 0

    def add(self, reading: Reading) -> None:
        self._owners = {pid: self._owners.get(pid) or self._owner_of(pid) for pid in reading.memory or ()}
        memory = self._own_memory(reading)
        busy = None if memory is None else self._own_work(reading)
        if memory is not None:
            self._touched = True
            self.peak, self.card_peak = max(self.peak, memory), max(self.card_peak, reading.used or 0)
        if busy is not None:
            self._work += busy
            self._working += self._work > 0  # loading data and compiling, before the first kernel, are not waiting
            self.busy = self._work / max(self._working, 1)
        self.busy_curve.append((busy or 0) / 100)
        self.memory_curve.append((memory or 0) / reading.total if reading.total else 0)

    @property
    def verdict(self) -> Verdict:
        if not self._touched:
            return "untouched" if self.total or self._before.memory is not None else "unknown"
        if self.total and self.card_peak >= _FULL * self.total and not self._reserves:
            return "memory"
        if self.busy is None or (self.shared and self.busy >= _BUSY):
            return "unknown"
        return "busy" if self.busy >= _BUSY else "waiting"

    def _pids(self, owner: Owner) -> list[int]:
        return [pid for pid, found in self._owners.items() if found == owner]

    def _own_memory(self, reading: Reading) -> int | None:
        """Return the command's memory, or None if it is not on the card."""
        sizes, own, others = reading.memory or {}, self._pids("command"), self._pids("other")
        if own and all(sizes[pid] is not None for pid in own):
            return sum(sizes[pid] or 0 for pid in own)
        if others and not own and not self._pids("unknown"):
            return None  # the driver names its processes, and none is the command's
        others_growth = sum(sizes[pid] or 0 for pid in others) - sum(filter(None, (self._before.memory or {}).values()))
        growth = (reading.used or 0) - (self._before.used or 0) - others_growth
        if not own and growth < _CONTEXT:
            return None
        self.estimated = True
        return max(growth, 0)

    def _own_work(self, reading: Reading) -> int | None:
        others = self._pids("other")
        if others and reading.work:
            return min(sum(share for pid, share in reading.work.items() if pid not in others), 100)
        newcomers = set(others).difference(self._before.memory or ())
        crowded = (self._before.busy or 0) > _IDLE or any((reading.memory or {})[pid] for pid in newcomers)
        self.shared |= crowded and bool(reading.busy)
        return reading.busy


class GpuUsage(Value, frozen=True):
    cards: list[CardUsage]
    seconds: float
    sampled: float  # less than `seconds` if the driver stopped answering
    samples: int
    reserves: bool


class GpuMonitor:
    """Samples from before the command starts. Creating it raises EnvsmithError if the driver does not answer."""

    # Unless told otherwise, TensorFlow takes nearly all of a card's memory at once, and JAX three quarters.
    VARIABLES = {"TF_FORCE_GPU_ALLOW_GROWTH": "true", "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}

    def __init__(self, variables: Mapping[str, str], distributions: Collection[str]) -> None:
        self._reserves = any(
            variables.get(name, value).lower() != value
            and any(package.startswith(_FRAMEWORK_OF[name]) for package in distributions)
            for name, value in self.VARIABLES.items()
        )
        self._sampler = Sampler()
        devices, before = self._sampler.first.devices, self._sampler.first.readings
        shown = visible_devices(devices, variables)
        self._cards = [CardUsage(device, before[devices.index(device)], _owner_of, self._reserves) for device in shown]
        self._samples = 0
        self._start = self._last = time.monotonic()
        self._sampler.on_sample = self._add

    def _add(self, sample: Sample) -> None:
        for card in self._cards:
            card.add(sample.readings[sample.devices.index(card.device)])
        self._samples += 1
        self._last = time.monotonic()

    def finish(self) -> GpuUsage:
        now = time.monotonic()
        self._sampler.close()
        end = self._last if now - self._last > _SILENCE else now
        return GpuUsage(self._cards, now - self._start, end - self._start, self._samples, self._reserves)


def _owner_of(pid: int) -> Owner:
    try:
        return "command" if os.getpid() in (parent.pid for parent in psutil.Process(pid).parents()) else "other"
    except psutil.NoSuchProcess:
        return "unknown"
    except psutil.Error:
        return "other"
