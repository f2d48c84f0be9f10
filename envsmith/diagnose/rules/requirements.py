"""Finds requirements that are not met: those that packages declare, and the upper bounds that they leave out."""

import re
from collections.abc import Iterator

from packaging.specifiers import SpecifierSet

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.matrix.candidates import candidates
from envsmith.model.candidate import Candidate
from envsmith.model.finding import Cause, Finding, Severity
from envsmith.model.inventory import InstalledPackage
from envsmith.model.matrix import Bound
from envsmith.model.plan import Constraint
from envsmith.planner.constraints import declared_constraints
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint, version_numbers


def ceilings(install: FrameworkInstall) -> Iterator[Finding]:
    """Check the upper bounds that the framework's metadata leaves out."""
    for bound in install.matrix.framework.bounds:
        applies = install.version and bound.covers(install.version, install.backend, install.platform)
        if not applies or not bound.severity or (bound.wheels_only and install.from_conda):
            continue
        ceiling = Constraint.parse(bound.requirement, bound.why)
        finding_id, package = f"ceiling-{ceiling.name}", install.inventory.current(ceiling.name)
        if package and not install.within(package, ceiling.specifier):
            summary = f"{ceiling.name} {package.shown_version} does not work with {install.title}: {ceiling.why}"
            evidence = (str(package), f"{install.title} needs {ceiling}")
            fix = fixes.require(install, _narrowest(install, ceiling), package)
            yield Finding(finding_id, _cause(package, ceiling), bound.severity, summary, evidence, fix)
        elif _fresh_install_exceeds(install, bound, ceiling, package):
            summary = f"Nothing holds {ceiling.name} back, so a fresh install breaks {install.title}: {ceiling.why}"
            evidence = (str(install.framework), f"it needs {ceiling}, and does not say so")
            yield Finding(finding_id, "dependency-too-new", "warning", summary, evidence, f"Put {ceiling} in the file")


def _fresh_install_exceeds(
    install: FrameworkInstall, bound: Bound, ceiling: Constraint, package: InstalledPackage | None
) -> bool:
    """Return whether installing a requirements file today would go past an upper bound."""
    if install.inventory.complete or install.from_conda or not bound.passed_from or not install.candidate:
        return False
    python = install.inventory.python or install.candidate.pythons[-1]
    if version_numbers(python) < version_numbers(bound.passed_from) or (package and package.version):
        return False
    ranges = [*_declared_ranges(install, ceiling.name), package.specifier if package else ""]
    return not SpecifierSet(",".join(ranges)).is_subset(SpecifierSet(ceiling.specifier))


def _narrowest(install: FrameworkInstall, ceiling: Constraint) -> str:
    allowed = SpecifierSet(ceiling.specifier)
    narrower = (text for text in _declared_ranges(install, ceiling.name) if SpecifierSet(text).is_subset(allowed))
    return ceiling.name + next(narrower, ceiling.specifier)


def _declared_ranges(install: FrameworkInstall, name: str) -> list[str]:
    return [need.specifier for need in _declared(install) if need.name == name]


def _declared(install: FrameworkInstall) -> list[Constraint]:
    """Return the framework's requirements, from its own metadata or, for a file, from the matrix's copy."""
    if install.inventory.tree or not install.candidate:
        framework = install.matrix.framework
        apart = [
            package for package in install.frameworks[1:] if package.name == framework.name not in framework.folders
        ]
        return [need for package in (*install.frameworks[:1], *apart) for need in install.requirements(package)]
    # An installer goes back to the patch release that fits, where the file leaves it a choice.
    choices = [
        declared_constraints(install.matrix, release, install.inventory.python or release.pythons[-1])
        for release in _releases_allowed(install) or [install.candidate]
    ]
    return min(choices, key=lambda needs: sum(_is_violated(install, need) for need in needs))


def _releases_allowed(install: FrameworkInstall) -> list[Candidate]:
    """Return the patch releases that a file's line for the framework allows, the newest first."""
    if not install.candidate or not install.framework:
        return []
    allowed = SpecifierSet(install.framework.specifier or f"=={install.version}")
    found = candidates(install.matrix, install.platform, install.backend)
    return [release for release in found if release.cell == install.candidate.cell and release.version in allowed]


def _is_violated(install: FrameworkInstall, need: Constraint) -> bool:
    package = install.inventory.current(need.name)
    return bool(package and not install.within(package, need.specifier))


def of_framework(install: FrameworkInstall) -> Iterator[Finding]:
    """Yield a finding for each unmet requirement that the framework declares."""
    framework, tree = install.matrix.framework, install.inventory.tree
    release_is_known = tree or (install.framework and install.framework.version and _releases_allowed(install))
    for need in _declared(install):
        finding_id, package = f"unmet-{need.name}", install.inventory.current(need.name)
        critical = matches(need.name, (*framework.critical, *framework.distributions))
        if not package and tree and not _supplied_by_conda(install, need.name):
            summary = f"{install.title} needs {need.name}, which is not installed"
            severity: Severity = "error" if critical or need.name not in framework.dispensable else "warning"
            yield Finding(finding_id, "version-mismatch", severity, summary, (), fixes.require(install, str(need)))
        elif package and (release_is_known or critical) and not install.within(package, need.specifier):
            cause = "version-mismatch" if need.name in ("keras", "tensorflow-estimator") else _cause(package, need)
            severity = "error" if critical and not _is_newer_minor_numpy(package, need) else "warning"
            summary = f"{install.title} needs {need}, but you have {package.shown_version}"
            evidence = (str(package), str(install.framework))
            yield Finding(finding_id, cause, severity, summary, evidence, fixes.require(install, str(need), package))


def _is_newer_minor_numpy(package: InstalledPackage, need: Constraint) -> bool:
    """NumPy keeps its binary interface within a major version, so a newer minor one mostly works."""
    if package.name != "numpy" or _cause(package, need) != "dependency-too-new":
        return False
    return not disjoint(f"=={version_numbers(package.version or '0')[0]}.*", need.specifier)


def _supplied_by_conda(install: FrameworkInstall, name: str) -> bool:
    return not install.inventory.conda_names.isdisjoint(install.matrix.conda_names(name))


def _cause(package: InstalledPackage, need: Constraint) -> Cause:
    """Call a package too new if an older version would meet the need."""
    is_plain = re.fullmatch(r"\d+(\.\d+)*", package.version or "")
    too_new = is_plain and not disjoint(f"<{package.version}", need.specifier)
    return "dependency-too-new" if too_new else "version-mismatch"


def of_others(install: FrameworkInstall) -> Iterator[Finding]:
    """Report in one finding what `pip check` would say of the other packages."""
    distributions = install.matrix.framework.distributions
    unmet, names = [], []
    for package in install.inventory.items:
        if package.manager != "pip" or package.name in distributions:
            continue
        for need in install.requirements(package):
            found = install.framework if need.name in distributions else install.inventory.current(need.name)
            is_met = install.within(found, need.specifier) if found else _supplied_by_conda(install, need.name)
            if not is_met:
                state = f"{found.version} is installed" if found else "it is not installed"
                unmet.append(f"{package.name} {package.version} needs {need}, and {state}")
                names.append(package.name)
    if unmet:
        summary = f"Requirements of {', '.join(list(dict.fromkeys(names))[:6])} are not met"
        fix = fixes.run_repair(install)
        yield Finding("unmet-others", "version-mismatch", "warning", summary, tuple(unmet[:12]), fix)
