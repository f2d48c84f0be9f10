"""Failed checks go through `explain`."""

import pytest
from explain_logs import NOISE, missing

from envsmith.verify import names
from envsmith.verify.findings import findings_from
from envsmith.verify.proof import Check


def findings(details, output):
    checks = [Check(name, "fail", detail, 0) for name, detail in details.items()]
    return findings_from(checks, dict.fromkeys(details, NOISE + output))


def test_checks_with_one_cause_fold_under_it():
    details = dict.fromkeys([names.GPU_XLA, names.GPU_FIT], "UnknownError: JIT compilation failed")
    found = findings(details, "W a.cc:1] libdevice not found at ./libdevice.10.bc")
    assert [(finding.id, finding.cause, finding.caused_by) for finding in found] == [
        ("libdevice-missing", "missing-compiler", None),
        (names.GPU_XLA, "missing-compiler", "libdevice-missing"),
        (names.GPU_FIT, "missing-compiler", "libdevice-missing"),
    ]


@pytest.mark.parametrize(
    ("check", "detail", "output", "first"),
    [
        (names.TENSORFLOW_IMPORT, "TypeError: Descriptors cannot be created directly.", "", "protobuf-too-new"),
        (names.TENSORFLOW_IMPORT, "crashed with SIGILL (Illegal instruction)", "", "illegal-instruction"),
        (names.DRIVER, "cuInit returned CUDA_ERROR_NO_DEVICE (100); CUDA_VISIBLE_DEVICES is '-1'", "", "gpu-hidden"),
        (names.GPU_LISTED, "TensorFlow lists no GPU", missing("libcusolver.so.11"), "cuda-library-missing"),
        (names.GPU_LIBRARIES, "not found", missing("libcuda.so.1") + missing("libcudnn.so.8"), "cuda-library-missing"),
    ],
)
def test_a_known_cause_comes_first(check, detail, output, first):
    assert [finding.id for finding in findings({check: detail}, output)] == [first, check]


@pytest.mark.parametrize(
    ("detail", "output"),
    [
        ("wrong numbers", missing("libcuda.so.1")),
        ("crashed with SIGSEGV (Segmentation fault)", ""),
        ("ValueError: Dimensions must be equal", ""),
    ],
)
def test_otherwise_the_check_stands_alone(detail, output):
    assert [(finding.id, finding.caused_by) for finding in findings({names.CPU_FIT: detail}, output)] == [
        (names.CPU_FIT, None)
    ]
