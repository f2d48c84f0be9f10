"""Finds faults of installing: two owners for one folder, leftovers, and modules that hide the environment's own."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import command
from envsmith.model.finding import Finding, Severity
from envsmith.model.inventory import InstalledPackage, Shadow
from envsmith.model.resources import FRAMEWORKS
from envsmith.planner.constraints import matrix_bounds

_SAFE_TO_UPGRADE = ("pip", "setuptools", "wheel", "certifi")  # pip replaces these in most conda environments
_SHADOW_SOURCES = {  # the end of the finding's id, and its fix
    "PYTHONPATH": ("pythonpath", "Take that folder out of PYTHONPATH, in this shell and in the profile that sets it"),
    "user site-packages": (
        "user-site",
        "Set PYTHONNOUSERSITE=1, or delete those, which `pip install --user` put there",
    ),
}


def no_framework(install: FrameworkInstall) -> Iterator[Finding]:
    tree, framework = install.inventory.tree, install.matrix.framework
    if tree and tree.unfinished:
        fix = f"Run {fixes.envsmith(install, 'create')} again. It starts from the beginning"
        yield Finding("unfinished", "damaged-files", "error", "Creating this environment was interrupted", (), fix)
    elif not install.inventory.named(*framework.distributions):
        summary = f"{framework.title} is not {'installed here' if tree else 'in this file'}"
        fix = f"{command('create')} makes an environment that has it"
        yield Finding("no-framework", "missing-library", "error" if tree else "info", summary, (), fix)


def pip_over_conda(install: FrameworkInstall) -> Iterator[Finding]:
    inventory, framework = install.inventory, install.matrix.framework
    builds = inventory.named(*framework.distributions)
    if len({package.manager for package in builds}) > 1:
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
