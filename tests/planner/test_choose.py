"""The choice of a cell, on every platform."""

import re
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.version import Version
from support import machine

from envsmith.matrix.load import load_matrix
from envsmith.model.errors import NoFitError
from envsmith.model.host import Card, Driver
from envsmith.model.request import Request
from envsmith.planner.choose import choose_plan
from envsmith.planner.ranking import rank
from envsmith.util.versions import version_numbers

MATRIX = load_matrix()
SERIES = list(MATRIX.framework.releases)
GPU = Request(device="gpu")


def plan(cli, flags, status=0):
    return cli("plan", "--json", *shlex.split(flags), status=status).json


@pytest.mark.parametrize(
    ("flags", "version", "backend"),
    [
        ("--platform linux-64", "2.22.0", "cpu"),
        ("--platform linux-64 --gpu", "2.22.0", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --cpu", "2.22.0", "cpu"),
        ("--platform linux-64 --card 'GTX 980'", "2.16.2", "cuda"),
        ("--platform linux-64 --card 'Tesla K80' --driver 470", "2.14.1", "cuda"),
        ("--platform linux-64 --card 'RTX 5090'", "2.19.1", "cuda"),
        ("--platform linux-64 --card 'GTX 1070' --driver 440.33", "2.3.4", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --driver 525.60.13", "2.22.0", "cuda"),
        ("--platform wsl --card 'RTX 3080' --driver 527.41", "2.14.1", "cuda"),
        ("--platform linux-64 --card H100 --driver 555.42.02", "2.22.0", "cuda"),
        ("--platform linux-64 --card H100 --driver 550", "2.18.1", "cuda"),
        ("--platform linux-64 --card H100 --driver 535", "2.16.2", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --python 3.9", "2.20.0", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --tensorflow '>=2.15,<2.19'", "2.18.1", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --as-of 2023-10-01", "2.14.0", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --with tensorflow-addons", "2.15.1", "cuda"),
        ("--platform linux-64 --card 'RTX 3080' --with keras==2.13.1", "2.13.1", "cuda"),
        ("--platform linux-64 --card 'Radeon RX 6800'", "2.14.0.600", "rocm"),
        ("--platform linux-64 --card 'RX 6800' --rocm-index https://example.org/rocm", "2.20.0", "rocm"),
        ("--platform linux-aarch64", "2.22.0", "cpu"),
        ("--platform win-64 --card 'RTX 3080'", "2.10.1", "cuda"),
        ("--platform win-64 --card 'RTX 3080' --tensorflow 2.15", "2.15.1", "cpu"),
        ("--platform win-64 --card 'Radeon RX 6800'", "2.10.0", "directml"),
        ("--platform wsl --card 'Intel Arc A770' --tensorflow 1.15", "1.15.8", "directml"),
        ("--platform osx-arm64", "2.19.1", "metal"),
        ("--platform osx-arm64 --tensorflow 2.20", "2.20.0", "cpu"),
        ("--platform osx-64 --gpu", "2.13.1", "metal"),
        ("--platform osx-64", "2.16.2", "cpu"),
    ],
)
def test_the_best_cell(cli, flags, version, backend):
    chosen = plan(cli, flags)
    assert (chosen["frameworks"], chosen["backend"]) == (
        [{"name": "tensorflow", "version": version, "backend": backend}],
        backend,
    )


@pytest.mark.parametrize("card", ["GTX 1070", "V100"])
@pytest.mark.parametrize("series", ["2.20", "2.21", "2.22"])
def test_pascal_and_volta_get_a_cudnn_with_their_kernels(cli, card, series):
    chosen = plan(cli, f"--platform linux-64 --card '{card}' --tensorflow {series}")
    assert Version(chosen["packages"]["nvidia-cudnn-cu12"]) < Version("9.11")
    assert (chosen["cudnn"], chosen["evidence"]) == ("9.10", "cpu-run")


def test_newer_cards_are_not_held_back(cli):
    assert version_numbers(plan(cli, "--platform linux-64 --card 'RTX 3080'")["cudnn"]) > (9, 11)


def test_each_newer_release_has_its_reason(cli):
    rejected = plan(cli, "--platform linux-64 --card H100 --driver 550")["rejected"]
    assert {each["candidate"][:4] for each in rejected} == {"2.19", "2.20", "2.21", "2.22"}
    assert "PTX 8.5" in rejected[0]["why"]
    assert "555.42.02" in rejected[0]["why"]


@pytest.mark.parametrize(
    ("flags", "reason", "ways"),
    [
        (
            "--platform linux-64 --card 3080 --tensorflow 2.3",
            "CUDA 10.1",
            ["--gpu --tensorflow 2.4", "--cpu --tensorflow 2.3"],
        ),
        ("--platform win-64 --card 3080 --tensorflow 2.15", "last release", ["WSL", "--tensorflow 2.10", "--cpu"]),
        ("--platform osx-arm64 --tensorflow 2.20", "tensorflow-metal", ["--tensorflow 2.19", "--cpu"]),
        ("--platform linux-64 --card 3080 --driver 470 --tensorflow 2.22", "525.60.13", ["driver 525.60.13"]),
        ("--platform linux-64 --card 3080 --tensorflow 2.10 --python 3.12", "3.7 to 3.10", ["--python 3.10"]),
        ("--platform linux-64 --card 3080 --tensorflow 2.10 --with numpy==2.1", "numpy<2", ["Without numpy"]),
        ("--platform linux-64 --tensorflow 2.21 --with numpy==2.6.0", "numpy<2.6", ["Without numpy"]),
        ("--platform linux-64 --card 5090 --tensorflow 2.22", "Blackwell", ["conda-forge"]),
        ("", "none was found", ["--cpu", "--card"]),
    ],
)
def test_a_refusal_names_the_cause_and_commands_that_work(cli, flags, reason, ways):
    refusal = plan(cli, f"--gpu {flags}", status=3)
    hints = " ".join(refusal["hints"])
    assert reason in refusal["error"]
    assert all(way in hints for way in ways), hints
    for command in re.findall(r"`envsmith (plan .*?)`", hints):
        cli(*shlex.split(command), status=0)


def test_under_wsl_the_driver_to_update_is_the_windows_one(cli):
    hint = plan(cli, "--gpu --platform wsl --card 3080 --driver 516.94 --tensorflow 2.22", status=3)["hints"][0]
    assert "528.33" in hint
    assert "Windows driver" in hint


def test_no_driver_is_suggested_that_the_card_never_got():
    with pytest.raises(NoFitError) as refusal:
        choose_plan(MATRIX, machine("linux-64", "Tesla K80", driver="470"), GPU.with_release("==2.22.*"))
    assert not any("With driver" in hint for hint in refusal.value.hints)


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("--platform win-64 --card 3080", "TensorFlow 2.10 and Python 3.10 at most"),
        ("--platform win-64 --card 'RX 6800'", "RNN(LSTMCell"),
        ("--platform osx-arm64 --tensorflow 2.11", "optimizers.legacy"),
        ("--platform linux-64 --card 3080 --tensorflow 2.15", "compiles them at the first run"),
        ("--platform linux-64 --card 3080 --tensorflow 2.3", "The GPU is not used"),
        ("--platform linux-64 --card 3080 --card 'GT 710'", "GT 710 is left out"),
        ("--platform linux-64 --card 3080 --tensorflow 2.16.1", "inherits the bounds of its series"),
        ("--platform linux-64 --card 5090", "only documented"),
    ],
)
def test_warnings(cli, flags, warning):
    assert any(warning in each for each in plan(cli, flags)["warnings"])


