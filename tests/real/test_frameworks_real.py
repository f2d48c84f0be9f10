"""PyTorch and JAX, really installed."""

import pytest
from support import envsmith, on_card

from envsmith.binaries import read_kernels
from envsmith.prefix.environment import open_environment

pytestmark = pytest.mark.real


def statuses(proof):
    return {check["name"]: check["status"] for check in proof["checks"]}


def test_jax_is_proven_on_the_cpu(place):
    assert envsmith("create", place, "--cpu", "--jax", "latest", "--json", status=0).json["verdict"] == "cpu-proven"
    assert envsmith("doctor", place, "--json").json == {"findings": []}


def test_torch_for_driver_535_is_a_cuda_12_build(tmp_path):
    machine = ["--platform", "linux-64", "--card", "RTX 3080", "--driver", "535"]
    lock = envsmith("lock", "--torch", "latest", *machine, "-o", "-", cwd=tmp_path, status=0).out
    assert "nvidia-cuda-runtime-cu12" in lock and "cu13" not in lock


@pytest.mark.slow
def test_the_newest_torch_is_flagged_on_a_gtx_1070_and_mended_to_one_with_its_kernels(place, stand_in):
    card = on_card(stand_in, "GTX 1070")
    assert envsmith("create", place, "--cpu", "--torch", "latest", "--json", status=0).json["verdict"] == "cpu-proven"
    (place / "etc" / "envsmith" / "conda-lock.yml").unlink()  # as `pip install torch` would have left it
    findings = envsmith("doctor", place, "--json", env=card, status=1).json["findings"]
    assert {finding["cause"] for finding in findings} == {"gpu-unsupported", "driver-too-old"}

    envsmith("repair", place, "--yes", "--no-verify", env=card, status=0)
    site = open_environment(place).site_packages
    chosen = envsmith("plan", "--torch", "latest", "--json", env=card).json["packages"]
    assert chosen["torch"] == open_environment(place).distributions()["torch"]
    kernels = {
        path.name: read_kernels(path)
        for path in (site / "torch/lib/libtorch_cuda.so", *site.glob("nvidia/cudnn/lib/*.so.*"))
    }
    with_code = {name: library for name, library in kernels.items() if library.cubins or library.ptx}
    assert len(with_code) >= 5
    assert [name for name, library in with_code.items() if not {60, 61} & set(library.cubins)] == []
    envsmith("remove", place, "--yes", status=0)


@pytest.mark.slow
def test_tensorflow_and_torch_share_one_cuda(place, stand_in):
    card = on_card(stand_in, "RTX 3080")
    envsmith("create", place, "--tensorflow", "latest", "--torch", "latest", "--no-verify", env=card, status=0)
    assert envsmith("doctor", place, "--json", env=card).json == {"findings": []}
    checks = statuses(envsmith("verify", place, "--json", env=card).json)
    assert {status for name, status in checks.items() if "gpu-listed" in name or "gpu-libraries" in name} == {"pass"}
    assert [status for name, status in checks.items() if name.endswith("cpu-fit")] == ["pass", "pass"]
    assert envsmith("verify", place, "--json").json["verdict"] == "unproven"
