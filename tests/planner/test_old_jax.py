"""JAX before 0.4.30: its jaxlib, its CUDA builds, and the libraries of its time."""

import sys

import pytest
from mirror import Mirror, point_at
from trees import Tree, write

from envsmith import api
from envsmith.model.errors import NoFitError
from envsmith.probes.jax import Probe

RELEASES_PAGE = "https://storage.googleapis.com/jax-releases/jax_cuda_releases.html"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")


@pytest.fixture
def plan(tmp_path):
    def for_lines(lines, *cards, platform="linux-64", **options):
        file = write(tmp_path / "packages", lines)
        return api.plan(api.Options(file=file, platform=platform, cards=cards, cpu=not cards, **options))

    return for_lines


@pytest.mark.parametrize(
    ("lines", "jax", "jaxlib"),
    [
        ("jax==0.4.26", "0.4.26", "jaxlib==0.4.26"),
        ("jaxlib==0.4.23", "0.4.23", "jaxlib==0.4.23"),
        ("jax>0.4.1,<0.4.20", "0.4.19", "jaxlib==0.4.19"),
        ("jax==0.4.14", "0.4.14", "jaxlib==0.4.13"),
        ("jax==0.4.37", "0.4.37", "jaxlib==0.4.36"),
        ("jax==0.4.16", "0.4.16", "jaxlib >=0.4.14,<=0.4.16 cpu*"),
        ("jax==0.3.25", "0.3.25", "jaxlib >=0.3.22,<=0.3.25 cpu*"),
        ("jaxlib==0.3.15\njax==0.3.17", "0.3.17", "jaxlib >=0.3.14,<=0.3.17 cpu*"),
        ("dependencies: [jaxlib=0.3.20, jax=0.3.21]", "0.3.21", "jaxlib >=0.3.15,<=0.3.21 cpu*"),
        ("dependencies: [jax=0.4.15]", "0.4.16", "jaxlib >=0.4.14,<=0.4.16 cpu*"),
        ("jaxlib==0.1.76\njax==0.3.1", "0.3.1", "jaxlib >=0.1.74,<=0.3.1 py*"),
        ("jax>=0.3\njaxlib==0.3.15", "0.3.15", "jaxlib >=0.3.14,<=0.3.15 cpu*"),
    ],
)
def test_a_pin_is_kept_with_a_jaxlib_that_it_accepts(plan, lines, jax, jaxlib):
    chosen = plan(lines)
    assert {*chosen.wheels, *chosen.conda} == {f"jax=={jax}", jaxlib}


@pytest.mark.parametrize(
    ("pin", "platform", "nearest"),
    [("0.4.15", "linux-64", "0.4.16"), ("0.3.25", "win-64", "0.4.13"), ("0.4.8", "linux-aarch64", "0.4.18")],
)
def test_a_release_that_cannot_be_had_moves_to_the_nearest_and_says_so(cli, pin, platform, nearest):
    result = cli("plan", "--jax", pin, "--platform", platform, "--cpu", status=0)
    assert result.out.startswith(f"JAX {nearest},")
    assert f"JAX {pin} cannot be had for this platform, so the nearest, {nearest}, is used" in result.err


@pytest.mark.parametrize(
    ("lines", "release"),
    [
        ("flax==0.6.0", "0.3.23"),
        ("jax>=0.3\nflax==0.7.5\noptax==0.1.5", "0.4.23"),
        ("jax==0.4.20\nflax==0.6.0", "0.4.20"),
        ("jax>=0.4.30\nflax==0.7.5", None),
        ("flax==0.10.0\noptax==0.1.5", None),
        ("jax\ntensorflow-probability==0.19.0", None),
    ],
)
def test_a_pinned_old_library_sets_a_release_that_is_left_open(plan, lines, release):
    assert plan(lines).candidate.version == (release or plan("jax").candidate.version)


