"""An editable git requirement is a checkout in the environment. Real git and uv, tiny packages."""

import sys

import pytest
from mirror import PYTHON, point_at
from packages import BACKEND, Shop, folder_project
from projects import commit, project
from support import run
from trees import write

from envsmith.prefix.unowned import unowned_files

pytestmark = [
    pytest.mark.lengthy,
    pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones"),
]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    with Shop(tmp_path / "shop") as served:
        point_at(monkeypatch, served.url)
        folder_project(tmp_path / "repository/cloned")
        commit(tmp_path / "repository", "2024-01-01")
        line = f"-e git+{(tmp_path / 'repository').as_uri()}#egg=cloned&subdirectory=cloned"
        monkeypatch.chdir(project(tmp_path / "paper", {"requirements.txt": line}))
        yield served


def imported(path):
    return run(path / "bin/python", "-I", "-c", "import cloned; print(cloned.value, cloned.__file__)").split()


def test_a_checkout_is_the_packages_own_until_it_is_edited(cli, shop, tmp_path):
    path, source = tmp_path / "env", "src/cloned/cloned/cloned.py"
    cli("lock", "-f", ".", "--python", PYTHON, status=0)
    commit(project(tmp_path / "repository", {"cloned/cloned.py": "value = 2"}), "2024-02-01")
    cli("create", path, "--no-verify", status=0)
    assert imported(path) == ["1", str(path / source)]
    cli("add", path, "plots", "--no-verify", status=0)
    assert unowned_files(path) == []

    write(path / source, "value = 'mine'")
    cli("drop", path, "plots", "--no-verify", status=0)
    assert (imported(path)[0], unowned_files(path)) == ("mine", [source])
    assert cli("doctor", path, "--json").json == {"findings": []}

    assert cli("upgrade", path, "cloned", "--no-verify", "--json", status=0).json["not_carried"] == [source]
    assert imported(path) == ["2", str(path / source)]
    cli("sync", path, "--no-verify", status=0)
    assert imported(path) == ["1", str(path / source)]
    cli("repair", path, "--into", tmp_path / "copy", "--yes", "--no-verify", status=0)
    assert imported(tmp_path / "copy") == ["1", str(tmp_path / "copy" / source)]
    assert cli("drop", path, "cloned", "--no-verify", "--json", status=0).json["not_carried"] == []
    assert not (path / "src/cloned").exists()


def test_one_that_cannot_be_editable_comes_as_a_wheel(cli, shop, tmp_path):
    shop.add("backend", "2.0", files={"backend.py": BACKEND.partition("def build_editable")[0]})
    created = cli("create", tmp_path / "env", "-f", ".", "--python", PYTHON, status=0)
    assert "cloned is installed as a wheel" in created.err
    assert "site-packages" in imported(tmp_path / "env")[1] and not (tmp_path / "env/src/cloned").exists()
