"""The conda side of a solve, with the real solvers, on a channel and an index of tiny packages."""

import json

import pytest
import yaml
from mirror import Mirror
from support import machine
from trees import write

from envsmith.matrix.load import load_matrix
from envsmith.model.request import Request
from envsmith.network.config import read_network_config
from envsmith.planner.choose import choose_plan
from envsmith.solver.conda import CondaSolver
from envsmith.solver.target_system import virtual_packages

TORCH = ("--torch", "2.7.0", "--python", "3.12")
ON_535 = ("--card", "RTX 3080", "--driver", "535")


@pytest.fixture
def mirror(python_mirror):
    mirror = python_mirror
    mirror.add_conda("pytorch", "2.7.0", {}, "python")
    for name, version in {"torch": "2.7.0", "torchvision": "0.22.0", "torchaudio": "2.7.0"}.items():
        mirror.add(name, version)
    mirror.add("numpy", "2.1.0")
    return mirror


def add_python_package(mirror, name, version, *depends, distribution=None):
    metadata = f"site-packages/{distribution or name}-{version}.dist-info/METADATA"
    mirror.add_conda(name, version, {metadata: ""}, "python", *depends)


@pytest.fixture
def lock(cli, tmp_path):
    """Locks conda specs for Linux, and returns each package's version by manager and name."""

    def run(*specs, flags=(), status=0, channels=()):
        file = write(tmp_path / "environment.yml", yaml.dump({"channels": [*channels], "dependencies": [*specs]}))
        output = tmp_path / "conda-lock.yml"
        output.unlink(missing_ok=True)
        machine = () if "--host" in flags else ("--platform", "linux-64")
        run.text = " ".join(cli("lock", "--refresh", "-f", file, *TORCH, *machine, *flags, status=status).text.split())
        packages = yaml.safe_load(output.read_text())["package"] if output.exists() else []
        return {(package["manager"], package["name"]): package["version"] for package in packages}

    return run


def test_a_package_that_needs_the_framework_comes_as_a_wheel_in_its_range(mirror, lock):
    add_python_package(mirror, "models", "1.0", "pytorch >=2")
    add_python_package(mirror, "trainer", "1.0", "models")
    add_python_package(mirror, "tables", "1.0")
    mirror.add("models", "1.0", "torch")
    for version in ("1.0", "1.0.5", "2.0"):
        mirror.add("trainer", version, "models")
    locked = lock("trainer=1.0", "tables")
    assert (locked["pip", "trainer"], locked["pip", "models"], locked["conda", "tables"]) == ("1.0.5", "1.0", "1.0")
    assert not {("conda", "pytorch"), ("conda", "trainer"), ("conda", "models")} & locked.keys()
    assert "conda's trainer needs PyTorch" in lock.text


def test_the_solve_does_not_go_back_to_a_release_that_did_not_declare_the_framework(mirror, lock):
    add_python_package(mirror, "models", "0.1")
    add_python_package(mirror, "models", "2.0", "pytorch")
    mirror.add("models", "2.0", "torch")
    assert lock("models").get(("pip", "models")) == "2.0"
    assert lock("models<1").get(("conda", "models")) == "0.1"


def test_what_needs_a_moved_package_follows_it(mirror, lock):
    add_python_package(mirror, "models", "1.0", "pytorch")
    add_python_package(mirror, "models", "2.0")
    add_python_package(mirror, "trainer", "1.0", "models")
    mirror.add("models", "1.0", "torch")
    mirror.add("trainer", "1.0", "models")
    assert {("pip", "models"), ("pip", "trainer")} <= lock("models=1", "trainer").keys()


def test_the_wheel_is_the_distribution_that_the_conda_package_holds(mirror, lock):
    for version in ("1.0", "1.1", "1.2", "1.3"):
        add_python_package(mirror, "spark", version, "pytorch", distribution="torch_spark")
        mirror.add("torch-spark", version)
    mirror.add("spark", "9.0")
    locked = lock("spark 1.0|1.2")
    assert locked["pip", "torch-spark"] == "1.2"
    assert ("pip", "spark") not in locked


def test_a_package_that_needs_the_framework_and_has_no_wheel_is_an_error(mirror, lock):
    add_python_package(mirror, "scatter", "1.0", "pytorch")
    mirror.add_conda("server", "1.0", {"bin/server": ""}, "pytorch")
    assert not lock("scatter", status=3)
    assert "no index has a wheel of scatter" in lock.text
    assert not lock("server", status=3)
    assert "holds no Python package" in lock.text


def test_a_private_channels_package_is_not_taken_from_the_public_index(mirror, lock, tmp_path):
    mirror.add("ours", "1.0")
    with Mirror(tmp_path / "private") as private:
        add_python_package(private, "ours", "1.0", "pytorch")
        (private.folder / "conda-forge").rename(private.folder / "team")
        assert not lock("ours", channels=[f"{private.url}/team"], status=3)
    assert "your own channel" in lock.text


@pytest.mark.parametrize("build", ["0_native230_graalpy", "0_73_pypy", "h1_1_cp312t"])
def test_the_python_is_cpython(mirror, lock, build):
    mirror.add_conda("python", "3.12.10", {}, index={"build": build})
    assert lock("pip")["conda", "python"] == "3.12.9"


