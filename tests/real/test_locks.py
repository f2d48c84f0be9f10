"""Real solves, and each format in its real installer."""

import sys

import pytest
import yaml
from support import envsmith, run
from trees import write
from uv import find_uv_bin

from envsmith.formats.conda_lock import read_lock
from envsmith.matrix.load import load_matrix
from envsmith.prefix.environment import open_environment

pytestmark = pytest.mark.real

SMALL = ("--cpu", "--tensorflow", "2.10")  # the wheel is half the size of today's


def locked(path, *flags):
    result = envsmith("lock", "-o", path, *flags, status=0)
    lock = read_lock(path)
    return lock, {(package.name, package.platform): package for package in lock.packages}, result.err


def test_a_plain_lock_is_the_tested_one_and_always_the_same_bytes(tmp_path):
    flags = ("--gpu", "--platform", "linux-64", "--card", "RTX 3080", "--tensorflow", "2.21")
    lock, _, _ = locked(tmp_path / "a-lock.yml", *flags)
    locked(tmp_path / "b-lock.yml", *flags)
    assert (tmp_path / "a-lock.yml").read_bytes() == (tmp_path / "b-lock.yml").read_bytes()
    tested = load_matrix().pins("linux-64/tensorflow-2.21-cuda").sets[0]
    assert {package.name: package.version for package in lock.packages} == tested.conda | tested.wheels
    assert all(package.sha256 for package in lock.packages)


def test_each_package_has_one_owner_and_what_moved_is_listed(tmp_path):
    requirements = write(
        tmp_path / "environment.yml", "dependencies: [tensorflow=2.10, pandas, six 1.16.0, numpy<1.26, pip: [docopt]]"
    )
    lock, packages, printed = locked(tmp_path / "conda-lock.yml", "--cpu", "-f", requirements)
    assert len(packages) == len(lock.packages)
    assert packages["numpy", "linux-64"].manager == "conda"
    assert packages["docopt", "linux-64"].url.endswith(".tar.gz")
    assert "numpy 1.26.4 to 1.2" in printed
    assert lock.record.targets[0].evidence == "locked"


def test_an_older_python_is_taken_before_a_compiler_is_needed(tmp_path):
    flags = ("--cpu", "--tensorflow", "2.22", "--with", "pandas==2.2.3", "--with", "docopt")
    lock, packages, printed = locked(tmp_path / "conda-lock.yml", *flags)
    assert (lock.record.targets[0].python, packages["pandas", "linux-64"].url[-4:]) == ("3.13", ".whl")
    assert "Python 3.13 is used" in printed


def test_a_conflict_names_both_requirements(tmp_path):
    clashing = ("--python", "3.10", "--with", "opencv-python-headless==4.12.0.88")
    printed = envsmith("lock", "-o", tmp_path / "x", *SMALL, *clashing, status=3).err
    assert "opencv-python-headless==4.12.0.88 depends on numpy" in printed
    assert "needs numpy<2" in printed
    assert (
        "no-such-thing-x" in envsmith("lock", "-o", tmp_path / "x", *SMALL, "--with", "no-such-thing-x", status=2).err
    )


def test_as_of_and_diff_answer_what_changed_since(tmp_path):
    _, then, _ = locked(tmp_path / "then-lock.yml", "--cpu", "--as-of", "2024-04-01")
    assert (then["tensorflow-cpu", "linux-64"].version, then["keras", "linux-64"].version) == ("2.16.1", "3.1.1")
    locked(tmp_path / "now-lock.yml", "--cpu")
    first = envsmith("diff", tmp_path / "then-lock.yml", tmp_path / "now-lock.yml", "--json").json["changes"][0]
    assert (first["name"], first["before"]) == ("tensorflow-cpu", "2.16.1")


