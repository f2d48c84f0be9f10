"""`run` is as good as invisible to the command and to whoever started it, with real processes and terminals."""

import contextlib
import os
import signal
import subprocess
import sys

import psutil
import pytest
from run_support import command, make_place, start, wait_until
from support import envsmith

from envsmith.prefix.environment import Environment
from envsmith.running import Outcome, attempt
from envsmith.running.command import crash_findings
from envsmith.running.output import HEAD, TAIL, Excerpt

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it uses signals and terminals")

FAULT = "ImportError: _ARRAY_API not found"
SLEEP = "import os, time; print(os.getpid()); time.sleep(60)"


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    return make_place(tmp_path_factory)


def state(pid):
    with contextlib.suppress(psutil.NoSuchProcess):
        return psutil.Process(int(pid)).status().replace("zombie", "gone")
    return "gone"


def test_bytes_pass_unchanged_and_apart_and_an_unknown_failure_adds_nothing(place):
    data = os.urandom(1 << 20)
    code = "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read()); sys.stderr.write('a\\rb'); sys.exit(1)"
    done = subprocess.run(command(place, code), input=data, capture_output=True)
    assert (done.returncode, done.stderr, done.stdout == data) == (1, b"a\rb", True)


def test_streams_that_go_to_one_place_keep_their_order(place):
    code = "import os\nfor n in range(2000): os.write(1 + n % 2, b'%d ' % n)"
    done = subprocess.run(command(place, code), stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert list(map(int, done.stdout.split())) == list(range(2000))


@pytest.mark.lengthy
def test_a_file_stays_the_commands_own_and_only_its_new_part_is_explained(place, tmp_path):
    (log := tmp_path / "log").write_text("Descriptors cannot be created directly\n")
    with log.open("a") as file:
        code = f"import sys; assert sys.stdout.seekable(); sys.exit({FAULT!r})"
        assert subprocess.run(command(place, code), stdout=file, stderr=file).returncode == 1
    assert "[numpy-2]" in log.read_text()
    assert "protobuf" not in log.read_text()


@pytest.mark.lengthy
def test_a_crash_is_explained_and_the_parent_sees_the_signal(place):
    result = envsmith("run", place, "python", "-c", "import os; os.kill(os.getpid(), 4)", status=-signal.SIGILL)
    assert "SIGILL" in result.err and "[illegal-instruction]" in result.err and not result.out


def test_no_explain_is_the_command_itself(place):
    process, pid = start(place, f"import os; print(os.getpid()); exit({FAULT!r})", "--no-explain")
    assert (int(pid), process.communicate()[1].decode()) == (process.pid, f"{FAULT}\n")


@pytest.mark.parametrize(
    ("status", "output", "expected"),
    [
        (0, FAULT, []),
        (-signal.SIGINT, FAULT, []),
        (1, "I stub.cc:1] Could not find cuda drivers on your machine\nValueError: the flux is low", []),
        (1, '  File "/home/ann/a.py", line 1, in f\nKeyError: 4', []),
        (1, f"I port.cc:1] oneDNN custom operations are on\n{FAULT}", ["numpy-2"]),
        (1, "RuntimeError: Found no NVIDIA driver on your system.", ["driver-library-missing"]),
        (-signal.SIGKILL, "", ["killed"]),
        (-signal.SIGABRT, "", ["segmentation-fault"]),
        (0xC0000409, "I dnn.cc:1] Loaded cuDNN version 8600", ["windows-exit-after-cudnn"]),
    ],
)
def test_only_what_stopped_the_command_is_told(place, status, output, expected):
    assert [finding.id for finding in crash_findings(Outcome(status, output), Environment(place, "venv"))] == expected


@pytest.mark.lengthy
def test_a_signal_arrives_once_whether_sent_to_envsmith_or_to_the_whole_job(place):
    code = """import os, signal
wanted = {signal.SIGUSR1, signal.SIGINT, signal.SIGTERM}
signal.pthread_sigmask(signal.SIG_BLOCK, wanted)
print()
while (number := signal.sigwait(wanted)) != signal.SIGTERM: print(number.name)
exit(7)"""
    process, _ = start(place, code)
    for send in (os.kill, os.killpg):
        for number in (signal.SIGINT, signal.SIGUSR1):
            send(process.pid, number)
            assert process.stdout.readline().decode().strip() == number.name
    process.terminate()
    assert (process.communicate(), process.returncode) == ((b"", b""), 7)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.lengthy
def test_the_command_does_not_outlive_envsmith(place, number):
    process, pid = start(place, SLEEP)
    family = [child.pid for child in psutil.Process(process.pid).children()]
    process.send_signal(number)
    assert (process.communicate(), process.returncode) == ((b"", b""), -number)
    wait_until(lambda: {state(member) for member in [pid, *family]} == {"gone"})


def test_a_reader_that_leaves_ends_the_command_quietly(place):
    words = [sys.executable, "-m", "envsmith", "run", place, "yes"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(20), process.stderr.read()) == (-signal.SIGPIPE, b"")


@pytest.mark.lengthy
def test_a_grandchild_neither_holds_envsmith_nor_loses_its_output(place):
    process, _ = start(place, "import os\nif os.fork() == 0: print(); print(input())")
    assert process.wait(20) == 0
    assert process.communicate(b"later\n") == (b"later\n", b"")


def test_an_excerpt_keeps_both_ends_and_no_more():
    excerpt = Excerpt()
    for part in (b"first", *[b"x" * 50_000] * 100, b"last"):
        excerpt.add(part)
    text = excerpt.text()
    assert (text[:5], text[-4:]) == ("first", "last") and len(text) < HEAD + TAIL + 10


@pytest.mark.lengthy
def test_under_a_shell_on_a_terminal(place, tmp_path):
    import fcntl
    import shlex
    import struct
    import termios

    (script := tmp_path / "a.py").write_text(f"""import os, signal, sys, time, tty
signal.signal(signal.SIGWINCH, lambda *_: os.write(1, b"columns %d" % os.get_terminal_size().columns))
print("terminals", sum(map(os.isatty, range(3))), os.get_terminal_size().columns)
print("hello", input("name?"))
tty.setcbreak(1)  # as curses does
print("key?")
time.sleep(0.3)
print("got", sys.stdin.read(1))
print("paging")
while os.read(2, 1) != b"q": pass  # as less does
print("paged")
try: time.sleep(60)
except KeyboardInterrupt: sys.exit({FAULT!r})""")
    screen, terminal = os.openpty()
    os.set_blocking(screen, False)
    seen = bytearray()

    def resize(columns):
        fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))

    def answer(keys, expected):
        def shown():
            with contextlib.suppress(BlockingIOError):
                seen.extend(os.read(screen, 9999))
            return expected.encode() in seen

        os.write(screen, keys.encode())
        wait_until(shown)
        del seen[: seen.index(expected.encode())]

    resize(91)
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    shell = subprocess.Popen(["setsid", "-c", "bash", "--norc", "-i"], **streams)
    try:
        answer(shlex.join([*command(place, "")[:-3], str(script)]) + "\n", "terminals 3 91\r\nname?")
        resize(77)
        answer("", "columns 77")
        answer("\x1a", "Stopped")
        answer("fg\n", "a.py\r\n")
        answer("ann\n", "hello ann\r\nkey?")
        answer("k", "got k\r\npaging")
        answer("q", "paged")
        answer("\x03", "numpy-2")
        answer("echo status $?\n", "status 1")
    finally:
        os.close(screen)
        os.close(terminal)
        shell.kill()
        shell.wait()


