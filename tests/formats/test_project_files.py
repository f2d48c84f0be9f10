"""The files of other tools: setuptools, Pipenv, uv, Poetry, Docker and Cog."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from projects import Planned, notebook, project

from envsmith import api
from envsmith.model.errors import EnvsmithError, UsageError

PYPROJECT = """
    [project]
    name = "paper"
    dependencies = ["timm"]
    [project.optional-dependencies]
    Plot_Tools = ["seaborn"]
    all = ["paper[plot-tools,all]", "rich"]
    [dependency-groups]
    lint = ["ruff"]
    dev = ["pytest", {include-group = "lint"}]
"""
POETRY = """
    [tool.poetry.dependencies]
    torch = "^2.1"
    seaborn = {version = "*", optional = true}
    [tool.poetry.extras]
    plot = ["seaborn"]
    [tool.poetry.group.dev.dependencies]
    pytest = "^8"
"""
UV_LOCK = """
    version = 1
    [[package]]
    name = "timm"
    version = "1.0.9"
    source = { registry = "https://index.example/simple" }
    dependencies = [{ name = "torch" }, { name = "numpy" }]
    [[package]]
    name = "torch"
    version = "2.4.1+cu121"
    [[package]]
    name = "nvidia-cublas-cu12"
    version = "12.1.3.1"
    [[package]]
    name = "numpy"
    version = "2.0.2"
    resolution-markers = ["python_full_version < '3.10'"]
    [[package]]
    name = "numpy"
    version = "2.1.0"
    resolution-markers = ["python_full_version >= '3.10'"]
"""
POETRY_LOCK = """
    [[package]]
    name = "torch"
    version = "2.2.2"
    [package.dependencies]
    sympy = "*"
    [[package]]
    name = "sympy"
    version = "1.12"
    [[package]]
    name = "pytest"
    version = "8.0.0"
    category = "dev"
    [metadata]
    lock-version = "1.1"