def test_one_lock_for_linux_and_a_mac(tmp_path):
    _, packages, _ = locked(tmp_path / "conda-lock.yml", "--gpu", "--platform", "linux-64", "--platform", "osx-arm64")
    assert packages["tensorflow", "linux-64"].version == packages["tensorflow", "osx-arm64"].version == "2.19.1"
    assert {("tensorflow-metal", "osx-arm64"), ("nvidia-cudnn-cu12", "linux-64")} <= packages.keys()
    assert "arm64" in packages["numpy", "osx-arm64"].url


@pytest.mark.parametrize("installer", ["conda-lock", "micromamba"])
def test_the_lock_installs_with(installer, tools, place):
    lock, _, _ = locked(path := place.parent / "conda-lock.yml", *SMALL)
    if installer == "conda-lock":
        run(tools / "conda-lock", "install", "--conda", tools / "conda", "--no-mamba", "-p", place, path)
    else:
        run(tools / "micromamba", "create", "-y", "-p", place, "-f", path)
    environment = open_environment(place)
    installed = environment.distributions() | {
        name: package[0] for name, package in environment.conda_packages().items()
    }
    assert installed.items() >= {package.name: package.version for package in lock.packages}.items()
    run(environment.python, "-c", "import tensorflow")


@pytest.mark.parametrize("form", ["pylock", "requirements"])
def test_a_format_of_wheels_installs_into_a_venv(form, place):
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    result = envsmith(
        "lock", "--cpu", "--tensorflow", "2.21", "--python", python, "--format", form, cwd=place.parent, status=0
    )
    assert "no place for conda packages" in result.err
    (path,) = place.parent.iterdir()
    run(sys.executable, "-m", "venv", place)
    if form == "pylock":
        run(find_uv_bin(), "pip", "install", "-p", place, "-r", path)
    else:
        run(place / "bin" / "pip", "install", "--no-deps", "--require-hashes", "-r", path)
    assert "not met" not in envsmith("doctor", place, status=0).out
    assert open_environment(place).distributions()["tensorflow-cpu"] == "2.21.0"


def test_explicit_installs_with_conda(tools, place):
    path = place.parent / "explicit.txt"
    assert "only as comments" in envsmith("lock", *SMALL, "--format", "explicit", "-o", path, status=0).err
    run(tools / "conda", "create", "-y", "-p", place, "--file", path)
    assert run(place / "bin" / "python", "-V").startswith("Python 3.10")


@pytest.mark.slow
def test_environment_installs_with_micromamba(tools, place):
    path = place.parent / "environment.yml"
    envsmith("lock", *SMALL, "--format", "environment", "-o", path, status=0)
    run(tools / "micromamba", "create", "-y", "-p", place, "-f", path)
    wheels = dict(line.split("==") for line in yaml.safe_load(path.read_text())["dependencies"][-1]["pip"])
    assert open_environment(place).distributions().items() >= wheels.items()


def test_a_windows_export_of_2020_moves_to_linux_with_its_comments(tmp_path, place):
    export = (
        "name: old  # from the lab's PC\nchannels:\n  - defaults\ndependencies:\n"
        "  - cudatoolkit=10.1.243=h74a9793_0\n  - numpy=1.19.2=py38hadc3359_0\n  - pip=20.2.4=py38_0\n"
        "  - python=3.8.5=h5fd99cc_1\n  - pywin32=227=py38he774522_1\n"
        "  # for the plots\n  - tqdm=4.51.0=pyhd3eb1b0_0\n  - vc=14.1=h0510ff6_4\n"
        "  - pip:\n    - tensorflow-gpu==2.3.1\n"
        "prefix: C:\\Users\\someone\\anaconda3\\envs\\old\n"
    )
    mended = tmp_path / "mended.yml"
    envsmith("repair", write(tmp_path / "old.yml", export.encode("utf-16")), "-o", mended, "--cpu", status=0)
    text = mended.read_text()
    assert text.index("# from the lab's PC") < text.index("numpy") < text.index("# for the plots") < text.index("tqdm")
    assert not {"pywin32", "vc", "prefix:", "cudatoolkit"} & set(text.replace("=", " ").split())
    assert envsmith("create", place, "--cpu", "-f", mended, "--json", status=0).json["verdict"] == "cpu-proven"
