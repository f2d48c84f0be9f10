"""What several test files share: running the command line, and describing machines."""

import json
import os
import subprocess
import sys
from typing import NamedTuple

import typer

from envsmith.cli import app, load_command
from envsmith.host import Host, resolve_host
from envsmith.model.lock import LockedFramework, LockedPlatform
from envsmith.model.platforms import subdir
from envsmith.util.versions import series_of


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def text(self):
        return self.out + self.err


def envsmith(*arguments, status=None, **options):
    """Run the command as a user would, in a process of its own."""
    options.setdefault("stdin", None if "input" in options else subprocess.DEVNULL)
    command = [sys.executable, "-m", "envsmith", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    result = Result(done.returncode, done.stdout, done.stderr)
    assert "Traceback" not in result.err or {"verify", "run", "--check"} & set(arguments), result.err
    assert status is None or result.status == status, result.text
    return result


def command_group():
    """The parser of the whole command line, with every command loaded."""
    group = typer.main.get_command(app)
    group.commands = {name: load_command(name) for name in group.commands}
    return group


def machine(platform="linux-64", *cards, driver=None):
    return resolve_host(None, platform, cards, driver)


def on_card(stand_in, card, *ahead):
    """This process's variables, with the stand-in driver showing a card. `ahead` are more folders of libraries."""
    capability = {"RTX 3080": "8,6", "GTX 1070": "6,1"}[card]
    folders = os.pathsep.join(map(str, [*ahead, stand_in]))
    return os.environ | {"LD_LIBRARY_PATH": folders, "STANDIN": f"NVIDIA GeForce {card},{capability},570.133.07,12080"}


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"status {done.returncode}: {done.stdout}{done.stderr}"
    return done.stdout


def gpus_listed(path, variables=None):
    """What the environment's own Python sees, with no activation. It also trains an LSTM on the CPU."""
    script = """
import numpy as np, tensorflow as tf
count = len(tf.config.list_physical_devices("GPU"))
tf.config.set_visible_devices([], "GPU")
x = np.random.RandomState(0).rand(64, 5, 3).astype("float32")
model = tf.keras.Sequential([tf.keras.layers.LSTM(4), tf.keras.layers.Dense(1)])
model.compile("adam", "mse")
losses = model.fit(x, x.sum(axis=(1, 2)), epochs=3, verbose=0).history["loss"]
assert losses[-1] < losses[0]
print(count)
"""
    return int(run(path / "bin" / "python", "-c", script, env=variables).split()[-1])


def locked_platform(*cells, backend="cpu", python="3.12", platform="linux-64", **fields):
    """A lock's target. Each cell is a framework, its version and its back end."""
    frameworks = tuple(
        LockedFramework(name, version, f"{subdir(platform)}/{name}-{series_of(version)}-{own}")
        for name, version, own in cells
    )
    defaults = {
        "cuda": None,
        "cudnn": None,
        "evidence": "locked",
        "cards": (),
        "specs": (),
        "variables": {},
        "sizes": {},
    }
    return LockedPlatform(platform, frameworks, backend, python, host=Host(platform), **defaults | fields)
