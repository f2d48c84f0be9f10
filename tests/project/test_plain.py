"""A project that uses no framework: its plan, its lock, and every command on its environment."""

import json
import sys

import pytest
from mirror import PYTHON, point_at
from packages import Shop
from projects import Planned, notebook, project
from support import run
from trees import digest

from envsmith import api
from envsmith.matrix.load import load_matrix
from envsmith.model.errors import NoFitError
from envsmith.probes.packages import main_module

NEWEST = list(load_matrix().framework.pythons)[-1]


@pytest.mark.parametrize(
    ("files", "day", "python"),
    [
        ({"a.py": "import yaml"}, None, NEWEST),
        ({"a.py": "import yaml"}, "2020-06-01", "3.7"),
        ({"a.py": "import yaml\nif (a := 1): pass"}, "2019-01-01", "3.8"),
        ({"a.py": "import yaml, collections\ncollections.Iterable"}, None, "3.9"),
        ({"a.py": "import yaml", "environment.yml": "dependencies: [python=3.10]"}, "2019-01-01", "3.10"),
        ({"a.ipynb": notebook("import yaml", python="3.11.2")}, None, "3.11"),
    ],
)
def test_the_clues_choose_the_python(tmp_path, files, day, python):
    planned = Planned(project(tmp_path, files, day), card="RTX 3060")
    assert (planned.series, planned.plan.python, planned.packages) == ({}, python, {"pyyaml"})
    assert planned.plan.backend == "cpu" and not planned.plan.warnings


def test_only_a_project_goes_without_the_default(tmp_path):
    project(tmp_path, {"requirements.txt": "pandas", "a.py": "import pandas"})
    assert Planned(tmp_path).series == Planned(tmp_path / "a.py").series == {}
    assert list(Planned(tmp_path / "requirements.txt").series) == ["tensorflow"]
    assert list(Planned(tmp_path, releases={"jax": "latest"}).series) == ["jax"]
    assert list(Planned(tmp_path, extras=("timm",)).series) == ["torch"]


def test_packages_that_a_framework_would_choose_are_the_projects_own(tmp_path):
    planned = Planned(project(tmp_path, {"environment.yml": "dependencies: [cudatoolkit=11.8, tensorboard]"}))
    lines = {(line.name, line.manager) for line in planned.plan.request.packages}
    assert lines == {("cudatoolkit", "conda"), ("tensorboard", "conda")}


def test_the_plan_is_shown(cli, tmp_path):
    project(tmp_path, {"a.py": "import yaml"}, "2018-01-01")
    assert cli("plan", "-f", tmp_path, "--platform", "osx-arm64", status=0).out.startswith("Python 3.8, no framework\n")
    plan = cli("plan", "-f", tmp_path, "--platform", "win-64", "--json", status=0).json
    assert (plan["frameworks"], plan["backend"], plan["python"]) == ([], "cpu", "3.6")


def test_what_cannot_be_had_is_refused(tmp_path):
    project(tmp_path, {"a.py": "import yaml"})
    with pytest.raises(NoFitError, match="A GPU is required, and nothing here names or imports a framework"):
        Planned(tmp_path, card="RTX 3060", gpu=True)
    with pytest.raises(NoFitError, match=r"no Python 3\.12 for linux-64 as of 2020-01-01"):
        Planned(tmp_path, python="3.12", as_of="2020-01-01")


@pytest.mark.parametrize(
    ("name", "files", "module"),
    [
        ("pyyaml", ["_yaml/__init__.py", "yaml/__init__.py", "PyYAML-6.0.dist-info/RECORD"], "yaml"),
        ("attrs", ["attr/__init__.py", "attr/a.py", "attrs/__init__.py"], "attrs"),
        ("protobuf", ["google/protobuf/__init__.py", "google/protobuf/a.py", "google/_upb/a.so"], "google.protobuf"),
        ("sloppy", ["tests/__init__.py", "tests/a.py", "setup.py", "fast.cpython-311-x86_64-linux-gnu.so"], "fast"),
        ("tool", ["../../../bin/tool.py", "__editable___tool_finder.py", "tool.pth"], None),
    ],
)
def test_the_module_of_a_distribution(name, files, module):
    assert main_module(name, files) == module


