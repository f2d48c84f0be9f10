"""PyTorch 1: the build that each card and file gets, its companions and its bounds."""

import struct
import sys

import pytest
from mirror import Mirror, point_at
from trees import Tree, library, write

from envsmith import api
from envsmith.binaries.fatbin import CUBIN, ENTRY, ENTRY_SIZE, SIGNATURE
from envsmith.matrix.load import load_matrix
from envsmith.prefix.linkage import framework_kernels
from envsmith.probes.installation import read_build

LINUX = ("--platform", "linux-64")
RTX_3090 = (*LINUX, "--card", "RTX 3090")


def plan_for(tmp_path, text, card="RTX 3090"):
    path = write(tmp_path / ("environment.yml" if text.startswith("dependencies") else "requirements.txt"), text)
    return api.plan(api.Options(file=path, platform="linux-64", cards=(card,)))


def bounds(plan):
    return set(map(str, plan.constraints))


@pytest.mark.parametrize(
    ("text", "card", "label"),
    [
        ("torch==1.0.1", "GTX 1070", "1.0.1 (CUDA)"),
        ("torch==1.1.0", "RTX 2080", "1.1.0 (CPU)"),
        ("torch==1.4.0", "RTX 2080", "1.4.0 (CUDA)"),
        ("torch==1.11.0", "Tesla K40", "1.11.0 (CPU)"),  # only its cuBLAS has kernels for this card
        ("torch==1.11.0", "V100", "1.11.0 (CUDA)"),
        ("torch==1.7.1", "A100", "1.7.1 (CUDA 11.0 from PyTorch's index)"),
        ("torch==1.11.0", "RTX 3090", "1.11.0 (CUDA from conda-forge)"),
        ("torch==1.11.0", "H100", "1.11.0 (CUDA from conda-forge)"),
        ("torch==1.12.1", "H100", "1.12.1 (CPU)"),
        ("torch==1.13.1", "RTX 3090", "1.13.1 (CUDA)"),
        ("torch==1.11.0+cu113\ntorchvision==0.12.0+cu113", "RTX 3090", "1.11.0 (CUDA 11.3 from PyTorch's index)"),
        ("torch==1.11.0+cu102", "RTX 3090", "1.11.0 (CUDA from conda-forge)"),
        ("torch==1.11.0+cpu", "RTX 3090", "1.11.0 (CPU)"),
        ("torch==1.11.0\ntorchaudio", "RTX 3090", "1.11.0 (CUDA 11.3 from PyTorch's index)"),
        ("torch==1.11.0\ntorchtext==0.6.0", "RTX 3090", "1.11.0 (CUDA from conda-forge)"),
        ("torch==1.9.*\ntorchvision==0.10.0", "V100", "1.9.0 (CUDA)"),
        ("torch==1.7.1\nsetuptools==65.5.0", "V100", "1.7.1 (CUDA)"),
        ("dependencies: [pytorch=1.0.0, torchvision=0.2.1, cuda90]", "V100", "1.0.0 (CUDA)"),
        ("dependencies: [pytorch-cpu=1.1.0, torchvision-cpu=0.3.0]", "V100", "1.1.0 (CPU)"),
        ("dependencies: [pytorch=1.9.1, cudatoolkit=11.1]", "RTX 3090", "1.9.1 (CUDA 11.1 from conda-forge)"),
        ("dependencies: [pytorch=1.11, torchvision]", "RTX 3090", "1.11.0 (CUDA from conda-forge)"),
        ("dependencies: [pytorch=1.12.1, cudatoolkit=11.6]", "RTX 3090", "1.12.1 (CUDA 11.6 from PyTorch's index)"),
    ],
)
def test_the_card_and_the_file_choose_the_build(tmp_path, text, card, label):
    plan = plan_for(tmp_path, text, card)
    assert (list(plan.backends), plan.label) == (["torch"], label)


def test_a_release_without_kernels_names_the_nearest_with_them_although_torchvision_is_pinned(tmp_path):
    plan = plan_for(tmp_path, "torch==1.1.0\ntorchvision==0.3.0")
    assert plan.label == "1.1.0 (CPU)"
    assert "no kernels" in plan.warnings[0] and "--torch 1.7" in plan.warnings[0]


