"""`lock` over a file that exists: flags edit the recorded request, and nothing is overwritten unasked."""

import json
import sys
from pathlib import Path

import pytest
from mirror import LOGIN, PYTHON, SECRET, WISHES, point_at, secrets_in
from packages import Shop
from support import run
from trees import write

from envsmith import api

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")

JAX = ("--cpu", "--jax", "0.6.2", "--python", "3.12")
FOREIGN = {
    "conda-lock": ("conda-lock.yml", "version: 1\nmetadata:\n  content_hash:\n    linux-64: a\npackage: []\n"),
    "pylock": ("pylock.toml", "lock-version = '1.0'\ncreated-by = 'uv'\npackages = []\n"),
    "requirements": ("requirements.lock.txt", "# Not written by envsmith\nsix==1.0 --hash=sha256:a\n"),
    "explicit": ("explicit.lock.txt", "@EXPLICIT\n"),
}


@pytest.fixture
def shop(tmp_path, monkeypatch):
    """It has JAX and two Pythons, for Linux and Windows."""
    with Shop(tmp_path / "shop") as served:
        for python in {"3.12", "3.13"} - {PYTHON}:
            served.add_conda("python", f"{python}.99", {})
        served.add("jax", "0.6.2", "jaxlib==0.6.2")
        served.add("jaxlib", "0.6.2")
        records = {name: record | {"subdir": "win-64"} for name, record in served.records.items()}
        write(served.folder / "conda-forge" / "win-64" / "repodata.json", json.dumps({"packages": records}))
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(write(tmp_path / "team" / "README", "").parent)
        yield served


def add_flax(shop):
    newest = api.plan(api.Options(cpu=True, releases={"jax": "latest"}, python="3.12")).candidate.version
    shop.add("jax", newest, f"jaxlib=={newest}")
    shop.add("jaxlib", newest)
    shop.add("flax", "1.0", "jax")


def targets():
    return [
        (one.platform, one.frameworks[0].framework, one.python)
        for one in api.read_lock("conda-lock.yml").record.targets
    ]


def machines():
    hosts = [target.host for target in api.read_lock("conda-lock.yml").record.targets]
    return [([card.name for card in host.cards], host.driver.version) for host in hosts]


def test_a_flag_keeps_the_framework_the_packages_and_the_platforms(cli, shop):
    cli("lock", *JAX, "--with", "plots", "--platform", "linux-64", "--platform", "win-64", status=0)
    cli("lock", "--python", "3.13", status=0)
    assert targets() == [("linux-64", "jax", "3.13"), ("win-64", "jax", "3.13")]
    assert "plots" in api.read_lock("conda-lock.yml").record.request.extras
    cli("lock", "--check", "--python", "3.13", status=0)
    cli("lock", "--replace", *WISHES, status=0)
    assert targets() == [("linux-64", "tensorflow", PYTHON)]


def test_a_platform_is_added_and_an_export_selects_one(cli, shop):
    cli("lock", *JAX, "--platform", "linux-64", status=0)
    cli("lock", "--platform", "win-64", status=0)
    assert targets() == [("linux-64", "jax", "3.12"), ("win-64", "jax", "3.12")]
    text = cli("lock", "--format", "environment", "--platform", "win-64", "--python", "3.13", "-o", "-", status=0).out
    assert "# platform: win-64" in text and "jax==0.6.2" in text and "python=3.13" in text


def test_a_card_and_a_driver_change_one_at_a_time(cli, shop):
    cli("lock", *JAX, "--platform", "linux-64", "--card", "RTX 3060", "--driver", "550.54", status=0)
    ((cards, _),) = machines()
    cli("lock", "--python", "3.13", "--platform", "linux-64", status=0)
    assert machines() == [(cards, "550.54")]
    cli("lock", "--driver", "570.86", status=0)
    assert machines() == [(cards, "570.86")]
    cli("lock", "--card", "sm_89", status=0)
    assert machines()[0][0] != cards and machines()[0][1] == "570.86"


def test_gpu_takes_the_place_of_cpu(cli, shop):
    cli("lock", *JAX, "--platform", "linux-64", status=0)
    result = cli("lock", "--check", "--gpu", status=1)
    assert "--gpu --jax 0.6.2" in result.err and "the request now means JAX" in result.out


