"""Two frameworks that cannot both have the CUDA libraries that they need."""

from collections.abc import Iterator
from itertools import combinations

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding
from envsmith.planner.multi_framework import library_conflicts


def clash(first: FrameworkInstall, second: FrameworkInstall) -> str | None:
    """Under different names two cuDNNs can stand side by side, and on Windows PyTorch keeps its own apart."""
    ours, theirs = first.candidate, second.candidate
    if not (first.stack or second.stack) or first.platform == "win-64":
        return None
    if (
        not (ours and ours.stack and theirs and theirs.stack)
        or ours.stack.opens["cudnn"] != theirs.stack.opens["cudnn"]
    ):
        return None
    return next(library_conflicts(ours, theirs), None)


def libraries(subject: FrameworkInstall) -> Iterator[Finding]:
    for first, second in combinations((subject, *subject.others), 2):
        if why := clash(first, second):
            summary = f"{first.title} and {second.title} cannot share one set of CUDA libraries"
            fix = f"Run {fixes.rebuild(subject)}, or give each an environment of its own"
            yield Finding("frameworks-clash", "version-mismatch", "error", summary, (why,), fix)
            return
