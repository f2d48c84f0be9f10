"""A project that is a package is in its own lock and image. Real solvers, tiny packages."""

import sys

import pytest
from mirror import WISHES, point_at
from packages import PYPROJECT, Shop
from projects import project

from envsmith import api

pytestmark = [
    pytest.mark.lengthy,
    pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones"),
]

SETTINGS = PYPROJECT + '[project]\nname = "paper"\nversion = "1.0"\ndependencies = ["plots"]'


@pytest.fixture
def paper(tmp_path, monkeypatch):
    with Shop(tmp_path / "shop") as shop:
        point_at(monkeypatch, shop.url)
        monkeypatch.chdir(project(tmp_path / "paper", {"pyproject.toml": SETTINGS, "paper.py": "import plots"}))
        yield tmp_path / "paper"


def folders():
    packages = api.read_lock("conda-lock.yml").packages
    return [(package.name, package.editable) for package in packages if package.kind == "folder"]


@pytest.mark.parametrize("flags", [[], ["--with", "-e ."]])
def test_the_lock_has_the_project_once(cli, paper, flags):
    cli("lock", *WISHES, "-f", ".", *flags, status=0)
    assert folders() == [("paper", True)]
    cli("lock", "--check", status=0)
    project(paper, {"pyproject.toml": SETTINGS.replace("1.0", "1.1")})
    cli("lock", "--check", status=1)


def test_a_project_that_does_not_build_is_left_out(cli, paper):
    broken = SETTINGS.replace('= "backend"', '= "absent"').replace('version = "1.0"', 'dynamic = ["version"]')
    project(paper, {"pyproject.toml": broken})
    assert "The project itself is left out" in cli("lock", *WISHES, "-f", ".", status=0).err
    assert not folders()
    cli("lock", "--check", status=0)
