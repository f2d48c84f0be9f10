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
from typing import IO, Any, Deque, Dict, Iterator, Mapping, Optional, Sequence, Tuple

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
    """A running probe. `fate` becomes "crashed" or "hung" once it can run no more steps."""

    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.facts: Dict[str, Any] = {}
        self.fate: Optional[str] = None
        self.output: Deque[str] = collections.deque(maxlen=_KEPT_LINES)
        self._process = process
        self._lines: queue.Queue[str] = queue.Queue(_KEPT_LINES)
        self._stopped = False
        self._reader = threading.Thread(target=self._read, args=(process.stdout,), daemon=True)
        self._reader.start()

    def next_result(self, limit: float) -> Tuple[str, str]:
        """Return the status and detail of the running step. Each part that it announces gets the whole limit."""
        part = ""
        for event in iter(lambda: self._next_event(time.monotonic() + limit), None):
            if event["event"] == "doing":
                part = f"{event['text']}: "
            elif event["event"] == "facts":
                self.facts.update(event["facts"])
            elif event["event"] == "fail" and not part.startswith("loading "):
                return "fail", part + event["text"]
            else:  # a list of libraries that failed is not about the one that was tried last
                return event["event"], event["text"]
        status = self._process.poll()
        if status is None:
            self.fate = "hung"
            return "fail", f"{part}hung, and was stopped after {limit:g} s"
        self.fate = "crashed"
        return "fail", f"{part}crashed with {_describe_exit(status)}"

    def stop(self) -> None:
        assert self._process.stdin
        self._stopped = True
        self._process.stdin.close()  # the probe's guard ends it on this, even behind a launcher
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):  # nothing ends a process that is stuck in a driver
            self._process.wait(5)

    def _next_event(self, deadline: float) -> Optional[Dict[str, Any]]:
        while time.monotonic() < deadline:
            try:
                line = self._lines.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                if self._process.poll() is not None:
                    self._reader.join(_LAST_OUTPUT_SECONDS)  # not for ever: a process that it started may hold the pipe
                    if self._lines.empty():
                        break
                continue
            before, _, after = line.partition(MARK)
            event = _parse_event(after)
            if event:
                if before:
                    self.output.append(before + "\n")
                return event
            self.output.append(line)
        return None

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            for line in stream:
                while not self._stopped:
                    with contextlib.suppress(queue.Full):
                        self._lines.put(line.decode(errors="replace").replace("\r\n", "\n"), timeout=_POLL_SECONDS)
                        break


@contextlib.contextmanager
def start_probe(python: Sequence[str], job: Dict[str, Any], variables: Mapping[str, str]) -> Iterator[ProbeProcess]:
    """Run a job in an empty folder, where no file of the user's can stand in for a module or a library."""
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
            env={**os.environ, "PYTHONIOENCODING": "utf-8:backslashreplace", **variables},
            start_new_session=True,
        )
        probe = ProbeProcess(process)
        cleanup.callback(probe.stop)
        yield probe


def _parse_event(text: str) -> Optional[Dict[str, Any]]:
    with contextlib.suppress(ValueError, TypeError, KeyError):
        event = json.loads(text)
        if event["event"] in ("doing", "facts", "pass", "fail", "skip"):
            return {"text": "", "facts": {}, **event}
    return None


def _describe_exit(status: int) -> str:
    with contextlib.suppress(ValueError):  # it is not a signal's number
        name = signal.Signals(-status).name
        return f"{name} ({signal.strsignal(-status)})" if hasattr(signal, "strsignal") else name  # from Python 3.8
    return f"exit status {status}" + (f" ({_WINDOWS_CRASHES[status]})" if status in _WINDOWS_CRASHES else "")
