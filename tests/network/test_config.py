"""Addresses come from the user's settings, and credentials go nowhere else."""

from pathlib import Path

import pytest
from mirror import point_at, private_ca
from trees import write

from envsmith.model.errors import UsageError
from envsmith.network.config import read_network_config, redact
from envsmith.util.files import path_of


@pytest.fixture
def pip_conf(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", str(tmp_path / "pip.conf"))
    return tmp_path / "pip.conf"


def test_later_settings_win(pip_conf, monkeypatch):
    pip_conf.write_text("[global]\nindex-url = https://a.invalid/simple\nproxy = http://proxy.invalid:3128\n")
    assert (read_network_config().index, read_network_config().proxy) == (
        "https://a.invalid/simple",
        "http://proxy.invalid:3128",
    )
    monkeypatch.setenv("PIP_INDEX_URL", "https://b.invalid/simple")
    assert read_network_config().index == "https://b.invalid/simple"
    assert read_network_config(["--index-url https://c.invalid/simple"]).index == "https://c.invalid/simple"


def test_a_files_credentials_are_used_and_a_malformed_one_is_not_shown(monkeypatch):
    monkeypatch.setenv("TOKEN", "s3cret")
    assert read_network_config(["--index-url https://me:${TOKEN}@a.invalid"]).index == "https://me:s3cret@a.invalid"
    with pytest.raises(UsageError, match="password") as error:
        read_network_config(["--index-url https://me:s3/cret@a.invalid:8080/simple"])
    assert "cret" not in error.value.message


def test_uvs_own_file_is_read(tmp_path, monkeypatch):
    (tmp_path / "uv.toml").write_text(
        '[[index]]\nurl = "https://a.invalid"\ndefault = true\n[[index]]\nurl = "https://b.invalid"\n'
    )
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    assert (read_network_config().index, read_network_config().extra_indexes) == (
        "https://a.invalid",
        ("https://b.invalid",),
    )


def test_condarc_says_where_a_channel_is(own_home):
    (own_home / ".condarc").write_text(
        "channel_alias: https://m.invalid/c\ncustom_channels: {lab: https://l.invalid}\nssl_verify: false\n"
    )
    conda = read_network_config().conda
    assert [conda.locate(name) for name in ("conda-forge", "lab")] == [
        "https://m.invalid/c/conda-forge",
        "https://l.invalid/lab",
    ]
    assert conda.ssl_verify is False


@pytest.mark.parametrize("text", ["channels: [a\n", "channels: 3\n", "- a list\n", "x: 2024-13-45\n", "x: \x01\n"])
def test_a_bad_condarc_is_named(own_home, text):
    (own_home / ".condarc").write_text(text)
    with pytest.raises(UsageError, match=r"\.condarc"):
        read_network_config()


@pytest.mark.parametrize(
    "base", ["https://me:s3cret@m.invalid", "https://m.invalid/t/s3cret", "https://a:s3@cret@m.invalid"]
)
def test_credentials_are_taken_out_and_put_back_for_the_same_server_alone(own_home, base):
    (own_home / ".condarc").write_text(f"channel_alias: {base}\n")
    url, network = f"{base}/conda-forge/noarch/a-1-0.conda", read_network_config()
    assert redact(url) == "https://m.invalid/conda-forge/noarch/a-1-0.conda"
    assert network.authorise(redact(url)) == url
    assert network.authorise("https://m.invalid.example.org/a") == "https://m.invalid.example.org/a"


def test_the_nearest_setting_gives_the_credentials(own_home, monkeypatch):
    (own_home / ".condarc").write_text("channels: ['https://c:2@M.invalid:443/lab', 'https://m.invalid/t/tk/paid']\n")
    monkeypatch.setenv("PIP_INDEX_URL", "https://p:1@m.invalid/simple")
    authorise = read_network_config().authorise
    assert authorise("https://m.invalid/lab/a.conda") == "https://c:2@m.invalid/lab/a.conda"
    assert authorise("https://m.invalid/files/a.whl") == "https://p:1@m.invalid/files/a.whl"
    assert authorise("https://m.invalid/paid/a.conda").endswith("@m.invalid/t/tk/paid/a.conda")
    for other in ("http://m.invalid/lab/a", "https://m.invalid:8443/lab/a", "https://m.invalid@a.invalid/lab/a"):
        assert authorise(other) == other


def test_a_wheels_url_loses_a_token_and_keeps_a_folder(monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", "https://m.invalid/t/s3cret/lab/simple")
    anonymous = read_network_config().anonymous
    assert anonymous("https://m.invalid/t/s3cret/lab/simple/a.whl") == "https://m.invalid/lab/simple/a.whl"
    assert anonymous("https://me:pw@m.invalid/t/tqdm/a.whl") == "https://m.invalid/t/tqdm/a.whl"


def test_uvs_variables_mean_what_they_mean_to_uv(monkeypatch):
    monkeypatch.setenv("UV_INDEX", "my-lab=https://a.invalid/simple https://b.invalid/?x=1")
    monkeypatch.setenv("UV_INDEX_MY_LAB_USERNAME", "me")
    monkeypatch.setenv("UV_INDEX_MY_LAB_PASSWORD", "a/b")
    monkeypatch.setenv("UV_FIND_LINKS", "https://c.invalid,https://d.invalid")
    network = read_network_config()
    assert network.extra_indexes == ("https://me:a%2Fb@a.invalid/simple", "https://b.invalid/?x=1")
    assert network.find_links == ("https://c.invalid", "https://d.invalid")


def test_a_flat_index_is_found_beside_uvs_file(tmp_path, monkeypatch):
    (tmp_path / "wheels").mkdir()
    (tmp_path / "uv.toml").write_text('[[index]]\nurl = "wheels"\nformat = "flat"\n')
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    assert (read_network_config().find_links, read_network_config().extra_indexes) == ((str(tmp_path / "wheels"),), ())


def test_condas_files_add_to_each_other(own_home):
    write(own_home / ".conda" / "condarc.d" / "a.yml", "custom_channels: {a: https://a.invalid}\nremote_max_retries: 7")
    write(own_home / ".condarc", "custom_channels: {b: https://b.invalid}\nssl_verify: truststore")
    network = read_network_config()
    assert (list(network.conda.custom_channels), network.retries) == (["a", "b"], 7)


def test_a_settings_certificate_adds_to_the_public_ones(tmp_path, monkeypatch):
    point_at(monkeypatch, "https://a.invalid")
    assert read_network_config().certificates is None
    with_key = private_ca(tmp_path)[1]
    monkeypatch.setenv("PIP_CERT", str(with_key))
    text = Path(read_network_config().certificates).read_text()
    assert (tmp_path / "leaf.pem").read_text() in text and text.count("BEGIN CERT") > 50 and "PRIVATE" not in text


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("PIP_TIMEOUT", "soon", "not a number"),
        ("PIP_CERT", "no-such.pem", "is not there"),
        ("PIP_PROXY", "me:s3cret@a.invalid:port", "not an address"),
        ("CONDA_CHANNEL_ALIAS", "https://me:s3cret@[a", "not an address"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value, message):
    point_at(monkeypatch, "https://a.invalid")
    monkeypatch.setenv(name, value)
    with pytest.raises(UsageError, match=message) as error:
        read_network_config()
    assert "s3cret" not in error.value.message


@pytest.mark.parametrize(
    ("url", "path"),
    [("file:///a%20b/c", "/a b/c"), ("file://localhost/c", "/c"), ("file://nas/wheels/c", "//nas/wheels/c")],
)
def test_a_file_url_keeps_its_server(url, path):
    assert path_of(url).as_posix() == path
