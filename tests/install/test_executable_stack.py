"""Libraries that ask for an executable stack, on a glibc that allows one and on one that does not."""

import shutil
import sys

import pytest
from mirror import PYTHON, point_at
from packages import SITE, Shop
from support import run
from trees import Tree, digest, library

from envsmith import store
from envsmith.host import Host, describe
from envsmith.probes.executable_stack import clear_flags

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="it compiles ELF libraries")


@pytest.fixture(scope="module")
def old_library(tmp_path_factory):
    return library(tmp_path_factory.mktemp("old") / "libold.so", "int answer() { return 42; }", "-Wl,-z,execstack")


@pytest.fixture
def use_glibc(monkeypatch):
    def use_glibc(version):
        monkeypatch.setattr(describe, "detect", lambda: Host("linux-64", avx=True, glibc=version))

    return use_glibc


def stack_flags(path):
    [header] = [line for line in run("readelf", "-lW", path).splitlines() if "GNU_STACK" in line]
    return header.split()[-2]


def findings(cli, path):
    return [(found["id"], found["severity"]) for found in cli("doctor", path, "--deep", "--json").json["findings"]]


@pytest.mark.parametrize(("folder", "severity"), [("tensorflow", "error"), ("addon", "warning")])
def test_doctor_finds_one_only_where_it_is_refused(cli, use_glibc, old_library, tmp_path, folder, severity):
    files = {f"{folder}/libold.so.1": old_library, f"{folder}/libscript.so": "INPUT(libold.so.1)"}
    tree = Tree(tmp_path / "env").tensorflow("2.15.1", cuda=False, files=files)
    use_glibc("2.40")
    assert findings(cli, tree.path) == []
    use_glibc("2.41")
    assert findings(cli, tree.path) == [("executable-stack", severity)]


def test_a_cleared_flag_is_no_damage_and_any_other_change_is(cli, use_glibc, old_library, tmp_path):
    tree = (
        Tree(tmp_path / "env").tensorflow("2.15.1", cuda=False).conda("old", "1", files={"lib/libold.so": old_library})
    )
    path, link = tree.path / "lib/libold.so", tree.path / "lib/libold.so.1"
    link.symlink_to(path.name)
    path.chmod(0o555)
    use_glibc("2.41")
    clear_flags(tree.path)
    assert (stack_flags(path), path.stat().st_mode & 0o777, link.is_symlink()) == ("RW", 0o555, True)
    assert run(sys.executable, "-c", f"import ctypes; print(ctypes.CDLL({str(link)!r}).answer())") == "42\n"
    assert findings(cli, tree.path) == []
    path.chmod(0o755)
    path.write_bytes(path.read_bytes().replace(b"answer", b"Answer"))
    assert findings(cli, tree.path) == [("damaged-files", "warning")]


@pytest.mark.lengthy
def test_create_and_repair_change_only_their_own_copy(cli, use_glibc, old_library, tmp_path, monkeypatch):
    def create(name):
        cli("create", tmp_path / name, "--cpu", "--python", PYTHON, "--tensorflow", "2.21", "--no-verify", status=0)
        return tmp_path / name / SITE / "tensorflow/libold.so"

    with Shop(tmp_path / "shop") as shop:
        files = {
            "tensorflow/libold.so": old_library,
            "tensorflow/python/platform/build_info.py": "is_cuda_build = False",
        }
        shop.add("tensorflow-cpu", "2.21.0", "numpy", files=files)
        point_at(monkeypatch, shop.url)
        monkeypatch.chdir(tmp_path)
        use_glibc("2.36")
        first, second = create("first"), create("second")
        assert first.samefile(second)
        use_glibc("2.41")
        before = digest(tmp_path / "first")
        assert stack_flags(create("third")) == "RW"
        cli("repair", tmp_path / "second", "--yes", "--no-verify", status=0)
        assert stack_flags(second) == "RW"
        assert findings(cli, tmp_path / "second") == findings(cli, tmp_path / "third") == []
        assert digest(tmp_path / "first") == before
        assert {stack_flags(path) for path in store.cache_root().rglob("libold.so")} == {"RWE"}
        cli("undo", tmp_path / "second", "--yes", status=0)
        assert stack_flags(second) == "RWE"
