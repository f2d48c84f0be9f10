"""Which frameworks a request gets, and which of them use the GPU."""

import re

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st
from trees import Tree, write

from envsmith import api
from envsmith.util.versions import disjoint

AMPERE = ("--platform", "linux-64", "--card", "RTX 3090", "--driver", "570")
WINDOWS = ("--platform", "win-64", "--card", "RTX 3080")
FREEZE = "astunparse==1.6.3\ngast==0.4.0\ntermcolor==2.3.0\nwrapt==1.14.1\n"


@pytest.fixture
def backends(cli, tmp_path):
    def plan(lines, *flags):
        result = cli("plan", "--json", "-f", write(tmp_path / "packages", lines), *flags, status=0)
        return {framework["name"]: framework.get("backend") for framework in result.json["frameworks"]}

    return plan


def requested(tmp_path, lines, **options):
    file = write(tmp_path / "packages", lines)
    plan = api.plan(api.Options(file=file, platform="linux-64", **options))
    return [entry.spec for entry in plan.request.packages]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("transformers\naccelerate\npeft", {"torch"}),
        ("transformers\ndatasets", {"torch"}),
        ("transformers[tf]", {"tensorflow"}),
        ("transformers[flax]", {"jax"}),
        ("transformers\ntensorflow", {"tensorflow"}),
        ("torchvision\ntensorboard\ntensorboardX", {"torch"}),
        ("dependencies: [python=3.11, pytorch-lightning]", {"torch"}),
        ("flax\ntensorflow-probability", {"jax"}),
        ("tensorflow-probability", {"tensorflow"}),
        ("tensorflow\nsentence-transformers", {"tensorflow", "torch"}),
        ("jax\ntensorflow", {"jax", "tensorflow"}),
        (FREEZE + "tensorflow==2.12.1\njax==0.4.30", {"tensorflow"}),  # its own dependency
        ("torch; sys_platform == 'win32'\njax", {"jax"}),
        ("dependencies: [jax, keras]\nvariables: {KERAS_BACKEND: jax}", {"jax"}),
    ],
)
def test_the_framework_is_the_one_that_is_named_or_needed(backends, lines, expected):
    assert backends(lines, *AMPERE).keys() == expected


def test_the_plan_says_when_tensorflow_is_only_the_default(cli):
    assert "TensorFlow is the default" in cli("plan", "--with", "pandas", status=0).err
    assert "TensorFlow is the default" in cli("plan", "--json", status=0).json["assumptions"][-1]
    assert "default" not in cli("plan", "--with", "tensorflow", status=0).err


@pytest.mark.parametrize(
    ("lines", "release"),
    [
        ("dependencies: [pytorch=0.4, torchvision]", "PyTorch 0.4"),
        ("torch==0.4.1\nkeras", "PyTorch 0.4.1"),
        ("jax==0.2.12\nflax", "JAX 0.2.12"),
        ("tensorflow==1.2.1", "TensorFlow 1.2.1"),
    ],
)
def test_a_release_outside_the_matrix_is_refused_with_releases_that_are_not(cli, tmp_path, lines, release):
    file = write(tmp_path / "packages", lines)
    refusal = cli("plan", "-f", file, "--platform", "linux-64", status=2).err
    assert f"{release} is outside the matrix" in refusal
    nearest, flag = re.search(r"The nearest are (.*)\. Give one with (--\w+)", refusal).groups()
    for version in nearest.split(", "):
        cli("plan", "-f", file, "--platform", "linux-64", flag, version, status=0)