def test_an_old_release_is_not_chosen_for_an_old_driver(plan):
    assert plan("jax", "RTX 3090", driver="470").candidate.series == plan("jax").candidate.series


@pytest.mark.parametrize(
    ("lines", "cuda", "needed"),
    [
        (f"-f {RELEASES_PAGE}\njax==0.3.25\njaxlib==0.3.25+cuda11.cudnn82", "11.8", "jaxlib >=0.3.22,<=0.3.25 cuda11*"),
        (f"jax[cuda]==0.4.8\n--find-links={RELEASES_PAGE}", "11.8", "nvidia-cuda-nvcc-cu11==11.8.89"),
        (f"-f {RELEASES_PAGE}\njax[cuda12_pip]==0.4.23", "12.3", "nvidia-cudnn-cu12==8.9.7.29"),
        ("jax[cuda12]==0.4.29", "12.3", "jax-cuda12-plugin==0.4.29"),
        ("jax[cuda12]==0.4.37", "12.3", "jax-cuda12-plugin[with-cuda]==0.4.36"),
    ],
)
def test_a_files_cuda_build_gets_one_from_the_default_indexes(plan, lines, cuda, needed):
    chosen = plan(lines, "RTX 3090")
    assert needed in (*chosen.wheels, *chosen.conda)
    assert (chosen.candidate.stack.cuda, chosen.address_options) == (cuda, ())


@pytest.mark.parametrize(
    ("pin", "card", "why"), [("0.3.4", "RTX 3090", "start at 0.3.10"), ("0.4.26", "RTX 5090", "no kernels")]
)
def test_without_a_cuda_build_it_stays_on_the_cpu_and_says_why(plan, pin, card, why):
    chosen = plan(f"jax=={pin}", card)
    assert (chosen.candidate.version, chosen.candidate.backend) == (pin, "cpu")
    assert why in chosen.warnings[0]


def test_a_venv_cannot_hold_condas_jaxlib(plan):
    with pytest.raises(NoFitError, match="which a venv cannot hold"):
        plan("jax==0.3.25", venv=True)


def test_python_goes_back_as_far_as_a_pinned_numpy_needs(plan):
    chosen = plan("jax==0.4.26\nnumpy==1.24.3\ntensorflow-cpu==2.16.1", "RTX 3090")
    assert (chosen.backends, chosen.python) == ({"jax": "cuda", "tensorflow": "cpu"}, "3.11")


def test_a_jax_before_the_matrix_still_gets_no_newer_jaxlib(plan):
    chosen = plan("tensorflow-cpu==2.8.0\njax==0.2.27")
    assert "jaxlib<=0.2.27" in [package.spec for package in chosen.request.packages]


@pytest.mark.parametrize(
    ("jax", "jaxlib", "other", "summary"),
    [
        ("0.4.26", "0.4.38", ("numpy", "1.26.4"), "JAX 0.4.26 needs jaxlib>=0.4.20,<=0.4.26, but you have 0.4.38"),
        ("0.3.25", "0.3.15", ("numpy", "1.23.5"), "JAX 0.3.25 needs jaxlib>=0.3.22,<=0.3.25, but you have 0.3.15"),
        ("0.4.23", "0.4.23", ("numpy", "2.0.2"), "numpy 2.0.2 does not work with JAX 0.4.23"),
        ("0.4.13", "0.4.13", ("scipy", "1.13.1"), "scipy 1.13.1 does not work with JAX 0.4.13"),
        ("0.3.17", "0.3.15", ("flax", "0.6.1", "jax>=0.3.16"), None),
    ],
)
def test_doctor_finds_what_an_old_jax_refuses(cli, tmp_path, jax, jaxlib, other, summary):
    tree = Tree(tmp_path / "env").pip("jax", jax).pip("jaxlib", jaxlib).pip(*other)
    findings = cli("doctor", tree.path, "--json").json["findings"]
    assert [finding["summary"].partition(":")[0] for finding in findings] == ([summary] if summary else [])


