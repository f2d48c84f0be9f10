"""The lock formats. tests/real gives each to its real installer."""

import pytest
import tomli
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from packaging.pylock import Pylock
from support import locked_platform, machine
from trees import write

from envsmith.formats import conda_lock, exporters
from envsmith.matrix.load import load_matrix
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedPackage, LockRecord
from envsmith.model.options import RequestOptions
from envsmith.model.request import Request
from envsmith.planner.choose import choose_plan
from envsmith.planner.multi_platform import align_platforms
from envsmith.util.credentials import redact

SHA, MD5 = "a" * 64, "1" * 32
TARGET = locked_platform(("tensorflow", "2.10.1", "cpu"), python="3.10", specs=("python 3.10.*",))
PIP = LockedPackage(
    "conda", "pip", "25.0", "linux-64", "https://example.org/c/noarch/pip-25.0-0.conda", SHA, MD5, {"python": ">=3.9"}
)
PYTHON = LockedPackage(
    "conda", "python", "3.10", "linux-64", "https://example.org/c/linux-64/python-3.10-h1.conda", SHA, MD5
)
WHEEL = LockedPackage("pip", "six", "1.10", "linux-64", "https://example.org/six-1.10-py3-none-any.whl", SHA)
LOCK = Lock(
    (PIP, PYTHON, WHEEL),
    ("linux-64",),
    ("https://example.org/c",),
    ("a.yml",),
    LockRecord(RequestOptions(cpu=True), (TARGET,)),
)


@given(st.lists(st.text(max_size=20).filter(lambda text: text == redact(text)), max_size=3))
def test_a_lock_reads_back_whatever_the_user_wrote(tmp_path_factory, words):
    lock = replace(LOCK, record=replace(LOCK.record, request=RequestOptions(extras=tuple(words))))
    assert conda_lock.read_lock(write(tmp_path_factory.getbasetemp() / "lock.yml", conda_lock.dumps(lock))) == lock


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format":2', '"format":99', "newer envsmith"),
        ("\nversion: 1", "\nversion: 2", "version 2"),
        (f"sha256: {SHA}", "sha256: abc", "hash of pip is not allowed"),
        (f"  hash:\n    sha256: {SHA}", "  hash: {}", "the hash of six is missing"),
        ("name: six", "name: ../six", "name"),
        ("  url: https://example.org/six", "  uri: https://example.org/six", "url"),
        ("package:", "dependencies:", "not a lock"),
    ],
)
def test_a_bad_lock_is_refused(tmp_path, old, new, message):
    with pytest.raises(UsageError, match=message):
        conda_lock.read_lock(write(tmp_path / "lock.yml", conda_lock.dumps(LOCK).replace(old, new)))


def test_a_lock_for_another_platform_is_refused(cli, tmp_path):
    path = write(tmp_path / "conda-lock.yml", conda_lock.dumps(LOCK))
    assert "is for linux-64" in cli("create", tmp_path / "env", "--lock", path, "--platform", "win-64", status=2).err
    assert "cannot be combined" in cli("create", "--lock", path, "--python", "3.9", status=2).err


def test_explicit_puts_dependencies_first_even_in_a_cycle():
    lines = exporters()["explicit"].text(LOCK).splitlines()
    assert lines[2:5] == ["@EXPLICIT", f"{PYTHON.url}#{MD5}", f"{PIP.url}#{MD5}"]
    cyclic = replace(LOCK, packages=(PIP, replace(PYTHON, depends={"pip": ""})))
    assert len(exporters()["explicit"].text(cyclic).splitlines()) == 5


def test_pylock_is_valid():
    document = Pylock.from_dict(tomli.loads(exporters()["pylock"].text(replace(LOCK, packages=(WHEEL,)))))
    assert [package.name for package in document.packages] == ["six"]


@pytest.mark.parametrize(
    ("platforms", "series", "backends"),
    [
        (["linux-64", "osx-arm64"], "2.19", ["cuda", "metal"]),
        (["linux-64", "win-64", "osx-arm64"], "2.10", ["cuda", "cuda", "metal"]),
    ],
)
def test_several_platforms_share_a_release_and_a_python(platforms, series, backends):
    hosts = [machine(platform, *["RTX 3080"] * ("osx" not in platform)) for platform in platforms]
    plans = align_platforms(load_matrix(), [choose_plan(load_matrix(), host, Request()) for host in hosts])
    assert [(plan.candidate.series, plan.candidate.backend) for plan in plans] == [
        (series, backend) for backend in backends
    ]
    assert len({plan.python for plan in plans}) == 1


def test_diff_puts_the_gpu_first(cli, tmp_path):
    old = write(tmp_path / "a.txt", "absl-py==1.0\nnumpy==1.26.4\nnvidia-cudnn-cu12==9.10.2.21\nsix==1.10\n")
    new = write(tmp_path / "b.txt", "absl-py==2.0\nnumpy==2.1\nnvidia-cudnn-cu12==9.29.0.40\nsix==1.10.0\n")
    changes = cli("diff", old, new, "--json", status=0).json["changes"]
    assert [(change["name"], change["gpu"]) for change in changes] == [
        ("nvidia-cudnn-cu12", True),
        ("numpy", True),
        ("absl-py", False),
    ]


FORMAT_2 = """\
version: 1
metadata:
  platforms: [linux-64]
  custom_metadata:
    envsmith: '{"format":2,"request":["--gpu","--per-platform","--torch","2.10","--with","-e ./mine"],"inputs":"0a",
      "targets":[{"platform":"linux-64","cell":"linux-64/tensorflow-2.22-cuda","framework":"tensorflow",
      "version":"2.22.0","backend":"cuda","python":"3.13","cuda":"12.8","cudnn":"9.10","evidence":"locked",
      "cards":["A100"],"specs":[],"variables":{},"sizes":{},"wanted":["mine"],"indexes":[],"without_gpu":false,
      "beside":[{"framework":"torch","version":"2.10.0","cell":"linux-64/torch-2.10-cuda"}],
      "host":{"platform":"linux-64","format":1,"cards":[{"name":"A100","compute_capability":"8.0"}]}}]}'
    envsmith-local: '[{"name":"mine","version":"0","platform":"linux-64","path":"mine/","editable":true}]'
package: []
"""


def test_format_2_opens(tmp_path):
    lock = conda_lock.read_lock(write(tmp_path / "lock.yml", FORMAT_2))
    target, (mine,) = lock.target("linux-64"), lock.packages
    assert [locked.framework for locked in target.frameworks] == ["tensorflow", "torch"]
    assert target.host.cards[0].architecture == 80
    assert (mine.path, mine.editable) == (tmp_path / "mine", True)
