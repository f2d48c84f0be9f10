"""Files that are missing or altered, and drift from the environment's own lock."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding
from envsmith.model.inventory import Damage
from envsmith.model.resources import FRAMEWORKS
from envsmith.util.patterns import matches


def damage(subject: FrameworkInstall) -> Iterator[Finding]:
    if not (tree := subject.inventory.tree):
        return
    if tree.python_gone:
        summary = "Its Python is gone"
        yield Finding("python-gone", "damaged-files", "error", summary, (tree.python,), f"Run {fixes.rebuild(subject)}")
    if tree.unreadable:
        summary = "conda's records are unreadable, so conda calls the whole environment corrupt"
        yield Finding(
            "unreadable-records", "damaged-files", "error", summary, tree.unreadable, f"Run {fixes.rebuild(subject)}"
        )
    # What pip took from a conda package is a finding of its own.
    by_pip = {item.name for item in subject.inventory.items if item.manager == "pip"}
    taken = {item.conda_name for item in subject.inventory.items if item.replaced and item.name in by_pip}
    damaged = [each for each in tree.damage if each.manager == "pip" or each.owner not in taken]
    if damaged:
        yield Finding(
            "damaged-files",
            "damaged-files",
            "error" if any(_is_vital(subject, each) for each in damaged) else "warning",
            f"Files of {', '.join(each.owner for each in damaged[:6])} are missing or altered",
            tuple(line for each in damaged[:6] for line in _evidence(each)),
            f"Run {fixes.rebuild(subject)}",
        )


def moved(subject: FrameworkInstall) -> Iterator[Finding]:
    if (tree := subject.inventory.tree) and tree.former_paths:
        yield Finding(
            "moved",
            "damaged-files",
            "error",
            "The environment was moved or copied, so pip and other scripts still use its old path",
            tuple(f"{file} names {path}" for path, file in tree.former_paths.items()),
            f"Run {fixes.rebuild(subject)}",
        )


def _is_vital(subject: FrameworkInstall, damaged: Damage) -> bool:
    framework, names = subject.matrix.joined(FRAMEWORKS).framework, subject.matrix.names
    name = subject.matrix.pypi_name(damaged.owner)
    vital = name in ("python", *framework.distributions, *framework.plugins, *framework.critical)
    return vital or matches(damaged.owner, names.cuda_packages)


def _evidence(damaged: Damage) -> Iterator[str]:
    for kind, paths in (("missing", damaged.missing), ("altered", damaged.altered)):
        if paths:
            more = f" and {len(paths) - 1} more" * (len(paths) > 1)
            yield f"{damaged.owner}: {kind}: {paths[0]}{more}"


def drift(subject: FrameworkInstall) -> Iterator[Finding]:
    if not (tree := subject.inventory.tree) or not tree.lock:
        return
    installed = {item.package: item for item in subject.inventory.items if item.manager == "conda"}
    changes = []
    for package in tree.lock.packages:
        now = subject.inventory.current(package.name) if package.manager == "pip" else installed.get(package.name)
        if not now or (now.version != package.version and now.manager == package.manager and package.kind != "folder"):
            changes.append(f"{package.name} {package.version} is {f'now {now.version}' if now else 'gone'}")
    if changes:
        yield Finding(
            "drift",
            "version-mismatch",
            "warning",
            f"{len(changes)} of the packages in its lock changed since it was made",
            tuple(changes[:12]),
            f"{fixes.line(subject, 'envsmith', 'verify', tree.handle)} says whether it still works",
        )


def added_by_hand(subject: FrameworkInstall) -> Iterator[Finding]:
    if not (tree := subject.inventory.tree) or not tree.lock:
        return
    locked = {package.name for package in tree.lock.packages}
    if added := [item for item in subject.inventory.items if locked.isdisjoint((item.name, item.conda_name))]:
        yield Finding(
            "added-by-hand",
            "harmless",
            "info",
            f"{len(added)} package{'s' * (len(added) > 1)} came from outside its lock",
            tuple(map(str, added[:12])),
            f"Nothing is needed. {fixes.rebuild(subject)} keeps them; syncing to a lock keeps only the editable ones",
        )
