"""NVIDIA's build of TensorFlow 1.15, from a mirror of its index."""

import sys
import zipfile
from urllib.parse import quote

import pytest
from index import Index
from mirror import Mirror, point_at
from trees import wheel_files, write

from envsmith import api
from envsmith.matrix.load import load_matrix

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")

MACHINE = ("--platform", "linux-64", "--card", "RTX 3090")
BUILD = "1.15.5+nv22.12"


def publish(index, name, version, *requires):
    """As on NVIDIA's index: a page for each name, with build numbers, quoted links, and no hashes or dates."""
    tag = "cp38-cp38-linux_x86_64"
    page = index.folder / "compute" / "redist" / name / "index.html"
    file = f"{name.replace('-', '_')}-{version}-6638418-{tag}.whl"
    write(page, f'{page.read_text() if page.exists() else ""}<a href="{quote(file)}">{file}</a><br/>\n')
    with zipfile.ZipFile(page.with_name(file), "w") as wheel:
        for path, data in wheel_files(name, version, {f"{name}.txt": ""}, requires, tag).items():
            wheel.writestr(path, data)


@pytest.fixture
def namesakes(tmp_path):
    """A default index with namesakes of NVIDIA's packages."""
    with Mirror(tmp_path / "default") as served:
        for python in ("3.8.99", "3.14.99"):
            served.add_conda("python", python, {"bin/python": ""})
        served.add_conda("pip", "25.0", {"share/pip.txt": ""})
        for requirement in load_matrix().framework.stacks["nvidia-cuda-11.8"].requirements(""):
            served.add(*requirement.split("=="))
        for version in ("0.0.1.dev5", "1.15.5", "99"):
            served.add("nvidia-tensorflow", version)
        for version in ("1.19.5", "1.23.5", "1.24.4"):
            served.add("numpy", version)
        served.add("nvidia-dali-cuda110", "0.0.1.dev5")
        served.add("tensorflow-cpu", "2.22.0")
        served.add("models", "1.0", "tensorflow-gpu<2")
        served.add("toolkit", "1.0", "nvidia-tensorflow")
        yield served


@pytest.fixture
def default(namesakes, tmp_path, monkeypatch):
    point_at(monkeypatch, namesakes.url)
    monkeypatch.setenv("HTTPS_PROXY", namesakes.url)  # so that the real index is out of reach
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def nvidia(tmp_path):
    index = Index(tmp_path / "nvidia")
    index.address = f"{index.url}/compute/redist"
    publish(index, "nvidia-tensorflow", "1.15.5+nv23.03")
    publish(index, "nvidia-dali-nvtf-plugin", "1.20.0+nv22.12", "nvidia-dali-cuda110==1.20.0")
    publish(index, "nvidia-dali-cuda110", "1.20.0")
    publish(index, "numpy", "1.23.99")
    yield index
    index.close()


@pytest.fixture
def complete(nvidia):
    publish(nvidia, "nvidia-tensorflow", BUILD, "numpy>=1.20", "nvidia-dali-nvtf-plugin==1.20.0+nv22.12")
    return nvidia


def locked():
    return {package.name: package for package in api.read_lock("conda-lock.yml").of("linux-64", "pip")}


@pytest.mark.lengthy
def test_only_nvidias_own_packages_come_from_its_index(cli, default, complete):
    extras = ("--with", "models", "--with", "toolkit")
    cli("lock", "--tensorflow", "1.15", *MACHINE, *extras, "--nvidia-index", complete.address, status=0)
    packages = locked()
    assert {name: package.version for name, package in packages.items() if package.url.startswith(complete.url)} == {
        "nvidia-tensorflow": BUILD,
        "nvidia-dali-nvtf-plugin": "1.20.0+nv22.12",
        "nvidia-dali-cuda110": "1.20.0",
    }
    assert packages["numpy"].version == "1.23.5" and "tensorflow-gpu" not in packages
    assert all(package.sha256 for package in packages.values())
    assert api.read_lock("conda-lock.yml").record.request.nvidia_index == complete.address


@pytest.mark.lengthy
def test_the_placeholder_never_takes_the_place_of_a_missing_build(cli, default, nvidia, tmp_path):
    result = cli("lock", "--with", "nvidia-tensorflow", *MACHINE, "--nvidia-index", nvidia.address, status=3)
    assert BUILD in result.text and not (tmp_path / "conda-lock.yml").exists()


@pytest.mark.lengthy
def test_an_index_that_cannot_be_read_is_named_with_the_ways_out(cli, default, nvidia):
    result = cli("lock", "--tensorflow", "1.15", *MACHINE, "--nvidia-index", f"{nvidia.url}/wrong", status=1)
    assert "name a mirror with --nvidia-index URL, or give --cpu" in result.text


@pytest.mark.lengthy
def test_a_package_that_asks_for_it_does_not_bring_the_placeholder(cli, default):
    cli("lock", "--cpu", "--tensorflow", "2.22", "--with", "toolkit", status=0)
    assert locked().keys() == {"tensorflow-cpu", "toolkit"}


@pytest.mark.lengthy
def test_repair_keeps_version_1_where_nvidias_build_runs(cli, default, complete, tmp_path):
    file = write(tmp_path / "environment.yml", "dependencies: [python=3.7, tensorflow-gpu=1.14, cudatoolkit=10.0]")
    cli("repair", file, *MACHINE, "--nvidia-index", complete.address, "-o", "new.yml", status=0)
    assert f"nvidia-tensorflow=={BUILD}" in (tmp_path / "new.yml").read_text()


@pytest.mark.lengthy
def test_repair_says_what_version_2_lacks(cli, default, tmp_path):
    file = write(tmp_path / "environment.yml", "dependencies: [python=3.7, tensorflow=1.14]")
    assert "no tf.contrib" in cli("repair", file, "--cpu", "--tensorflow", "2.22", "--dry-run", status=0).text
