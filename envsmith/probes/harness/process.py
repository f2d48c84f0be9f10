"""Starts one probe's process, reads its results under a time limit, and always ends it."""

import collections
import contextlib
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import IO, Any, Deque, Dict, Iterator, Optional, Sequence, Tuple

from ..steps import MARK

_ENTRY_POINT = Path(__file__).resolve().parents[1] / "run.py"
_KEPT_LINES = 2000
_POLL_SECONDS = 0.05
_LAST_OUTPUT_SECONDS = 1
_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC000001D: "an illegal instruction",
    0xC0000135: "a missing DLL",
    0xC0000409: "an abort",
}


class ProbeProcess:
    """A running probe."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.facts: Dict[str, Any] = {}
        self.fate: Optional[str] = None  # "crashed" or "hung", once it can run no more steps
        self.output = ""  # what it had printed when the last step ended
        self._process = process
        self._lines: Deque[str] = collections.deque(maxlen=_KEPT_LINES)
        self._events: queue.Queue[Tuple[str, Any, str]] = queue.Queue()
        self._reader = threading.Thread(target=self._read, args=(process.stdout,), daemon=True)
        self._reader.start()

    def next_result(self, limit: float) -> Tuple[str, str]:
        """Return the status and detail of the running step. Each part that it announces gets the whole limit."""
        part = ""
        for kind, value, output in iter(lambda: self._next_event(time.monotonic() + limit), None):
            self.output = output
            if kind == "doing":
                part = f"{value}: "
            elif kind == "facts":
                self.facts.update(value)
            elif kind == "fail" and not part.startswith("loading "):
                return kind, part + value
            else:  # a list of libraries that failed is not about the one that was tried last
                return kind, value
        self.output, status = "".join(self._lines), self._process.poll()
        if status is None:
            self.fate = "hung"
            return "fail", f"{part}hung, and was stopped after {limit:g} s"
        self.fate = "crashed"
        return "fail", f"{part}crashed with {_describe_exit(status)}"

    def _next_event(self, deadline: float) -> Optional[Tuple[str, Any, str]]:
        while time.monotonic() < deadline:
            with contextlib.suppress(queue.Empty):
                return self._events.get(timeout=_POLL_SECONDS)
            if self._process.poll() is not None:
                self._reader.join(_LAST_OUTPUT_SECONDS)  # not for ever: a process that it started may hold the pipe
                break
        return None if self._events.empty() else self._events.get()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                text, _, event = line.decode(errors="replace").partition(MARK)
                if text:
                    self._lines.append(text.rstrip("\r\n") + "\n")
                with contextlib.suppress(ValueError):  # most lines have no event
                    kind, value = json.loads(event)
                    self._events.put((kind, value, "".join(self._lines)))


@contextlib.contextmanager
def start_probe(python: Sequence[str], job: Dict[str, Any], hide_gpu: bool) -> Iterator[ProbeProcess]:
    """Run a job in an empty folder, where no file of the user's can stand in for a module or a library."""
    variables = dict(os.environ, PYTHONIOENCODING="utf-8:backslashreplace")
    if hide_gpu:  # it never gets another value, so that every probe stays on the cards that a scheduler chose
        variables["CUDA_VISIBLE_DEVICES"] = "-1"
    with contextlib.ExitStack() as cleanup:
        folder = tempfile.mkdtemp(prefix="envsmith-verify-")
        cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
        Path(folder, "job.json").write_text(json.dumps(job), encoding="utf-8")
        process = subprocess.Popen(
            [*python, "-u", str(_ENTRY_POINT), "job.json"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=folder,
            env=variables,
            start_new_session=True,
        )
        cleanup.callback(_stop, process)
        yield ProbeProcess(process)


def _stop(process: "subprocess.Popen[bytes]") -> None:
    assert process.stdin
    process.stdin.close()  # the probe's guard ends it on this, even behind a launcher
    if sys.platform != "win32":
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    with contextlib.suppress(subprocess.TimeoutExpired):  # nothing ends a process that is stuck in a driver
        process.wait(5)


def _describe_exit(status: int) -> str:
    with contextlib.suppress(ValueError):  # it is not a signal's number
        name = signal.Signals(-status).name
        return f"{name} ({signal.strsignal(-status)})" if hasattr(signal, "strsignal") else name  # from Python 3.8
    return f"exit status {status}" + (f" ({_WINDOWS_CRASHES[status]})" if status in _WINDOWS_CRASHES else "")
