"""envsmith's own downloads, and what uv and rattler are told, against a mirror on loopback."""

import asyncio
import sys

import pytest
from mirror import SECRET, Mirror, point_at, private_ca
from msgspec.structs import replace
from rattler.package_streaming import download_bytes
from trees import write

from envsmith.model.errors import EnvsmithError
from envsmith.network import download, uv
from envsmith.network.config import read_network_config
from envsmith.network.failures import hint_for_failure
from envsmith.network.rattler_client import Channels, client

DATA = bytes(range(256)) * 12_000  # half of it is more than one chunk


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with Mirror(tmp_path / "mirror") as mirror:
        point_at(monkeypatch, mirror.url)
        write(mirror.folder / "file", DATA)
        yield mirror


def read(mirror, **changes):
    return b"".join(download.read_chunks(f"{mirror.url}/file", replace(read_network_config(), **changes)))


@pytest.mark.parametrize("ranges", [True, False])
@pytest.mark.parametrize("fault", [429, 503, "drop"])
def test_a_download_goes_on_after_a_passing_fault(mirror, monkeypatch, fault, ranges):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    mirror.ranges = ranges
    mirror.fail("file", fault, times=2)
    assert read(mirror, retries=2) == DATA
    assert ("Range: bytes=" in mirror.seen[-1].headers) == (fault == "drop")


@pytest.mark.parametrize(
    ("fault", "next_step", "tries"),
    [(503, "busy", 2), (403, "login", 1), (404, "no such", 1), ("silence", "stalled", 2), ("drop", "dropped", 3)],
)
def test_a_lasting_fault_is_named_without_the_token(mirror, monkeypatch, fault, next_step, tries):
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    point_at(monkeypatch, mirror.address("token"))
    mirror.fail("file", fault)
    with pytest.raises(EnvsmithError) as error:
        read(mirror, retries=1, timeout=0.2 if fault == "silence" else 60)
    assert next_step in error.value.hints[0] and SECRET not in error.value.message
    assert len(mirror.seen) in (tries, tries - (fault == "drop")) and SECRET in mirror.seen[0].path


def test_a_settings_login_wins_over_netrc(mirror, monkeypatch, own_home):
    write(own_home / ".netrc", "machine 127.0.0.1 login me password old\n")
    point_at(monkeypatch, mirror.address("login"))
    mirror.needs = "login"
    assert read(mirror) == DATA


def test_a_private_ca_may_be_the_systems_or_a_settings(mirror, monkeypatch, tmp_path):
    ca, server = private_ca(tmp_path)
    with Mirror(mirror.folder, server) as private:
        with pytest.raises(EnvsmithError) as error:
            read(private)
        assert "its own CA" in error.value.hints[0]
        assert read(private, trusted_hosts=("127.0.0.1",)) == DATA
        network = read_network_config()
        unverified = replace(network, conda=replace(network.conda, ssl_verify=False))
        write(mirror.folder / "a.conda", "x")
        assert [download.exists(f"{private.url}/{name}", unverified) for name in ("a.conda", "file")] == [True, False]
        monkeypatch.setenv("SSL_CERT_FILE", str(ca))  # now OpenSSL's own store
        assert b"".join(download.read_chunks(f"{private.url}/file", network)) == DATA
        monkeypatch.delenv("SSL_CERT_FILE")
        monkeypatch.setenv("PIP_CERT", str(ca))
        assert read(private) == DATA


def test_a_settings_proxy_yields_to_no_proxy(mirror, monkeypatch):
    with Mirror(mirror.folder) as proxy:
        monkeypatch.setenv("PIP_PROXY", proxy.url.removeprefix("http://"))
        assert read(mirror) == DATA and (len(proxy.seen), len(mirror.seen)) == (1, 0)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert read(mirror) == DATA and (len(proxy.seen), len(mirror.seen)) == (1, 1)


def test_offline_opens_no_connection(mirror, tmp_path):
    def records(network):
        async def query():
            return await channels.gateway.query(channels.channels, ["linux-64", "noarch"], ["pip"])

        channels = Channels(network, ["conda-forge"])
        return [record.file_name for source in channels.read(query()) for record in source]

    mirror.stock()
    offline = replace(read_network_config(), offline=True)
    with pytest.raises(EnvsmithError, match="offline"):
        read(mirror, offline=True)
    with pytest.raises(uv.UvError, match="network"):
        uv.run(["pip", "install", "numpy", "--target", tmp_path / "target", "--python", sys.executable], offline)
    with pytest.raises(RuntimeError, match="network is disabled"):
        asyncio.run(download_bytes(client(offline), f"{mirror.url}/file"))
    with pytest.raises(EnvsmithError, match="cache"):
        records(offline)
    assert mirror.connections == 0
    online, connections = records(read_network_config()), mirror.connections
    assert records(offline) == online == ["pip-25.0-0.tar.bz2"] and mirror.connections == connections


def test_no_index_leaves_only_find_links(mirror, monkeypatch, tmp_path):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(mirror.add("numpy", "2.1.0").parent))
    uv.run(
        ["pip", "install", "numpy", "--target", tmp_path / "target", "--python", sys.executable], read_network_config()
    )
    assert (tmp_path / "target" / "numpy").is_dir() and mirror.connections == 0


def test_uv_is_asked_for_its_own_index_once(monkeypatch):
    first = uv.default_index(read_network_config())
    monkeypatch.delattr(uv, "run")
    assert uv.default_index(read_network_config()) == first and first.startswith("https://")


def test_an_untrusted_certificate_is_not_retried(mirror, tmp_path):
    with Mirror(mirror.folder, private_ca(tmp_path)[1]) as private:
        with pytest.raises(EnvsmithError, match="certificate"):
            read(private, retries=3)
        assert private.connections == 1


def test_the_hints_for_common_failures(snapshot):
    outputs = ["404 Not Found", "401 Unauthorized", "connection reset", "timed out", "dns error", "something new"]
    assert {output: hint_for_failure(output) for output in outputs} == snapshot