@pytest.mark.parametrize(
    ("lines", "severities"),
    [
        ("jax==0.4.26", ["warning"]),
        ("jax==0.3.25\njaxlib==0.4.20", ["error"]),
        ("jax==0.4.26\njaxlib==0.4.23", []),
        ("jax==0.6.2", []),
    ],
)
def test_doctor_finds_a_file_that_gets_the_wrong_jaxlib(cli, tmp_path, lines, severities):
    findings = cli("doctor", write(tmp_path / "requirements.txt", lines), "--json").json["findings"]
    assert [finding["severity"] for finding in findings if finding["id"] == "unmet-jaxlib"] == severities


def test_pips_jax_goes_with_condas_jaxlib_but_pips_jaxlib_overwrites_it(cli, tmp_path):
    tree = Tree(tmp_path / "env").conda("jaxlib", "0.3.15", "cpu_py310_0", distribution="jaxlib").pip("jax", "0.3.17")
    assert cli("doctor", tree.path, "--json").json["findings"] == []
    findings = cli("doctor", tree.pip("jaxlib", "0.3.14").path, "--json").json["findings"]
    assert "pip-over-conda" in [finding["id"] for finding in findings]


def test_doctor_finds_a_wrong_jaxlib_beside_another_framework(cli, tmp_path):
    tree = Tree(tmp_path / "env").tensorflow("2.10.1", cuda=False).pip("jax", "0.4.26").pip("jaxlib", "0.4.38")
    (finding,) = cli("doctor", tree.path, "--json").json["findings"]
    assert finding["evidence"] == ["jax 0.4.26 needs jaxlib>=0.4.20,<=0.4.26, and 0.4.38 is installed"]


@pytest.mark.parametrize(
    ("module", "backend"), [("cuda/_prng.so", "cuda"), ("_cuda_prng.so", "cuda"), ("gpu_prng.py", "cpu")]
)
def test_verify_knows_a_cuda_build_that_has_no_plugin(tmp_path, module, backend):
    for name in ("__init__.py", module):
        write(tmp_path / "jaxlib" / name)
    assert Probe.read_build(str(tmp_path / "jax"))["built_for"] == backend


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """Its channel has one jaxlib. The metadata of flax allows any jax."""
    with Mirror(tmp_path / "mirror") as served:
        served.add_conda("python", "3.10.99", {})
        served.add_conda("pip", "25.0", {})
        served.add_conda("jaxlib", "0.3.15", {}, "python 3.10.*", index={"build": "cpu_py310_0"})
        for version in ("0.3.10", "0.3.15", "0.3.17"):
            served.add("jax", version)
        for version in ("0.5.3", "0.6.1", "0.6.4", "0.7.0"):
            served.add("flax", version, "jax")
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(tmp_path)
        yield served


@on_linux
@pytest.mark.lengthy
@pytest.mark.parametrize(
    ("lines", "jax", "flax"),
    [
        ("jax==0.3.17\nflax", "0.3.17", "0.6.1"),
        ("jax==0.3.17\nflax==0.6.4", "0.3.17", "0.6.4"),
        ("jax==0.3.10\nflax", "0.3.15", "0.5.3"),
    ],
)
def test_a_lock_has_what_the_channel_has_and_a_flax_of_its_time(cli, tmp_path, mirror, lines, jax, flax):
    flags = ("-f", write(tmp_path / "requirements.txt", lines), "--platform", "linux-64", "--card", "RTX 3090")
    result = cli("lock", *flags, status=0)
    locked = {package.name: package.version for package in api.read_lock("conda-lock.yml").packages}
    assert (locked["jax"], locked["jaxlib"], locked["flax"]) == (jax, "0.3.15", flax)
    assert "The GPU is not used: the conda channel has no jaxlib" in result.err
    assert ("so the nearest, 0.3.15, is used" in result.err) == (jax not in lines)
    cli("lock", "--check", status=0)