"""
PIPFILE_LOCK = {
    "_meta": {"pipfile-spec": 6, "requires": {"python_version": "3.10"}},
    "default": {"torch": {"version": "==2.1.0"}, "tqdm": {"version": "==4.66.1", "markers": "os_name == 'posix'"}},
    "develop": {"pytest": {"version": "==8.0.0"}},
}
SAMPLES = {
    "setup.py": """
        from setuptools import setup
        BASE = ["torch==2.1.0"]
        setup(python_requires="<3.11", install_requires=BASE + ["tqdm>4"], extras_require={"plot": ["seaborn"]})
    """,
    "setup.cfg": """
        [options]
        python_requires = <3.11
        install_requires =
            torch==2.1.0
            tqdm>4
        [options.extras_require]
        plot = seaborn
    """,
    "Pipfile": """
        [packages]
        torch = "==2.1.0"
        tqdm = {version = ">4"}
        [dev-packages]
        pytest = "*"
        [requires]
        python_version = "3.10"
    """,
    "cog.yaml": """
        build:
          python_version: 3.10
          python_packages:
            - "torch==2.1.0"
          run:
            - pip install "tqdm>4"
    """,
    "Dockerfile": """
        ARG TORCH=2.1.0
        FROM python:3.10-slim AS base
        RUN apt-get install -y curl && \\
            # the framework
            pip install --no-cache-dir -f https://a.example torch==$TORCH 'tqdm>4' > /dev/null; echo done
    """,
}


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_gives_the_same_request(tmp_path, name):
    planned = Planned(project(tmp_path, {name: SAMPLES[name]}) / name)
    assert (planned.plan.title, planned.plan.python, planned.packages) == ("PyTorch 2.1.0", "3.10", {"tqdm>4"})
    assert planned.plan.request.packages[0].origin.rpartition(":")[2].isdigit()


@pytest.mark.parametrize(
    "code",
    [
        "setup(install_requires=open('requirements.txt').read().splitlines())",
        "with open('requirements.txt') as f:\n  needs = f.readlines()\nsetup(install_requires=needs)",
        "def needs(name='requirements.txt'):\n  return list(open(name))\nsetup(**dict(install_requires=needs()))",
    ],
)
def test_a_setup_py_that_reads_a_file(tmp_path, code):
    project(tmp_path, {"setup.py": f"from setuptools import setup\n{code}", "requirements.txt": "tqdm"})
    assert Planned(tmp_path / "setup.py").packages == {"tqdm"}


def test_a_setup_py_says_what_only_running_it_would_tell(tmp_path):
    code = "import setuptools\nneeds = ['tqdm', pick()]\nneeds.append('a')\nsetuptools.setup(install_requires=needs)"
    planned = Planned(project(tmp_path, {"setup.py": code}) / "setup.py")
    assert planned.packages == {"tqdm"}
    assert all(f"setup.py:{line}: only running it would tell" in planned.notes for line in (2, 3))


@pytest.mark.parametrize(
    ("name", "text", "extras", "groups", "added"),
    [
        ("pyproject.toml", PYPROJECT, ("all",), (), {"seaborn", "rich"}),
        ("pyproject.toml", PYPROJECT, (), ("dev",), {"pytest", "ruff"}),
        ("pyproject.toml", POETRY, ("plot",), ("dev",), {"seaborn", "pytest<9,>=8"}),
        ("setup.py", SAMPLES["setup.py"], ("plot",), (), {"seaborn"}),
        ("setup.cfg", SAMPLES["setup.cfg"], ("Plot",), (), {"seaborn"}),
        ("Pipfile", SAMPLES["Pipfile"], (), ("dev",), {"pytest"}),
    ],
    ids=lambda value: value[:14].strip() if isinstance(value, str) else None,
)
def test_extras_and_groups(tmp_path, name, text, extras, groups, added):
    project(tmp_path, {name: text})
    for path in (tmp_path, tmp_path / name):
        assert Planned(path, project_extras=extras, project_groups=groups).packages - Planned(path).packages == added


def test_an_unknown_extra_is_refused(tmp_path):
    with pytest.raises(UsageError, match="has no extra 'plots'") as refused:
        Planned(project(tmp_path, {"pyproject.toml": PYPROJECT}), project_extras=("plots",))
    assert refused.value.hints == ("It has plot-tools, all",)
    with pytest.raises(UsageError, match="none is given"):
        api.plan(api.Options(project_groups=("dev",)))


@pytest.mark.parametrize("beside", [{}, {"pyproject.toml": PYPROJECT}])
def test_a_uv_lock_gives_the_versions(tmp_path, beside):
    lock = UV_LOCK if beside else UV_LOCK.replace("nvidia-cublas-cu12", "torch").replace("12.1.3.1", "2.4.1")
    planned = Planned(project(tmp_path, {"uv.lock": lock, **beside}))
    assert (planned.plan.title, planned.packages) == ("PyTorch 2.4.1", {"timm"})
    assert {(line.name, line.version, line.marker) for line in planned.plan.request.constraints} == {
        ("timm", "1.0.9", None),
        ("numpy", "2.0.2", "(python_full_version < '3.10')"),
        ("numpy", "2.1.0", "(python_full_version >= '3.10')"),
    }


def test_a_poetry_lock_gives_way_to_a_newer_pyproject(tmp_path):
    project(tmp_path, {"poetry.lock": POETRY_LOCK})
    assert (Planned(tmp_path).plan.title, Planned(tmp_path).packages) == ("PyTorch 2.2.2", set())
    planned = Planned(project(tmp_path, {"pyproject.toml": POETRY.replace("^2.1", "~2.5")}))
    assert planned.series == {"torch": "2.5"} and "poetry.lock is out of date" in planned.notes


def test_a_pipfile_lock(tmp_path):
    planned = Planned(
        project(tmp_path, {"Pipfile.lock": json.dumps(PIPFILE_LOCK, indent=4), "Pipfile": SAMPLES["Pipfile"]})
    )
    assert (planned.plan.title, planned.packages) == ("PyTorch 2.1.0", {'tqdm==4.66.1 ; os_name == "posix"'})


def test_a_workspace_member_is_editable(tmp_path):
    root = '[project]\ndependencies = ["client"]\n[tool.uv]\nworkspace.members = ["libs/*"]\n'
    root += "sources.client.workspace = true"
    project(tmp_path, {"pyproject.toml": root, "libs/one/pyproject.toml": '[project]\nname = "client"'})
    (member,) = Planned(tmp_path / "pyproject.toml").plan.request.packages
    assert (member.url, member.editable) == (str(tmp_path / "libs" / "one"), True)


DAMAGEABLE = SAMPLES | {
    "pyproject.toml": PYPROJECT,
    "uv.lock": UV_LOCK,
    "poetry.lock": POETRY_LOCK,
    "Pipfile.lock": json.dumps(PIPFILE_LOCK, indent=1),
    "README.md": "Tested on Python 3.8.\n\n    pip install torch==2.1.0 'tqdm>4'\n    conda create -n a python=3.9",
    "requirements.txt": "torch=2.1\nsklearn>=1\ntqdm 4.1",
    "a.ipynb": notebook("!pip install torch==2.1.0", "import numpy as np\nnp.float").decode(),
    "a.py": '# /// script\n# dependencies = ["torch"]\n# ///\nimport numpy as np\nnp.float',
}


@pytest.mark.lengthy
@pytest.mark.parametrize("name", DAMAGEABLE)
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.floats(0, 1), st.integers(0, 8), st.text("\n\0\"'[]{}=:#$\\*.-1a é", max_size=3))
def test_a_damaged_file_gives_a_plan_or_a_clear_error(tmp_path, name, place, removed, inserted):
    text = DAMAGEABLE[name]
    start = int(place * len(text))
    project(tmp_path, {name: text[:start] + inserted + text[start + removed :]})
    for path in (tmp_path, tmp_path / name):
        with suppress(EnvsmithError):
            assert Planned(path).plan.python


def test_a_private_name_is_not_taken_from_the_main_index(tmp_path):
    command = "FROM a\nRUN pip install --extra-index-url https://a.example/simple ours einops"
    planned = Planned(project(tmp_path, {"Dockerfile": command}) / "Dockerfile")
    assert planned.packages == {"einops"} and "ours is left out" in planned.notes
    settings = '[project]\ndependencies = ["ours"]\n[[tool.uv.index]]\nurl = "https://a.example/simple"'
    project(tmp_path, {"pyproject.toml": settings, "requirements.txt": "torch", "a.py": "import ours"})
    assert Planned(tmp_path).packages == set()
