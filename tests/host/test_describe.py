import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsmith.host import describe, parse_platform, resolve_host
from envsmith.host.cards import driver_advice
from envsmith.host.detection import name_platform
from envsmith.model.errors import NoFitError, UsageError
from envsmith.model.host import Card, Driver, Host
from envsmith.model.platforms import PLATFORMS

RTX = Card("NVIDIA GeForce RTX 3080", compute_capability="8.6", memory_mib=10240)
DESKTOP = Host("linux-64", glibc="2.31", avx=True, cards=(RTX,), driver=Driver("ok", "535.183.01", "12.2"))


@pytest.fixture(autouse=True)
def here(monkeypatch):
    def pretend(host):
        monkeypatch.setattr(describe, "detect", lambda: host)

    pretend(DESKTOP)
    return pretend


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "host.json"
    path.write_bytes(msgspec.json.encode(DESKTOP))
    return path


def test_no_flags_mean_this_machine():
    assert resolve_host(None, None, [], None) == resolve_host(None, None, [], None, assume_gpu=True) == DESKTOP


def test_a_platform_carries_nothing_over():
    host = resolve_host(None, "linux-64", [], None)
    assert (host.cards, host.driver, host.glibc) == ((), Driver(), None)
    assert "no GPU" in host.assumptions[-1]


def test_a_card_or_a_driver_alone_overrides_only_itself():
    host = resolve_host(None, None, ["GTX 1070", "T4"], None)
    assert [card.architecture for card in host.cards] == [61, 75]
    assert (host.driver, host.glibc, host.assumptions) == (DESKTOP.driver, "2.31", ())
    host = resolve_host(None, None, [], "470")
    assert (host.cards, host.driver) == ((RTX,), Driver("ok", "470"))
    assert "newest of that branch" in host.assumptions[0]


def test_only_a_described_card_gets_an_assumed_driver(here):
    here(Host("linux-64", cards=(RTX,)))
    assert resolve_host(None, None, [], None, assume_gpu=True).driver.state == "missing"
    host = resolve_host(None, None, ["A100"], None)
    assert host.driver == Driver("ok")
    assert "current" in host.assumptions[0]
    assert resolve_host(None, None, ["RX 6800"], None).driver == Driver()


@pytest.mark.parametrize("platform", ["linux-64", "wsl", "win-64"])
def test_the_usual_nvidia_cards(platform):
    host = resolve_host(None, platform, [], None, assume_gpu=True)
    assert [card.architecture for card in host.cards] == [60, 61, 70, 75, 80, 86, 89, 90]
    assert host.driver == Driver("ok")
    assert "6.0 to 9.0" in " ".join(host.assumptions)


@pytest.mark.parametrize(
    ("platform", "vendor", "expected"),
    [
        ("osx-arm64", None, "apple"),
        ("osx-arm64", "nvidia", "apple"),
        ("osx-64", None, "amd"),
        ("osx-64", "apple", "amd"),
        ("linux-64", "amd", "amd"),
        ("win-64", "intel", "intel"),
    ],
)
def test_the_usual_card_of_other_vendors(platform, vendor, expected):
    host = resolve_host(None, platform, [], None, assume_gpu=True, vendor=vendor)
    assert ([card.vendor for card in host.cards], host.driver) == ([expected], Driver())


def test_apple_silicon_always_has_its_gpu():
    assert [card.vendor for card in resolve_host(None, "osx-arm64", [], None).cards] == ["apple"]


def test_a_display_chip_counts_as_a_gpu_only_where_a_back_end_uses_it(here):
    iris = Card("Iris Xe", "intel", integrated=True)
    here(Host("linux-64", cards=(iris,)))
    assert resolve_host(None, None, [], None, assume_gpu=True).cards[0].vendor == "nvidia"
    here(Host("win-64", cards=(iris,)))
    assert resolve_host(None, None, [], None, assume_gpu=True).cards == (iris,)


