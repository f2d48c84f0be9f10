"""Bad days on the network, for wheels and conda packages, while solving and while installing."""

import os
import socket
import subprocess
import sys
from datetime import datetime, timezone

import pytest
from mirror import BASIC, LOGIN, SECRET, WISHES, Mirror, point_at, private_ca, secrets_in
from support import envsmith
from trees import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")
slow = pytest.mark.slow

# What is being fetched at each step.
STEPS = {
    "conda solve": "linux-64/repodata",
    "wheel solve": "/numpy/",
    "conda install": "pip-25.0",
    "wheel install": "numpy-2.1.0",
}


def steps(*quick):
    """Each case takes most of a second, so CI runs only the `quick` ones."""
    return pytest.mark.parametrize("step", [pytest.param(s, marks=[] if s in quick else [slow]) for s in STEPS])


class Trial:
    """One step, on a cache that holds nothing. A lock to install is made beforehand."""

    def __init__(self, cli, monkeypatch, folder, mirror, step):
        self.cli, self.mirror, self.part = cli, mirror, STEPS[step]
        self.conda, self.installs = step.startswith("conda"), step.endswith("install")
        self.lock, self.target = folder / "conda-lock.yml", folder / "env"
        self.setting = "CONDA_CHANNEL_ALIAS" if self.conda else "PIP_INDEX_URL"
        if self.installs:
            cli("lock", *WISHES, "-o", self.lock, status=0)
        monkeypatch.setenv("ENVSMITH_HOME", str(folder / "home"))
        self.arguments = ("lock", *WISHES, "-o", self.lock)
        if self.installs:
            self.arguments = ("create", self.target, "--lock", self.lock, "--no-verify")

    def move_to(self, monkeypatch, url):
        """The step's own kind of package is at another server from now on."""
        monkeypatch.setenv(self.setting, url)
        if self.installs:
            folder = "/conda-forge/" if self.conda else "/numpy/"
            self.lock.write_text(self.lock.read_text().replace(self.mirror.url + folder, url + folder))

    def works(self):
        result = self.cli(*self.arguments, status=0)
        assert (self.target / "share" / "pip.txt").exists() if self.installs else "numpy-2.1.0" in self.lock.read_text()
        return result

    def stops(self, cause, next_step):
        output = self.cli(*self.arguments, status=1).err
        message, _, hints = output.partition("error: ")[2].partition("\nhint: ")
        assert cause in message and next_step in hints, output
        assert not (self.target if self.installs else self.lock).exists()
        return output


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with Mirror(tmp_path / "mirror") as mirror:
        point_at(monkeypatch, mirror.url)
        yield mirror.stock()


@pytest.fixture
def trial(cli, monkeypatch, tmp_path, mirror, step):
    return Trial(cli, monkeypatch, tmp_path / "work", mirror, step)


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    return private_ca(tmp_path_factory.mktemp("ca"))


@steps("conda solve", "wheel install")
@pytest.mark.parametrize(
    ("fault", "cause", "next_step"),
    [
        (503, "503", "busy or down"),
        pytest.param(429, "429", "busy or down", marks=slow),
        pytest.param(403, "403", "refused the login", marks=slow),
        pytest.param("drop", "end of file", "connection dropped", marks=slow),
    ],
)
@pytest.mark.lengthy
def test_a_lasting_fault_stops_with_its_cause_and_the_next_run_works(trial, fault, cause, next_step):
    trial.mirror.fail(trial.part, fault)
    trial.stops(cause, next_step)
    trial.mirror.fail(trial.part, None)
    trial.works()


@steps("conda install")
@pytest.mark.parametrize("fault", [pytest.param(429, marks=slow), pytest.param(503, marks=slow), "drop"])
@pytest.mark.lengthy
def test_a_passing_fault_is_retried(trial, monkeypatch, fault):
    monkeypatch.delenv("PIP_RETRIES")
    trial.mirror.fail(trial.part, fault, times=1)
    trial.works()
    assert trial.mirror.take_fault(trial.part) is None