def test_a_pip_pin_holds_only_the_conda_package_that_is_that_distribution(mirror, lock):
    mirror.add_conda("ffmpeg", "7.1", {})
    mirror.add("ffmpeg", "1.4")
    add_python_package(mirror, "pandas", "1.5")
    add_python_package(mirror, "pandas", "2.2")
    add_python_package(mirror, "player", "1.0", "ffmpeg", "pandas")
    locked = lock("player", {"pip": ["ffmpeg==1.4", "pandas==1.5"]})
    assert (locked["conda", "ffmpeg"], locked["pip", "ffmpeg"], locked["conda", "pandas"]) == ("7.1", "1.4", "1.5")


def add_two_packagings(mirror):
    mirror.add_conda("pip", "26.0", {}, "packaging")
    add_python_package(mirror, "packaging", "24.2")
    add_python_package(mirror, "packaging", "26.0")
    mirror.add("trainer", "1.0", "packaging")


@pytest.mark.parametrize("needed", ["<25", "<=24.2", "==24.2", ">=20,<25.0"])
def test_a_wheel_does_not_go_back_to_fit_a_tool_that_conda_happens_to_bring(mirror, lock, needed):
    add_two_packagings(mirror)
    mirror.add("trainer", "2.0", f"packaging{needed}")
    locked = lock("pip=26", {"pip": ["trainer"]})
    assert (locked["pip", "trainer"], locked["conda", "packaging"]) == ("2.0", "24.2")


@pytest.mark.parametrize("other", ["packaging=26", {"pip": ["modern"]}])
def test_a_wheel_goes_back_for_a_tool_whose_version_is_needed(mirror, lock, other):
    add_two_packagings(mirror)
    mirror.add("trainer", "2.0", "packaging<25")
    mirror.add("modern", "1.0", "packaging>=26")
    locked = lock("pip=26", other, {"pip": ["trainer"]})
    assert (locked["pip", "trainer"], locked["conda", "packaging"]) == ("1.0", "26.0")


def test_the_processor_is_the_target_machines(mirror, lock, monkeypatch, tmp_path):
    for level in "234":
        mirror.add_conda("level", level, {}, f"__archspec 1.* x86_64_v{level}")
    assert lock("level")["conda", "level"] == "3"
    old = write(tmp_path / "host.json", json.dumps({"platform": "linux-64", "format": 1, "avx": True, "avx2": False}))
    assert lock("level", flags=("--host", old))["conda", "level"] == "2"
    monkeypatch.setenv("CONDA_OVERRIDE_ARCHSPEC", "x86_64_v4")
    assert lock("level")["conda", "level"] == "4"


def add_cuda(mirror, *versions):
    for version in versions:
        mirror.add_conda("cuda-version", version, {}, index={"constrains": [f"__cuda >={version.split('.')[0]}"]})
    mirror.add_conda("arrays", "1.0", {}, "cuda-version")


@pytest.mark.parametrize(
    ("offered", "flags", "taken"),
    [
        (("11.8", "12.2", "12.6", "12.9", "13.2"), (), "12.6"),  # PyTorch 2.7's own
        (("11.8", "12.9", "13.2"), (), "12.9"),
        (("11.8", "13.2"), (), "11.8"),
        (("11.8", "12.2", "12.6", "13.2"), ("--cpu",), "12.2"),  # the driver's
    ],
)
def test_condas_cuda_is_the_plans_or_the_drivers(mirror, lock, offered, flags, taken):
    add_cuda(mirror, *offered)
    assert lock("arrays", flags=(*ON_535, *flags))["conda", "cuda-version"] == taken
    assert ("conda brings CUDA" in lock.text) == (taken == "11.8")


@pytest.mark.lengthy
def test_cuda_is_a_virtual_package_that_can_be_overridden(mirror, lock, monkeypatch):
    mirror.add_conda("boost", "1", {})
    mirror.add_conda("boost", "2", {}, "__cuda ==12.2", "__cuda_arch ==8.6")
    mirror.add_conda("boost", "3", {}, "__cuda >=13")
    assert lock("boost", flags=ON_535)["conda", "boost"] == "2"
    assert lock("boost", flags=(*ON_535, "--cpu"))["conda", "boost"] == "1"
    for value, taken in {"13.0": "3", "": "1"}.items():
        monkeypatch.setenv("CONDA_OVERRIDE_CUDA", value)
        assert lock("boost", flags=ON_535)["conda", "boost"] == taken
    monkeypatch.setenv("CONDA_OVERRIDE_CUDA", "twelve")
    lock("boost", flags=ON_535, status=2)
    assert "CONDA_OVERRIDE_CUDA" in lock.text


@pytest.mark.real
def test_conda_forges_tensorflow_solves_with_the_virtual_packages_of_its_plan():
    """Its CPU builds need the same processor as its CUDA builds, and are on more mirrors."""
    plan = choose_plan(load_matrix(), machine("linux-64", "RTX 5090"), Request().with_release("==2.19.1"))
    specs, virtual = ["python 3.12.*", "tensorflow ==2.19.1 cpu*"], virtual_packages(load_matrix().gpus, plan)
    solved = CondaSolver(read_network_config()).solve("linux-64", specs, virtual=virtual)
    assert {package.name: package.version for package in solved}["_x86_64-microarch-level"] == "3"


def test_an_archive_that_cannot_be_read_in_parts_is_read_whole(mirror, lock, monkeypatch):
    async def refuse(client, url):
        raise OSError("zip64 extended information field was too long")

    monkeypatch.setattr("rattler.PathsJson.from_remote_url", refuse)
    add_python_package(mirror, "spark", "1.0", "pytorch", distribution="torch_spark")
    mirror.add("torch-spark", "1.0")
    assert lock("spark")["pip", "torch-spark"] == "1.0"
