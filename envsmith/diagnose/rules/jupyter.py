"""Jupyter kernels that go by this environment's name and start another Python."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding


def misdirected(subject: FrameworkInstall) -> Iterator[Finding]:
    if (tree := subject.inventory.tree) and tree.misdirected_kernels:
        yield Finding(
            "kernel-misdirected",
            "mixed-installers",
            "warning",
            "A Jupyter kernel of this environment starts another Python, so its notebooks miss what is installed here",
            tree.misdirected_kernels,
            f"Run {fixes.line(subject, 'envsmith', 'kernel', tree.handle)}",
        )
