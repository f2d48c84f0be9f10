"""Timings and long trainings, for any framework whose checks have passed."""

import math
import os
import statistics
import sys
import time
from typing import Any, Callable, Dict, List, Sequence

from .framework import probe_of
from .steps import Failed, Skipped, doing, learn

TIMING_SECONDS, LEAST_RUNS = 1, 3
WARM_EPOCHS = 3  # each length's kernels are compiled and chosen in these
READINGS = 500  # of memory, at most
DIVERGED = 10  # times the first epoch's loss
RUNAWAY = 2e9  # bytes of growth that end the run before they end the machine
PARTS = 5  # of a run, in each of which a leak raises the floor
LEAST_RISE, LEAST_SHARE = 8e6, 0.01
PROCESS = "process"  # beside the devices, as a place that holds memory


class Probe:
    def __init__(self, settings: Dict[str, Any]) -> None:
        self.seconds, self.on_gpu = settings["soak"], settings["on_gpu"]
        self.probe = probe = probe_of(settings["framework"])(settings)
        probe.load()
        getattr(probe, "open_gpus" if self.on_gpu else "open_cpu")()
        self.devices = {probe.label(device): device for device in probe.devices}
        self.readings: Dict[str, List[int]] = {}

    def bench(self) -> str:
        timings = []
        for label, device in self.devices.items():
            for operation, arrays in self.probe.cases.timing_inputs().items():
                doing(f"timing {operation} on {label}")
                seconds = _median_seconds(self.probe.timed(device, operation, arrays))
                timings.append((operation, label, round(seconds * 1000, 3)))
        learn(timings=timings)
        return "timed on " + ", ".join(self.devices)

    def soak(self) -> str:
        self.trainers = {
            label: self.probe.trainer(device, self.probe.cases.soak_weights()) for label, device in self.devices.items()
        }
        self.started, self.epochs, self.first_loss = time.monotonic(), 0, math.inf
        self.first_loss = loss = self._epoch()
        while self.epochs < WARM_EPOCHS:
            self._epoch()
        self.started, elapsed, runaway = time.monotonic(), 0.0, self._read_memory()
        while elapsed < self.seconds and not runaway:
            loss, elapsed = self._epoch(), time.monotonic() - self.started
            if elapsed / self.seconds * READINGS >= len(self.readings[PROCESS]):
                runaway = self._read_memory()
        growth = {place: readings[-1] - readings[0] for place, readings in self.readings.items()}
        run = {"devices": list(self.devices), "seconds": round(elapsed, 1), "epochs": self.epochs}
        learn(soak=dict(run, first_loss=self.first_loss, last_loss=loss, memory_growth=growth))
        where, losses = ", ".join(self.devices), f"from {self.first_loss:.2g} to {loss:.2g}"
        return f"{self.epochs} epochs in {elapsed:.0f} s on {where}; the loss went {losses}"

    def soak_memory(self) -> str:
        changes = []
        for place, readings in self.readings.items():
            growth, enough = readings[-1] - readings[0], len(readings) >= PARTS
            if growth > RUNAWAY or (enough and keeps_growing(readings)):
                sizes = f"from {readings[0] / 1e6:.0f} MB to {readings[-1] / 1e6:.0f} MB"
                raise Failed(f"{place} memory keeps growing: {sizes} in {self.epochs} epochs")
            if not enough:
                raise Skipped("too few epochs to tell; give --soak more seconds")
            changes.append(f"{place} {growth / 1e6:+.0f} MB")
        return "no leak: " + ", ".join(changes)

    def _epoch(self) -> float:
        """Train for one epoch, and return the worst device's mean loss."""
        self.epochs += 1
        batches, means = self.probe.cases.soak_epoch(self.epochs), []
        for label, step in self.trainers.items():
            doing(f"on {label} in epoch {self.epochs}, after {time.monotonic() - self.started:.0f} s")
            mean = sum(step(*batch) for batch in batches) / len(batches)
            if not math.isfinite(mean) or mean > DIVERGED * self.first_loss:
                raise Failed(f"wrong numbers: the loss became {mean:.2g}")
            means.append(mean)
        return max(means)

    def _read_memory(self) -> bool:
        """Record the memory in use, and return whether it has grown too much to go on."""
        now = {label: self.probe.memory_in_use(device) for label, device in self.devices.items() if self.on_gpu}
        for place, used in {PROCESS: _memory_of_process(), **now}.items():
            if used is not None:
                self.readings.setdefault(place, []).append(used)
        return any(readings[-1] - readings[0] > RUNAWAY for readings in self.readings.values())


def _median_seconds(run: Callable[[], Any]) -> float:
    for _ in range(2):  # these compile, and choose algorithms
        run()
    times: List[float] = []
    while len(times) < LEAST_RUNS or sum(times) < TIMING_SECONDS:
        started = time.perf_counter()
        run()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def _memory_of_process() -> int:
    if sys.platform == "win32":
        import ctypes

        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose two first fields share one of these
        ctypes.windll.psapi.GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[2])  # WorkingSetSize
    if sys.platform == "darwin":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss  # the peak, which a leak raises too
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def keeps_growing(readings: Sequence[int]) -> bool:
    """Caches level off, and garbage comes and goes. Only a leak raises the floor in each later part of a run."""
    count = len(readings)
    floors = [min(readings[count * part // PARTS : count * (part + 1) // PARTS]) for part in range(1, PARTS)]
    return all(later - floor > max(LEAST_RISE, LEAST_SHARE * floor) for floor, later in zip(floors, floors[1:]))
