"""Faults of installing: two owners for one folder, what was left behind, and what shadows the environment."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding, Severity
from envsmith.model.inventory import InstalledPackage, Shadow
from envsmith.model.resources import FRAMEWORKS
from envsmith.planner.constraints import matrix_bounds

_ROUTINE = ("pip", "setuptools", "wheel", "certifi")  # upgraded with pip in most conda environments, to no harm


def no_framework(subject: FrameworkInstall) -> Iterator[Finding]:
    inventory, title = subject.inventory, subject.matrix.framework.title
    if inventory.tree and inventory.tree.unfinished:
        fix = f"Run {fixes.line(subject, 'envsmith', 'create', inventory.tree.handle)} again; it starts afresh"
        yield Finding("unfinished", "damaged-files", "error", "Its making was interrupted", (), fix)
    elif not inventory.named(*subject.matrix.framework.distributions):
        severity: Severity = "error" if inventory.tree else "info"
        summary = f"{title} is not {'installed here' if inventory.tree else 'in this file'}"
        yield Finding(
            "no-framework",
            "missing-library",
            severity,
            summary,
            (),
            "`envsmith create` makes an environment that has it",
        )


def pip_over_conda(subject: FrameworkInstall) -> Iterator[Finding]:
    inventory, framework = subject.inventory, subject.matrix.framework
    theirs = [item for item in inventory.items if item.manager == "conda" and item.name not in _ROUTINE]
    own = [item for item in theirs if item.name in framework.distributions]
    wheels = [item for item in inventory.named(*framework.distributions) if item.manager == "pip"]
    if own and wheels:
        yield Finding(
            "pip-over-conda",
            "mixed-installers",
            "error",
            f"pip's {framework.title} is installed over conda's, in the same folder",
            tuple(map(str, (*wheels, *own))),
            f"Keep one installer's: {fixes.rebuild(subject)}",
        )
    by_pip = {item.name: item for item in inventory.items if item.manager == "pip"}
    pairs = [
        (by_pip[item.name], item)
        for item in theirs
        if item not in own and item.name in by_pip and (item.replaced or not inventory.tree)
        if item.conda_name in subject.matrix.conda_names(item.name) or inventory.tree
    ]
    if pairs:
        names = ", ".join(dict.fromkeys(wheel.name for wheel, _ in pairs))
        evidence = tuple(f"{wheel} over {item}" for wheel, item in pairs)
        fix = f"The next `conda install` may write conda's files back. Give each one owner: {fixes.rebuild(subject)}"
        yield Finding(
            "pip-over-conda-packages",
            "mixed-installers",
            "warning",
            f"pip is installed over conda's {names}",
            evidence,
            fix,
        )


def two_frameworks(subject: FrameworkInstall) -> Iterator[Finding]:
    wheels = [item for item in subject.frameworks if item.manager == "pip" and not item.hollow]
    if subject.matrix.name not in subject.matrix.framework.folders:  # jax has a folder of its own, beside jaxlib's
        wheels = [item for item in wheels if item.name != subject.matrix.name]
    wrapped = {build.distribution for build in subject.matrix.framework.builds if build.alias}
    if not subject.inventory.tree:  # a list does not show which are hollow
        wheels = [item for item in wheels if not any(_wraps(item, other, wrapped) for other in wheels)]
    if len({item.name for item in wheels}) < 2:
        return
    identical = len({item.version for item in wheels}) == 1 and {item.name for item in wheels} == {
        "tensorflow",
        "tensorflow-gpu",
    }
    yield Finding(
        "two-frameworks",
        "mixed-installers",
        "warning" if identical and subject.release_in(">=2.1") else "error",
        f"{' and '.join(item.name for item in wheels)} write into the same folder",
        tuple(map(str, wheels)),
        f"Run {fixes.rebuild(subject)}. Uninstalling just one would delete the other's files too",
    )


def _wraps(item: InstalledPackage, other: InstalledPackage, wrapped: set[str]) -> bool:
    return item.name not in wrapped and other.name in wrapped and item.version == other.version


def leftovers(subject: FrameworkInstall) -> Iterator[Finding]:
    if (tree := subject.inventory.tree) and tree.leftovers:
        yield Finding(
            "leftover-metadata",
            "mixed-installers",
            "warning",
            "site-packages holds leftovers of earlier installs, which mislead pip about what is installed",
            tree.leftovers,
            f"Delete those entries from site-packages, or run {fixes.rebuild(subject)}",
        )


def shadowing(subject: FrameworkInstall) -> Iterator[Finding]:
    shadows = subject.inventory.tree.shadows if subject.inventory.tree else ()
    ways = {
        "PYTHONPATH": (
            "pythonpath",
            "Take that folder out of PYTHONPATH, in this shell and in the profile that sets it",
        ),
        "user site-packages": (
            "user-site",
            "Set PYTHONNOUSERSITE=1, or delete those, which `pip install --user` put there",
        ),
    }
    for through, (name, fix) in ways.items():
        found = [each for each in shadows if each.through == through and not _same(subject, each)]
        if found:
            severity: Severity = "error" if any(_breaks(subject, each) for each in found) else "warning"
            summary = f"{through} hides the environment's {', '.join(each.name for each in found[:6])}"
            evidence = tuple(f"{each.path} {each.version or ''}".strip() for each in found)
            yield Finding(f"shadowed-by-{name}", "mixed-installers", severity, summary, evidence, fix)


def _same(subject: FrameworkInstall, shadow: Shadow) -> bool:
    own = subject.inventory.current(shadow.name)
    return bool(own and shadow.version and own.version == shadow.version)


def _breaks(subject: FrameworkInstall, shadow: Shadow) -> bool:
    limits = matrix_bounds(subject.matrix, subject.candidate, ()) if subject.candidate else []
    item = InstalledPackage(shadow.name, shadow.version, "pip", shadow.path)
    beyond = any(limit.name == shadow.name and not subject.within(item, limit.specifier) for limit in limits)
    return beyond or shadow.name in (*FRAMEWORKS, "keras")