@pytest.mark.parametrize(
    ("lines", "flags", "expected"),
    [
        ("jax[cuda12]\nflax\ntensorflow-cpu", AMPERE, {"jax": "cuda", "tensorflow": "cpu"}),
        ("jax\ntensorflow-cpu", (*AMPERE, "--gpu"), {"jax": "cuda", "tensorflow": "cpu"}),
        ("tensorflow-cpu", (*AMPERE, "--gpu"), {"tensorflow": "cuda"}),
        ("tensorflow\ntorch==2.7.0+cu128", AMPERE, {"torch": "cuda", "tensorflow": "cuda"}),
        ("tensorflow==2.15.1\ntorch==2.7.0+cu128", AMPERE, {"torch": "cuda", "tensorflow": "cpu"}),
        ("tensorflow==2.15.1\njax", AMPERE, {"jax": "cuda", "tensorflow": "cpu"}),
        ("tensorflow[and-cuda]==2.15.1\njax", AMPERE, {"tensorflow": "cuda", "jax": "cpu"}),
        ("tensorflow==2.10.1\ntorch", WINDOWS, {"tensorflow": "cuda", "torch": "cpu"}),
        ("tensorflow\ntorch", WINDOWS, {"torch": "cuda", "tensorflow": "cpu"}),
        ("jax\ntorch", WINDOWS, {"torch": "cuda", "jax": "cpu"}),
        ("dependencies: [pytorch, cpuonly]", AMPERE, {"torch": "cpu"}),
        ("torch==2.7.0+cpu\njax", WINDOWS, {"torch": "cpu", "jax": "cpu"}),
        ("jax[cuda12]\ntensorflow", (*AMPERE, "--cpu"), {"jax": "cpu", "tensorflow": "cpu"}),
    ],
)
def test_each_framework_has_its_own_back_end(backends, lines, flags, expected):
    assert backends(lines, *flags) == expected


def test_the_plan_says_which_framework_lost_the_gpu(cli, tmp_path):
    file = write(tmp_path / "packages", "tensorflow==2.15.1\njax")
    assert "JAX gets the GPU, and TensorFlow runs on the CPU" in cli("plan", "-f", file, *AMPERE).err


def test_a_frameworks_own_builds_decide_which_cards_are_too_old(cli):
    cards = ("--card", "RTX 5090", "--card", "GT 710")
    plan = cli("plan", "--json", "--torch", "latest", "--platform", "win-64", *cards).json
    assert (plan["backend"], plan["cards"]) == ("cuda", ["GeForce RTX 5090"])


@pytest.mark.parametrize(
    ("framework", "line"),
    [
        ("tensorflow==2.13.0", "tensorboardx==2.6.2"),
        ("tensorflow==2.13.0", "keras-preprocessing==1.1.2"),
        ("tensorflow==1.15.5", "keras==2.2.4"),
        ("tensorflow==2.13.0", "tzdata==2023.3"),
    ],
)
def test_a_freeze_keeps_what_the_framework_does_not_bring(tmp_path, framework, line):
    assert line in requested(tmp_path, f"{FREEZE.replace('gast==0.4.0', 'idna==3.4')}{framework}\n{line}")


def test_doctor_reads_a_dependency_with_extra_in_its_name(cli, tmp_path):
    tree = Tree(tmp_path / "env").tensorflow("2.10.1", cuda=False)
    tree.pip("tool", "1.0", "pydantic-extra-types>=2", "absent; extra == 'more'").pip("pydantic-extra-types", "1.0")
    findings = str(cli("doctor", tree.path, "--json").json["findings"])
    assert "pydantic-extra-types>=2" in findings and "absent" not in findings


LINES = {
    "tensorflow": ["tensorflow", "tensorflow-cpu", "tensorflow==2.15.1", "tensorflow[and-cuda]", "tensorflow-hub"],
    "torch": ["torch", "torch==2.4.1", "torch==2.7.0+cu128", "timm"],
    "jax": ["jax", "jax[cuda12]", "jax[cpu]", "flax"],
}


@given(
    st.fixed_dictionaries({}, optional={name: st.sampled_from(lines) for name, lines in LINES.items()}).filter(bool),
    st.sampled_from(["linux-64", "win-64"]),
    st.sampled_from(["GTX 1070", "RTX 3080", "RTX 5090"]),
)
def test_no_framework_is_added_and_a_cpu_line_holds_for_its_own(lines, platform, card):
    try:
        plan = api.plan(api.Options(extras=tuple(lines.values()), platform=platform, cards=(card,)))
    except api.NoFitError:
        reject()
    assert plan.backends.keys() <= lines.keys()
    assert len(set(plan.backends.values()) - {"cpu"}) <= 1
    assert all(plan.backends.get(name, "cpu") == "cpu" for name, line in lines.items() if "cpu" in line)
    assert plan.candidate.backend != "cpu" or set(plan.backends.values()) == {"cpu"}


def test_an_earlier_patch_release_is_taken_where_the_last_conflicts(tmp_path):
    file = write(tmp_path / "packages", "tensorflow-cpu==2.15.1\njax")
    plan = api.plan(api.Options(file=file, platform="linux-64"))
    ranges = ",".join(constraint.specifier for constraint in plan.declared if constraint.name == "ml-dtypes")
    assert plan.packages["jaxlib"] < "0.4.36" and not disjoint(ranges, "")
