"""The child's entry point: `python run.py JOB` runs the steps of one probe and reports each."""

import sys

# Python puts the script's folder first, where the probes' names would hide real modules.
if __name__ == "__main__" and not (sys.flags.isolated or getattr(sys.flags, "safe_path", False)):
    del sys.path[0]

import faulthandler
import importlib
import json
import os
import subprocess
import types
from typing import Any, Dict

FOLDER = os.path.dirname(os.path.abspath(__file__))
PACKAGE = "_envsmith_probes"


def start_guard() -> None:
    """Hand standard input, which closes when envsmith dies, to the process that then ends this one."""
    lifeline = os.dup(0)
    with open(os.devnull) as nothing:
        os.dup2(nothing.fileno(), 0)  # on Windows a pending read of standard input blocks the loading of DLLs
    command = [sys.executable, "-I", "-S", os.path.join(FOLDER, "guard.py"), str(os.getpid())]
    subprocess.Popen(command, stdin=lifeline, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, cwd=FOLDER)
    os.close(lifeline)


def crash_quietly() -> None:
    """A crash leaves a Python traceback, and neither a core file nor a dialog box."""
    faulthandler.enable()
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(0x8003)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def serve(job: Dict[str, Any]) -> None:
    """Run a job in this process. `notebook.py` has a Jupyter kernel call this too."""
    start_guard()
    crash_quietly()
    package = sys.modules[PACKAGE] = types.ModuleType(PACKAGE)
    package.__path__ = [FOLDER]
    importlib.import_module(f"{PACKAGE}.steps").run(job)


if __name__ == "__main__":
    with open(sys.argv.pop(), encoding="utf-8") as file:
        serve(json.load(file))
    os._exit(0)  # GPU libraries are known to crash or hang as they unload
