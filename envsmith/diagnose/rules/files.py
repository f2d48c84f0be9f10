"""Checks what is installed: two owners for one folder, hidden modules, damage, a move, and drift from the lock."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import command
from envsmith.model.finding import Finding, Severity, first_and_count
from envsmith.model.inventory import Damage, InstalledPackage, Shadow
from envsmith.model.resources import FRAMEWORKS
from envsmith.planner.constraints import matrix_bounds
from envsmith.prefix.recorded_lock import describe_change, find_drift
from envsmith.util.patterns import matches

_SAFE_TO_UPGRADE = ("pip", "setuptools", "wheel", "certifi")  # pip replaces these in most conda environments
_SHADOW_SOURCES = {  # the end of the finding's id, and its fix
    "PYTHONPATH": ("pythonpath", "Take that folder out of PYTHONPATH, in this shell and in the profile that sets it"),
    "user site-packages": ("user-site", "Set PYTHONNOUSERSITE=1, or delete those. `pip install --user` put them there"),
}


def no_framework(install: FrameworkInstall) -> Iterator[Finding]:
    tree, framework = install.inventory.tree, install.matrix.framework
    if tree and tree.unfinished:
        fix = f"Run {fixes.envsmith(install, 'create')} again. It starts from the beginning"
        yield Finding("unfinished", "damaged-files", "error", "Creating this environment was interrupted", (), fix)
    elif not install.inventory.named(*framework.distributions) and not install.is_plain:
        summary = f"{framework.title} is not {'installed here' if tree else 'in this file'}"
        fix = f"{command('create')} makes an environment that has it"
        yield Finding("no-framework", "missing-library", "error" if tree else "info", summary, (), fix)


def pip_over_conda(install: FrameworkInstall) -> Iterator[Finding]:
    inventory, framework = install.inventory, install.matrix.framework
    builds = inventory.named(*framework.distributions)
    # Each half of a pair has a folder of its own, so pip's jax can go with conda's jaxlib.
    folders = {package.name for package in builds} if framework.paired else {framework.name}
    if len({package.manager for package in builds}) > 1 and len(builds) > len(folders):
        summary = f"pip's {framework.title} is installed over conda's, in the same folder"
        evidence = tuple(map(str, sorted(builds, key=lambda package: package.manager == "conda")))
        fix = f"Keep only one of them: {fixes.repair(install)}"
        yield Finding("pip-over-conda", "mixed-installers", "error", summary, evidence, fix)
    by_pip = {package.name: package for package in inventory.items if package.manager == "pip"}
    overwritten = [
        package
        for package in inventory.named(*by_pip.keys() - {*_SAFE_TO_UPGRADE, *framework.distributions})
        if package.manager == "conda"
        if (package.replaced if inventory.tree else package.conda_name in install.matrix.conda_names(package.name))
    ]
    if overwritten:
        summary = f"pip has installed over conda's {', '.join(dict.fromkeys(package.name for package in overwritten))}"
        evidence = tuple(f"{by_pip[package.name]} over {package}" for package in overwritten)
        fix = f"The next `conda install` may write conda's files back. Keep one copy of each: {fixes.repair(install)}"
        yield Finding("pip-over-conda-packages", "mixed-installers", "warning", summary, evidence, fix)


def two_frameworks(install: FrameworkInstall) -> Iterator[Finding]:
    framework = install.matrix.framework
    wheels = [wheel for wheel in install.frameworks if wheel.manager == "pip" and install.fills_folder(wheel)]
    if not install.inventory.tree:  # a file does not show which distributions only point at another
        wrapped = {build.distribution for build in framework.builds if build.alias}
        versions = {wheel.version for wheel in wheels if wheel.name in wrapped}
        wheels = [wheel for wheel in wheels if wheel.name in wrapped or wheel.version not in versions]
    if len(names := {wheel.name for wheel in wheels}) < 2:
        return
    identical = names == {"tensorflow", "tensorflow-gpu"} and len({wheel.version for wheel in wheels}) == 1
    severity: Severity = "warning" if identical and install.release_in(">=2.1") else "error"
    summary = f"{' and '.join(wheel.name for wheel in wheels)} write into the same folder"
    fix = f"{fixes.run_repair(install)}. Uninstalling just one would delete the other's files too"
    yield Finding("two-frameworks", "mixed-installers", severity, summary, tuple(map(str, wheels)), fix)


def leftovers(install: FrameworkInstall) -> Iterator[Finding]:
    if (tree := install.inventory.tree) and tree.leftovers:
        summary = "site-packages holds leftovers of earlier installs, which mislead pip about what is installed"
        fix = f"Delete those entries from site-packages, or run {fixes.repair(install)}"
        yield Finding("leftover-metadata", "mixed-installers", "warning", summary, tree.leftovers, fix)


def shadowing(install: FrameworkInstall) -> Iterator[Finding]:
    shadows = install.inventory.tree.shadows if install.inventory.tree else ()
    for source, (name, fix) in _SHADOW_SOURCES.items():
        if found := [shadow for shadow in shadows if shadow.through == source and not _same_version(install, shadow)]:
            severity: Severity = "error" if any(_breaks_framework(install, shadow) for shadow in found) else "warning"
            summary = f"{source} hides the environment's {', '.join(shadow.name for shadow in found[:6])}"
            evidence = tuple(f"{shadow.path} {shadow.version or ''}".strip() for shadow in found)
            yield Finding(f"shadowed-by-{name}", "mixed-installers", severity, summary, evidence, fix)


def _same_version(install: FrameworkInstall, shadow: Shadow) -> bool:
    own = install.inventory.current(shadow.name)
    return bool(own and shadow.version and own.version == shadow.version)


def _breaks_framework(install: FrameworkInstall, shadow: Shadow) -> bool:
    bounds = matrix_bounds(install.matrix, install.candidate, ()) if install.candidate else []
    package = InstalledPackage(shadow.name, shadow.version, "pip", shadow.path)
    out_of_bounds = any(bound.name == shadow.name and not install.within(package, bound.specifier) for bound in bounds)
    return out_of_bounds or shadow.name in (*FRAMEWORKS, "keras")


def damage(install: FrameworkInstall) -> Iterator[Finding]:
    if not (tree := install.inventory.tree):
        return
    fix = fixes.run_repair(install)
    if tree.python_gone:
        summary = "The environment's Python is missing"
        yield Finding("python-gone", "damaged-files", "error", summary, (tree.python,), fix)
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
    # `pip_over_conda` judges a change of installer.
    changes = tuple(describe_change(old, new) for old, new in found.changed if not new or new.manager == old.manager)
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