def test_the_drivers_cache_grows_only_where_it_must_compile():
    host = machine("linux-64", "RTX 3080")
    assert choose_plan(MATRIX, host, GPU.with_release("==2.15.*")).variables == {"CUDA_CACHE_MAXSIZE": str(4 << 30)}
    assert choose_plan(MATRIX, host, GPU).variables == {}


def test_an_old_system_gets_an_old_enough_release():
    assert choose_plan(MATRIX, replace(machine(), glibc="2.17"), Request()).candidate.series == "2.20"
    with pytest.raises(NoFitError, match="AVX"):
        choose_plan(MATRIX, replace(machine(), avx=False), Request())


def test_a_broken_driver_is_the_reason_and_mending_it_the_way():
    host = replace(machine("linux-64", "RTX 3080"), driver=Driver("broken", detail="version mismatch"))
    with pytest.raises(NoFitError, match="version mismatch") as refusal:
        choose_plan(MATRIX, host, GPU)
    assert "With a working driver" in refusal.value.hints[0]


def test_the_systems_rocm_decides_the_build():
    host = replace(machine("linux-64", "Radeon RX 6800"), rocm="5.7.1")
    assert choose_plan(MATRIX, host, GPU).candidate.version == "2.13.0.570"


def test_a_release_newer_than_the_matrix_must_be_forced(cli):
    assert "--untested" in plan(cli, "--tensorflow 2.23", status=2)["hints"][1]
    forced = plan(cli, "--platform linux-64 --card 'GTX 1070' --tensorflow 2.23 --untested")
    assert (forced["frameworks"][0]["version"], forced["evidence"]) == ("2.23.0", "untested")
    assert "nvidia-cudnn-cu12<9.11" in [bound["requirement"] for bound in forced["bounds"]]
    plan(cli, "--platform osx-arm64 --gpu --tensorflow 2.23 --untested", status=3)


