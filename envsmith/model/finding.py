"""A finding: one thing that is wrong, how we know, and what to do."""

from typing import Literal

from envsmith.model.schema import Value

Cause = Literal[
    "missing-library",
    "missing-compiler",
    "version-mismatch",
    "dependency-too-new",
    "mixed-installers",
    "damaged-files",
    "cpu-only-build",
    "plugin-mismatch",
    "driver-missing",
    "driver-too-old",
    "driver-mismatch",
    "gpu-unsupported",
    "system-unsupported",
    "python-unsupported",
    "out-of-memory",
    "harmless",
    "user-code",
]
Severity = Literal["error", "warning", "info"]


class Finding(Value, frozen=True):
    id: str
    cause: Cause
    severity: Severity
    summary: str
    evidence: tuple[str, ...]
    fix: str
    caused_by: str | None = None  # the id of the finding that this one follows from
