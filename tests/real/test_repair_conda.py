"""`repair` on real conda environments. The tiny TensorFlow keeps them quick."""

import io
import json
import tarfile

import pytest
from index import Index
from support import envsmith, run
from trees import digest, library, write
from uv import find_uv_bin

pytestmark = pytest.mark.real

REPAIR = ("--yes", "--no-verify")


@pytest.fixture
def environment(tools, place, monkeypatch):
    """It has noarch packages from conda-forge, a wheel with a script, and a package from a lab's own channel."""
    index = Index(place.parent / "index")
    files = {"tensorflow/__init__.py": "", "tensorflow/python/platform/build_info.py": "is_cuda_build = False"}
    index.add("tensorflow-cpu", "2.22.0", "six", files=files)
    monkeypatch.setenv("PIP_INDEX_URL", index.url)
    monkeypatch.setenv("ENVSMITH_INDEX_FOR", "tensorflow-cpu=default")  # pip's settings may list the real one too
    about = {"name": "labtool", "version": "1.0", "build": "0", "build_number": 0, "depends": [], "subdir": "linux-64"}
    contents = {"info/index.json": json.dumps(about), "info/files": "share/lab/tool\n", "share/lab/tool": "whole"}
    archive = write(place.parent / "lab" / "linux-64" / "labtool-1.0-0.tar.bz2")
    with tarfile.open(archive, "w:bz2") as tar:
        for name, text in contents.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            tar.addfile(member, io.BytesIO(text.encode()))
    run(tools / "micromamba", "create", "-y", "-p", place, "-c", "conda-forge", "python=3.11", "pip", "six")
    run(tools / "conda", "install", "-y", "-p", place, archive)
    run(find_uv_bin(), "pip", "install", "-p", place, "--no-cache", "--index-url", index.url, "tensorflow-cpu")
    write(place / "bin" / "mine", f"#!{place}/bin/python3.11\nimport six").chmod(0o755)
    yield place
    index.close()


def test_another_python(environment):
    before = digest(environment)
    envsmith("repair", environment, "--python", "3.12", *REPAIR, status=0)
    assert "python 3.12" in run(environment / "bin" / "pip", "--version")
    run(environment / "bin" / "mine")
    assert (environment / "share/lab/tool").read_text() == "whole"
    assert envsmith("doctor", environment, "--deep", "--json").json == {"findings": []}
    envsmith("undo", environment, "--yes", status=0)
    assert digest(environment) == before


def test_a_damaged_package_comes_from_its_own_channel_or_stays(environment):
    tool = environment / "share/lab/tool"
    tool.unlink()
    envsmith("repair", environment, *REPAIR, status=0)
    assert tool.read_text() == "whole"
    tool.unlink()
    (environment.parent / "lab/linux-64/labtool-1.0-0.tar.bz2").unlink()
    assert "kept as it is" in envsmith("repair", environment, *REPAIR, status=0).err
    assert any(environment.glob("conda-meta/labtool-*.json"))


def test_a_base_is_repaired_only_into_a_copy_that_works_on_its_own(environment):
    write(environment / "envs" / "other" / "conda-meta" / "history")
    next(environment.glob("lib/python3.11/site-packages/six.py")).unlink()
    assert "--into" in envsmith("repair", environment, *REPAIR, status=2).err
    copy = environment.parent / "a longer name"
    envsmith("repair", environment, *REPAIR, "--into", copy, status=0)
    environment.rename(environment.parent / "away")
    assert str(copy) in run(copy / "bin" / "python", "-c", "import six, ssl; print(ssl.get_default_verify_paths())")
    run(copy / "bin" / "pip", "--version")
    assert "bin/mine" in envsmith("remove", copy, "--yes", status=2).err
    envsmith("remove", copy, "--yes", "--force", status=0)


def test_an_old_libstdcxx_is_replaced(environment, tools):
    run(tools / "micromamba", "install", "-y", "-p", environment, "-c", "conda-forge", "--no-deps", "libstdcxx-ng=9")
    newer = write(environment.parent / "new.map", "GLIBCXX_3.4.29 { global: f; };")
    library(runtime := environment.parent / "libstdc++.so.6", "void f(void) {}", f"-Wl,--version-script={newer}")
    core = environment / "lib/python3.11/site-packages/tensorflow/libtensorflow_framework.so.2"
    library(core, "void f(void); void g(void) { f(); }", runtime)
    assert envsmith("doctor", environment, "--json", status=1).json["findings"][0]["id"] == "old-libstdcxx"
    envsmith("repair", environment, *REPAIR, status=0)
    assert envsmith("doctor", environment, "--json").json == {"findings": []}


def test_condas_pins_hold(environment):
    write(environment / "conda-meta" / "pinned", "six 1.16.*\n")
    envsmith("repair", environment, "--python", "3.12", *REPAIR, status=0)
    assert any(environment.glob("conda-meta/six-1.16.*"))
