"""The cache, with real packages."""

import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace
from support import envsmith, gpus_listed, on_card, run
from trees import write

from envsmith.formats.conda_lock import dumps, read_lock

pytestmark = pytest.mark.real


def created_elsewhere(lock, place, monkeypatch):
    """Fetch, copy the archives alone to another home with other settings, and create where there is no network."""
    monkeypatch.setenv("ENVSMITH_HOME", str(place.parent / "laptop"))
    folder = envsmith("fetch", "--lock", lock, "--json", status=0).json["path"]
    shutil.copytree(folder, place.parent / "cluster/cache/v1/archives", copy_function=shutil.copyfile)
    shutil.rmtree(place.parent / "laptop")
    monkeypatch.setenv("ENVSMITH_HOME", str(place.parent / "cluster"))
    monkeypatch.setenv("PIP_INDEX_URL", (place.parent / "no index").as_uri())
    may_unplug = shutil.which("unshare") and not subprocess.run(["unshare", "-rn", "true"]).returncode
    create = [sys.executable, "-m", "envsmith", "create", place, "--lock", lock, "--offline", "--no-verify"]
    run(*["unshare", "-rn"] * bool(may_unplug), *create)


def test_python_and_numpy_install_offline_on_another_machine(cpu_environment, place, monkeypatch):
    lock = read_lock(cpu_environment.lock_path)
    few = tuple(package for package in lock.packages if package.manager == "conda" or package.name == "numpy")
    file = write(place.parent / "conda-lock.yml", dumps(replace(lock, packages=few, record=None)))
    created_elsewhere(file, place, monkeypatch)
    assert run(place / "bin" / "python", "-c", "import ssl, numpy; print(numpy.eye(3).sum())") == "3.0\n"


@pytest.mark.slow
def test_an_old_tensorflow_with_source_archives_trains_after_an_offline_install(place, monkeypatch):
    lock = place.parent / "conda-lock.yml"
    envsmith("lock", "--cpu", "--tensorflow", "1.15", "--python", "3.6", "-o", lock, status=0)
    assert any(package.kind == "sdist" for package in read_lock(lock).packages)
    created_elsewhere(lock, place, monkeypatch)
    assert list(place.glob("lib/python3.6/site-packages/numpy/__pycache__/__init__.*.pyc"))
    assert envsmith("verify", place, "--json", status=0).json["verdict"] == "cpu-proven"


def test_a_second_environment_adds_little_and_compiles_nothing(gpu_environment, home, stand_in, place):
    variables = on_card(stand_in, "RTX 3080")
    envsmith("create", place, "--lock", gpu_environment.lock_path, "--no-verify", env=variables, status=0)
    sizes = run("du", "-sk", gpu_environment.path, home, place).splitlines()  # a linked file counts where it is first
    first, _, second = (int(line.split()[0]) for line in sizes)
    assert second < 0.05 * first
    no_compiler = "import importlib.machinery as m; m.SourceFileLoader.source_to_code = None"
    script = f"{no_compiler}; import tensorflow as tf; print(tf.function.__code__.co_filename)"
    assert run(place / "bin" / "python", "-c", script, env=variables).startswith(f"{place}/lib/")


@pytest.mark.slow
def test_conda_removes_a_package_with_its_bytecode(cpu_environment, tools, place):
    envsmith("create", place, "--lock", cpu_environment.lock_path, "--no-verify", status=0)
    (folder,) = place.glob("lib/python3.[0-9][0-9]/site-packages/pip")
    assert (folder / "__pycache__").exists()
    run(tools / "conda", "remove", "-y", "--force", "--offline", "-p", place, "pip")
    assert not folder.exists() and gpus_listed(place) == 0
