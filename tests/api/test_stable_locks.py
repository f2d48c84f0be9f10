"""A lock that a team shares: it repeats its own request, and moves as little as it can. Real solvers, tiny packages."""

import shutil
import sys

import pytest
import tomli
from mirror import PYTHON, WISHES, point_at
from packages import Shop
from packaging.pylock import Pylock
from support import run
from trees import write

from envsmith import api
from envsmith.prefix.environment import open_environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")

PROJECT = """
[build-system]
requires = ["backend"]
build-backend = "backend"
[project]
name = "{}"
version = "1.0"
"""


@pytest.fixture
def shop(tmp_path, monkeypatch):
    with Shop(tmp_path / "shop") as served:
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(write(tmp_path / "team" / "requirements.txt", "plots\n").parent)
        yield served


def versions(path="conda-lock.yml"):
    return {package.name: package.version for package in api.read_lock(path).packages}


def project(path):
    write(path / "pyproject.toml", PROJECT.format(path.name))
    return write(path / f"{path.name}.py", "value = 1").parent


def test_a_bare_lock_repeats_the_request_and_moves_only_what_it_must(cli, shop, tmp_path):
    wanted, lock = tmp_path / "team" / "requirements.txt", tmp_path / "team" / "conda-lock.yml"
    cli("lock", *WISHES, "-f", wanted, "--with", "conda-forge::tool", status=0)
    first, text = versions(), lock.read_text()
    shop.add("plots", "2.0")
    shop.add("numpy", "2.2.0")
    shop.add_conda("tool", "2.0", {"etc/tool.conf": ""})
    shop.add("tables", "1.0", "numpy", "dates")
    shop.add("dates", "1.0")

    connections = shop.connections
    wanted.write_text("# for the figures\r\nplots\r\n")
    cli("lock", "--check", status=0)
    assert "The request is that of" in cli("lock", status=0).err
    assert (lock.read_text(), shop.connections) == (text, connections)

    wanted.write_text("plots\ntables\n")
    assert "requirements.txt has changed" in cli("lock", "--check", status=1).out
    assert shop.connections == connections
    changes = cli("lock", "--json", status=0).json["changes"]
    assert [change["name"] for change in changes] == ["dates", "tables"]
    assert versions() == first | {"tables": "1.0", "dates": "1.0"}
    cli("lock", "--check", status=0)

    wanted.write_text("plots\n")
    cli("lock", "--with", "dates", status=0)
    assert versions() == first | {"dates": "1.0"}
    cli("lock", "--upgrade", status=0)
    assert versions() == first | {"dates": "1.0", "plots": "2.0", "numpy": "2.2.0", "tool": "2.0"}


def test_a_newer_matrix_does_not_move_the_release(cli, shop, monkeypatch):
    shop.add("tensorflow-cpu", "2.21.0", "numpy")
    cli("lock", "--cpu", "--python", PYTHON, "--tensorflow", "2.21", status=0)
    with open("conda-lock.yml", "r+") as file:  # as if 2.21 had been the newest
        text = file.read().replace('"--tensorflow","2.21",', "")
        file.seek(0)
        file.truncate(file.write(text))
    cli("lock", "--with", "plots", status=0)
    assert versions()["tensorflow-cpu"] == "2.21.0"
    cli("lock", "--cpu", "--python", PYTHON, "--tensorflow", "latest", status=0)
    assert versions()["tensorflow-cpu"] == "2.22.0"


def test_a_repeated_request_is_not_solved_again(cli, shop):
    cli("lock", *WISHES, "--with", "plots", "-o", "a-lock.yml", status=0)
    shop.add("plots", "2.0")
    connections = shop.connections
    assert "--refresh" in cli("lock", *WISHES, "--with", "plots", "-o", "b-lock.yml", status=0).err
    assert (versions("b-lock.yml"), shop.connections) == (versions("a-lock.yml"), connections)
    cli("lock", *WISHES, "--with", "plots", "-o", "c-lock.yml", "--refresh", status=0)
    assert versions("c-lock.yml")["plots"] == "2.0"


@pytest.mark.lengthy
def test_sources_commits_and_projects_travel_with_the_folder(cli, shop, tmp_path, monkeypatch):
    repository = project(tmp_path / "cloned")
    git = ["git", "-C", repository, "-c", "user.name=a", "-c", "user.email=a@example.org"]
    for command in (["init"], ["add", "."], ["commit", "-m", "one"]):
        run(*git, *command)
    project(tmp_path / "team" / "my libs" / "mine")
    source = shop.sdist("packed")
    lines = ['-e "./my libs/mine"', f"git+{repository.as_uri()}", f"packed @ {source.url}"]
    write(tmp_path / "team" / "requirements.txt", "\n".join(lines))
    assert "pass over: mine" in cli("lock", *WISHES, "-f", "requirements.txt", status=0).err
    assert str(tmp_path / "team") not in (tmp_path / "team" / "conda-lock.yml").read_text()

    write(repository / "cloned.py", "value = 2")
    run(*git, "commit", "-am", "two")
    cli("lock", "--with", "plots", status=0)
    assert "cannot carry" in cli("lock", "--format", "requirements", status=0).err
    cli("lock", "--format", "pylock", status=0)
    pylock = Pylock.from_dict(tomli.loads((tmp_path / "team" / "pylock.toml").read_text()))
    assert [package.directory.path for package in pylock.packages if package.directory] == ["my libs/mine/"]

    monkeypatch.chdir(shutil.move(tmp_path / "team", tmp_path / "a colleague's"))
    cli("lock", "--check", status=0)
    assert "This folder's conda-lock.yml is used" in cli("create", tmp_path / "env", "--no-verify", status=0).err
    write(tmp_path / "a colleague's" / "my libs" / "mine" / "mine.py", "value = 33")
    script = "import mine, cloned, packed; print(mine.value, cloned.value, packed.value)"
    assert run(open_environment(tmp_path / "env").python, "-c", script).split() == ["33", "1", "1"]
    assert cli("doctor", tmp_path / "env", "--json").json == {"findings": []}
    assert "already holds" in cli("sync", tmp_path / "env", status=0).out
    cli("lock", "--upgrade", status=0)
    assert [change["name"] for change in cli("sync", tmp_path / "env", "--no-verify", "--json").json["changes"]] == [
        "cloned"
    ]
    assert run(open_environment(tmp_path / "env").python, "-c", script).split() == ["33", "2", "1"]


def test_check_says_what_is_missing(cli, shop):
    assert "no such file" in cli("lock", "--check", status=1).out
    cli("lock", *WISHES, status=0)
    assert "other flags" in cli("lock", "--check", "--untested", status=1).out
    assert "not linux-64 and win-64" in cli("lock", "--check", "--platform", "win-64", status=1).out


def test_with_replaces_its_own_earlier_version_and_a_lost_platform_is_named(cli, shop):
    shop.add("plots", "2.0")
    cli("lock", *WISHES, "--with", "plots==1.0", status=0)
    cli("lock", "--with", "Plots==2.0", status=0)
    assert versions()["plots"] == "2.0"
    with open("conda-lock.yml", "r+") as file:
        text = file.read().replace("  - linux-64\n", "  - linux-64\n  - win-64\n", 1)
        file.seek(0)
        file.write(text)
    assert "no longer has win-64" in cli("lock", "--replace", *WISHES, status=0).err