@steps()
@pytest.mark.parametrize("fault", ["stall", "silence"])
def test_a_stalled_connection_is_given_up(trial, monkeypatch, fault):
    monkeypatch.setenv("PIP_TIMEOUT", "1")
    trial.mirror.fail(trial.part, fault)
    assert "hint: The connection stalled" in envsmith(*trial.arguments, status=1, timeout=30).err
    trial.mirror.fail(trial.part, None)
    trial.works()


@steps()
def test_a_slow_connection_is_not(trial, monkeypatch):
    monkeypatch.setenv("PIP_TIMEOUT", "1")
    for number in range(900):  # a list of packages is written to the disk in blocks
        trial.mirror.records[f"filler-{number}-0.conda"] = trial.mirror.records["pip-25.0-0.tar.bz2"] | {"name": "x"}
    trial.mirror.add_conda("other", "1", {})
    trial.mirror.fail(trial.part, "trickle")
    trial.works()


@steps("conda solve")
def test_a_truncated_file_is_not_used_or_kept(trial, step):
    if step == "wheel solve":  # its metadata is read, and must lie past the cut
        (trial.mirror.folder / "numpy" / "index.html").unlink()
        trial.part = trial.mirror.add("numpy", "2.1.0", files={"numpy/large": "x" * 9999}).name
    trial.mirror.fail(trial.part, "truncate")
    if step == "wheel solve":  # uv alone would look for another version
        trial.stops("numpy 2.1.0 is not a wheel", "the mirror's copy is bad")
    else:
        trial.stops("", "arrived damaged")
    trial.mirror.fail(trial.part, None)
    trial.works()


@pytest.mark.parametrize("step", ["conda install", "wheel install"])
@pytest.mark.lengthy
def test_a_tampered_file_is_not_installed(trial):
    if trial.conda:
        trial.mirror.add_conda("pip", "25.0", {"share/pip.txt": "tampered"})
    else:
        trial.mirror.add("numpy", "2.1.0", files={"numpy/__init__.py": "tampered"})
    trial.stops("ash mismatch", "not the one that was locked")


@pytest.mark.parametrize("step", ["conda install", "wheel install"])
@slow
def test_a_file_that_is_gone_asks_for_a_new_lock(trial):
    trial.mirror.fail(trial.part, 404)
    trial.stops("404", "writes a new one")


@slow
def test_the_process_ends_cleanly_straight_after_a_solve(mirror, tmp_path):
    mirror.fail("linux-64/repodata", 404)
    for _ in range(25):  # a crash of rattler's threads at exit showed in one run of twelve
        assert "python" in envsmith("lock", *WISHES, status=3, cwd=tmp_path).err


def test_only_as_of_needs_upload_times(cli, mirror, tmp_path):
    today = datetime.now(timezone.utc).date()
    output = cli("lock", *WISHES, "--as-of", today, "-o", tmp_path / "a-lock.yml", status=3).err
    assert "gives no upload times for tensorflow-cpu" in output and "Leave --as-of out" in output
    cli("lock", *WISHES, "-o", tmp_path / "a-lock.yml", status=0)


@steps()
def test_a_server_that_is_down_is_named(trial, monkeypatch):
    with socket.socket() as own:  # bound and not listening, so nobody else can be at this port
        own.bind(("127.0.0.1", 0))
        trial.move_to(monkeypatch, url := f"http://127.0.0.1:{own.getsockname()[1]}")
        trial.stops(url, "Check the connection")


@steps("conda solve", "wheel solve")
@pytest.mark.parametrize("way", [".condarc", *(pytest.param(w, marks=slow) for w in ("PIP_CERT", "SSL_CERT_FILE"))])
def test_a_private_ca_is_trusted_once_it_is_named(trial, monkeypatch, own_home, certificates, way):
    with Mirror(trial.mirror.folder, certificates[1]) as private:
        trial.move_to(monkeypatch, private.url)
        trial.stops("certificate", "its own CA")
        if way == ".condarc":
            write(own_home / ".condarc", f"ssl_verify: {certificates[0]}")
        else:
            monkeypatch.setenv(way, str(certificates[0]))
        trial.works()
        assert any(trial.part in seen.path for seen in private.seen)


