"""`fetch`, offline installs and `cache`, with the real installers and a mirror on loopback."""

import shutil
import sys

import pytest
from msgspec.structs import replace
from packages import SITE, Shop, create, folder_project, git_project, lock_file
from support import run
from trees import digest, write

from envsmith import store
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.store import using_cache
from envsmith.store.packages import archive_path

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


def move_machine(monkeypatch, shop, home, part, copy):
    """Copy a part of the cache, with no links and no times, to where the settings are others."""
    old = store.cache_root()
    monkeypatch.setenv("ENVSMITH_HOME", str(home))
    monkeypatch.setenv("PIP_INDEX_URL", f"{shop.url}/elsewhere")
    shutil.copytree(old / part, store.cache_root() / part, copy_function=copy)
    shutil.rmtree(old)


@pytest.mark.lengthy
def test_every_kind_of_package_installs_offline_on_another_machine(cli, shop, tmp_path, monkeypatch):
    sources = [shop.sdist("packed"), git_project(tmp_path / "repository"), folder_project(tmp_path / "mine", True)]
    packages = [*shop.packages, *sources]
    monkeypatch.chdir(lock_file(tmp_path / "conda-lock.yml", packages).parent)
    (fetched,) = cli("fetch", "--json", status=0).json["platforms"]
    assert (fetched["platform"], fetched["packages"]) == ("linux-64", 7) and fetched["downloaded"] > 0
    move_machine(monkeypatch, shop, tmp_path / "other home", "archives", shutil.copyfile)
    shutil.rmtree(tmp_path / "repository")
    before = shop.connections
    environment = create(packages, tmp_path / "env", offline=True)
    assert shop.connections == before
    write(tmp_path / "mine" / "mine.py", "value = 3")
    script = "import numpy, packed, cloned, mine; print(packed.value, cloned.value, mine.value)"
    assert run(environment.python, "-c", script) == "1 1 3\n"
    for record in (*environment.path.glob("conda-meta/*.json"), *environment.path.rglob("direct_url.json")):
        assert "archives" not in record.read_text()


@pytest.mark.slow
def test_what_was_installed_before_installs_offline(shop, tmp_path, monkeypatch):
    create(shop.packages, tmp_path / "first")
    move_machine(monkeypatch, shop, tmp_path / "other home", "", shutil.copy)
    before = shop.connections
    assert create(shop.packages, tmp_path / "second", offline=True).distributions().keys() == {"numpy", "plots"}
    assert shop.connections == before


def test_offline_names_all_that_is_missing_and_fetch_mends_it(cli, shop, tmp_path):
    lock = lock_file(tmp_path / "conda-lock.yml", shop.packages)
    cli("fetch", "--lock", lock, status=0)
    _, tool, numpy, _ = shop.packages
    archive_path(tool).unlink()
    archive_path(numpy).write_bytes(b"cut short")
    with pytest.raises(EnvsmithError, match=r"lacks 2 .*: tool 1\.0, numpy 2\.1\.0 \(its copy is damaged\)$"):
        create(shop.packages, tmp_path / "new" / "env", offline=True)
    assert not (tmp_path / "new").exists()
    again = cli("fetch", "--lock", lock, "--json", status=0).json["platforms"][0]
    assert again["downloaded"] == archive_path(tool).stat().st_size + archive_path(numpy).stat().st_size


def test_fetch_takes_another_platform_and_stores_nothing_unchecked(cli, shop, tmp_path):
    python, _, numpy, plots = shop.packages
    packages = [python, plots, replace(python, platform="win-64"), replace(numpy, platform="win-64")]
    lock = lock_file(tmp_path / "conda-lock.yml", packages)
    cli("fetch", "--lock", lock, "--platform", "win-64", status=0)
    assert (archive_path(numpy).exists(), archive_path(plots).exists()) == (True, False)
    assert "not for osx-arm64" in cli("fetch", "--lock", lock, "--platform", "osx-arm64", status=2).err
    assert "no lock" in cli("fetch", "--lock", tmp_path / "none.yml", status=2).err
    forged = replace(plots, sha256="f" * 64)
    assert "another hash" in cli("fetch", "--lock", lock_file(lock, [python, forged]), status=1).err
    assert not any(archive_path(forged).parent.iterdir())


def test_a_file_name_cannot_lead_out_of_the_cache(shop):
    with pytest.raises(UsageError):
        archive_path(replace(shop.packages[2], url=f"{shop.url}/..%2F..%2Fnumpy-1-py3-none-any.whl"))


@pytest.mark.lengthy
def test_prune_frees_what_it_said_and_harms_nothing(cli, shop, tmp_path):
    assert cli("cache", "--json", status=0).json["bytes"] == 0
    python, tool, numpy, plots = shop.packages
    cli("fetch", "--lock", lock_file(tmp_path / "conda-lock.yml", [python]), status=0)
    shutil.rmtree(create(shop.packages, tmp_path / "gone").path)
    kept = create([python, numpy], tmp_path / "kept")
    files, stored = digest(kept.path), cli("cache", "--json").json["bytes"]
    with using_cache():
        assert "Another envsmith" in cli("cache", "prune", status=1).err
    freed = cli("cache", "prune", "--dry-run", "--json", status=0).json["freed_bytes"]
    assert cli("cache", "--json").json["bytes"] == stored
    assert cli("cache", "prune", "--json", status=0).json["freed_bytes"] == freed > 0
    assert cli("cache", "--json").json["bytes"] == stored - freed
    assert archive_path(python).exists()
    with pytest.raises(EnvsmithError, match=r"lacks 2 .*: tool 1\.0, plots 1\.0$"):
        create(shop.packages, tmp_path / "next", offline=True)
    assert (create([python, tool, numpy, plots], tmp_path / "next").path / SITE / "plots.py").exists()
    cli("cache", "prune", "--all", status=0)
    assert cli("cache", "--json").json["bytes"] == 0
    assert digest(kept.path) == files
