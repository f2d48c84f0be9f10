"""Writes the commands that findings offer."""

from collections.abc import Sequence

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.inventory import InstalledPackage
from envsmith.model.plan import Constraint
from envsmith.model.repaired_path import repaired_path
from envsmith.model.request import Request, short_range
from envsmith.planner.choose import nearest_release
from envsmith.planner.locked_ranges import pinned_ranges
from envsmith.util.shell import command_line
from envsmith.util.versions import disjoint


def line(subject: FrameworkInstall, *words: str) -> str:
    return f"`{command_line(words, windows=subject.platform == 'win-64')}`"


def pip(subject: FrameworkInstall, *arguments: str) -> str:
    tree = subject.inventory.tree
    return line(subject, tree.python if tree else "python", "-m", "pip", *arguments)


def install(subject: FrameworkInstall, requirements: Sequence[str], like: InstalledPackage | None = None) -> str:
    """With the installer that owns the package now."""
    if not subject.inventory.complete:
        return f"Put {' and '.join(requirements)} in the file"
    if any(_is_held(subject, Constraint.parse(requirement, "")) for requirement in requirements):
        return f"Run {rebuild(subject)}"
    if like and like.manager == "conda":
        where = ["-p", subject.inventory.origin] if subject.inventory.tree else []
        specs = [requirement.replace(like.name, like.conda_name or like.name) for requirement in requirements]
        return f"Run {line(subject, 'conda', 'install', *where, *specs)}"
    return f"Run {pip(subject, 'install', *requirements)}"


def _is_held(subject: FrameworkInstall, wanted: Constraint) -> bool:
    """Whether the pins that envsmith gave pip and conda would refuse it."""
    lock = subject.inventory.lock
    ranges = pinned_ranges(subject.matrix, lock) if lock and lock.record and lock.record.targets else {}
    return disjoint(ranges.get(wanted.name, ""), wanted.specifier)


def rebuild(subject: FrameworkInstall, *flags: str) -> str:
    """The command that mends the whole environment or file."""
    if tree := subject.inventory.tree:
        return line(subject, "envsmith", "repair", tree.handle, *flags)
    path = subject.inventory.origin
    return line(subject, "envsmith", "repair", path, "-o", str(repaired_path(path)), *flags)


def for_this_driver(subject: FrameworkInstall) -> str | None:
    """The command that moves to the nearest release that the present driver runs."""
    wish = Request(device="gpu", backend="cuda").with_releases({subject.matrix.name: f"=={subject.series}.*"})
    other = nearest_release(subject.matrix, subject.host, wish) if subject.host else None
    return rebuild(subject, f"--{subject.matrix.name}", short_range(other.release)) if other else None
