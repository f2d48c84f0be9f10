"""TensorFlow 1: its early releases, and its builds for cards that came after it."""

import shlex

import pytest
from trees import write

from envsmith import api

NO_CONTRIB = "TensorFlow 2 has no tf.contrib"


def plan(cli, flags):
    found = cli("plan", "--json", "--platform", "linux-64", *shlex.split(flags), status=0).json
    return found | found["frameworks"][0]


def warnings(found):
    return " ".join(found["warnings"])


@pytest.mark.parametrize("minor", range(4, 13))
def test_a_release_whose_cuda_cannot_be_had_gets_the_cpu_and_says_why(cli, minor):
    found = plan(cli, f"--tensorflow 1.{minor} --card 'GTX 1080'")
    assert (found["version"].split(".")[:2], found["backend"], found["python"]) == (["1", str(minor)], "cpu", "3.6")
    assert f"it needs CUDA {'8.0' if minor == 4 else '9.0'}" in warnings(found)
    assert "--gpu --tensorflow 1.13" in warnings(found)


@pytest.mark.parametrize(
    ("flags", "version", "backend", "cuda"),
    [
        ("--tensorflow 1.13 --card 'RTX 2080'", "1.13.2", "cuda", "10.0"),
        ("--tensorflow 1.13.1 --card 'RTX 3090'", "1.13.1", "cpu", None),
        ("--tensorflow 1.15 --card 'RTX 2080'", "1.15.5", "cuda", "10.0"),
        ("--tensorflow 1.15 --card 'RTX 2080' --python 3.8", "1.15.5", "cuda", "11.8"),
        ("--tensorflow 1.15 --card 'RTX 3090'", "1.15.5", "cuda", "11.8"),
        ("--tensorflow 1 --card 'RTX 4090'", "1.15.5", "cuda", "11.8"),
        ("--tensorflow '<2' --card H100", "1.15.5", "cuda", "11.8"),
        ("--tensorflow 1.15 --card 'RTX 4090' --platform wsl", "1.15.5", "cuda", "11.8"),
        ("--tensorflow 1.15 --card 'RTX 4090' --platform wsl --python 3.7", "1.15.8", "directml", None),
        ("--tensorflow 1.15 --card 'RTX 4090' --platform win-64", "1.15.8", "directml", None),
        ("--tensorflow 1.15 --card 'RTX 5090'", "1.15.5", "cpu", None),
        ("--tensorflow 1.15 --card 'RTX 3090' --with numpy==1.23.5", "1.15.5", "cuda", "11.8"),
        ("--tensorflow 1.15 --card 'RTX 3090' --with numpy==1.16.4", "1.15.5", "cpu", None),
        ("--with nvidia-tensorflow --card 'RTX 3090'", "1.15.5", "cuda", "11.8"),
        ("--with nvidia-tensorflow==1.15.5+nv23.03 --card 'RTX 3090'", "1.15.5", "cuda", "12.1"),
        ("--with tensorflow-directml --card 'RTX 3090' --platform win-64", "1.15.8", "directml", None),
    ],
)
def test_the_build_follows_the_card(cli, flags, version, backend, cuda):
    found = plan(cli, flags)
    assert (found["version"], found["backend"], found["cuda"]) == (version, backend, cuda)


@pytest.mark.parametrize("platform", ["linux-64", "wsl"])
def test_nvidias_build_is_pinned_past_its_placeholder_and_is_only_documented(platform):
    found = api.plan(api.Options(releases={"tensorflow": "1.15"}, platform=platform, cards=("A100",)))
    assert (found.wheels[0], found.python, found.evidence) == ("nvidia-tensorflow==1.15.5+nv22.12", "3.8", "documented")
    assert found.links[0] == f"{found.candidate.build.index_url}/nvidia-tensorflow/"


@pytest.mark.parametrize("release", ["1.8", "1.13.1", "1.15.0"])
@pytest.mark.parametrize("platform", ["linux-64", "win-64"])
def test_the_way_to_a_newer_card_stays_in_version_1(cli, release, platform):
    flags = ["--tensorflow", release, "--platform", platform, "--card", "RTX 4090"]
    assert "--gpu --tensorflow 1.15" in cli("plan", *flags, status=0).text
    refused = cli("plan", "--gpu", *flags, status=3).text
    assert "--gpu --tensorflow 1.15" in refused and "--tensorflow 2" not in refused


def test_a_file_whose_pins_rule_out_nvidias_build_is_offered_a_repair(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "old.txt", "tensorflow-gpu==1.13.1\nnumpy==1.16.4\ngast==0.2.2\n")
    found = plan(cli, "-f old.txt --card A100")
    assert (found["version"], found["backend"]) == ("1.13.1", "cpu")
    assert "repair old.txt --platform linux-64 --card A100 --tensorflow 1.15 --gpu -o mended-old.txt" in warnings(found)


