"""`doctor` on a project and on a saved model."""

import re
import sys
import venv

import pytest
import yaml
from models import LAMBDAS, checkpoint, hdf5, lambda_layers, onnx
from projects import notebook, project
from trees import Tree, digest, write

from envsmith.prefix.environment import Environment


@pytest.fixture
def doctor(cli, tmp_path, monkeypatch):
    """Write files into the current folder, and return doctor's findings by id."""
    monkeypatch.chdir(project(tmp_path / "paper", {"README": ""}))

    def run(files, *arguments, status):
        before = digest(project(tmp_path / "paper", files))
        findings = cli("doctor", *(arguments or ["."]), "--platform", "linux-64", "--json", status=status).json
        assert digest(tmp_path / "paper") == before
        return {finding["id"]: finding for finding in findings["findings"]}

    return run


@pytest.fixture
def active(tmp_path, monkeypatch):
    monkeypatch.setenv("CONDA_PREFIX", str(tmp_path / "env"))
    return Tree(tmp_path / "env")


def test_a_sound_project_has_no_findings(doctor, cli):
    assert not doctor({"requirements.txt": "tensorflow", "a.py": "import tensorflow, numpy, b", "b.py": ""}, status=0)
    assert "its names were not looked up" in cli("doctor", ".", status=0).out
    assert "No problems were found" in cli("doctor", ".", "--markdown", status=0).out


def test_code_that_does_not_parse(doctor):
    found = doctor({"a.py": "x = 1\nprint 'x'", "b.py": "def f(:"}, status=1)
    assert [(name, finding["evidence"]) for name, finding in found.items()] == [
        ("python-2", ["a.py:2"]),
        ("unparsable", ["b.py:1"]),
    ]


@pytest.mark.parametrize(
    ("line", "ids"),
    [("numpy==1.26.4", ["code-needs-numpy"]), ("numpy>=1.20", ["unpinned-numpy"]), ("numpy<1.22", [])],
)
def test_code_against_its_pins(doctor, line, ids):
    found = doctor({"requirements.txt": line, "a.py": "import numpy as np\nnp.float"}, status=int("==" in line))
    assert list(found) == ids
    for finding in found.values():
        assert finding["evidence"] == ["a.py:2 uses numpy.float, which needs numpy<1.24"]


def test_another_build_of_a_framework_counts_as_its_pin(doctor):
    files = {"requirements.txt": "tensorflow-cpu==2.15.0", "a.py": "import tensorflow as tf\ntf.contrib"}
    assert list(doctor(files, status=1)) == ["code-needs-tensorflow"]


def test_files_that_disagree(doctor):
    files = {"a.py": "import numpy\nnumpy.float", "b.py": "import numpy\nnumpy.trapezoid", "requirements.txt": "numpy"}
    assert list(doctor(files, status=0)) == ["code-disagrees-numpy"]


def test_imports_that_nothing_lists(doctor):
    code = "import tqdm, cv2, strange_thing\ntry:\n import yaml\nexcept ImportError:\n pass"
    found = doctor({"requirements.txt": "tqdm", "a.py": code}, status=0)
    assert [line.split(",")[0] for line in found["undeclared-imports"]["evidence"]] == ["a.py:1 imports cv2"]
    assert found["unknown-imports"]["evidence"] == ["a.py:1 imports strange_thing"]
    assert "`envsmith create -f .`" in found["undeclared-imports"]["fix"]


def test_a_script_and_a_notebook(doctor):
    files = {"a.py": "import tqdm", "b.ipynb": notebook("!pip install tqdm", "import tqdm")}
    assert list(doctor(files, "a.py", status=0)) == ["undeclared-imports"]
    assert not doctor(files, "b.ipynb", status=0)


@pytest.mark.parametrize(
    ("files", "name", "status"),
    [
        ({"requirements.txt": "numpy=1.21"}, "refused-lines", 1),
        ({"requirements.txt": "sklearn"}, "wrong-names", 0),
        ({"requirements.txt": "tensorflow==2.10.1\nnumpy==2.0.0"}, "ceiling-numpy", 1),
        ({"requirements.txt": "tensorflow==0.12.0"}, "pin-too-old", 0),
        ({"requirements.txt": "tensorflow==2.15.0\npython==3.13"}, "no-fit", 1),
        ({"pyproject.toml": "[project"}, "unreadable-file", 1),
    ],
)
def test_faults_of_the_dependency_file(doctor, files, name, status):
    assert name in doctor(files | {"a.py": ""}, status=status)


def test_a_card_that_the_needed_release_cannot_use(doctor):
    files = {"a.py": "import tensorflow as tf\ntf.contrib"}
    finding = doctor(files, ".", "--card", "RTX 5090", status=1)["gpu-unusable"]
    assert "TensorFlow 1.15" in finding["summary"] and "RTX 5090" in finding["summary"]
    assert any("a.py:2 uses tensorflow.contrib" in line for line in finding["evidence"])
    assert "gpu-unusable" not in doctor(files, ".", "--card", "GTX 1070", status=0)


