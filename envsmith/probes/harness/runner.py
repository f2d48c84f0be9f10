"""Runs lists of steps, one process for each list, and keeps the result of every step."""

import contextlib
import time
from typing import Any, Callable, Dict, Mapping, NamedTuple, Optional, Sequence, Set, Tuple

from .process import start_probe

# Seconds. They are generous, since a slow machine is not a broken one.
DRIVER_LIMIT = 90
STEP_LIMIT = 300
COMPILING_LIMIT = 3600  # compiling a framework's PTX can take over 30 minutes


class Step(NamedTuple):
    name: str
    method: str  # of the probe
    needs: Tuple[str, ...] = ()  # the checks that must have passed
    limit: float = STEP_LIMIT
    skip: Optional[str] = None  # why it does not apply


class Result(NamedTuple):
    name: str
    status: Any  # "pass", "fail" or "skip"; Python 3.6 has no Literal
    detail: str
    seconds: float


class Runner:
    """`python` is the command that starts the interpreter. `timeout` replaces every step's own limit."""

    def __init__(self, python: Sequence[str], on_result: Callable[[Result], None], timeout: Optional[float]) -> None:
        self.results: Dict[str, Result] = {}
        self.outputs: Dict[str, str] = {}  # what the process had printed when a step ended
        self.facts: Dict[str, Any] = {}
        self.hung: Set[str] = set()
        self.kernelspec: Optional[str] = None  # the folder of the Jupyter kernel to run the probes in
        self._python = python
        self._on_result = on_result
        self._timeout = timeout

    def passed(self, name: str) -> bool:
        return name in self.results and self.results[name].status == "pass"

    def record(self, name: str, status: str, detail: str, seconds: float = 0.0) -> None:
        self.results[name] = Result(name, status, detail, round(seconds, 3))
        self._on_result(self.results[name])

    def run(self, probe: str, steps: Sequence[Step], settings: Mapping[str, object], hide_gpu: bool = False) -> None:
        """Run steps in one process, which starts only if a step needs it and skips the same steps as this loop."""
        job = self._job(probe, steps, settings)
        if self.kernelspec:
            job = self._job("notebook", [Step("notebook", "run_job")], {"kernelspec": self.kernelspec, "job": job})
        with contextlib.ExitStack() as stack:
            process, stopped = None, None
            for step in steps:
                reason = step.skip or self._unmet_need(step) or stopped
                if reason:
                    self.record(step.name, "skip", reason)
                    continue
                started = time.monotonic()
                try:
                    process = process or stack.enter_context(start_probe(self._python, job, hide_gpu))
                except OSError as error:
                    self.record(step.name, "fail", f"cannot run {self._python[0]}: {error.strerror}")
                    stopped = f"{step.name} failed"
                    continue
                status, detail = process.next_result(step.limit if self._timeout is None else self._timeout)
                self.facts.update(process.facts)
                self.outputs[step.name] = process.output
                if process.fate == "hung":
                    self.hung.add(step.name)
                self.record(step.name, status, detail, time.monotonic() - started)
                stopped = f"{step.name} {process.fate}" if process.fate else None

    def _job(self, probe: str, steps: Sequence[Step], settings: Mapping[str, object]) -> Dict[str, Any]:
        wanted = [step._asdict() for step in steps if not step.skip]
        return {"probe": probe, "steps": wanted, "passed": [*filter(self.passed, self.results)], "settings": settings}

    def _unmet_need(self, step: Step) -> Optional[str]:
        """Return why a step cannot run. A skip passes its reason on, so that each check names the first cause."""
        for result in (self.results[need] for need in step.needs):
            if result.status != "pass":
                return result.detail if result.status == "skip" else f"{result.name} failed"
        return None