def test_an_early_release_keeps_the_versions_of_its_time(cli, tmp_path):
    lines = ["tensorflow==1.12.0", "gast==0.2.0", "keras==2.2.4", "tensorboard==1.12.2", "tensorflow-probability"]
    file = write(tmp_path / "old.txt", "\n".join(lines))
    assert plan(cli, f"--cpu -f '{file}'")["version"] == "1.12.0"


@pytest.mark.parametrize(("release", "bound"), [("1.4", "<2.1.6"), ("1.5", "<2.3"), ("1.12", "<2.3"), ("1.13", "<2.4")])
def test_keras_is_held_to_a_release_that_works(cli, release, bound):
    bounds = [row["requirement"] for row in plan(cli, f"--tensorflow {release} --cpu")["bounds"]]
    assert [text for text in bounds if text.startswith("keras")] == [f"keras{bound}"]


@pytest.mark.parametrize(
    "flags",
    [
        "--platform linux-64 --card 'RTX 5090'",
        "--platform linux-64 --card 'RTX 5090' --gpu",
        "--platform linux-64 --card 'RTX 3090' --with numpy==1.19.2",
        "--platform osx-arm64",
        "--platform linux-aarch64",
    ],
)
def test_version_2_is_never_offered_without_what_it_lacks(cli, flags):
    text = cli("plan", "--tensorflow", "1.15", *shlex.split(flags)).text
    offers = [line for line in text.splitlines() if "--tensorflow 2" in line]
    assert offers and all(NO_CONTRIB in line for line in offers)


@pytest.mark.parametrize(
    ("pin", "version", "note"),
    [
        ("2.1.0rc1", "2.1.4", "is a pre-release"),
        ("1.13.0rc2", "1.13.2", "is a pre-release"),
        ("1.12.1", "1.12.3", "cannot be had"),
        ("1.15.1", "1.15.5", "cannot be had"),
    ],
)
def test_a_release_that_cannot_be_had_maps_to_its_series(cli, tmp_path, pin, version, note):
    file = write(tmp_path / "requirements.txt", f"tensorflow=={pin}\n")
    for flags in (["-f", file], ["--tensorflow", pin]):
        result = cli("plan", "--platform", "linux-64", "--cpu", *flags, status=0)
        assert f"TensorFlow {version}," in result.text and f"{pin} {note}" in result.text


@pytest.mark.parametrize("python", ["2.7", "3.5"])
def test_an_older_python_is_refused_with_the_nearest_that_works(cli, python):
    assert "give --python 3.6" in cli("plan", "--tensorflow", "1.4", "--python", python, status=2).text
    assert plan(cli, "--tensorflow 1.4 --python 3.6")["version"] == "1.4.1"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("nvidia-tensorflow==1.15.5+nv22.12 numpy==1.23.5 gast==0.3.3", []),
        ("nvidia-tensorflow==1.15.5+nv23.03 numpy==1.23.5 gast==0.3.3", []),
        ("nvidia-tensorflow==1.15.5+nv21.5 numpy==1.18.5 gast==0.3.3", []),
        ("nvidia-tensorflow==1.15.5+nv22.12 numpy==1.24.4", ["ceiling-numpy"]),
        ("tensorflow-gpu==1.13.1 numpy==1.16.4", ["no-kernels"]),
    ],
)
def test_doctor_holds_each_build_to_its_own_bounds(cli, tmp_path, lines, expected):
    file = write(tmp_path / "requirements.txt", "\n".join([*lines.split(), "protobuf==3.20.3", "h5py==2.10.0"]))
    findings = cli("doctor", file, "--platform", "linux-64", "--card", "RTX 3090", "--json").json["findings"]
    assert [finding["id"] for finding in findings] == expected


@pytest.mark.parametrize(("card", "advice"), [("RTX 3090", "--tensorflow 1.15"), ("RTX 5090", NO_CONTRIB)])
def test_explain_stays_in_version_1_or_says_what_2_lacks(cli, tmp_path, card, advice):
    lines = [
        "TensorFlow version: 1.14.0",
        f"name: GeForce {card} major: {'8 minor: 6' if '30' in card else '12 minor: 0'} memoryClockRate(GHz): 1.7",
        "Internal: no kernel image is available for execution on the device",
    ]
    assert advice in " ".join(cli("explain", write(tmp_path / "log", "\n".join(lines))).text.split())


@pytest.mark.parametrize(
    ("lines", "series"),
    [
        ("keras==2.2.4\ntensorflow", "1.15"),
        ("keras<=2.3.1", "2.2"),
        ("keras==2.4.3", "2.4"),
        ("keras==2.4.3\ntensorflow==2.5.0", "2.5"),
    ],
)
def test_an_old_keras_gets_a_release_that_it_imports_with(cli, tmp_path, lines, series):
    (tmp_path / "requirements.txt").write_text(lines)
    plan = cli("plan", "--platform", "linux-64", "-f", tmp_path / "requirements.txt", "--json", status=0).json
    assert plan["frameworks"][0]["version"].startswith(f"{series}.")