@pytest.mark.lengthy
@pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")
class TestInstalled:
    @pytest.fixture
    def shop(self, tmp_path, monkeypatch):
        with Shop(tmp_path / "shop") as served:
            point_at(monkeypatch, served.url)
            monkeypatch.chdir(project(tmp_path / "paper", {"requirements.txt": "plots", "a.py": "import plots"}))
            yield served

    @pytest.fixture
    def path(self, cli, shop, tmp_path):
        created = cli("create", tmp_path / "env", "-f", ".", "--python", PYTHON, "--json", status=0).json
        assert (created["verdict"], created["target"]["framework"]) == ("imports-proven", None)
        return tmp_path / "env"

    def test_the_lock_installs_and_stays_current(self, cli, shop, tmp_path):
        shop.add_conda("ld_impl_linux-64", "2.0", {"share/ld.txt": ""})
        cli("lock", "-f", ".", "--python", PYTHON, "--with", "conda-forge::ld_impl_linux-64", status=0)
        assert [package.name for package in api.read_lock("conda-lock.yml").of("linux-64", "pip")] == ["plots"]
        cli("lock", "--check", status=0)
        assert cli("create", "--json", status=0).json["path"].endswith(f"python-{PYTHON}")
        assert cli("diff", f"python-{PYTHON}", "conda-lock.yml", "--json").json["changes"] == []
        cli("lock", "--with", "numpy", status=0)
        changes = cli("sync", f"python-{PYTHON}", "--json", status=0).json["changes"]
        assert [change["name"] for change in changes] == ["numpy"]
        assert "is for the CPU" in cli("create", "--gpu", "--lock", "conda-lock.yml", status=3).err

    def test_a_framework_that_a_package_needs_is_found_and_lost_again(self, cli, shop, tmp_path):
        shop.add("tensorflow", "2.22.0")
        shop.add("learner", "1.0", "tensorflow")
        project(tmp_path / "paper", {"requirements.txt": "learner"})
        locked = cli("lock", "-f", ".", "--cpu", "--python", PYTHON, "--json", status=0)
        assert locked.json["targets"][0]["framework"] == "tensorflow"
        cli("lock", "--check", status=0)
        project(tmp_path / "paper", {"requirements.txt": "plots"})
        assert cli("lock", "--json", status=0).json["targets"][0]["framework"] is None

    def test_verify_imports_what_was_asked_for(self, cli, path):
        checks = cli("verify", path, "--json", status=0).json["checks"]
        assert [(check["name"], check["detail"]) for check in checks][1:] == [("packages", "imported plots")]
        assert "--gpu requires gpu-proven" in cli("verify", path, "--gpu", status=1).err
        assert cli("doctor", path, "--json", status=0).json == {"findings": []}
        next(path.glob("lib/*/site-packages/plots.py")).unlink()
        assert "import plots: ModuleNotFoundError" in cli("verify", path, status=1).out
        assert "Files of plots are missing" in cli("doctor", path).out
        assert cli("repair", path, "--yes", "--json", status=0).json["verdict"] == "imports-proven"

    def test_packages_are_added_upgraded_and_dropped(self, cli, shop, path, monkeypatch):
        def moved(*arguments):
            changes = cli(*arguments, "--json", status=0).json["changes"]
            return {change["name"]: change["after"] for change in changes}

        assert moved("add", path, "numpy", "conda-forge::tool") == {"numpy": "2.1.0", "tool": "1.0"}
        shop.add("plots", "2.0")
        assert moved("upgrade", path) == {"plots": "2.0"}
        assert moved("drop", path, "numpy") == {"numpy": None}
        monkeypatch.delenv("DISPLAY", raising=False)
        shop.add("mouse", "1.0", files={"mouse.py": "import os; os.environ['DISPLAY']"})
        assert "not mouse (it needs a screen)" in cli("add", path, "mouse", status=0).out
        shop.add("broken", "1.0", files={"broken.py": "raise OSError('no libGL')"})
        before = digest(path)
        assert "packages: import broken: OSError" in cli("add", path, "broken", status=1).err
        assert digest(path) == before

    def test_a_framework_is_added(self, cli, path):
        before = digest(path)
        cli("add", path, "tensorflow-cpu==2.22.0", "--no-verify", status=0)
        (target,) = api.read_lock(path / "etc/envsmith/conda-lock.yml").record.targets
        assert [(locked.framework, locked.version) for locked in target.frameworks] == [("tensorflow", "2.22.0")]
        cli("undo", path, "--yes", status=0)
        assert digest(path) == before

    @pytest.mark.parametrize("more", [(), ("--with", "numpy")])
    def test_an_image_checks_the_packages(self, cli, shop, path, tmp_path, more):
        shop.add_conda("micromamba", "2.3.0", {"bin/micromamba": ""})
        shop.add_conda("uv", "0.9.5", {"bin/uv": ""})
        cli("dockerfile", path, "-o", tmp_path / "image", *more, status=0)
        support = tmp_path / "image/envsmith-image/environment"
        settings = json.loads((support / "settings.json").read_text())
        assert (settings["backends"], sorted(settings["packages"])) == ({}, [*more[1:], "plots"])
        if not more:
            assert run(path / "bin/python", support / "verify.py").endswith("imports-proven\n")
