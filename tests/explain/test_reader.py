"""The forms that a log arrives in change nothing, and its length costs only linear time."""

import gzip
import json
import random
import textwrap
import time

import pytest
from explain_logs import CASES, NOISE
from hypothesis import given
from hypothesis import strategies as st

from envsmith.explain import examine, explain, log_text, read_log
from envsmith.model.errors import UsageError

ERROR = "ResourceExhaustedError: OOM when allocating tensor"
PREFIXES = [
    "",
    "> ",
    "> > ",
    "    ",
    "[rank0]: ",
    "trainer-1  | ",
    " 3: ",
    "2026-01-02T03:04:05.1234567Z ",
    "[2026-01-02 03:04:05,678] ",
    "[I 03:04:05.678 NotebookApp] ",
    "[1,0]<stderr>:",
    "(Trainer pid=41) ",
    "#8 12.34 ",
    "web_1  | 2026-01-02T03:04:05Z [rank1]: ",
]
logs = st.sampled_from([log for _, log in CASES])


def conclusions(log):
    return [(finding.id, finding.caused_by) for finding in explain(log)]


@given(
    logs,
    st.sampled_from(PREFIXES),
    st.integers(40, 160),
    st.booleans(),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
)
def test_wrapping_prefixes_and_colours_change_nothing(log, prefix, width, at_words, end, coloured):
    lines = [
        piece
        for line in log.splitlines()
        for piece in (
            textwrap.wrap(line, width) if at_words else [line[at : at + width] for at in range(0, len(line), width)]
        )
    ]
    if coloured:
        lines = [f"\x1b[1;31m{line[:9]}\x1b[0m{line[9:]}\x1b[K" for line in lines]
    assert conclusions("".join(prefix + line + end for line in lines)) == conclusions(log)


@given(
    logs, st.lists(st.sampled_from(["", "Found 60 images.", " 40%|███   | 4/10\r 50%|████  | 5/10", "\b\b\b", "完了"]))
)
def test_noise_changes_nothing(log, noise):
    assert conclusions("\n".join([*noise, log])) == conclusions(log)


@given(
    st.lists(logs.flatmap(lambda log: st.sampled_from([log, log[:50], log[30:]])) | st.text(max_size=20), max_size=5)
)
def test_any_mixture_gives_well_formed_findings(parts):
    findings = examine("".join(parts)).findings
    roots = {finding.id for finding in findings if not finding.caused_by}
    assert all(finding.caused_by in (None, *roots) and finding.evidence for finding in findings)


@given(st.binary(max_size=60), st.sampled_from([b"", b"\xff\xfe", b'{"cells": [', b'{"cells": [{"outputs": [{']))
def test_any_bytes_are_read_or_refused_by_name(data, start):
    try:
        outcome = examine(log_text(start + data, "stdin")).findings
    except UsageError as error:
        outcome = error.message
    assert outcome == () or outcome.startswith("stdin:")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "log").write_bytes(f"Zoë's run\n{ERROR}".encode(encoding))
    assert explain(read_log(tmp_path / "log"))[0].evidence == (ERROR,)


def test_a_run_of_nuls_left_by_a_crash_is_still_a_log():
    assert explain(log_text(NOISE.encode() + b"\0" * 4096 + ERROR.encode(), "log"))[0].evidence == (ERROR,)


def notebook(*outputs):
    cells = [{"cell_type": "code", "source": ["# Illegal instruction"], "outputs": outputs}, {"cell_type": "markdown"}]
    return json.dumps({"cells": cells, "nbformat": 4}, indent=1).encode()


@pytest.mark.parametrize(
    "output",
    [
        {"output_type": "stream", "text": ["loading\n", ERROR]},
        {"output_type": "display_data", "data": {"text/plain": ERROR, "image/png": "Segmentation fault"}},
        {
            "output_type": "error",
            "ename": "ResourceExhaustedError",
            "evalue": "OOM when allocating tensor",
            "traceback": [],
        },
        {"output_type": "error", "ename": "E", "evalue": "OOM when", "traceback": [f"\x1b[0;31m{ERROR}\x1b[0m"]},
    ],
)
def test_a_notebook_gives_its_outputs_and_not_its_source(output):
    assert [finding.evidence for finding in explain(log_text(notebook(output), "stdin"))] == [(ERROR,)]


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (notebook()[:60], r"run.log:6: .*not valid JSON"),
        (b'{"cells": 3}', r"run.log:1: .*not a notebook"),
        (gzip.compress(NOISE.encode() * 9, mtime=0), r"run.log:1: this is not text"),
    ],
)
def test_broken_input_names_the_file_and_line(data, complaint):
    with pytest.raises(UsageError, match=complaint):
        log_text(data, "run.log")


def test_a_missing_file(tmp_path):
    with pytest.raises(UsageError, match="Cannot read"):
        read_log(tmp_path / "absent.log")


def test_an_error_deep_in_a_long_log_is_found():
    steps = "".join(f"{step}/9000 - loss: 0.{step}\r" for step in range(9000))
    assert explain(f"{steps}\n{ERROR}\n{steps}")[0].evidence == (ERROR,)


def test_the_evidence_from_one_huge_line_is_short():
    (evidence,) = explain("x" * 50_500 + ERROR + "y" * 50_000)[0].evidence
    assert ERROR in evidence
    assert len(evidence) < 500


@pytest.mark.parametrize(
    "unit", ["12/50 - loss: 0.1\n", " ", "a", "> ", "\x1b[", "Shapes (", "lib", "://", "Error: x\n", None]
)
def test_time_is_linear(unit):
    def seconds(size):
        text = unit * (size // len(unit)) if unit else random.Random(0).randbytes(size // 2).hex("\n", 40)
        started = time.process_time()
        examine(text + ERROR)
        return time.process_time() - started

    seconds(100)
    assert seconds(200_000) < 30 * seconds(20_000) + 0.1