@pytest.mark.parametrize(
    ("series", "companion", "expected"),
    [
        ("2.18", "tf-keras", ["tf-keras==2.18.*"]),
        ("2.10", "tensorflow-io", ["tensorflow-io==0.27.*"]),
        ("2.21", "tensorboard-plugin-profile", ["tensorboard==2.21.*", "tensorboard-plugin-profile==2.21.*"]),
        ("2.16", "tensorflow-probability", ["tensorflow-probability==0.24.*", "tf-keras==2.16.*"]),
    ],
)
def test_companions_get_the_matching_version(cli, series, companion, expected):
    bounds = plan(cli, f"--platform linux-64 --tensorflow {series} --with {companion}")["bounds"]
    assert set(expected) <= {bound["requirement"] for bound in bounds}


ARCHITECTURES = [30, 35, 37, 50, 52, 60, 61, 70, 75, 80, 86, 89, 90, 100, 120]
hosts = st.builds(
    lambda platform, architectures, driver: replace(
        machine(platform),
        cards=tuple(Card(f"sm_{each}", compute_capability=f"{each / 10:.1f}") for each in architectures),
        driver=Driver("ok", driver),
    ),
    st.sampled_from(["linux-64", "wsl", "win-64"]),
    st.lists(st.sampled_from(ARCHITECTURES), min_size=1, max_size=2),
    st.sampled_from(["418.39", "460.91", "470", "525.60.13", "535", "550.54.14", "580", None]),
)
requests = st.builds(
    lambda release, **fields: Request(**fields).with_release(release),
    device=st.sampled_from(["gpu", "cpu", None]),
    release=st.sampled_from(["", "", *(f"=={series}.*" for series in SERIES)]),
    python=st.sampled_from(["", "", "==3.7.*", "==3.10.*", "==3.12.*"]),
)


@given(hosts, requests)
def test_a_plan_keeps_to_the_request_and_has_code_for_its_cards(host, request):
    if not (chosen := rank(MATRIX, host, request).plan):
        return
    candidate = chosen.candidate
    assert candidate.version in SpecifierSet(request.release)
    assert chosen.python in SpecifierSet(request.python)
    assert chosen.python in candidate.pythons
    assert request.device in (None, "cpu" if candidate.backend == "cpu" else "gpu")
    for card in chosen.cards if candidate.kernels else ():
        own = [each for each in candidate.kernels.cubins if each // 10 == card.architecture // 10]
        assert min([*own, candidate.kernels.ptx]) <= card.architecture
        assert card.architecture >= 75 or version_numbers(chosen.cudnn) < (9, 11)
        assert card.architecture < 80 or version_numbers(chosen.cuda) >= (11,)


@given(hosts)
def test_a_current_driver_never_costs_a_release(host):
    request = replace(GPU, backend="cuda")
    if old := rank(MATRIX, host, request).plan:
        new = rank(MATRIX, replace(host, driver=Driver("ok")), request).plan
        assert Version(new.candidate.version) >= Version(old.candidate.version)


@given(hosts, requests)
def test_the_order_of_the_cards_changes_nothing(host, request):
    first, second = (rank(MATRIX, replace(host, cards=cards), request).plan for cards in (host.cards, host.cards[::-1]))
    assert (first and (first.candidate, first.packages)) == (second and (second.candidate, second.packages))


def test_the_releases_that_were_not_asked_for_take_one_line(cli):
    plan = cli("plan", "--platform", "linux-64", "--card", "RTX 3090", "--torch", "1.1", status=0).out
    assert plan.count("1.1 was asked for") == 1
