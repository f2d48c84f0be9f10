"""A finding: one thing that is wrong, how we know, and what to do."""

from collections.abc import Collection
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


def first_and_count(names: Collection[str]) -> str:
    """Return the first name and how many follow it, as in "libcublas.so.12 and 3 more"."""
    first, *rest = names
    return f"{first} and {len(rest)} more" if rest else first