@pytest.mark.parametrize(
    ("line", "needs"),
    [
        ("bash", True),
        ("bash -l", True),
        ("python3.12 -i a.py", True),
        ("python -m IPython", True),
        ("/bin/cat a", True),
        ("python -u a.py -i", False),
        ("python -m pytest", False),
        ("sh train.sh", False),
    ],
)
def test_which_programs_get_the_terminal_itself(line, needs):
    from envsmith.running.posix import needs_the_terminal  # it cannot be imported on Windows

    assert needs_the_terminal(line.split()) == needs


def test_an_attempt_gives_the_status_and_the_end_of_the_output(place, tmp_path):
    code = "import os; print(os.getcwd(), 'x' * 10**6); os.kill(os.getpid(), print('last') or 11)"
    outcome = attempt(Environment(place, "venv"), ["python", "-c", code], folder=tmp_path)
    assert (outcome.status, outcome.passed) == (-11, False)
    assert outcome.log.startswith(str(tmp_path)) and outcome.log.endswith("last\n\nThe command ended with SIGSEGV")
    assert len(outcome.output) < HEAD + TAIL + 10


def test_an_attempt_that_runs_out_of_time_is_ended_with_its_children(place):
    outcome = attempt(Environment(place, "venv"), ["sh", "-c", "sleep 60 & echo $!; wait"], timeout=0.5)
    assert outcome.timed_out and not outcome.passed
    wait_until(lambda: state(outcome.output) == "gone")
