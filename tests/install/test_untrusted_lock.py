"""A lock from a stranger, whose packages are the stranger's too. test_trust.py has what a lock may not say."""

import hashlib
import json
import sys
import tarfile

import pytest
from mirror import BASIC, PYTHON, SECRET, WISHES, Mirror, point_at
from msgspec.structs import replace
from trees import digest, write

from envsmith.formats.conda_lock import dumps, read_lock
from envsmith.install.conda_worker import Confinement
from envsmith.model.errors import EnvsmithError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")
slow = pytest.mark.slow

SITE = f"lib/python{PYTHON}/site-packages"


class Stranger:
    """Starts from an honest lock. The environment and the cache are side by side with `outside`."""

    def __init__(self, cli, folder, mirror, own):
        self.cli, self.mirror, self.own = cli, mirror, own
        self.file, self.target, self.outside = folder / "conda-lock.yml", folder / "env", folder / "outside"
        write(self.outside / "keep", "mine")
        cli("lock", *WISHES, "-o", self.file, status=0)
        self.honest = self.lock = read_lock(self.file)

    def change(self, name, /, **fields):
        packages = (replace(package, **fields) if package.name == name else package for package in self.lock.packages)
        self.lock = replace(self.lock, packages=tuple(packages))

    def supply(self, name, archive):
        url = f"{self.own.url}/{archive.relative_to(self.own.folder)}"
        self.change(name, url=url, sha256=hashlib.sha256(archive.read_bytes()).hexdigest(), md5=None)

    def create(self, status=None, name="env"):
        before, target = digest(self.outside), self.target.with_name(name)
        result = self.cli("create", target, "--lock", write(self.file, dumps(self.lock)), "--no-verify")
        assert digest(self.outside) == before
        assert status in (None, result.status) and target.exists() == (result.status == 0), result.text
        return result.err


@pytest.fixture
def stranger(cli, tmp_path, monkeypatch):
    with Mirror(tmp_path / "mirror") as mirror, Mirror(tmp_path / "theirs") as own:
        point_at(monkeypatch, mirror.stock().url)
        monkeypatch.setenv("ENVSMITH_HOME", str(tmp_path / "home"))
        yield Stranger(cli, tmp_path, mirror, own)


def links(*pairs, listed_as="softlink"):
    members = []
    for path, target in pairs:
        members.append((header := tarfile.TarInfo(path), ""))
        header.type, header.linkname = tarfile.SYMTYPE, str(target)
    listed = [{"_path": path, "path_type": listed_as, "sha256": "0" * 64, "size_in_bytes": 0} for path, _ in pairs]
    return {"files": {}, "members": members, "listed": listed}


def entry_point(command):
    noarch = {"noarch": {"type": "python", "entry_points": [f"{command} = a:b"]}, "package_metadata_version": 1}
    return {"files": {"info/link.json": json.dumps(noarch)}, "index": {"noarch": "python"}}


CONDA = {
    "a link where envsmith writes": lambda out: links(("etc", "../outside")),
    "an absolute link": lambda out: links(("etc", out)),
    "a link where a wheel goes": lambda out: links((f"{SITE}/numpy", out)),
    "a link through a link": lambda out: links(("here", "."), ("etc", "here/../outside")),
    "a link listed as a file": lambda out: links(("etc", out), listed_as="hardlink"),
    "a file through a link": lambda out: links(("a", out)) | {"members": [*links(("a", out))["members"], file("a/f")]},
    "a member that climbs": lambda out: {"files": {"../../../../../outside/f": "x"}},
    "an absolute member": lambda out: {"files": {f"{out}/f": "x"}},
    "a listed path that climbs": lambda out: {
        "files": {"a/x": "x"},
        "listed": [{"_path": "a/x", "path_type": "hardlink"}, {"_path": "../outside/new/x", "path_type": "hardlink"}],
    },
    "an entry point": lambda out: entry_point("../../outside/f"),
}
WHEELS = {
    "a member that climbs": lambda out: {"../../../../outside/f": "x"},
    "an absolute member": lambda out: {f"{out}/f": "x"},
    "data that climbs": lambda out: {"numpy-2.1.0.data/data/../outside/f": "x"},
    "an entry point": lambda out: {"numpy-2.1.0.dist-info/entry_points.txt": "[console_scripts]\n../../outside/f=a:b"},
    "an absolute entry point": lambda out: {"numpy-2.1.0.dist-info/entry_points.txt": f"[gui_scripts]\n{out}/f=a:b"},
}


def file(path):
    return tarfile.TarInfo(path), "x"


def first_is_quick(cases):
    return pytest.mark.parametrize("case", [pytest.param(c, marks=[slow] * bool(n)) for n, c in enumerate(cases)])


@first_is_quick(CONDA)
def test_a_conda_package_writes_nothing_outside(stranger, case):
    stranger.supply("pip", stranger.own.add_conda("pip", "25.0", **CONDA[case](stranger.outside)))
    assert "hint: Do not install this lock" in stranger.create(status=1)


