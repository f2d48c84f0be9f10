"""From flags and files to a request."""

import pytest

LINUX = ("--platform", "linux-64", "--card", "RTX 3080")


@pytest.mark.parametrize(
    ("flags", "nearest"),
    [
        (["--tensorflow", "2.22.7"], "2.22.0"),
        (["--tensorflow", "1.2"], "1.4"),
        (["--tensorflow", "3"], "2.22"),
        (["--tensorflow", "two"], "latest"),
        (["--tensorflow", ""], "latest"),
        (["--tensorflow", ">2.20,<2.10"], "2.10"),
        (["--python", "3.1"], "3.10"),
        (["--python", "2.7"], "3.6"),
        (["--backend", "cudda"], "cuda"),
        (["--platform", "windows64"], "win-64"),
        (["--card", "RTX 3085"], "3080"),
        (["--as-of", "yesterday"], "2024-03-31"),
        (["--as-of", "2999-01-01"], "past"),
        (["--gpu", "--cpu"], "one of"),
        (["--with", "numpy=>2"], "numpy"),
        (["-f", "absent.yml"], "absent.yml"),
    ],
)
def test_bad_input_gets_exit_2_and_the_nearest(cli, flags, nearest):
    assert nearest in cli("plan", *flags, status=2).err


def test_a_files_lines_become_the_request_and_each_substitution_is_printed(cli, tmp_path):
    path = tmp_path / "environment.yml"
    path.write_text(
        "dependencies:\n- python=3.10\n- tensorflow-gpu=2.10\n- cudatoolkit=10.1\n- cudnn\n- tensorboard\n- pandas\n"
        "variables:\n  XLA_FLAGS: --xla_gpu_cuda_data_dir=/somewhere\n"
    )
    result = cli("plan", "--json", "-f", path, *LINUX, status=0)
    assert (result.json["frameworks"][0]["version"], result.json["python"], result.json["cuda"]) == (
        "2.10.1",
        "3.10",
        "11.8",
    )
    printed = [line.partition("environment.yml:")[2].split(":")[0].strip() for line in result.err.splitlines()]
    assert set(printed) >= {"2", "3", "4", "5", "6", "XLA_FLAGS"}
    assert "pandas" not in result.err


def test_flags_win_over_the_file(cli, tmp_path):
    (tmp_path / "r.txt").write_text("tensorflow==2.3.0\nnumpy==1.18.5\n")
    result = cli(
        "plan", "--json", "-f", tmp_path / "r.txt", "--tensorflow", "2.18", "--with", "numpy", *LINUX, status=0
    )
    assert result.json["frameworks"][0]["version"] == "2.18.1"


def test_latest_wins_over_the_file_too(cli, tmp_path):
    (tmp_path / "r.txt").write_text("tensorflow==2.10.1\n")
    result = cli("plan", "--json", "-f", tmp_path / "r.txt", "--tensorflow", "latest", *LINUX, status=0)
    assert result.json["frameworks"][0]["version"] == "2.22.0"


def test_markers_are_read_against_the_files_own_python(cli, tmp_path):
    lines = ['tensorflow==2.10.1; python_version<"3.11"', 'tensorflow==2.15.1; python_version>="3.11"']
    (tmp_path / "e.yml").write_text(f"dependencies: [python=3.9, pip: {lines}]")
    (tmp_path / "r.txt").write_text(lines[0])
    for name in ("e.yml", "r.txt"):
        assert cli("plan", "--json", "-f", tmp_path / name, *LINUX).json["frameworks"][0]["version"] == "2.10.1"


def test_a_suggestion_repeats_the_whole_command(cli):
    flags = ["-o", "pylock.toml", "--format", "pylock", "--platform", "linux-64", "--platform", "win-64"]
    assert (
        f"lock {' '.join(flags)} --gpu --tensorflow 2.10`"
        in cli("lock", *flags, "--gpu", "--tensorflow", "2.15", status=3).err
    )


def test_a_lock_overwrites_only_a_lock(cli, tmp_path):
    (tmp_path / "train.py").write_text("import tensorflow")
    assert "is not a lock" in cli("lock", "-o", tmp_path / "train.py", status=2).err


def test_a_plugin_in_the_file_names_the_back_end(cli, tmp_path):
    (tmp_path / "r.txt").write_text("tensorflow-cpu==2.10.0\ntensorflow-directml-plugin\n")
    result = cli("plan", "--json", "-f", tmp_path / "r.txt", "--platform", "win-64", "--card", "RTX 3080", status=0)
    assert result.json["backend"] == "directml"


def test_markers_pick_the_line_for_the_platform(cli, tmp_path):
    lines = "tensorflow==2.18.1; sys_platform == 'linux'\ntensorflow-macos==2.12.0; sys_platform == 'darwin'\n"
    (tmp_path / "r.txt").write_text(lines)
    for platform, version in (("linux-64", "2.18.1"), ("osx-arm64", "2.12.0")):
        result = cli("plan", "--json", "-f", tmp_path / "r.txt", "--platform", platform, status=0)
        assert result.json["frameworks"][0]["version"] == version


def test_a_clash_names_both_requirements(cli, tmp_path):
    (tmp_path / "r.txt").write_text("tensorflow==2.10.1\nnumpy>=2\n")
    message = cli("plan", "-f", tmp_path / "r.txt", *LINUX, status=3).err
    assert "numpy<2" in message
    assert "numpy>=2 (" in message
    assert "r.txt:2" in message


def test_users_text_is_not_markup(cli):
    assert "[bold red]x[/]?[31m" in cli("plan", "-f", "[bold red]x[/]\x1b[31m", status=2).err
