"""An environment works at its path, after a move too, or the path is refused before anything is written."""

import configparser
import os
import shlex
import shutil
import sys

import pytest
from packages import Shop, create, lock_file
from support import run
from trees import Tree, digest, write

from envsmith.util.files import path_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny Python is a shell script")

NEVER = ["a$(touch ran)", "a`touch ran`", 'a"b', "a\\b", "a\tb", "a\nb", "a:b", os.fsdecode(b"a\xffb")]
NOT_FOR_CONDA = ["o'brien", "a;b", "R&D", "a|b", "a>b"]
WHERE = {
    "where.py": "import sys\ndef main():\n    print(sys.prefix)\n",
    "where-1.0.dist-info/entry_points.txt": "[console_scripts]\nwhere = where:main\n",
}


@pytest.fixture
def shop(tmp_path_factory, monkeypatch):
    shop = Shop(tmp_path_factory.mktemp("shop"))
    monkeypatch.setenv("PIP_INDEX_URL", shop.url)
    yield shop
    shop.close()


@pytest.fixture
def make_venv(cli, shop):
    shop.add("pip", "25.0")
    shop.add("where", "1.0", files=WHERE)
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    flags = ["--venv", "--cpu", "--python", python, "--with", "where", "--no-verify"]
    return lambda path, status=0: cli("create", path, *flags, status=status)


def assert_works_at(path):
    assert run(path / "bin" / "where") == f"{path}\n"
    assert run("bash", "-c", f"source {shlex.quote(str(path / 'bin/activate'))}; where") == f"{path}\n"
    setting = (path / "pip.conf").read_text().partition("constraint = ")[2].split()[0]
    assert path_of(setting) == path / "etc/envsmith/constraints.txt"


@pytest.mark.parametrize("name", NEVER + NOT_FOR_CONDA, ids=ascii)
def test_a_path_that_conda_s_packages_cannot_take(cli, shop, tmp_path, name):
    lock, source = lock_file(tmp_path / "conda-lock.yml", shop.packages), Tree(tmp_path / "old").path
    before, path = digest(tmp_path), tmp_path / name / "env"
    for command in (["create", path, "--lock", lock], ["repair", source, "--yes", "--into", path]):
        said = cli(*command, "--no-verify", status=2).err
        assert "has the character" in said or "PATH" in said or "line break" in said
    assert digest(tmp_path) == before and not shop.seen


@pytest.mark.parametrize("name", NEVER[:3])
def test_a_path_that_a_venv_cannot_take(make_venv, tmp_path, name):
    assert "has the character" in make_venv(tmp_path / name, status=2).err
    assert os.listdir(tmp_path) == []


def test_a_link_does_not_hide_the_path(cli, shop, tmp_path):
    (tmp_path / "a$b").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "a$b")
    lock = lock_file(tmp_path / "conda-lock.yml", shop.packages)
    assert "'$'" in cli("create", tmp_path / "link" / "env", "--lock", lock, "--no-verify", status=2).err


@pytest.mark.parametrize(
    ("path", "works"),
    [(r"C:\Users\O'Brien (2)\R&D", True), (r"\\server\home$\env", True), (r"C:\50%\env", False), (r"C:\$x", False)],
)
def test_paths_on_windows(path, works):
    from envsmith.prefix.locate import path_problem

    assert (path_problem(path, venv=False, windows=True) is None) == works


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("env", "env2"),
        ("env", "o'brien & é日 #1 50%/env"),
        ("o'brien & é日 #1 50%/env", "env"),
        ("a b/env", "it's/env"),
    ],
)
@pytest.mark.lengthy
def test_a_moved_venv_is_found_and_repaired(cli, make_venv, tmp_path, first, second):
    old, new = tmp_path / first, tmp_path / second
    make_venv(old)
    assert_works_at(old)
    cli("doctor", old, status=0)
    new.parent.mkdir(exist_ok=True)
    old.rename(new)
    (finding,) = cli("doctor", new, "--json", status=1).json["findings"]
    assert (finding["id"], finding["evidence"]) == ("moved", [f"bin/where names {old}"])
    assert cli("repair", new, "--yes", "--no-verify", "--json", status=0).json["changes"] == []
    assert_works_at(new)
    cli("remove", new, "--yes", status=0)


@pytest.mark.lengthy
def test_into_an_unusual_path(cli, make_venv, tmp_path):
    make_venv(tmp_path / "env")
    copy = tmp_path / "o'brien & é #1 50%"
    cli("repair", tmp_path / "env", "--yes", "--no-verify", "--into", copy, status=0)
    assert_works_at(copy)


def test_a_copy_is_found_and_a_link_is_not(cli, shop, tmp_path):
    def ids(path):
        return [finding["id"] for finding in cli("doctor", path, "--json").json["findings"]]

    path = create([*shop.packages, shop.locked(shop.add("where", "1.0", files=WHERE))], tmp_path / "env").path
    (path / "etc/envsmith/install.json").unlink(missing_ok=True)  # 6b1616d wrote none
    write(path / "bin" / "mine", "#!/opt/other/bin/python\n")
    shutil.copytree(path, tmp_path / "copy", symlinks=True)
    (tmp_path / "link").symlink_to(path)
    assert "moved" in ids(tmp_path / "copy")
    assert "moved" not in ids(path) + ids(tmp_path / "link")


@pytest.mark.lengthy
@pytest.mark.parametrize("section", ["install", "global"])
def test_the_user_s_constraint_and_ours_both_hold_after_a_move(cli, make_venv, tmp_path, section):
    old, new = tmp_path / "old", tmp_path / "new"
    make_venv(old)
    stale = (old / "etc/envsmith/constraints.txt").as_uri()
    write(old / "pip.conf", f"[{section}]\nconstraint = mine.txt\n\t{stale}\ntimeout = 9\n")  # as `pip config` saves it
    old.rename(new)
    cli("repair", new, "--yes", "--no-verify", status=0)
    settings = configparser.RawConfigParser()
    settings.read(new / "pip.conf")
    assert settings[section]["constraint"].split() == ["mine.txt", (new / "etc/envsmith/constraints.txt").as_uri()]
    assert settings[section]["timeout"] == "9"