@pytest.mark.parametrize(("card", "warned"), [("RTX 3090", False), ("RTX 4090", True)])
def test_a_card_that_is_newer_than_the_builds_nvrtc_gets_a_warning(tmp_path, card, warned):
    assert any("TorchScript" in text for text in plan_for(tmp_path, "torch==1.12.1", card).warnings) == warned


def test_conda_forges_build_takes_compiled_companions_from_conda_forge(tmp_path):
    plan = plan_for(tmp_path, "torch==1.10.2\ntorchtext==0.6.0")
    assert [spec for spec in plan.conda if spec.startswith("torch")] == ["torchvision * *cuda*"]
    assert "torchvision" not in plan.wheels


def test_an_optional_bound_gives_way_to_the_users_line_and_a_needed_one_does_not(cli, tmp_path):
    assert {"pillow<10", "numpy<1.24"} <= bounds(plan_for(tmp_path, "torch==1.8.1\npillow"))
    assert {"pillow<10", "numpy<1.24"} & bounds(plan_for(tmp_path, "torch==1.8.1\npillow==10.1.0")) == {"numpy<1.24"}
    assert "PILLOW_VERSION" in cli("plan", *LINUX, "--torch", "1.2", "--with", "pillow==9.5.0", status=3).err


@pytest.mark.parametrize("from_conda", [True, False])
def test_a_new_mkl_breaks_only_condas_build(cli, tmp_path, from_conda):
    tree = Tree(tmp_path / "env").conda("mkl", "2024.2.2").pip("numpy", "1.23.5")
    if from_conda:
        tree.conda("pytorch", "1.12.1", "py3.10_cpu_0", distribution="torch")
    else:
        tree.pip("torch", "1.12.1")
    findings = cli("doctor", tree.path, *LINUX, "--json").json["findings"]
    assert ("ceiling-mkl" in [finding["id"] for finding in findings]) == from_conda


@pytest.mark.lengthy
@pytest.mark.skipif(sys.platform != "linux", reason="it compiles an ELF library")
def test_the_libraries_that_a_build_does_not_ask_for_are_linked_into_it(tmp_path):
    write(tmp_path / "torch" / "version.py", "__version__ = '1.2.0'\ncuda = '10.0.130'")
    library(cublas := tmp_path / "libcublas.so.10.0")
    library(tmp_path / "torch" / "lib" / "libtorch.so", "", cublas)
    build = read_build(str(tmp_path / "torch"))
    assert build["versions"]["cublas"] == "10.0"
    assert {"cublas", "cudnn"} & set(build["static"]) == {"cudnn"}


@pytest.mark.lengthy
@pytest.mark.skipif(sys.platform != "linux", reason="it compiles an ELF library")
@pytest.mark.parametrize(("static", "cubins"), [(True, (37, 70)), (False, (35, 70))])
def test_the_kernels_of_libraries_that_are_linked_in_do_not_count(tmp_path, static, cubins):
    def fatbin(*architectures):
        entries = b"".join(struct.pack(ENTRY, CUBIN, ENTRY_SIZE, 0, 0, 0, number) for number in architectures)
        return SIGNATURE + struct.pack("<Q", len(entries)) + entries

    library(cudnn := tmp_path / "libcudnn.so.7")
    code = library(path := tmp_path / "libtorch_cuda.so", "", *([] if static else [cudnn]))
    write(path, code + fatbin(37, 70) + fatbin(35, 70) * 3)
    assert framework_kernels(load_matrix().of("torch"), [path]).cubins == cubins


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """The default index and conda-forge, with PyTorch's index under /whl."""
    with Mirror(tmp_path / "served") as served:
        served.add_conda("python", "3.9.99", {"bin/python": ""})
        served.add_conda("pip", "25.0", {"share/pip.txt": ""})
        for name, version in [("numpy", "1.23.5"), ("torch", "1.11.0"), ("torchvision", "0.12.0")]:
            served.add(name, version)
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(tmp_path)
        yield served


