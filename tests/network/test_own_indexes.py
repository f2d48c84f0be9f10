"""Builds from their makers' own indexes, and private indexes, on the first day and after it."""

import sys

import pytest
from index import Index
from mirror import LOGIN, PYTHON, SECRET, Mirror, point_at, private_ca, secrets_in
from trees import write

from envsmith import api

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")

TORCH = ("--torch", "2.14", "--python", PYTHON, "--platform", "linux-64", "--card", "GTX 1070", "--no-verify")
WHEELS = {
    "torch": "2.14.1+cu126",
    "torchvision": "0.29.1+cu126",
    "torchaudio": "2.11.0+cu126",
    "sympy": "1",
    "numpy": "2.1.0",
}


@pytest.fixture
def default(tmp_path, monkeypatch):
    """The default index. PyTorch's own is in the folder `theirs`, with a namesake that must not be taken."""
    theirs = Index(tmp_path / "theirs" / "whl" / "cu126")
    theirs.close()
    theirs.add("torch", "2.14.1+cu126", "sympy")
    theirs.add("torchvision", "0.29.1+cu126", "torch>=2.14")
    theirs.add("torchaudio", "2.11.0+cu126")
    theirs.add("sympy", "99")
    with Mirror(tmp_path / "default") as served:
        served.stock()
        for name, version in [("torch", "2.14.1"), ("torchvision", "0.29.1"), ("torchaudio", "2.11.0"), ("sympy", "1")]:
            served.add(name, version)
        served.add("models", "1.0", "torch")
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(tmp_path)
        yield served


@pytest.fixture
def proxy(default, tmp_path, monkeypatch):
    """It takes requests for PyTorch's index to a server here."""
    with Mirror(tmp_path / "theirs", private_ca(tmp_path)[1]) as far, Mirror(tmp_path / "none") as served:
        served.behind = far
        for name, value in {"HTTPS_PROXY": served.url, "NO_PROXY": "127.0.0.1", "PIP_TRUSTED_HOST": "*"}.items():
            monkeypatch.setenv(name, value)
        yield served


def record(path):
    return api.read_lock(path / "etc" / "envsmith" / "conda-lock.yml")


def wheels(path):
    return {package.name: package.version for package in record(path).of("linux-64", "pip")}


@pytest.mark.lengthy
def test_pytorchs_index_supplies_only_its_own_packages(cli, proxy, tmp_path):
    cli("create", tmp_path / "env", *TORCH, status=0)
    assert wheels(tmp_path / "env") == WHEELS
    cli("add", tmp_path / "env", "models", "--no-verify", status=0)
    assert wheels(tmp_path / "env") == WHEELS | {"models": "1.0"}
    assert all(seen.path.startswith("/whl/cu126/torch") for seen in proxy.behind.seen)


@pytest.mark.lengthy
def test_a_mirror_of_pytorchs_index_serves_later_changes_too(cli, proxy, tmp_path, monkeypatch):
    path = tmp_path / "env"
    with Mirror(tmp_path / "theirs" / "whl") as mirror:
        mirror.needs = "login"
        cli("create", path, *TORCH, "--torch-index", mirror.address("login"), status=0)
        assert wheels(path) == WHEELS
        assert "@" not in repr(record(path).record.request)
        assert cli("doctor", path, "--card", "GTX 1070", "--json").json == {"findings": []}

        monkeypatch.setenv("NETRC", str(write(tmp_path / "netrc", f"machine 127.0.0.1 login me password {SECRET}")))
        cli("add", path, "models", "--no-verify", status=0)
        next(path.glob("lib/*/site-packages/torch/__init__.py")).unlink()
        cli("repair", path, "--yes", "--no-verify", status=0)
    assert wheels(path) == WHEELS | {"models": "1.0"}
    assert not proxy.seen


@pytest.mark.lengthy
def test_a_files_private_index_serves_fetch_and_repair(cli, default, tmp_path, monkeypatch):
    path = tmp_path / "env"
    with Mirror(tmp_path / "lab") as lab:
        lab.add("labtools", "1.0")
        lab.needs = "login"
        monkeypatch.setenv("LOGIN", LOGIN)
        write(tmp_path / "requirements.txt", f"--extra-index-url {lab.url.replace('//', '//${LOGIN}@')}\nlabtools")
        cli("lock", "--cpu", "--tensorflow", "2.22", "--python", PYTHON, "-f", "requirements.txt", status=0)
        cli("fetch", status=0)
        cli("create", path, "--offline", "--no-verify", status=0)

        lab.needs = None
        next(path.glob("lib/*/site-packages/labtools/__init__.py")).unlink()
        assert [change["name"] for change in cli("repair", path, "--yes", "--no-verify", "--json").json["changes"]] == [
            "labtools"
        ]
    assert cli("doctor", path, "--json").json == {"findings": []}
    assert not secrets_in(path)