@pytest.mark.parametrize("form", FOREIGN)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_another_tools_lock_is_overwritten_only_with_replace(cli, shop, form, encoding):
    name, text = FOREIGN[form]
    path = write(Path(name), text.encode(encoding))
    for flags in ((), WISHES):
        result = cli("lock", "--format", form, *flags)
        assert path.read_bytes() == text.encode(encoding)
        assert result.status == 2 and "--replace" in result.err
    cli("lock", "--format", form, "--replace", *WISHES, status=0)
    assert path.read_text().startswith("# Written by envsmith")


def test_an_export_does_not_lose_its_framework(cli, shop):
    cli("lock", "--format", "pylock", *JAX, status=0)
    cli("lock", "--format", "pylock", *JAX, "--with", "plots", status=0)
    result = cli("lock", "--format", "pylock", "--python", PYTHON)
    assert 'name = "jax"' in Path("pylock.toml").read_text()
    assert result.status == 2 and "has JAX" in result.err


def test_a_lock_with_a_merge_conflict_is_not_replaced_by_one_flag(cli, shop):
    cli("lock", *JAX, status=0)
    path = Path("conda-lock.yml")
    path.write_text(text := path.read_text().replace("package:\n", "<<<<<<< HEAD\npackage:\n"))
    cli("lock", "--python", PYTHON)
    assert path.read_text() == text
    cli("lock", "--replace", *JAX, status=0)


@pytest.mark.lengthy
def test_the_files_variables_and_logins_reach_the_environment_and_no_lock(cli, shop, tmp_path):
    with Shop(tmp_path / "private") as private:
        private.add("ours", "1.0")
        private.needs = "login"
        pip = f"['--find-links {private.address('login')}/ours/', ours]"
        file = write(Path("environment.yml"), f"dependencies:\n- pip: {pip}\nvariables:\n  KEY: hush-hush\n")
        options = api.Options(cpu=True, releases={"tensorflow": "2.22"}, python=PYTHON, file=file)
        lock = api.lock(api.plan(options))
        api.write_lock(lock, "conda-lock.yml")
        made = api.create(lock, tmp_path / "one")
        cli("create", tmp_path / "two", "--no-verify", status=0)
    for python in (made.python, tmp_path / "two" / "bin" / "python"):
        assert run(python, "-c", "import ours; print(ours.version)") == "1.0\n"
        assert "hush-hush" in (python.parent.parent / "conda-meta" / "state").read_text()
    stored = repr(lock) + Path("conda-lock.yml").read_text() + made.lock_path.read_text()
    assert not any(secret in stored for secret in (SECRET, LOGIN, "hush-hush"))
    assert not secrets_in(made.path)


def test_a_framework_that_only_the_solve_finds_is_locked_and_is_not_recorded_as_a_flag(cli, shop):
    shop.add("our-model", "1.0", "jax")
    file = write(Path("requirements.txt"), "our-model\n")
    cli("lock", "--cpu", "--python", "3.12", "-f", file, status=0)
    assert targets() == [("linux-64", "jax", "3.12")]
    assert api.read_lock("conda-lock.yml").record.request.releases == {}
    cli("lock", "--check", status=0)
    write(file, "our-model\njax==0.6.1\n")
    cli("lock", "--check", status=1)


def test_a_framework_that_a_known_package_needs_is_not_recorded_as_a_flag(cli, shop):
    add_flax(shop)
    cli("lock", "--cpu", "--python", "3.12", "--with", "flax", status=0)
    cli("lock", "--with", "plots", status=0)
    assert targets() == [("linux-64", "jax", "3.12")]
    assert api.read_lock("conda-lock.yml").record.request.releases == {}


@pytest.mark.lengthy
@pytest.mark.parametrize("flags", [("--jax", "0.6.2"), ("--with", "flax"), ("--with", "jax==0.6.2")])
def test_a_flag_adds_a_framework_to_the_one_that_was_only_the_default(cli, shop, flags):
    add_flax(shop)
    cli("lock", "--cpu", "--python", "3.12", status=0)
    (before,) = api.read_lock("conda-lock.yml").record.targets[0].frameworks
    cli("lock", *flags, status=0)
    after = api.read_lock("conda-lock.yml").record.targets[0].frameworks
    assert {member.framework for member in after} == {"tensorflow", "jax"} and before in after
    cli("lock", "--check", status=0)


@pytest.mark.lengthy
def test_create_with_one_flag_keeps_the_framework_of_this_folders_lock(cli, shop, tmp_path):
    cli("lock", *JAX, status=0)
    target = cli("create", tmp_path / "env", "--python", PYTHON, "--no-verify", "--json", status=0).json["target"]
    assert (target["framework"], target["python"]) == ("jax", PYTHON)