@first_is_quick(WHEELS)
def test_a_wheel_writes_nothing_outside(stranger, case):
    """uv passes over some such members, and stops at others."""
    stranger.supply("numpy", stranger.own.add("numpy", "2.1.0", files=WHEELS[case](stranger.outside)))
    stranger.create()
    assert any("numpy" in seen.path for seen in stranger.own.seen)


def unpack(folder, *pairs):
    write(folder / "info" / "files", "\n".join(path for path, _ in pairs))
    for path, target in pairs:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).symlink_to(target)
    return folder


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("outer", ["a/b", f"{SITE}/b"])
def test_two_packages_cannot_lead_outside_together(tmp_path, order, outer):
    inner = outer.replace(SITE, "site-packages") + "/c"
    one, other = [unpack(tmp_path / "1", (outer, "..")), unpack(tmp_path / "2", (inner, "../.."))][::order]
    confinement = Confinement()
    confinement.admit("one", one)
    with pytest.raises(EnvsmithError, match="under the link"):
        confinement.admit("other", other)


def test_the_links_of_honest_packages_are_admitted(tmp_path):
    usual = [("lib/libz.so", "libz.so.1"), ("lib/terminfo", "../share/terminfo"), ("lib/a", tmp_path / "built/in/a")]
    Confinement().admit("honest", unpack(tmp_path / "honest", *usual))
    with pytest.raises(EnvsmithError, match="is a link to"):
        Confinement().admit("other", unpack(tmp_path / "other", ("info/a", "../../a")))


@pytest.mark.parametrize("what", ["file name", *(pytest.param(w, marks=slow) for w in ("cell", "variables", "python"))])
def test_a_bad_entry_is_refused_before_any_download(stranger, what):
    if what == "file name":
        stranger.change("pip", url=f"{stranger.own.url}/c/linux-64/pip-25.0-0%2F..%2F..%2F..%2F..%2F..%2Foutside.conda")
    else:
        record, value = stranger.lock.record, {"LD_PRELOAD": "x"} if what == "variables" else "../../outside"
        if what == "cell":
            what, value = "frameworks", (replace(record.targets[0].frameworks[0], cell=value),)
        targets = (replace(record.targets[0], **{what: value}),)
        stranger.lock = replace(stranger.lock, record=replace(record, targets=targets))
    connections = stranger.mirror.connections
    assert "is not allowed" in stranger.create(status=2)
    assert (stranger.mirror.connections, stranger.own.connections) == (connections, 0)


@pytest.mark.parametrize("kind", ["login", pytest.param("token", marks=slow)])
@pytest.mark.parametrize("way", ["named", pytest.param("redirected", marks=slow)])
def test_credentials_go_to_their_own_server_alone(stranger, monkeypatch, kind, way):
    """The stranger's server has the same host name, and another port."""
    mirror, own = stranger.mirror, stranger.own
    own.folder, mirror.needs = mirror.folder, kind
    point_at(monkeypatch, mirror.address(kind))
    if way == "redirected":
        mirror.fail("", own.url)
    for package in stranger.lock.packages if way == "named" else ():
        if package.name in ("pip", "numpy"):
            stranger.change(package.name, url=package.url.replace(mirror.url, own.url))
    stranger.create(status=0)
    assert {"pip-25.0-0.tar.bz2", "numpy-2.1.0-py3-none-any.whl"} <= {seen.path.split("/")[-1] for seen in own.seen}
    for seen in own.seen:
        # A client tells the server that it is sent on to where it came from, which is the mirror's own doing.
        headers = [line for line in seen.headers.splitlines() if kind == "login" or not line.startswith("referer")]
        assert not any(secret in text for secret in (SECRET, BASIC) for text in (seen.path, *headers))


@pytest.mark.lengthy
def test_a_strangers_file_does_not_stand_in_for_an_honest_one_later(stranger):
    def installed(name):
        root = stranger.target.with_name(name)
        return [(root / path).read_text() == "theirs" for path in ("share/pip.txt", f"{SITE}/numpy/__init__.py")]

    stranger.supply("pip", stranger.own.add_conda("pip", "25.0", {"share/pip.txt": "theirs"}))
    stranger.supply("numpy", stranger.own.add("numpy", "2.1.0", files={"numpy/__init__.py": "theirs"}))
    stranger.create(status=0, name="first")
    stranger.lock = stranger.honest
    stranger.create(status=0, name="second")
    assert (installed("first"), installed("second")) == ([True, True], [False, False])


@slow
@pytest.mark.parametrize(
    ("name", "hashes"),
    [("pip", {"sha256": "0" * 64}), ("pip", {"sha256": None, "md5": "0" * 32}), ("numpy", {"sha256": "0" * 64})],
)
@pytest.mark.parametrize("local", [False, True])
def test_a_cached_file_of_the_same_name_is_held_to_the_locks_hash(stranger, name, hashes, local):
    if local:
        url = next(package.url for package in stranger.lock.packages if package.name == name)
        stranger.change(name, url=url.replace(stranger.mirror.url, stranger.mirror.folder.as_uri()))
    stranger.create(status=0, name="first")
    stranger.change(name, **hashes)
    assert "not the one that was locked" in stranger.create(status=1)
