"""Runs lists of steps, one process to a list, and keeps a check for every step."""

import contextlib
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from envsmith.model.schema import Value
from envsmith.verify import child
from envsmith.verify.proof import Check, Status


class Step(Value, frozen=True):
    name: str
    method: str  # of the probe
    limit: float
    needs: tuple[str, ...] = ()  # the checks that must have passed
    skip: str | None = None  # why it does not apply


class Runner:
    def __init__(self, python: Sequence[str], on_check: Callable[[Check], None] | None, timeout: float | None) -> None:
        self.checks: dict[str, Check] = {}
        self.outputs: dict[str, str] = {}  # of the checks that failed
        self.facts: dict[str, Any] = {}
        self.hung: set[str] = set()
        self.fixes: dict[str, str] = {}  # of the checks whose failure has but one
        self.kernelspec: str | None = None  # the folder of the Jupyter kernel to run the probes in
        self._python = python
        self._on_check = on_check
        self._timeout = timeout

    def passed(self, name: str) -> bool:
        return name in self.checks and self.checks[name].status == "pass"

    def record(self, name: str, status: Status, detail: str, seconds: float = 0.0) -> None:
        self.checks[name] = Check(name, status, detail, round(seconds, 3))
        if self._on_check:
            self._on_check(self.checks[name])

    def run(
        self, probe: str, steps: Sequence[Step], settings: Mapping[str, object], variables: Mapping[str, str]
    ) -> None:
        """The process starts only if a step needs it. It leaves out the same steps as this loop, by the same rule."""
        job = {
            "probe": probe,
            "steps": [step for step in steps if not step.skip],
            "passed": [name for name in self.checks if self.passed(name)],
            "settings": settings,
            "kernelspec": self.kernelspec,
        }
        with contextlib.ExitStack() as stack:
            process, stopped = None, None
            for step in steps:
                if reason := step.skip or self._unmet(step) or stopped:
                    self.record(step.name, "skip", reason)
                    continue
                started = time.monotonic()
                try:
                    process = process or stack.enter_context(child.start(self._python, job, variables))
                except OSError as error:
                    self.record(step.name, "fail", f"cannot run {self._python[0]}: {error.strerror}")
                    stopped = f"{step.name} failed"
                    continue
                self._collect(step, process, started)
                stopped = f"{step.name} {process.lost}" if process.lost else None

    def _collect(self, step: Step, process: child.Child, started: float) -> None:
        status, detail = process.next_result(step.limit if self._timeout is None else self._timeout)
        self.facts.update(process.facts)
        if status == "fail":
            self.outputs[step.name] = process.output
        if process.lost == "hung":
            self.hung.add(step.name)
        self.record(step.name, status, detail, time.monotonic() - started)

    def _unmet(self, step: Step) -> str | None:
        """A skip passes its reason on, so that each check names the first cause."""
        for check in (self.checks[need] for need in step.needs):
            if check.status != "pass":
                return check.detail if check.status == "skip" else f"{check.name} failed"
        return None
