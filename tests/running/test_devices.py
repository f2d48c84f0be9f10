"""`--device`, `--cpu` and `--watch`, through nvidia-ml-py on the stand-in."""

import os
import subprocess

import pytest
from run_support import command, make_place
from support import envsmith
from trees import Tree, write

from envsmith.cli.render.run import show_usage
from envsmith.host import detect
from envsmith.host.sampling import Device, Reading, list_devices
from envsmith.model.errors import UsageError
from envsmith.prefix.environment import Environment
from envsmith.running.command import prepare
from envsmith.running.devices import CUDA, device_variables, parse_devices, select_cuda_devices, visible_devices
from envsmith.running.watch import CardUsage, GpuUsage

CARDS = [
    Device(0, "A100", "GPU-aa11"),
    Device(1, "A100", "GPU-bb22"),
    Device(2, "A100", "GPU-cc33", sliced=True),
    Device(2, "A100", "MIG-dd44", slice=True),
    Device(2, "A100", "MIG-ee55", slice=True),
]
MIB = 1 << 20
MINE, OTHER, FOREIGN = 1, 2, 3


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    return make_place(tmp_path_factory)


@pytest.fixture
def load(stand_in, tmp_path, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{stand_in / 'load'}:{stand_in}")
    monkeypatch.setenv("STANDIN_LOAD", str(tmp_path / "load"))
    return (tmp_path / "load").write_text


def chosen(text, given=None, cards=CARDS):
    return select_cuda_devices(parse_devices(text), {} if given is None else {CUDA: given}, cards)[CUDA]


@pytest.mark.parametrize(
    ("text", "given", "expected"),
    [
        ("1, 0,1", None, "1,0"),
        ("1", "1,2", "1"),
        ("1", "GPU-aa11,GPU-bb", "GPU-bb"),
        ("GPU-bb22", "0,1", "1"),
        ("2", "MIG-ee55", "MIG-ee55"),
        ("MIG-dd44", "2", "MIG-dd44"),
        ("0,GPU-bb", None, "GPU-aa11,GPU-bb"),
    ],
)
def test_cards_are_chosen_inside_what_was_allowed(text, given, expected):
    assert chosen(text, given) == expected


@pytest.mark.parametrize(
    ("text", "given", "complaint"),
    [
        ("0", "1,2", "not yours"),
        ("0", "", "not yours"),
        ("1", "0,-1,1", "not yours"),
        ("0", "NoDevFiles", "not yours"),
        ("0", "GPU-bb22", "not yours"),
        ("MIG-dd44", "MIG-ee55", "not yours"),
        ("3", None, "no card 3"),
        ("-1", None, "not a list"),
        ("", None, "not a list"),
    ],
)
def test_other_cards_are_refused(text, given, complaint):
    with pytest.raises(UsageError, match=complaint):
        chosen(text, given)


@pytest.mark.parametrize(("text", "given"), [("0", "1,2"), ("0", ""), ("3", None), ("all", None)])
def test_the_main_messages(snapshot, text, given):
    with pytest.raises(UsageError) as raised:
        chosen(text, given)
    assert (raised.value.message, *raised.value.hints) == snapshot


def test_without_a_driver_the_scheduler_is_still_obeyed():
    assert chosen("3", "2,3", cards=()) == "3"
    with pytest.raises(UsageError, match="not yours"):
        chosen("0", "GPU-aa11", cards=())


def test_other_back_ends_have_their_own_variables():
    rocm, directml = {"torch": "2.4.0+rocm6.1"}, {"tensorflow-directml-plugin": "0.4"}
    slurm = {"ROCR_VISIBLE_DEVICES": "2,3", CUDA: "2,3"}
    assert device_variables("3", rocm, slurm, pytest.fail) == {"ROCR_VISIBLE_DEVICES": "3", CUDA: "0"}
    assert device_variables("1", directml, {CUDA: "0"}, pytest.fail) == {"DML_VISIBLE_DEVICES": "1"}
    for installed, variables in ((rocm, slurm | {"HIP_VISIBLE_DEVICES": "0"}), ({"jax-metal": "0.1"}, {})):
        with pytest.raises(UsageError, match="not yours"):
            device_variables("3", installed, variables, pytest.fail)


def test_only_the_commands_cards_are_watched():
    assert visible_devices(CARDS, {CUDA: "1,MIG-ee55"}) == [CARDS[1], CARDS[4]]
    assert visible_devices(CARDS, {CUDA: "2"}) == CARDS[3:]
    assert visible_devices(CARDS, {CUDA: "-1"}) == []


def test_a_job_numbers_the_cards_that_it_can_reach(load):
    load("refused 4\ncard GPU-a 0 0 9\nrefused 15\ncard GPU-garbled -1 -1 -1\nslice MIG-c -1 0 9\n")
    assert [(device.number, device.uuid) for device in list_devices()] == [
        (0, "GPU-a"),
        (2, "GPU-garbled"),
        (2, "MIG-c"),
    ]
    host = detect()  # a lost card, and a name that is not text, spoil nothing else
    assert (host.driver.state, [card.uuid for card in host.cards if card.uuid]) == ("ok", ["GPU-a", "GPU-garbled"])


@pytest.mark.lengthy
def test_flags_go_before_or_after_the_environment(place, load):
    load("card GPU-a 0 0 9\ncard GPU-b 0 0 9\n")
    show = ["sh", "-c", 'echo $CUDA_VISIBLE_DEVICES $CUDA_DEVICE_ORDER $JAX_PLATFORMS "$@"', "sh", "--cpu", "--", ""]
    assert envsmith("run", "--device", "1", place, *show).out == "1 PCI_BUS_ID --cpu -- \n"
    assert envsmith("run", place, "--device=1", "--", *show).out == "1 PCI_BUS_ID --cpu -- \n"
    assert envsmith("run", place, "--cpu", *show).out == "-1 cpu --cpu -- \n"


@pytest.mark.parametrize(
    ("words", "complaint"), [("--cpu --device 0 true", "contradict"), ("--wach true", "--watch"), ("--", "no command")]
)
def test_bad_usage(cli, place, words, complaint):
    assert complaint in cli("run", place, *words.split(), status=2).err


def test_an_environments_own_settings_undo_neither_the_choice_nor_the_scheduler(tmp_path, monkeypatch):
    environment = Environment(Tree(tmp_path / "env").path, "conda")
    write(environment.path / "conda-meta/state", '{"env_vars": {"CUDA_VISIBLE_DEVICES": "0"}}')
    monkeypatch.setenv(CUDA, "2,3")
    assert prepare(environment, ["env"]).variables[CUDA] == "2,3"
    write(environment.path / "etc/conda/activate.d/mine.sh", f"export {CUDA}=0")
    ready = prepare(environment, ["printenv", CUDA], {CUDA: "3"})
    assert subprocess.check_output(ready.words, env=ready.variables) == b"3\n"


def loading(text, seconds=1):
    return f"""import os, time
path = os.environ["STANDIN_LOAD"]
with open(path + "~", "w") as file: file.write({text!r}.format(me=os.getpid()))
os.replace(path + "~", path)
print(os.environ["TF_FORCE_GPU_ALLOW_GROWTH"]); time.sleep({seconds}); exit(5)"""


@pytest.mark.lengthy
def test_a_watched_run_beside_another_users_process(place, load):
    other = f"process {os.getpid()} 3000 80"
    load(f"card GPU-a 80 3000 10000\n{other}\ncard GPU-b 0 0 10000\ncard GPU-c 0 0 10000")
    during = f"card GPU-a 90 5000 10000\n{other}\nprocess {{me}} 2000 10\n"
    during += "card GPU-b 95 4000 10000\nprocess {me} -1 -1\ncard GPU-c 0 0 10000"
    variables = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = subprocess.run(command(place, loading(during), "--watch"), capture_output=True, env=variables)
    assert (done.returncode, done.stdout) == (5, b"true\n")
    first, second = done.stderr.decode("ascii").split("GPU 1")
    assert "peak memory: 2000 MiB" in first and "held 3000 MiB" in first and "mostly waiting for input" in first
    assert "4000 MiB" in second and "##|" in second and "verdict: busy" in second and "Not used: GPU 2" in second
    assert "\x1b" not in first + second


@pytest.mark.lengthy
def test_a_hanging_driver_does_not_stop_the_command(place, load, monkeypatch):
    load("hang")
    monkeypatch.setenv("ENVSMITH_DRIVER_TIMEOUT", "0.2")
    result = envsmith("run", "--watch", place, "echo", "ran", status=0)
    assert result.out == "ran\n" and "unwatched" in result.err and "verdict" not in result.err


def reading(busy, used, memory=None, work=None):
    sizes = memory and {pid: size and size * MIB for pid, size in memory.items()}
    return Reading(busy, used * MIB, 10_000 * MIB, sizes, work or {})


def usage(before, *readings, reserves=False):
    card = CardUsage(CARDS[0], before, {MINE: "command", OTHER: "other", FOREIGN: "unknown"}.get, reserves)
    for later in readings:
        card.add(later)
    return card


IDLE, DESKTOP, CROWDED = reading(0, 0, {}), reading(5, 900, {OTHER: None}), reading(99, 5000, {OTHER: 5000})


@pytest.mark.parametrize(
    ("readings", "verdict", "peak"),
    [
        ([IDLE, IDLE], "untouched", 0),
        ([IDLE, reading(99, 9900, {OTHER: 9900})], "untouched", 0),
        ([DESKTOP, reading(30, 2000, {OTHER: None})], "untouched", 0),
        ([DESKTOP, reading(90, 2900, {OTHER: None, MINE: None})], "busy", 2000),
        ([IDLE, *[reading(0, 500, {MINE: 500})] * 9, reading(90, 700, {MINE: 700}), *[IDLE] * 9], "busy", 700),
        ([IDLE, reading(90, 700, {MINE: 700}), *[reading(0, 500, {MINE: 500})] * 3], "waiting", 700),
        ([IDLE, reading(90, 9500, {MINE: 9400})], "memory", 9400),
        ([CROWDED, reading(99, 9500, {OTHER: 5000, MINE: 4500})], "memory", 4500),
        ([CROWDED, reading(99, 6000, {OTHER: 5000, MINE: 1000})], "unknown", 1000),
        ([CROWDED, reading(99, 6000, {OTHER: 5000, MINE: 1000}, {OTHER: 99})], "waiting", 1000),
        ([CROWDED, reading(99, 7000, {OTHER: 6000, FOREIGN: 1000}, {OTHER: 9, FOREIGN: 90})], "busy", 1000),
        ([reading(0, 300), reading(80, 1300)], "busy", 1000),  # WSL lists no process
        ([IDLE, reading(None, 800, {MINE: 800})], "unknown", 800),  # MIG
        ([Reading(), Reading()], "unknown", 0),
    ],
)
def test_verdicts(readings, verdict, peak):
    found = usage(*readings)
    assert (found.verdict, found.peak // MIB) == (verdict, peak)


def test_memory_that_was_only_reserved_is_not_a_limit():
    assert usage(IDLE, reading(90, 9500, {MINE: 9400}), reserves=True).verdict == "busy"


@pytest.mark.parametrize(
    ("sampled", "samples", "words"),
    [(60, 240, "never touched the GPU"), (9, 36, "stopped answering"), (60, 0, "too soon")],
)
def test_never_touched_is_said_only_of_a_run_that_was_seen(capsys, sampled, samples, words):
    show_usage(GpuUsage((usage(IDLE, IDLE),), 60, sampled, samples, reserves=False))
    text = capsys.readouterr().err
    assert words in text and ("verdict" in text) == ("never" in words)
