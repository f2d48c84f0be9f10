"""What the tests of `run` share."""

import subprocess
import sys
import time
import venv


def make_place(factory):
    path = factory.mktemp("run") / "my env"
    venv.create(path, symlinks=True)
    return path


def command(place, code, *flags):
    return [sys.executable, "-m", "envsmith", "run", str(place), *flags, "--", "python", "-u", "-c", code]


def start(place, code, *flags, **options):
    """Returns once the code has printed a line, which is its second value."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen(command(place, code, *flags), start_new_session=True, **streams | options)
    return process, process.stdout.readline()


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