def test_a_pinned_release_is_offered_the_nearest_for_the_card(doctor, cli):
    files = {"requirements.txt": "tensorflow==2.4.0\nnumpy==1.19.5", "a.py": "import tensorflow"}
    fix = doctor(files, ".", "--card", "RTX 5090", status=1)["gpu-unusable"]["fix"]
    (flags,) = re.findall(r"`envsmith create ([^`]*--gpu[^`]*)`", fix)
    cli("plan", *flags.split(), "--platform", "linux-64", "--card", "RTX 5090", status=0)


def test_what_a_lock_brings_counts_as_listed(doctor):
    lock = """
        version = 1
        [[package]]
        name = "paper"
        source = { virtual = "." }
        dependencies = [{ name = "seaborn" }]
        [[package]]
        name = "seaborn"
        version = "0.13.2"
        source = { registry = "https://index.example/simple" }
        dependencies = [{ name = "pandas" }]
        [[package]]
        name = "pandas"
        version = "2.2.3"
        source = { registry = "https://index.example/simple" }
    """
    pyproject = '[project]\nname = "paper"\ndependencies = ["seaborn"]'
    assert not doctor({"uv.lock": lock, "pyproject.toml": pyproject, "a.py": "import pandas"}, status=0)


@pytest.mark.skipif(sys.platform == "win32", reason="the venv is made with links")
def test_names_are_looked_up_in_the_active_environment(doctor, tmp_path, monkeypatch):
    venv.create(tmp_path / "env", symlinks=True)
    write(Environment(tmp_path / "env", "venv").site_packages / "plots.py", "draw = 1")
    monkeypatch.setenv("VIRTUAL_ENV", str(tmp_path / "env"))
    files = {"requirements.txt": "plots", "a.py": "import plots\nplots.draw\nplots.gone\nopen('ran', 'w')"}
    assert doctor(files, status=1)["unresolved-names"]["evidence"] == ["a.py:3: there is no plots.gone"]


def test_an_environment_comes_before_a_project(doctor, cli, tmp_path, monkeypatch):
    monkeypatch.setenv("ENVSMITH_HOME", str(tmp_path / "home"))
    Tree(tmp_path / "home" / "envs" / "thesis")
    files = {"thesis/a.py": "print 'x'"}
    assert "no-framework" in doctor(files, "thesis", status=1)
    assert "no-framework" in doctor(files, tmp_path / "home" / "envs" / "thesis", status=1)
    assert "python-2" in doctor(files, "./thesis", status=1)
    (tmp_path / "empty").mkdir()
    assert "is not a conda environment or a venv" in cli("doctor", tmp_path / "empty", status=2).err


def test_with_no_environment_a_model_lists_its_needs(doctor):
    (finding,) = doctor({"a.h5": hdf5("2.10.0", lambda_layers(LAMBDAS["3.10"]))}, "a.h5", status=0).values()
    needs = [line.partition(":")[0] for line in finding["evidence"]]
    assert needs == ["tensorflow>=2.10", "tensorflow<2.16", "Python 3.10"]
    assert "`envsmith create -f a.h5`" in finding["fix"]


@pytest.mark.parametrize(
    ("content", "installed", "expected"),
    [
        (hdf5("2.10.0"), {"tensorflow-cpu": "2.12.0"}, {}),
        (hdf5("2.10.0"), {}, {"model-needs-tensorflow": "error"}),
        (hdf5("2.10.0"), {"tensorflow": "2.8.0"}, {"model-needs-tensorflow": "warning"}),
        (hdf5("2.10.0"), {"tensorflow": "2.19.0"}, {"model-needs-tensorflow": "error"}),
        (hdf5("2.10.0"), {"tensorflow": "2.19.0", "tf-keras": "2.19.0"}, {"model-loader": "info"}),
        (hdf5("3.4.1"), {"tensorflow": "2.15.0", "keras": "2.15.0"}, {"model-needs-keras": "error"}),
        (hdf5("2.10.0", lambda_layers(LAMBDAS["3.10"])), {"tensorflow": "2.10.1"}, {}),
        (hdf5("2.10.0", lambda_layers(LAMBDAS["3.7"])), {"tensorflow": "2.10.1"}, {"model-python": "error"}),
        (onnx(9, 17), {"onnxruntime-gpu": "1.16.3"}, {}),
        (onnx(9, 17), {"onnxruntime": "1.14.1"}, {"model-needs-onnxruntime": "error"}),
        (checkpoint(yaml.YAMLError), {"torch": "2.7.0+cpu", "pyyaml": "6.0"}, {"model-needs-torch": "error"}),
        (checkpoint(yaml.YAMLError), {"torch": "2.5.1"}, {"model-needs-pyyaml": "error"}),
        (checkpoint(Tree), {"torch": "2.5.1"}, {"model-classes": "warning"}),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else " ".join(map(" ".join, value.items())),
)
def test_a_model_against_the_active_environment(doctor, active, content, installed, expected):
    for name, version in installed.items():
        active.pip(name, version)
    found = doctor({"a.onnx": content}, "a.onnx", status=int("error" in expected.values()))
    assert {name: finding["severity"] for name, finding in found.items()} == expected


def test_a_model_that_should_load_is_said_to(doctor, cli, active):
    active.pip("onnxruntime", "1.20.0")
    assert not doctor({"a.onnx": onnx(8, 17)}, "a.onnx", status=0)
    assert "it should load in" in cli("doctor", "a.onnx", status=0).out
    assert "cannot be read as a saved model" in cli("doctor", "gone.onnx", status=2).err