@pytest.mark.parametrize(
    ("platform", "cards", "driver"),
    [
        *((None, [], driver) for driver in ["", "new", "12.2", "535.", "535.1.2.3", "31.0.15.3623"]),
        ("osx-arm64", ["T4"], None),
        ("linux-64", ["Apple M2"], None),
        ("osx-64", [], "535"),
    ],
)
def test_impossible_descriptions(platform, cards, driver):
    with pytest.raises(UsageError):
        resolve_host(None, platform, cards, driver)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_host_file_in_any_shells_encoding(saved, here, encoding):
    here(None)
    saved.write_bytes(f"{saved.read_text()}\r\n".encode(encoding))
    assert resolve_host(saved, None, [], None) == DESKTOP


def test_flags_override_a_host_file(saved):
    assert resolve_host(saved, "linux-64", [], "550.54.14") == msgspec.structs.replace(
        DESKTOP, driver=Driver("ok", "550.54.14")
    )
    moved = resolve_host(saved, "win-64", [], None)
    assert (moved.platform, moved.cards, moved.glibc) == ("win-64", (RTX,), None)
    assert [card.vendor for card in resolve_host(saved, "osx-arm64", [], None).cards] == ["apple"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not JSON"),
        ('{"platform": "wsl"}\n{"platform": "wsl"}', "more than one machine"),
        ("[]", "Expected `object`"),
        ('{"format": 2, "novel": 1}', "Update envsmith"),
        ('{"platform": "wsl", "crads": []}', "cards"),
        ('{"platform": "wsl", "glibc": "new"}', "glibc"),
        ('{"platform": "wsl", "cards": [{"name": "x", "compute_capability": "sm_86"}]}', "8.6"),
        ('{"platform": "\\ud800"}', "host --json"),
    ],
)
def test_a_bad_host_file(saved, text, said):
    saved.write_text(text)
    with pytest.raises(UsageError) as caught:
        resolve_host(saved, None, [], None)
    assert str(saved) in caught.value.message
    assert said in " ".join([caught.value.message, *caught.value.hints])


@pytest.mark.parametrize(("before", "after"), [("```json\n", "\n```"), ("srun: job 7 queued\r\n", "\nJob 7 used 2 s")])
def test_a_host_file_inside_a_jobs_log_or_a_code_fence(saved, before, after):
    saved.write_text(before + msgspec.json.format(msgspec.json.encode(DESKTOP)).decode() + after)
    assert resolve_host(saved, None, [], None) == DESKTOP


def test_a_host_file_that_is_not_there(tmp_path):
    with pytest.raises(UsageError, match="Cannot read"):
        resolve_host(tmp_path / "absent.json", None, [], None)


@given(st.binary())
def test_any_bytes_are_a_usage_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "bytes.json"
    path.write_bytes(data)
    with pytest.raises(UsageError):
        resolve_host(path, None, [], None)


def test_platform_names():
    assert tuple(map(parse_platform, PLATFORMS)) == PLATFORMS
    assert parse_platform(" Windows ") == "win-64"
    with pytest.raises(UsageError) as caught:
        parse_platform("osx-arm")
    assert caught.value.hints[0].startswith("The nearest: osx-arm64")


def test_this_platform_from_the_system_and_processor():
    assert name_platform("linux", "x86_64", wsl=True) == "wsl"
    assert name_platform("linux", "aarch64", wsl=True) == "linux-aarch64"
    assert name_platform("darwin", "x86_64") == "osx-64"
    with pytest.raises(NoFitError, match="ppc64le"):
        name_platform("linux", "ppc64le")


def test_wsl_is_never_told_to_install_a_linux_driver():
    assert "package manager" in driver_advice(Host("linux-64"))
    for version in (None, 1, 2):
        advice = driver_advice(Host("wsl", wsl_version=version))
        assert "Windows driver" in advice
        assert "package manager" not in advice
        assert ("--set-version" in advice) == (version == 1)


@pytest.mark.parametrize(
    "flags",
    [
        "--card RTX4000",
        "--card GTX1075",
        "--card sm_99",
        "--platform linx",
        "--driver 12.2",
        "--platform osx-arm64 --card 1080ti",
        "--platform osx-64 --driver 535",
        "--platform win-64 --card 1080ti --driver 536",
    ],
)
def test_the_main_messages(cli, snapshot, flags):
    assert cli("host", *flags.split(), status=None).text == snapshot
