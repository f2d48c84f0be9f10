"""Finds two frameworks that cannot both have the CUDA libraries that they need."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding
from envsmith.planner.multi_framework import library_conflicts


def clash(first: FrameworkInstall, second: FrameworkInstall) -> str | None:
    """Return why two frameworks cannot share their CUDA libraries, if they cannot."""
    one, other = first.candidate, second.candidate
    if not (first.stack or second.stack) or first.platform == "win-64":  # on Windows, PyTorch keeps its own apart
        return None
    # Two cuDNNs with different file names can be installed side by side.
    if one and one.stack and other and other.stack and one.stack.opens["cudnn"] == other.stack.opens["cudnn"]:
        return next(library_conflicts(one, other), None)
    return None


def libraries(installs: Sequence[FrameworkInstall]) -> Iterator[Finding]:
    for first, second in combinations(installs, 2):
        if why := clash(first, second):
            summary = f"{first.title} and {second.title} cannot share one set of CUDA libraries"
            fix = f"{fixes.run_repair(first)}, or give each an environment of its own"
            yield Finding("frameworks-clash", "version-mismatch", "error", summary, (why,), fix)
            return
