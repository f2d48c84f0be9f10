"""One probe's process: starts it, reads its steps under a time limit, and always ends it."""

import collections
import contextlib
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, Literal

import msgspec

from envsmith import probes
from envsmith.model.schema import Value
from envsmith.probes.steps import MARK
from envsmith.verify.proof import Status

_KEPT_LINES = 2000
_POLL_SECONDS = 0.05
_LAST_WORDS_SECONDS = 1
_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC000001D: "an illegal instruction",
    0xC0000135: "a missing DLL",
    0xC0000409: "an abort",
}


class Event(Value, frozen=True):
    event: Literal["doing", "facts", "pass", "fail", "skip"]
    text: str = ""
    facts: dict[str, Any] = msgspec.field(default_factory=dict)


class Child:
    """`lost` says, once the process can run no more steps, what became of it."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.facts: dict[str, Any] = {}
        self.lost: Literal["crashed", "hung"] | None = None
        self._process = process
        self._output: collections.deque[str] = collections.deque(maxlen=_KEPT_LINES)
        self._lines: queue.Queue[str] = queue.Queue(_KEPT_LINES)
        self._ended = False
        self._reader = threading.Thread(target=self._read, args=(process.stdout,), daemon=True)
        self._reader.start()

    @property
    def output(self) -> str:
        return "".join(self._output)

    def next_result(self, limit: float) -> tuple[Status, str]:
        """Wait for the step that is running. Each part that it announces gets the whole limit."""
        part = ""
        while event := self._next_event(time.monotonic() + limit):
            if event.event == "doing":
                part = f"{event.text}: "
            elif event.event == "facts":
                self.facts.update(event.facts)
            else:
                # A list of libraries that failed is not about the one that was tried last.
                named = event.event == "fail" and not part.startswith("loading ")
                return event.event, part + event.text if named else event.text
        if (status := self._process.poll()) is None:
            self.lost = "hung"
            return "fail", f"{part}hung, and was stopped after {limit:g} s"
        self.lost = "crashed"
        return "fail", f"{part}crashed with {describe_exit(status)}"

    def stop(self) -> None:
        assert self._process.stdin
        self._ended = True
        self._process.stdin.close()  # the probe's guard ends it on this, even behind a launcher
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):  # nothing ends a process that is stuck in a driver
            self._process.wait(5)

    def _next_event(self, deadline: float) -> Event | None:
        while time.monotonic() < deadline:
            try:
                line = self._lines.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                if self._process.poll() is not None:
                    self._reader.join(_LAST_WORDS_SECONDS)  # not for ever: a process that it started may hold the pipe
                    if self._lines.empty():
                        break
                continue
            before, mark, after = line.partition(MARK)
            if mark:
                with contextlib.suppress(msgspec.DecodeError):
                    event = msgspec.json.decode(after, type=Event)
                    self._output.extend([before + "\n"] if before else [])
                    return event
            self._output.append(line)
        return None

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                while not self._ended:
                    with contextlib.suppress(queue.Full):
                        self._lines.put(line.decode(errors="replace").replace("\r\n", "\n"), timeout=_POLL_SECONDS)
                        break


@contextlib.contextmanager
def start(python: Sequence[str], job: Mapping[str, object], variables: Mapping[str, str]) -> Iterator[Child]:
    """Run a job in an empty folder, where no file of the user's can stand in for a module or a library."""
    with tempfile.TemporaryDirectory(prefix="envsmith-verify-", ignore_cleanup_errors=True) as folder:
        Path(folder, "job.json").write_bytes(msgspec.json.encode(job))
        process = subprocess.Popen(
            [*python, "-u", str(Path(probes.__file__).with_name("run.py")), "job.json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env={**os.environ, "PYTHONIOENCODING": "utf-8:backslashreplace", **variables},
            start_new_session=True,
        )
        child = Child(process)
        try:
            yield child
        finally:
            child.stop()


def describe_exit(status: int) -> str:
    if status < 0:
        with contextlib.suppress(ValueError):
            return f"{signal.Signals(-status).name} ({signal.strsignal(-status)})"
    return f"exit status {status}" + (f" ({_WINDOWS_CRASHES[status]})" if status in _WINDOWS_CRASHES else "")
