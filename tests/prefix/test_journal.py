"""A fault at every step of the journal leaves the old tree or the new one, whole."""

import errno
import itertools
import os
import signal
import sys

import pytest
from trees import digest, write

from envsmith.change import snapshots
from envsmith.prefix import journal

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="each fault is met in a forked child")

CHANGES = {"os.rename", "os.mkdir", "os.rmdir", "os.remove", "open"}


def repair(path):
    aside = journal.next_snapshot(path)
    with journal.changing(path, aside):
        for name in ("a", "b/c"):
            write(path / name, "new")
        snapshots.write_snapshot(aside, "repair", path)


def undo(path):
    aside = journal.next_snapshot(path)
    with journal.changing(path, aside, incoming=snapshots.last_repair(path)[0]):
        snapshots.write_snapshot(aside, "undo")


def killed():
    os.kill(os.getpid(), signal.SIGKILL)


def disk_full():
    raise OSError(errno.ENOSPC, "No space left on device")


def meets(fault, step, action, path):
    """Run the action, with a fault at its nth operation on files. Returns whether it got that far."""
    if pid := os.fork():
        return os.waitpid(pid, 0)[1] != 0
    steps = itertools.count(1)
    sys.addaudithook(lambda event, _: fault() if event in CHANGES and next(steps) == step else None)
    try:
        action(path)
    finally:
        os._exit(int(next(steps) > step))


def old_tree(path):
    for name in ("a", "d/e"):
        write(path / name, "old")
    return digest(path)


@pytest.mark.parametrize("fault", [killed, disk_full])
@pytest.mark.parametrize("action", [repair, undo])
def test_a_fault_at_every_step(tmp_path, action, fault):
    outcomes = []
    for step in itertools.count(1):
        old = old_tree(path := tmp_path / str(step) / "env")
        if action is undo:
            repair(path)
        if not meets(fault, step, action, path):
            break
        journal.recover(path)
        trees = [digest(path), *(digest(folder / "tree") for folder in snapshots.snapshot_folders(path))]
        contents = [
            {(tree / "a").read_text()} for tree in (path, *(f / "tree" for f in snapshots.snapshot_folders(path)))
        ]
        assert old in trees, step
        assert trees[0] == old or (trees[0].keys() == {"a", "b", "b/c"} and (path / "b/c").read_text() == "new"), step
        assert action is repair or sorted(map(min, contents)) == ["new", "old"], step
        assert all(snapshots.read_snapshot(folder) for folder in snapshots.snapshot_folders(path)), step
        outcomes.append(trees[0] == old)
    assert len(outcomes) > 10
    assert (action is repair) in outcomes


def test_recovery_can_itself_be_killed(tmp_path):
    def dies_building(path):
        with journal.changing(path, journal.next_snapshot(path)):
            write(path / "half" / "made")
            killed()

    for step in itertools.count(1):
        old = old_tree(path := tmp_path / str(step) / "env")
        assert meets(killed, 10**6, dies_building, path)
        if not meets(killed, step, journal.recover, path):
            break
        journal.recover(path)
        assert digest(path) == old, step
    assert step > 5


def test_format_1_opens(tmp_path):
    old = old_tree(journal.state_folder(tmp_path / "env") / "1" / "tree")
    state = journal.state_folder(tmp_path / "env")
    write(
        state / "1" / "snapshot.json",
        '{"format":1,"made_by":"repair","when":"2026-01-01 10:00","own":{"a":[3,1]},"successor":{}}',
    )
    assert snapshots.last_repair(tmp_path / "env")[1].own == {"a": (3, 1)}
    write(state / "journal.json", '{"format":1,"action":"repair","aside":"1","incoming":null}')
    journal.recover(tmp_path / "env")
    assert digest(tmp_path / "env") == old
