"""The limits of docs/inputs.md, through the command line and under a cap on memory."""

import json
import subprocess
import sys

import pytest
from trees import write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap needs Linux")

# One process for all the files, since starting Python takes longer than most refusals.
CAPPED = """
import contextlib, io, json, resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from envsmith.cli import main
for arguments in json.load(sys.stdin):
    start = time.process_time()
    try:
        with contextlib.redirect_stderr(io.StringIO()) as shown:
            main(arguments)
    except SystemExit as stop:
        print(json.dumps([stop.code, time.process_time() - start, " ".join(shown.getvalue().split())]))
"""
LOCK = "version: 1\nmetadata:\n  platforms: [linux-64]\npackage: &a0 [x]\n"
YAML = {
    "larger than 10 MB": LOCK + "#" * 10 * 1024 * 1024,
    "more than 50 levels": LOCK + "k:\n" + "- " * 100_000,
    "more than 1,000,000 values": LOCK + "".join(f"k{n}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
}
OTHERS = {
    "more than 500,000 lines": "\n" * 600_000,
    "more than 20,000 entries": "--pre\n" * 20_001,
    "characters are too many": "six 1." + "1" * 9000,
    "more than 20 deep": "-r 0",
    "include each other": "-r loop",
    "included files hold more than 10 MB": "-r large",
    "is nested more than 20 levels": "[project]\na = " + "[" * 100_000,
    "20 levels deep": "[project]\n" + '"a".' * 100_000 + "a = 1",
    "500,000 keys and values": "[project]\na = [" + "{}," * 300_000,
    "a number of 2,000 characters": "[project]\na = " + "1" * 100_000,
    "more than 50,000 characters": "lock-version = '1.0'\nrequires-python = '" + ">1," * 100_000 + "'",
}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limits")
    for number in range(30):
        write(folder / str(number), f"-r {number + 1}\n")
    write(folder / "loop", "-r loop")
    write(folder / "large", "#" * (10 * 1024 * 1024 + 1))
    return {words: write(folder / f"file-{n}", text) for n, (words, text) in enumerate((YAML | OTHERS).items())}


@pytest.mark.parametrize(
    "command",
    ["plan --platform linux-64 -f FILE", "doctor FILE", "diff FILE FILE", "create new --platform linux-64 --lock FILE"],
)
@pytest.mark.lengthy
def test_too_much_is_refused_in_seconds(files, tmp_path, command):
    cases = {words: path for words, path in files.items() if words in YAML or "--lock" not in command}
    cases["/dev/zero is larger than 10 MB"] = "/dev/zero"
    lines = [[str(path) if word == "FILE" else word for word in command.split()] for path in cases.values()]
    done = subprocess.run(
        [sys.executable, "-c", CAPPED], input=json.dumps(lines), capture_output=True, text=True, cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    for words, (status, seconds, shown) in zip(cases, map(json.loads, done.stdout.splitlines()), strict=True):
        assert (status, words in shown, "hint:" in shown) == (2, True, True), shown
        assert seconds < 5
    assert not list(tmp_path.iterdir())
