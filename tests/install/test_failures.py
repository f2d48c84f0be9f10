"""`create` and `fetch` as a user runs them: several at once, on a disk that is full or another, and interrupted."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time

import psutil
import pytest
from packages import SITE, Shop, create, lock_file
from support import run

from envsmith import store

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny Python is a shell script")

ENVSMITH = [sys.executable, "-m", "envsmith"]


@pytest.fixture
def shop(tmp_path_factory, monkeypatch):
    shop = Shop(tmp_path_factory.mktemp("shop"))
    monkeypatch.setenv("PIP_INDEX_URL", shop.url)
    yield shop
    shop.close()


def start(*arguments):
    def foreground():
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a job in the background inherits it as ignored

    command = [*ENVSMITH, *arguments]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True, preexec_fn=foreground)


def wait_for(condition, process):
    deadline = time.monotonic() + 60
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)


def was_asked(shop, part):
    return lambda: any(part in seen.path for seen in shop.seen)


@pytest.mark.slow
def test_four_at_once_share_one_cache(shop, tmp_path):
    lock = lock_file(tmp_path / "conda-lock.yml", shop.packages)
    running = [start("create", tmp_path / "envs" / name, "--lock", lock, "--no-verify") for name in "abcd"]
    for process in running:
        printed = process.communicate()[1]
        remarks = printed.partition("Installing")[2].replace("note: Waiting for another envsmith", "")
        assert process.returncode == 0 and "note:" not in remarks, printed
    assert sorted(os.listdir(tmp_path / "envs")) == list("abcd")
    assert len({(tmp_path / "envs" / name / SITE / "plots.py").stat().st_size for name in "abcd"}) == 1
    assert sum("tool-1.0" in seen.path for seen in shop.seen) == 1


@pytest.mark.slow
def test_a_cache_on_another_filesystem(shop, tmp_path, monkeypatch):
    if not os.access("/dev/shm", os.W_OK) or os.stat("/dev/shm").st_dev == tmp_path.stat().st_dev:
        pytest.skip("there is no second filesystem")
    with tempfile.TemporaryDirectory(dir="/dev/shm") as home:
        monkeypatch.setenv("ENVSMITH_HOME", home)
        environment = create(shop.packages, tmp_path / "env")
    assert list(environment.site_packages.glob("__pycache__/plots.*.pyc"))
    assert run(environment.python, "-c", "import numpy; print(numpy.version)") == "2.1.0\n"
    assert (environment.path / "etc/tool.conf").read_text() == "colour = red\n"


def stalled_at(stage, shop, path):
    """Packages whose install stands still at a stage, and a way to see that it has come so far."""
    if stage in ("conda download", "wheel download"):
        shop.fail(part := {"conda download": "tool-1.0", "wheel download": "plots-1.0"}[stage], "stall")
        # Both are asked for though one stands still: they are fetched at the same time.
        return shop.packages, lambda: was_asked(shop, part)() and was_asked(shop, "plots-1.0")()
    if stage == "build":
        shop.fail("backend-1.0", "stall")
        return [*shop.packages, shop.sdist("packed")], was_asked(shop, "backend-1.0")
    script = {"link": 'touch "$PREFIX/here"; sleep 5', "bytecode": f'mkfifo "$PREFIX/{SITE}/pipe.py"'}[stage]
    package = shop.locked(shop.add_conda("slow", "1.0", {"bin/.slow-post-link.sh": script}))
    reached = (path / "here").exists if stage == "link" else lambda: any(store.cache_root().glob("bytecode/*"))
    return [*shop.packages, package], reached


@pytest.mark.parametrize(
    ("stage", "how"),
    [
        ("conda download", "Ctrl-C"),
        *(
            pytest.param(stage, how, marks=pytest.mark.slow)
            for how, stages in {
                "Ctrl-C": ("wheel download", "link", "build", "bytecode"),
                "kill": ("conda download", "wheel download", "build", "bytecode"),
            }.items()
            for stage in stages
        ),
    ],
)
@pytest.mark.lengthy
def test_an_interruption_leaves_nothing_and_the_cache_still_works(shop, tmp_path, stage, how):
    path = tmp_path / "new" / "env"
    packages, reached = stalled_at(stage, shop, path)
    with start("create", path, "--lock", lock_file(tmp_path / "conda-lock.yml", packages), "--no-verify") as process:
        try:
            wait_for(reached, process)
            children = psutil.Process(process.pid).children()
        finally:
            os.killpg(process.pid, signal.SIGINT) if how == "Ctrl-C" else process.terminate()
        assert "Traceback" not in process.communicate(timeout=30)[1]
    assert (process.returncode, os.listdir(tmp_path)) == (130, ["conda-lock.yml"])
    assert not psutil.wait_procs(children, timeout=5)[1]
    shop.fail("", None, 0)
    assert create(shop.packages, path, bytecode=False).distributions().keys() == {"numpy", "plots"}


@pytest.mark.slow
def test_ctrl_c_ends_a_fetch_that_stands_still(shop, tmp_path):
    shop.fail("plots-1.0", "stall")
    with start("fetch", "--lock", lock_file(tmp_path / "conda-lock.yml", shop.packages)) as process:
        wait_for(was_asked(shop, "plots-1.0"), process)
        os.killpg(process.pid, signal.SIGINT)
        try:
            assert "Traceback" not in process.communicate(timeout=10)[1]
        finally:
            process.kill()
    left = [path.name for path in store.cache_root().glob("archives/*/*")]
    assert process.returncode == 130 and not any("plots" in name or "partial" in name for name in left)


def on_own_disk(disk, options, *arguments):
    """Run a command with a tmpfs at `disk` that only it sees. Returns its status, its errors and what is left there."""
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"], capture_output=True).returncode:
        pytest.skip("this user may not mount a tmpfs")
    disk.mkdir()
    script = 'disk=$1; mount -t tmpfs -o "$2" tmpfs "$disk" || exit 99; shift 2; "$@" >&2; status=$?; ls -A "$disk"'
    command = ["unshare", "-rm", "sh", "-c", f"{script}; exit $status", "sh", disk, options, *ENVSMITH, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr, done.stdout.split()


def test_a_read_only_target_is_refused_before_any_download(shop, tmp_path):
    lock = lock_file(tmp_path / "conda-lock.yml", shop.packages)
    status, printed, _ = on_own_disk(tmp_path / "disk", "ro", "create", tmp_path / "disk", "--lock", lock)
    assert (status, shop.connections) == (2, 0) and "not a folder that you can write to" in printed


@pytest.mark.parametrize(
    ("manager", "full"),
    [
        ("pip", "cache"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in (("conda", "cache"), ("conda", "target"), ("pip", "target"))
        ),
    ],
)
@pytest.mark.lengthy
def test_a_disk_that_fills_up_names_the_variable_and_leaves_nothing(shop, tmp_path, monkeypatch, manager, full):
    large = {"share/large": "0" * 40_000_000}  # far more than the lock lets one expect
    file = shop.add_conda("large", "1.0", large) if manager == "conda" else shop.add("large", "1.0", files=large)
    lock = lock_file(tmp_path / "conda-lock.yml", [shop.packages[0], shop.locked(file)])
    disk = tmp_path / "disk"
    path = disk / "env" if full == "target" else tmp_path / "env"
    if full == "cache":
        monkeypatch.setenv("ENVSMITH_HOME", str(disk))
    status, printed, left = on_own_disk(disk, "size=20m", "create", path, "--lock", lock, "--no-verify")
    assert status == 1 and "No space left" in printed and "set ENVSMITH_HOME" in printed, printed
    assert left == ["cache"] * (full == "cache") and not path.exists()
