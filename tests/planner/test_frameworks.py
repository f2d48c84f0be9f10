"""PyTorch and JAX in the matrix, alone and beside TensorFlow."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import machine
from trees import Tree, write

from envsmith import api
from envsmith.backends import SUPPORT
from envsmith.backends.cuda import has_cubin
from envsmith.matrix.load import load_matrix
from envsmith.model.request import Request
from envsmith.model.resources import FRAMEWORKS
from envsmith.planner.ranking import rank
from envsmith.planner.table import select
from envsmith.util.versions import version_numbers

MATRIX = load_matrix()
LINUX = ("--platform", "linux-64")


def chosen(cli, *flags):
    plan = cli("plan", "--json", *flags, status=0).json
    return {each["name"]: each["version"] for each in plan["frameworks"]}, plan["backend"], plan["cuda"]


@pytest.mark.parametrize(
    ("flags", "release", "backend", "cuda"),
    [
        (["--torch", "latest", *LINUX, "--card", "RTX 3080"], "2.16.0", "cuda", "13.2"),
        (["--torch", "latest", *LINUX, "--card", "GTX 1070"], "2.7.1", "cuda", "12.6"),
        (["--torch", "latest", *LINUX, "--card", "V100"], "2.10.0", "cuda", "12.8"),
        (["--torch", "latest", *LINUX, "--card", "RTX 3080", "--driver", "535"], "2.10.0", "cuda", "12.8"),
        (["--torch", "latest", *LINUX, "--card", "RTX 3080", "--driver", "470"], "2.0.1", "cuda", "11.7"),
        (["--torch", "latest", *LINUX, "--gpu"], "2.7.1", "cuda", "12.6"),
        (["--torch", "2.14", *LINUX, "--card", "GTX 1070"], "2.14.1", "cuda", "12.6"),
        (["--torch", "2.7", *LINUX, "--card", "RTX 5090"], "2.7.1", "cuda", "12.8"),
        (["--torch", "latest", "--platform", "win-64", "--card", "RTX 3080"], "2.14.1", "cuda", "13.0"),
        (["--torch", "latest", *LINUX, "--card", "Radeon RX 6800"], "2.13.0", "rocm", None),
        (["--torch", "latest", "--platform", "osx-arm64"], "2.16.0", "metal", None),
        (["--torch", "latest", *LINUX], "2.16.0", "cpu", None),
        (["--jax", "latest", *LINUX, "--card", "GTX 1070"], "0.12.1", "cuda", "12.9"),
        (["--jax", "0.4.30", *LINUX], "0.4.30", "cpu", None),
        (["--jax", "latest", "--platform", "win-64", "--card", "RTX 3080"], "0.12.1", "cpu", None),
    ],
)
def test_the_card_and_the_driver_choose(cli, flags, release, backend, cuda):
    assert chosen(cli, *flags) == ({flags[0][2:]: release}, backend, cuda)


def test_jax_on_an_old_card_gets_a_cudnn_with_kernels_for_it():
    plan = api.plan(api.Options(releases={"jax": "latest"}, platform="linux-64", cards=("GTX 1070",)))
    assert plan.cudnn == "9.10" and "nvidia-cudnn-cu12<9.11" in map(str, plan.constraints)


def test_a_pair_shares_its_libraries_or_is_refused_with_the_nearest(cli):
    card = (*LINUX, "--card", "RTX 3080")
    both = chosen(cli, "--tensorflow", "latest", "--torch", "latest", *card)
    assert both == ({"tensorflow": "2.22.0", "torch": "2.10.0"}, "cuda", "12.8")
    refusal = cli("plan", "--tensorflow", "2.22", "--torch", "2.16", *card, status=3).err
    assert "needs CUDA 12.5, and PyTorch 2.16.0 CUDA 13.2" in refusal
    assert "--tensorflow 2.22 --torch 2.10`" in refusal
    assert (
        "pins cuDNN 9.5"
        in cli("plan", "--tensorflow", "2.22", "--torch", "2.7", "--driver", "535", *card, status=3).err
    )
    assert "numpy" in cli("plan", "--tensorflow", "2.15", "--jax", "0.10", "--cpu", status=3).err


@given(
    st.sets(st.sampled_from(FRAMEWORKS), min_size=1),
    st.sampled_from(["GTX 980", "GTX 1070", "V100", "T4", "RTX 3080", "RTX 4090", "H100", "RTX 5090"]),
    st.sampled_from([None, "470", "535", "570", "580"]),
    st.sampled_from(["linux-64", "wsl", "win-64"]),
)
def test_whatever_is_chosen_runs_there_and_shares_one_cuda(names, card, driver, platform):
    host = machine(platform, card, driver=driver)
    plan = rank(MATRIX, host, Request(device="gpu", backend="cuda").with_releases(dict.fromkeys(names, ""))).plan
    for each in plan.candidates if plan else ():
        assert not SUPPORT[each.backend](MATRIX.of(each.framework), host, plan.cards).problems(each)
        assert each.kernels.ptx or has_cubin(each.kernels.cubins, host.cards[0].architecture)
        assert plan.python in each.pythons
        if not each.stack.opens:  # it holds its own CUDA
            continue
        assert version_numbers(plan.cuda)[0] == version_numbers(each.stack.cuda)[0]
        assert (
            version_numbers(plan.cudnn) >= version_numbers(each.cudnn)
            and version_numbers(plan.cudnn)[0] == version_numbers(each.cudnn)[0]
        )


@pytest.mark.parametrize(
    ("lines", "flags", "expected"),
    [
        ("torch==2.5.1+cu121\ntorchvision\ntensorboard", [], {"torch": "2.5.1"}),
        ("jax[cuda12]==0.6.2", [], {"jax": "0.6.2"}),
        ("pandas", ["--with", "torch"], {"torch": "2.16.0"}),
        ("keras\ntorch", [], {"tensorflow": "2.22.0", "torch": "2.10.0"}),
        ("tensorflow==2.10.1\ntorch==1.13.1", [], {"tensorflow": "2.10.1", "torch": "1.13.1"}),
    ],
)
def test_a_files_lines_name_the_frameworks(cli, tmp_path, lines, flags, expected):
    path = write(tmp_path / "requirements.txt", lines)
    assert chosen(cli, "-f", path, *LINUX, "--card", "RTX 3080", *flags)[:2] == (expected, "cuda")


def findings(cli, source, *machine_flags):
    return {each["id"]: each for each in cli("doctor", source, "--json", *machine_flags).json["findings"]}


def test_doctor_knows_which_cards_and_drivers_a_torch_runs_on(cli, tmp_path):
    tree = Tree(tmp_path / "env", "3.12.1").pip("torch", "2.16.0").pip("nvidia-cudnn-cu13", "9.28.1.4")
    assert findings(cli, tree.path) == findings(cli, tree.path, "--card", "RTX 3080") == {}
    (finding,) = findings(cli, tree.path, "--card", "GTX 1070").values()
    assert (finding["cause"], finding["severity"]) == ("gpu-unsupported", "error")
    assert "--torch 2.14" in findings(cli, tree.path, "--card", "RTX 3080", "--driver", "535")["driver-too-old"]["fix"]


def test_doctor_judges_each_framework(cli, tmp_path):
    tree = Tree(tmp_path / "env").tensorflow("2.10.1", cuda=False).pip("torch", "2.1.2").pip("numpy", "2.0.0")
    tree.pip("torchvision", "0.20.1")
    assert findings(cli, tree.path).keys() == {"ceiling-numpy", "ceiling-numpy-torch", "companion-torchvision"}
    jax = Tree(tmp_path / "jax").pip("jax", "0.6.2", "jaxlib==0.6.2").pip("jaxlib", "0.6.0")
    assert findings(cli, jax.path).keys() == {"unmet-jaxlib"}
    assert findings(cli, jax.path, "--card", "RTX 3080")["cpu-only-build"]["severity"] == "warning"


def test_doctor_notices_the_cpu_build_that_pip_gives_on_windows(cli, tmp_path):
    listing = write(tmp_path / "requirements.txt", "torch==2.7.1")
    assert "--gpu" in findings(cli, listing, "--platform", "win-64", "--card", "RTX 3080")["cpu-only-build"]["fix"]


@pytest.mark.parametrize("name", ["torch", "jax"])
def test_the_newest_release_and_each_cuda_generation_ran(name):
    cells = select(MATRIX.of(name), Request().only(name), ["linux-64"])
    ran = [cell for cell in cells if cell.level == "cpu-run"]
    assert {cell.backend for cell in ran if cell.version == cells[0].version} == {"cuda", "cpu"}
    available = [cell for cell in cells if not cell.evidence or cell.evidence.how != "not available"]
    majors = [{version_numbers(cell.stack.cuda)[0] for cell in group if cell.stack} for group in (ran, available)]
    assert majors[0] == majors[1]
    assert {cell.level for cell in cells if cell.build.provider == "index"} <= {"documented"}


@pytest.mark.parametrize(
    ("lines", "card", "expected"),
    [
        ("torch", ["GTX 1070"], {"no-kernels"}),
        ("torch==2.8.0+cu128", ["GTX 1070"], {"no-kernels"}),
        ("torch==2.8.0+cu128", ["V100"], set()),
        ("tensorflow[and-cuda]==2.19.0\ntorch==2.5.1", ["RTX 3080"], {"frameworks-clash"}),
        ("jax==0.6.2\njaxlib==0.6.2\njax-cuda12-plugin==0.6.0", ["RTX 3080"], {"companion-jax-cuda12-plugin"}),
        ("jax==0.4.23\njaxlib==0.4.23+cuda12.cudnn89\nnumpy==1.22.0", ["RTX 3080"], set()),
        ("dependencies: [pytorch=2.4, pytorch-cuda=11.8]", ["RTX 3080", "--driver", "470"], set()),
        ("dependencies: [pytorch=2.4, cpuonly]", ["RTX 3080", "--driver", "470"], set()),
        ("dependencies: [pytorch=2.1.2=py3.10_cuda11.8_cudnn8_0]", ["RTX 3080", "--platform", "win-64"], set()),
    ],
)
def test_doctor_on_files_that_people_have(cli, tmp_path, lines, card, expected):
    assert findings(cli, write(tmp_path / "file", lines), "--card", *card).keys() == expected


def test_a_freeze_from_pytorchs_index_leaves_the_build_to_the_matrix(tmp_path):
    freeze = write(tmp_path / "freeze.txt", "torch==2.1.0+cu118\ntorchvision==0.16.0+cu118")
    plan = api.plan(api.Options(file=freeze, platform="linux-64", cards=("RTX 3080",)))
    assert [entry.spec for entry in plan.request.packages] == ["torchvision==0.16.0"]


def test_a_gpu_that_goes_unused_is_mentioned_and_a_newer_release_can_be_forced(cli):
    assert "GPU is not used" in cli("plan", "--jax", "latest", "--platform", "osx-arm64", status=0).err
    assert chosen(cli, "--torch", "2.17", "--untested", *LINUX)[0] == {"torch": "2.17.0"}
