"""Samples the cards while a command runs."""

import os
import time
from collections.abc import Collection, Mapping

import psutil

from envsmith.host.sampling import INTERVAL, Sample, Sampler
from envsmith.model.schema import Value
from envsmith.running.devices import visible_devices
from envsmith.running.usage import CardUsage, Owner, UsageTracker

_FRAMEWORK_OF = {"TF_FORCE_GPU_ALLOW_GROWTH": "tensorflow", "XLA_PYTHON_CLIENT_PREALLOCATE": "jax"}
_SILENCE = 10 * INTERVAL


class GpuUsage(Value, frozen=True):
    cards: tuple[CardUsage, ...]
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
        self._trackers = {
            index: UsageTracker(device, before[index], _owner_of)
            for index, device in enumerate(devices)
            if device in shown
        }
        self._samples = 0
        self._start = self._last = time.monotonic()
        self._sampler.on_sample = self._add

    def _add(self, sample: Sample) -> None:
        for index, tracker in self._trackers.items():
            tracker.add(sample.readings[index])
        self._samples += 1
        self._last = time.monotonic()

    def finish(self) -> GpuUsage:
        now = time.monotonic()
        self._sampler.close()
        cards = tuple(tracker.usage(reserves=self._reserves) for tracker in self._trackers.values())
        end = self._last if now - self._last > _SILENCE else now
        return GpuUsage(cards, now - self._start, end - self._start, self._samples, self._reserves)


def _owner_of(pid: int) -> Owner:
    try:
        return "command" if os.getpid() in (parent.pid for parent in psutil.Process(pid).parents()) else "other"
    except psutil.NoSuchProcess:
        return "unknown"
    except psutil.Error:
        return "other"
