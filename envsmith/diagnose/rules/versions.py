"""Finds a Python, plugin or companion package that was not made for this release of the framework."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding, Severity
from envsmith.planner.constraints import companion_range
from envsmith.util.versions import series_of, version_numbers


def python(install: FrameworkInstall) -> Iterator[Finding]:
    candidate, version = install.candidate, install.inventory.python
    # A wheel that is installed has a build for its Python, whatever the matrix says.
    if not candidate or not version or install.inventory.tree or series_of(version) in candidate.pythons:
        return
    if version_numbers(version)[:2] < (3, 6) or (install.inventory.complete and candidate.version != install.version):
        return  # the matrix does not cover this Python or this patch release
    summary = f"{install.title} has no build for Python {version}"
    evidence = (str(install.framework), f"its wheels are for Python {candidate.pythons[0]} to {candidate.pythons[-1]}")
    fix = f"Ask for python={candidate.pythons[-1]}"
    yield Finding("python-unsupported", "python-unsupported", "error", summary, evidence, fix)


def retired_name(install: FrameworkInstall) -> Iterator[Finding]:
    retired = install.matrix.framework.retired
    package = next((package for package in install.inventory.named(*retired) if package.manager == "pip"), None)
    if package and not install.inventory.tree and install.within(package, retired[package.name]):
        summary = f"pip's {package.name} is retired: its last release refuses to install"
        fix = f"Ask for {install.matrix.name} in its place, or run {fixes.repair(install)}"
        yield Finding("retired-name", "version-mismatch", "error", summary, (str(package),), fix)


def plugin(install: FrameworkInstall) -> Iterator[Finding]:
    if not (package := install.plugin) or not install.version:
        return
    faults, fits = install.inventory.loading.plugin_faults, install.plugin_fits
    if not faults and (fits or faults is not None or (not package.version and fits is None)):
        return
    severity: Severity = "error" if faults or fits is False else "warning"
    verb = "does not load in" if severity == "error" else "was not made for"
    summary = " ".join(filter(None, [package.name, package.version, verb, install.title]))
    evidence = (str(package), str(install.framework), *install.gaps(install.backend), *(faults or ()))
    paired = install.candidate.build.plugin if install.candidate else None
    fix = fixes.require(install, paired) if paired else f"Move to a release that fits: {fixes.repair(install)}"
    fix += f". For the CPU alone, run {fixes.pip(install, 'uninstall', package.name)}"
    yield Finding("plugin-mismatch", "plugin-mismatch", severity, summary, evidence, fix)


def companions(install: FrameworkInstall) -> Iterator[Finding]:
    for name, companion in install.matrix.framework.companions.items():
        package = install.inventory.current(name)
        if not (package and package.version and companion.strict and install.candidate):
            continue
        if not (wanted := companion_range(companion, install.candidate)):
            fix = f"No release of it fits: {fixes.pip(install, 'uninstall', name)}"
        elif install.within(package, wanted):
            continue
        else:
            fix = fixes.require(install, name + wanted, package)
        severity: Severity = "error" if companion.same_version else "warning"
        summary = f"{name} {package.version} was not made for {install.title}"
        yield Finding(f"companion-{name}", "version-mismatch", severity, summary, (str(package),), fix)
