"""An environment that works must survive other installers, new packages and Jupyter."""

import subprocess

import pytest
from support import envsmith, gpus_listed, run
from trees import write

from envsmith.prefix.environment import open_environment

pytestmark = pytest.mark.real


def test_tensorflow_2_10_trains_after_conda_and_pip_have_been_at_it(place, tools, monkeypatch):
    monkeypatch.delenv("PIP_CONSTRAINT", raising=False)
    path = place.parent / "with a space"
    envsmith("create", path, "--cpu", "--tensorflow", "2.10", "--no-verify", status=0)
    environment = open_environment(path)
    run(environment.python, "-m", "pip", "install", "-U", "opencv-python-headless")
    run(tools / "conda", "install", "-y", "-p", path, "--override-channels", "-c", "conda-forge", "pandas")
    run(environment.python, "-c", "import cv2, pandas, numpy; assert numpy.__version__ < '2'")
    assert gpus_listed(path) == 0
    refused = subprocess.run([environment.python, "-m", "pip", "install", "numpy>=2"], capture_output=True, text=True)
    assert refused.returncode and "constraint" in refused.stdout

    findings = envsmith("doctor", path, "--json", status=0).json["findings"]
    assert "added-by-hand" in [finding["id"] for finding in findings if finding["severity"] == "info"]
    assert "The newest numpy that fits is 1.26" in envsmith("add", path, "numpy>=2", status=3).err
    envsmith("repair", path, "--yes", "--no-verify", status=0)
    run(environment.python, "-c", "import cv2, pandas, tensorflow")
    envsmith("remove", path, "--yes", status=0)


def test_a_package_and_a_kernel_are_added_to_a_teams_environment(place, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(place.parent / "jupyter"))
    project = write(
        place.parent / "project" / "pyproject.toml",
        '[project]\nname = "thesis"\nversion = "1"\ndependencies = ["tensorflow==2.21.*"]\n',
    ).parent
    envsmith("lock", "--gpu", "--platform", "linux-64", "-f", "pyproject.toml", cwd=project, status=0)
    envsmith("create", place, "--lock", "conda-lock.yml", "--cpu", "--no-verify", cwd=project, status=0)
    assert not [name for name in open_environment(place).distributions() if name.startswith("nvidia-")]

    changes = envsmith("lock", "--with", "tabulate", "--json", cwd=project, status=0).json["changes"]
    assert [change["name"] for change in changes] == ["tabulate"]
    changes = envsmith("sync", place, "--no-verify", "--json", cwd=project, status=0).json["changes"]
    assert [change["name"] for change in changes] == ["tabulate"]
    envsmith("kernel", place, "--no-verify", status=0)
    assert envsmith("verify", place, "--kernel", "--json", status=0).json["verdict"] == "cpu-proven"
    envsmith("remove", place, "--yes", status=0)
    assert not list((place.parent / "jupyter" / "kernels").iterdir())


@pytest.mark.slow
def test_repair_finds_the_release_that_an_old_script_needs(place):
    script = write(place.parent / "train.py", "import tensorflow as tf\ntf.keras.optimizers.legacy.Adam()\n")
    envsmith("create", place, "--cpu", "--tensorflow", "2.16", "--python", "3.11", "--no-verify", status=0)
    crash = envsmith("run", place, "--", "python", script, status=1)
    assert "Keras 3" in crash.err.rpartition("Traceback")[2]
    envsmith("repair", place, "--check", f"python {script}", "--yes", "--no-verify", status=0)
    assert open_environment(place).distributions()["tensorflow-cpu"].startswith("2.15.")
    envsmith("remove", place, "--yes", status=0)
