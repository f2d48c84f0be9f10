"""What `install` shares between environments, and what it must not, with the real installers."""

import contextlib
import json
import os
import shutil
import sys
import venv

import pytest
from msgspec.structs import replace
from packages import SITE, Shop, create, folder_project, git_project
from support import run
from trees import write

from envsmith import store
from envsmith.install.bytecode import compile_bytecode
from envsmith.install.conda import install_error
from envsmith.model.errors import EnvsmithError
from envsmith.prefix.environment import Environment

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny Python is a shell script")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    shop = Shop(tmp_path_factory.mktemp("shop"))
    yield shop
    shop.close()


@pytest.fixture
def shop(served, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", served.url)
    return served


def bytecode(environment, name):
    (path,) = environment.site_packages.glob(f"__pycache__/{name}.*.pyc")
    return path


@pytest.mark.lengthy
def test_an_edit_that_reached_the_cache_reaches_no_later_environment(shop, tmp_path):
    first, notes = create(shop.packages, tmp_path / "first"), []
    before = shop.connections
    second = create(shop.packages, tmp_path / "second", note=notes.append)
    assert (shop.connections, notes) == (before, [])
    assert bytecode(first, "plots").samefile(bytecode(second, "plots"))
    for pattern in ("conda/tool-*/etc/tool.conf", "uv/archive-*/*/plots.py"):
        (edited,) = store.cache_root().glob(pattern)
        edited.write_text(edited.read_text().replace("red", "tan"))
        os.utime(edited, (1000, 1000))  # as `cp -p` leaves it
    third = create(shop.packages, tmp_path / "third", note=notes.append, bytecode=False)
    assert "Files of tool, plots were edited" in "".join(notes)
    assert "red" in (third.path / "etc/tool.conf").read_text() and "red" in (third.path / SITE / "plots.py").read_text()
    assert not list(third.path.rglob("*.pyc"))


@pytest.mark.parametrize("lost", ["uv/archive-*/*/plots.py", "uv/archive-*/*/plots-*/*", "conda/tool-*/etc/*"])
@pytest.mark.slow
def test_files_that_were_purged_from_the_cache_are_fetched_again(shop, tmp_path, lost):
    create(shop.packages, tmp_path / "first", bytecode=False)
    assert [path.unlink() for path in store.cache_root().glob(lost)]
    second = create(shop.packages, tmp_path / "second", bytecode=False)
    assert (second.path / SITE / "plots.py").exists() and (second.path / "etc/tool.conf").exists()


@pytest.mark.slow
def test_sources_are_built_and_a_folder_anew_each_time(shop, tmp_path):
    mine = folder_project(tmp_path / "mine")
    packages = [shop.packages[0], shop.sdist("packed"), git_project(tmp_path / "repository"), mine]
    script = "import packed, cloned, mine; print(packed.value, cloned.value, mine.value)"
    assert run(create(packages, tmp_path / "first").python, "-c", script) == "1 1 1\n"
    write(tmp_path / "mine" / "mine.py", "value = 2")
    assert run(create(packages, tmp_path / "second").python, "-c", script) == "1 1 2\n"
    shutil.rmtree(tmp_path / "mine")
    with pytest.raises(EnvsmithError, match=r"mine is built from .* which is not there"):
        create(packages, tmp_path / "third")


def test_a_local_conda_package_is_checked_too(shop, tmp_path):
    python, tool, *_ = shop.packages
    local = replace(tool, url=(shop.folder / "conda-forge/linux-64" / tool.filename).as_uri(), sha256="f" * 64)
    with pytest.raises(EnvsmithError, match="hash mismatch"):
        create([python, local], tmp_path / "env")


def test_a_post_link_script_that_fails_stops_the_install(shop, tmp_path):
    failing = shop.locked(shop.add_conda("needy", "1.0", {"bin/.needy-post-link.sh": "exit 1"}))
    with pytest.raises(EnvsmithError, match="post-link script of needy"):
        create([shop.packages[0], failing], tmp_path / "env")
    assert not (tmp_path / "env").exists()


def test_a_licence_notice_that_cannot_be_left_does_not_stop_the_install(shop, tmp_path):
    script = 'echo "You accept\n  the terms" >> $PREFIX/.messages.txt\n'
    notice = shop.locked(shop.add_conda("notice", "1.0", {"bin/.notice-post-link.sh": script}))
    assert "notice" in create([shop.packages[0], notice], tmp_path / "my env").conda_packages()


def test_conda_is_told_of_a_noarch_package_s_bytecode(shop, tmp_path):
    pure = shop.add_conda("pure", "1.0", {"site-packages/pure/__init__.py": ""}, index={"noarch": "python"})
    path = create([shop.packages[0], shop.locked(pure)], tmp_path / "env").path
    listed = json.loads((path / "conda-meta/pure-1.0-0.json").read_text())["files"]
    assert {path / name for name in listed} == set((path / SITE / "pure").rglob("*.py*")) and len(listed) == 2


@pytest.mark.parametrize(
    "printed",
    [
        "Disk quota exceeded (os error 122)",
        "Disc quota exceeded",
        "There is not enough space on the disk. (os error 112)",
    ],
)
def test_a_quota_names_the_variable(printed):
    assert "ENVSMITH_HOME" in install_error(printed).hints[0]


def with_module(path, text, seconds):
    venv.create(path, symlinks=True)
    environment = Environment(path, "venv")
    os.utime(write(environment.site_packages / "module.py", text), (seconds, seconds))
    write(environment.site_packages / "template.py", "{% no Python %}")
    assert compile_bytecode(environment)
    return environment


def imported(environment):
    """What the module returns and the file that it names, with no way to compile it."""
    script = "import importlib.machinery as m; m.SourceFileLoader.source_to_code = None; from module import f"
    return run(environment.python, "-c", f"{script}; print(f(), f.__code__.co_filename)").split()


def test_bytecode_is_always_of_this_source_and_names_this_environment(tmp_path):
    first = with_module(tmp_path / "first", "def f(): return 1", 1000)
    original = bytecode(first, "module").read_bytes()
    same = with_module(tmp_path / "same", "def f(): return 1", 1000)
    later = with_module(tmp_path / "later", "def f(): return 1", 2000)
    other = with_module(tmp_path / "other", "def f(): return 2", 1000)
    for environment, value in ((first, "1"), (same, "1"), (later, "1"), (other, "2")):
        assert imported(environment) == [value, str(environment.site_packages / "module.py")]
    assert bytecode(first, "module").samefile(bytecode(same, "module"))
    write(same.site_packages / "module.py", "def f(): return 3")
    assert compile_bytecode(same) and imported(same)[0] == "3"
    assert bytecode(first, "module").read_bytes() == original


def test_damaged_bytecode_is_not_passed_on(tmp_path):
    damaged = bytecode(with_module(tmp_path / "first", "def f(): return 'red'", 1000), "module")
    damaged.write_bytes(damaged.read_bytes().replace(b"red", b"tan"))
    assert imported(with_module(tmp_path / "second", "def f(): return 'red'", 1000))[0] == "red"


@pytest.mark.lengthy
def test_waiting_for_another_install_is_said(shop, tmp_path):
    notes = []
    with contextlib.ExitStack() as other:
        other.enter_context(store.file_lock("conda", timeout=0))
        create(shop.packages[:1], tmp_path / "env", note=lambda text: (notes.append(text), other.close()))
    assert notes == ["Waiting for another envsmith, which is installing conda packages."]
