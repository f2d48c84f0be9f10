"""Libraries that are tied to CUDA or to a framework, with the real solvers on an index of tiny packages."""

import ast

import pytest
import yaml
from trees import write

from envsmith.matrix.tied import Runtime, tied_libraries, tied_library
from envsmith.model.requirement import requirement_name

CUDA_12 = ("--torch", "2.7.0", "--card", "RTX 3080")
CUDA_13 = ("--torch", "2.11.0", "--card", "RTX 3080")
WITH_CUDNN_8 = ("--torch", "2.3.1", "--card", "RTX 3080")


@pytest.fixture
def mirror(python_mirror):
    mirror = python_mirror
    for torch, vision in {"2.3.1": "0.18.1", "2.7.0": "0.22.0", "2.7.1": "0.22.1", "2.11.0": "0.26.0"}.items():
        mirror.add("torch", torch)
        mirror.add("torchaudio", torch)
        mirror.add("torchvision", vision, f"torch=={torch}")
    releases = {
        "numpy": ["2.1.0"],
        "onnxruntime-gpu": ["1.18.1", "1.26.0", "1.32.0"],
        "cupy-cuda12x": ["13.0.0", "14.0.0"],
        "cupy-cuda13x": ["14.0.0"],
        "transformers": ["5.0.0", "5.27.1"],
    }
    for name, versions in releases.items():
        for version in versions:
            mirror.add(name, version)
    return mirror


@pytest.fixture
def lock(cli, mirror, tmp_path):
    def run(lines, *flags):
        file = write(tmp_path / "requirements.txt", lines)
        result = cli("lock", "-f", file, "--python", "3.12", "--platform", "linux-64", *flags, status=0)
        run.text = " ".join(result.text.split())
        packages = yaml.safe_load((tmp_path / "conda-lock.yml").read_text())["package"]
        return {package["name"]: package["version"] for package in packages}

    return run


def tied(locked):
    return {name: version for name, version in locked.items() if tied_library(name)}


@pytest.mark.parametrize(
    ("line", "flags", "build"),
    [
        ("onnxruntime-gpu", CUDA_12, {"onnxruntime-gpu": "1.26.0"}),
        ("onnxruntime-gpu", CUDA_13, {"onnxruntime-gpu": "1.32.0"}),
        ("onnxruntime-gpu==1.18.1", CUDA_12, {"onnxruntime-gpu": "1.26.0"}),
        ("onnxruntime-gpu==1.18.1", ("--torch", "2.7.0", "--cpu"), {"onnxruntime-gpu": "1.18.1"}),
        ("cupy==13.0.0", CUDA_12, {"cupy-cuda12x": "13.0.0"}),
        ("cupy-cuda12x==13.0.0", CUDA_13, {"cupy-cuda13x": "14.0.0"}),
        ("transformers", ("--torch", "2.3.1", "--cpu"), {"transformers": "5.0.0"}),
        ("transformers", ("--torch", "2.7.0", "--cpu"), {"transformers": "5.27.1"}),
    ],
)
def test_a_library_gets_the_build_that_fits(cli, lock, line, flags, build):
    assert tied(lock(line, *flags)) == build
    cli("lock", "--check", status=0)


@pytest.mark.parametrize(
    ("needed", "flags", "build"),
    [
        ("onnxruntime-gpu", CUDA_12, {"onnxruntime-gpu": "1.26.0"}),
        ("cupy-cuda12x", CUDA_13, {"cupy-cuda13x": "14.0.0"}),
        ("transformers", WITH_CUDNN_8, {"transformers": "5.0.0"}),
    ],
)
def test_so_does_one_that_another_package_brings(mirror, lock, needed, flags, build):
    mirror.add("app", "1.0", needed)
    assert tied(lock("app", *flags)) == build
    assert "may not work" not in lock.text


@pytest.mark.parametrize(
    ("line", "flags", "name", "version"),
    [
        ("numpy", (*CUDA_12, "--with", "onnxruntime-gpu==1.32.0"), "onnxruntime-gpu", "1.32.0"),
        ("transformers==5.27.1", WITH_CUDNN_8, "transformers", "5.27.1"),
        ("app", WITH_CUDNN_8, "transformers", "5.27.1"),
    ],
)
def test_a_version_that_is_insisted_on_stays_and_is_named(mirror, lock, line, flags, name, version):
    mirror.add("app", "1.0", "transformers>5.1")
    assert lock(line, *flags)[name] == version
    assert f"{name} {version} is asked for, and may not work" in lock.text


def test_a_cuda_that_a_library_has_no_build_for_is_named(lock):
    lock("onnxruntime-gpu", *WITH_CUDNN_8)
    assert "onnxruntime-gpu cannot use the GPU, since it has no build for CUDA 12.1 with cuDNN 8.9" in lock.text


def test_a_library_that_pins_its_framework_chooses_it(cli, mirror, lock):
    mirror.add("vllm", "0.2.2", "torch>=2")
    mirror.add("vllm", "0.9.0", "torch==2.7.0")
    mirror.add("vllm", "0.21.0", "torch==2.11.0")
    locked = lock("vllm\ntorch<2.8", "--card", "RTX 3080")
    assert (locked["vllm"], locked["torch"]) == ("0.9.0", "2.7.0")
    cli("lock", "--check", status=0)


@pytest.mark.parametrize(
    ("releases", "allowed"),
    [({"tensorflow": "2.20.0"}, "<5"), ({"tensorflow": "2.20.0", "torch": "2.7.0"}, ""), ({"torch": "2.4.1"}, "<5.14")],
)
def test_transformers_follows_pytorch_where_that_is_there(releases, allowed):
    assert tied_library("transformers").build_for(Runtime(releases)).specifier == allowed


@pytest.mark.parametrize("name", tied_libraries())
def test_each_build_is_one_of_its_librarys_names(name):
    library = tied_libraries()[name]
    for build in library.builds:
        assert tied_library(requirement_name(build.requirement)) is library
    ast.parse(library.operation, feature_version=(3, 6))
