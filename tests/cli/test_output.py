"""The main outputs, word for word. `pytest --snapshot-update` accepts a change."""

import re
import sys
from pathlib import Path

import pytest
from mirror import PYTHON, WISHES, point_at
from packages import Shop
from trees import write

WINDOWS_LAPTOP = ("--platform", "win-64", "--card", "GTX 1070", "--driver", "536.23")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The current folder has a requirements.txt, and a mirror has its packages."""
    if sys.platform != "linux":
        pytest.skip("the tiny packages stand for Linux ones")
    with Shop(tmp_path / "shop") as shop:
        point_at(monkeypatch, shop.url)
        monkeypatch.chdir(write(tmp_path / "project" / "requirements.txt", "plots\n").parent)
        yield


def test_a_plan(cli, snapshot):
    assert cli("plan", "--tensorflow", "2.10", *WINDOWS_LAPTOP, status=0).text == snapshot


def test_a_request_that_nothing_fits(cli, snapshot):
    assert cli("plan", "--gpu", "--tensorflow", "2.15", *WINDOWS_LAPTOP, status=3).text == snapshot


def test_a_stale_lock(cli, project, snapshot):
    cli("lock", *WISHES, "-f", "requirements.txt", status=0)
    write(Path("requirements.txt"), "plots\nnumpy\n")
    assert cli("lock", "--check", status=1).text.replace(PYTHON, "X.Y") == snapshot


def test_the_ending_of_create(cli, project, own_home, snapshot):
    ending = cli("create", "thesis", *WISHES, "--no-verify", status=0).out
    assert ending.replace(str(own_home), "HOME") == snapshot


@pytest.mark.lengthy
@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_create_prints_each_check_and_then_the_verdict(cli, project, flags):
    result = cli("create", "thesis", *WISHES, *flags, status=1)  # the tiny TensorFlow cannot compute
    printed = result.err if flags else result.out
    checks = re.findall(r"(?m)^  (pass|fail|skip)  (\S+)", printed.partition("Verdict: failed")[0])
    assert checks[:3] == [("pass", "python"), ("pass", "tensorflow-installed"), ("fail", "tensorflow-import")]
    assert checks[-1] == ("skip", "cpu-fit")
    assert "is kept at" in printed.partition("Verdict: failed")[2]
    if flags:
        assert checks == [(check["status"], check["name"]) for check in result.json["checks"]]
