"""One lock for several platforms, nodes and kinds of machine."""

import msgspec
import pytest
from support import locked_platform, machine
from trees import write

from envsmith import api
from envsmith.api.lock_files import plan_platforms
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.lock import Lock, LockedPackage, LockRecord
from envsmith.model.options import RequestOptions
from envsmith.planner.locked import for_cpu


def cuda_lock(cell="linux-64/tensorflow-2.21-cuda", version="2.21.0", cudnn="9.29.0.1"):
    framework = cell.split("/")[1].split("-")[0]
    target = locked_platform((framework, version, "cuda"), backend="cuda", cuda="12.9", cudnn="9.29")
    wheels = {framework: version, "nvidia-cudnn-cu12": cudnn, "nvidia-ml-py": "13"}
    packages = [
        LockedPackage(
            "conda", "python", "3.12.1", "linux-64", "https://a.invalid/c/linux-64/python-3.12.1-0.conda", "a" * 64
        ),
        *(
            LockedPackage("pip", name, to, "linux-64", f"https://a.invalid/{name}-{to}-py3-none-any.whl", "a" * 64)
            for name, to in wheels.items()
        ),
    ]
    return Lock(tuple(packages), ("linux-64",), (), (), LockRecord(RequestOptions(gpu=True), (target,)))


def host_file(path, *described, **more):
    return write(path, msgspec.json.encode(machine(*described, **more)))


def test_the_platform_that_holds_the_release_back_is_named():
    def plans(**more):
        return plan_platforms(api.Options(gpu=True, **more), ["linux-64", "win-64"], Command("lock"))

    together = plans()
    assert [plan.candidate.series for plan in together] == ["2.10", "2.10"]
    assert together[0].warnings[0].startswith("win-64 holds TensorFlow back at 2.10 (2.11 (CUDA): 2.10 is the last")
    assert [plan.candidate.series for plan in plans(per_platform=True)] == ["2.22", "2.10"]


def test_several_hosts_get_what_runs_on_each(cli, tmp_path):
    nodes = [
        host_file(tmp_path / "new.json", "linux-64", "A100", driver="580.65.06"),
        host_file(tmp_path / "cpu.json", "linux-64"),
        host_file(tmp_path / "old.json", "linux-64", "V100", driver="535.183.01"),
    ]
    flags = [word for node in nodes for word in ("--host", node)]
    assert cli("plan", "--json", *flags[:2]).json["cudnn"] != "9.10"
    plan = cli("plan", "--json", *flags).json
    assert (plan["cudnn"], len(plan["cards"])) == ("9.10", 2)
    assert cli("plan", "--json", "--torch", "latest", *flags).json["cuda"] == "12.8"
    mac = host_file(tmp_path / "mac.json", "osx-arm64")
    assert "cannot serve linux-64 and osx-arm64" in cli("plan", *flags, "--host", mac, status=2).err


def test_a_lock_for_the_cpu_loses_nvidias_libraries_unless_it_is_linked_to_them():
    stripped = for_cpu(load_matrix(), cuda_lock())
    assert [package.name for package in stripped.packages] == ["python", "tensorflow", "nvidia-ml-py"]
    assert stripped.target("linux-64").backend == "cpu"
    torch = cuda_lock("linux-64/torch-2.10-cuda", "2.10.0")
    assert for_cpu(load_matrix(), torch).packages == torch.packages


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (["--card", "GTX 1070"], 3, "nvidia-cudnn-cu12 9.29.0.1"),
        (["--card", "RTX 5090"], 3, "no kernels that run on"),
        (["--platform", "win-64"], 2, "The lock is for linux-64"),
        # These get as far as the download.
        (["--card", "GTX 1070", "--cpu"], 1, "cache"),
        (["--card", "RTX 3080", "--driver", "470"], 1, "The GPU will not work yet"),
        (["--platform", "linux-64"], 1, "cache"),
    ],
)
def test_a_lock_for_other_hardware_is_refused_before_any_download(cli, tmp_path, flags, status, said):
    api.write_lock(cuda_lock(), tmp_path / "lock.yml")
    result = cli(
        "create", tmp_path / "env", "--lock", tmp_path / "lock.yml", "--offline", "--platform", "linux-64", *flags
    )
    assert (result.status, said in result.err) == (status, True), result.err
    assert not (tmp_path / "env").exists()