@steps("conda install")
@pytest.mark.parametrize("way", ["PIP_PROXY", *(pytest.param(w, marks=slow) for w in (".condarc", "https_proxy"))])
@pytest.mark.lengthy
def test_a_proxy_with_a_login_is_used(trial, monkeypatch, own_home, tmp_path, certificates, way):
    def use(address):
        if way == ".condarc":
            write(own_home / ".condarc", f"proxy_servers: {{https: '{address}'}}")
        else:
            monkeypatch.setenv(way, address)

    with Mirror(trial.mirror.folder, certificates[1]) as far, Mirror(tmp_path / "none") as proxy:
        proxy.behind, proxy.needs = far, "proxy login"
        monkeypatch.setenv("SSL_CERT_FILE", str(certificates[0]))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")  # the other kind of package
        use(proxy.url.replace("//", f"//wrong:{SECRET}@"))
        trial.move_to(monkeypatch, f"https://localhost:{far.port}")
        output = trial.stops("proxy", "The proxy wants a login")
        use(proxy.address("login"))
        assert SECRET not in output + trial.works().text
        assert {seen.path for seen in proxy.seen} == {f"localhost:{far.port}"}
        assert far.seen and not any(BASIC in seen.headers for seen in far.seen + trial.mirror.seen)
    assert not secrets_in(tmp_path / "work")


@pytest.mark.parametrize("kind", ["login", "token", pytest.param(".netrc", marks=slow)])
@pytest.mark.lengthy
def test_credentials_are_used_and_never_kept(cli, mirror, monkeypatch, own_home, tmp_path, kind):
    work, mirror.needs = tmp_path / "work", "token" if kind == "token" else "login"
    monkeypatch.setenv("ENVSMITH_HOME", str(work / "home"))
    lock = ("lock", *WISHES, "-o", work / "conda-lock.yml")
    assert "hint: The server refused the login" in cli(*lock, status=1).err
    point_at(monkeypatch, mirror.address(kind))
    if kind == ".netrc":
        write(own_home / ".netrc", f"machine 127.0.0.1 login me password {SECRET}\n")
    output = cli(*lock, status=0).text
    monkeypatch.setenv("ENVSMITH_HOME", str(work / "other home"))
    output += cli("create", work / "env", "--lock", lock[-1], "--no-verify", "--json", status=0).text
    assert SECRET not in output
    assert not secrets_in(work)


@slow
def test_two_logins_for_one_host_name_each_go_to_their_own_server(cli, mirror, monkeypatch, tmp_path):
    mirror.needs = "login"
    point_at(monkeypatch, mirror.address("login"))
    monkeypatch.setenv("ENVSMITH_HOME", str(tmp_path / "work"))
    with Mirror(tmp_path / "lab") as lab:
        lab.add_conda("tool", "1", {})
        file = write(tmp_path / "environment.yml", f"channels: [{lab.url}/conda-forge]\ndependencies: [tool]\n")
        assert f"{lab.url}/conda-forge/linux-64/tool" in cli("lock", *WISHES, "-f", file, "-o", "-", status=0).out
        assert not any(BASIC in seen.headers for seen in lab.seen)
    assert not secrets_in(tmp_path / "work")


@pytest.mark.parametrize("step", ["wheel install", pytest.param("conda install", marks=slow)])
@pytest.mark.parametrize("kind", ["login", pytest.param("token", marks=slow), pytest.param("name", marks=slow)])
@pytest.mark.lengthy
def test_a_terminal_gets_the_cause_and_no_credential(trial, monkeypatch, kind):
    import pty

    alone = trial.mirror.address("login").replace(LOGIN, SECRET)  # a token in the place of the user's name
    point_at(monkeypatch, alone if kind == "name" else trial.mirror.address(kind))
    trial.mirror.fail(trial.part, 503)
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "envsmith", *trial.arguments]
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as child:
        os.close(terminal)
        shown = b""
        with open(screen, "rb", buffering=0) as file, pytest.raises(OSError, match="Input/output"):  # noqa: PT012
            while True:
                shown += file.read(4096)
    assert child.returncode == 1 and b"busy or down" in shown and SECRET.encode() not in shown, shown