@pytest.mark.lengthy
def test_a_local_version_is_locked_from_pytorchs_index(cli, mirror, tmp_path):
    with Mirror(mirror.folder / "whl" / "cu113") as theirs:
        theirs.add("torch", "1.11.0+cu113")
        theirs.add("torchvision", "0.12.0+cu113", "torch==1.11.0")
        theirs.add("torchaudio", "0.11.0+cu113", "torch==1.11.0")
    mirror.add("torchaudio", "0.11.0", "torch==1.11.0")
    write(tmp_path / "requirements.txt", "torch==1.11.0+cu113\ntorchvision==0.12.0+cu113\ntorchaudio==0.11.0")
    cli("lock", *RTX_3090, "--python", "3.9", "-f", "requirements.txt", "--torch-index", f"{mirror.url}/whl", status=0)
    locked = api.read_lock(tmp_path / "conda-lock.yml").of("linux-64", "pip")
    assert {package.name: package.version for package in locked} == {
        "torch": "1.11.0+cu113",
        "torchvision": "0.12.0+cu113",
        "torchaudio": "0.11.0+cu113",
        "numpy": "1.23.5",
    }


def test_metadata_that_was_edited_before_the_upload_is_no_damage(cli, tmp_path):
    tree = Tree(tmp_path / "env").pip("numpy", "1.23.5").pip("torch", "1.11.0")
    with (tree.site / "torch-1.11.0.dist-info" / "METADATA").open("a") as metadata:
        metadata.write("Summary: edited\n")
    assert cli("doctor", tree.path, *LINUX, "--json").json["findings"] == []


@pytest.mark.parametrize(
    ("lines", "mismatched"),
    [
        ("torch==1.0.0\ntorchvision==0.2.1", False),
        ("torch==1.9.*\ntorchvision==0.10.0", False),
        ("torch==1.9.1\ntorchvision==0.10.0", True),
    ],
)
def test_doctor_knows_which_torchvision_each_release_takes(cli, tmp_path, lines, mismatched):
    findings = cli("doctor", write(tmp_path / "requirements.txt", lines), *LINUX, "--json").json["findings"]
    assert ("companion-torchvision" in [finding["id"] for finding in findings]) == mismatched


@pytest.mark.lengthy
def test_a_compiled_companion_that_a_package_brings_as_a_wheel_is_refused_beside_condas_build(cli, mirror):
    mirror.add_conda("pytorch", "1.11.0", {"share/torch.txt": ""}, "python", index={"build": "cuda112py39_0"})
    mirror.add_conda("cudatoolkit", "11.8.0", {"share/cuda.txt": ""})
    mirror.add_conda("cudnn", "8.9.7", {"share/cudnn.txt": ""})
    mirror.add("speech", "1.0", "torchaudio")
    wheel = mirror.add("torchaudio", "0.11.0")
    compiled = wheel.rename(str(wheel).replace("-any", "-manylinux1_x86_64"))
    write(wheel.parent / "index.html", f'<a href="{compiled.name}">{compiled.name}</a>')
    cli("lock", *RTX_3090, "--torch", "1.11", status=0)
    assert (
        "--with torchaudio" in cli("lock", *RTX_3090, "--torch", "1.11", "--with", "speech", "--replace", status=3).err
    )


@pytest.mark.lengthy
@pytest.mark.skipif(sys.platform != "linux", reason="it compiles an ELF library")
@pytest.mark.parametrize(("lost_bytes", "expected"), [(0, []), (100, ["damaged-files"])])
def test_a_library_that_was_stripped_before_the_upload_is_no_damage(cli, tmp_path, lost_bytes, expected):
    code, name = library(tmp_path / "libtorch_cpu.so"), "torch/lib/libtorch_cpu.so"
    tree = Tree(tmp_path / "env", "3.9.1").pip("numpy", "1.23.5").pip("torch", "1.9.1", files={name: code * 5})
    write(tree.site / name, code[: len(code) - lost_bytes])
    assert [finding["id"] for finding in cli("doctor", tree.path, *LINUX, "--json").json["findings"]] == expected
