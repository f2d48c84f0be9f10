"""Writes the commands that findings offer."""

from collections.abc import Sequence

from envsmith.diagnose.framework_install import Subject
from envsmith.model.inventory import Item
from envsmith.model.plan import Limit
from envsmith.model.repaired_path import repaired_path
from envsmith.model.request import Request, shorten
from envsmith.planner.choose import nearest_release
from envsmith.planner.locked_ranges import guarded_ranges
from envsmith.util.shell import command_line
from envsmith.util.versions import disjoint


def line(subject: Subject, *words: str) -> str:
    return f"`{command_line(words, windows=subject.platform == 'win-64')}`"


def pip(subject: Subject, *arguments: str) -> str:
    tree = subject.inventory.tree
    return line(subject, tree.python if tree else "python", "-m", "pip", *arguments)


def install(subject: Subject, requirements: Sequence[str], like: Item | None = None) -> str:
    """With the installer that owns the package now."""
    if not subject.inventory.complete:
        return f"Put {' and '.join(requirements)} in the file"
    if any(_is_held(subject, Limit.parse(requirement, "")) for requirement in requirements):
        return f"Run {rebuild(subject)}"
    if like and like.manager == "conda":
        where = ["-p", subject.inventory.origin] if subject.inventory.tree else []
        specs = [requirement.replace(like.name, like.conda_name or like.name) for requirement in requirements]
        return f"Run {line(subject, 'conda', 'install', *where, *specs)}"
    return f"Run {pip(subject, 'install', *requirements)}"


def _is_held(subject: Subject, wanted: Limit) -> bool:
    """Whether the pins that envsmith gave pip and conda would refuse it."""
    lock = subject.inventory.lock
    ranges = guarded_ranges(subject.matrix, lock) if lock and lock.record and lock.record.targets else {}
    return disjoint(ranges.get(wanted.name, ""), wanted.specifier)


def rebuild(subject: Subject, *flags: str) -> str:
    """The command that mends the whole environment or file."""
    if tree := subject.inventory.tree:
        return line(subject, "envsmith", "repair", tree.handle, *flags)
    path = subject.inventory.origin
    return line(subject, "envsmith", "repair", path, "-o", str(repaired_path(path)), *flags)


def for_this_driver(subject: Subject) -> str | None:
    """The command that moves to the nearest release that the present driver runs."""
    wish = Request(device="gpu", backend="cuda", release=f"=={subject.series}.*", framework=subject.matrix.name)
    other = nearest_release(subject.matrix, subject.host, wish) if subject.host else None
    return rebuild(subject, f"--{subject.matrix.name}", shorten(other.release)) if other else None
