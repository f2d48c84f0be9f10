"""Checks an environment's files: damage, a move, drift from its lock, and its Jupyter kernels."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding, Severity, first_and_count
from envsmith.model.inventory import Damage
from envsmith.model.resources import FRAMEWORKS
from envsmith.prefix.drift import find_drift
from envsmith.util.patterns import matches


def damage(install: FrameworkInstall) -> Iterator[Finding]:
    if not (tree := install.inventory.tree):
        return
    fix = fixes.run_repair(install)
    if tree.python_gone:
        yield Finding(
            "python-gone", "damaged-files", "error", "The environment's Python is missing", (tree.python,), fix
        )
    if tree.unreadable:
        summary = "conda's records are unreadable, so conda calls the whole environment corrupt"
        yield Finding("unreadable-records", "damaged-files", "error", summary, tree.unreadable, fix)
    # Files that pip removed from a conda package have a finding of their own.
    by_pip = {package.name for package in install.inventory.items if package.manager == "pip"}
    replaced = {package.conda_name for package in install.inventory.named(*by_pip) if package.replaced}
    if damaged := [found for found in tree.damage if found.manager == "pip" or found.owner not in replaced]:
        severity: Severity = "error" if any(_is_essential(install, found.owner) for found in damaged) else "warning"
        summary = f"Files of {', '.join(found.owner for found in damaged[:6])} are missing or altered"
        evidence = tuple(line for found in damaged[:6] for line in _describe(found))
        yield Finding("damaged-files", "damaged-files", severity, summary, evidence, fix)


def _is_essential(install: FrameworkInstall, name: str) -> bool:
    framework = install.matrix.joined(FRAMEWORKS).framework
    essential = ("python", *framework.distributions, *framework.plugins, *framework.critical)
    return install.matrix.pypi_name(name) in essential or matches(name, install.matrix.names.cuda_packages)


def _describe(damaged: Damage) -> Iterator[str]:
    for kind, paths in (("missing", damaged.missing), ("altered", damaged.altered)):
        if paths:
            yield f"{damaged.owner}: {kind}: {first_and_count(paths)}"


def moved(install: FrameworkInstall) -> Iterator[Finding]:
    if (tree := install.inventory.tree) and tree.former_paths:
        summary = "The environment was moved or copied, so pip and other scripts still use its old path"
        evidence = tuple(f"{file} names {path}" for path, file in tree.former_paths.items())
        yield Finding("moved", "damaged-files", "error", summary, evidence, fixes.run_repair(install))


def drift(install: FrameworkInstall) -> Iterator[Finding]:
    if not install.inventory.lock:
        return
    found = find_drift(install.inventory, install.inventory.lock)
    changes = tuple(
        f"{old.name} {old.version} is {f'now {new.version}' if new else 'gone'}"
        for old, new in found.changed
        if not new or new.manager == old.manager  # `pip_over_conda` judges a change of installer
    )
    if changes:
        summary = f"{len(changes)} of the locked packages changed after the environment was created"
        fix = f"{fixes.envsmith(install, 'verify')} says whether it still works"
        yield Finding("drift", "version-mismatch", "warning", summary, changes[:12], fix)
    if added := tuple(map(str, found.added)):
        summary = "1 package is not in the lock" if len(added) == 1 else f"{len(added)} packages are not in the lock"
        fix = f"Nothing is needed. {fixes.repair(install)} keeps them; syncing to a lock keeps only the editable ones"
        yield Finding("added-by-hand", "harmless", "info", summary, added[:12], fix)


def jupyter_kernels(install: FrameworkInstall) -> Iterator[Finding]:
    if (tree := install.inventory.tree) and tree.misdirected_kernels:
        summary = "This environment's Jupyter kernel starts another Python, so notebooks cannot see its packages"
        fix = f"Run {fixes.envsmith(install, 'kernel')}"
        yield Finding("kernel-misdirected", "mixed-installers", "warning", summary, tree.misdirected_kernels, fix)
