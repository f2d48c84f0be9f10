"""Requirements that are not met: those that packages declare, and the ceilings that they leave out."""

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


def ceilings(subject: FrameworkInstall) -> Iterator[Finding]:
    """The limits that the framework's metadata leaves out."""
    for bound in subject.matrix.framework.bounds if subject.version else ():
        applies = bound.covers(subject.version or "", subject.backend, subject.platform) and bound.severity
        if not applies or (bound.wheels_only and subject.from_conda):
            continue
        limit = Constraint.parse(bound.requirement, bound.why)
        item = subject.inventory.current(limit.name)
        if item and not subject.within(item, limit.specifier):
            yield Finding(
                f"ceiling-{limit.name}",
                _direction(item, limit.specifier),
                bound.severity or "warning",
                f"{limit.name} {item.version or item.specifier} does not work with {subject.title}: {limit.why}",
                (str(item), f"{subject.title} needs {limit}"),
                fixes.install(subject, [_narrowest(subject, limit)], item),
            )
        elif _left_open(subject, bound, limit, item):
            summary = f"Nothing holds {limit.name} back, so a fresh install breaks {subject.title}: {limit.why}"
            evidence = (str(subject.framework), f"it needs {limit}, and does not say so")
            yield Finding(
                f"ceiling-{limit.name}", "dependency-too-new", "warning", summary, evidence, f"Put {limit} in the file"
            )


def _left_open(subject: FrameworkInstall, bound: Bound, limit: Constraint, item: InstalledPackage | None) -> bool:
    """Whether an installer would go past a ceiling today, given a file of wishes."""
    if subject.inventory.complete or subject.from_conda or not bound.passed_from or not subject.candidate:
        return False
    if version_numbers(subject.inventory.python or subject.candidate.pythons[-1]) < version_numbers(
        bound.passed_from
    ) or (item and item.version):
        return False
    held = [each.specifier for each in _declared(subject) if each.name == limit.name] + [item.specifier if item else ""]
    return not SpecifierSet(",".join(held)).is_subset(SpecifierSet(limit.specifier))


def _narrowest(subject: FrameworkInstall, limit: Constraint) -> str:
    own = [each.specifier for each in _declared(subject) if each.name == limit.name]
    return limit.name + next(
        (each for each in own if SpecifierSet(each).is_subset(SpecifierSet(limit.specifier))), limit.specifier
    )


def _declared(subject: FrameworkInstall) -> list[Constraint]:
    """The framework's requirements: its own metadata or, for a file, the matrix's copy."""
    if subject.inventory.tree or not subject.candidate:
        framework = subject.matrix.framework
        apart = [item for item in subject.frameworks[1:] if item.name == framework.name not in framework.folders]
        return [limit for item in (*subject.frameworks[:1], *apart) for limit in subject.requirements(item)]
    # An installer goes back to the patch release that fits, where the file leaves it a choice.
    choices = [_declared_by(subject, release) for release in _releases_allowed(subject) or [subject.candidate]]
    return min(choices, key=lambda limits: sum(_is_unmet(subject, limit) for limit in limits))


def _releases_allowed(subject: FrameworkInstall) -> list[Candidate]:
    """The patch releases that a file's line for the framework allows, the newest first."""
    if not subject.candidate or not subject.framework:
        return []
    allowed = SpecifierSet(subject.framework.specifier or f"=={subject.version}")
    found = candidates(subject.matrix, subject.platform, subject.backend)
    return [release for release in found if release.cell == subject.candidate.cell and release.version in allowed]


def _declared_by(subject: FrameworkInstall, release: Candidate) -> list[Constraint]:
    return declared_constraints(subject.matrix, release, subject.inventory.python or release.pythons[-1])


def _is_unmet(subject: FrameworkInstall, limit: Constraint) -> bool:
    item = subject.inventory.current(limit.name)
    return bool(item and not subject.within(item, limit.specifier))


def of_framework(subject: FrameworkInstall) -> Iterator[Finding]:
    """The framework's declared requirements, a finding each."""
    framework = subject.matrix.framework
    exact = bool(
        subject.inventory.tree or (subject.framework and subject.framework.version and _releases_allowed(subject))
    )
    for limit in _declared(subject):
        item = subject.inventory.current(limit.name)
        critical = matches(limit.name, (*framework.critical, *framework.distributions))
        if not item and subject.inventory.tree and not _supplied_by_conda(subject, limit.name):
            summary = f"{subject.title} needs {limit.name}, which is not installed"
            severity: Severity = "error" if critical or limit.name not in framework.dispensable else "warning"
            yield Finding(
                f"unmet-{limit.name}", "version-mismatch", severity, summary, (), fixes.install(subject, [str(limit)])
            )
        elif item and (exact or critical) and not subject.within(item, limit.specifier):
            yield Finding(
                f"unmet-{limit.name}",
                _direction(item, limit.specifier)
                if limit.name not in ("keras", "tensorflow-estimator")
                else "version-mismatch",
                "error" if critical and _far_from(item, limit) else "warning",
                f"{subject.title} needs {limit}, and {item.version or item.specifier} is here",
                (str(item), str(subject.framework)),
                fixes.install(subject, [str(limit)], item),
            )


def _far_from(item: InstalledPackage, limit: Constraint) -> bool:
    """NumPy keeps its binary interface within a major version, so a newer minor one mostly works."""
    return (
        item.name != "numpy"
        or _direction(item, limit.specifier) == "version-mismatch"
        or disjoint(f"=={version_numbers(item.version or '0')[0]}.*", limit.specifier)
    )


def _supplied_by_conda(subject: FrameworkInstall, name: str) -> bool:
    return not subject.inventory.conda_names.isdisjoint(subject.matrix.conda_names(name))


def _direction(item: InstalledPackage, specifier: str) -> Cause:
    """Too new if an older version would do."""
    is_plain = re.fullmatch(r"\d+(\.\d+)*", item.version or "")
    return "dependency-too-new" if is_plain and not disjoint(f"<{item.version}", specifier) else "version-mismatch"


def of_others(subject: FrameworkInstall) -> Iterator[Finding]:
    """What `pip check` would say of the other packages, in one finding."""
    family = subject.matrix.framework.distributions
    unmet, wanted = [], []
    for item in subject.inventory.items:
        for limit in subject.requirements(item) if item.manager == "pip" and item.name not in family else ():
            now = subject.framework if limit.name in family else subject.inventory.current(limit.name)
            if (not subject.within(now, limit.specifier)) if now else not _supplied_by_conda(subject, limit.name):
                state = f"{now.version} is installed" if now else "it is not installed"
                unmet.append(f"{item.name} {item.version} needs {limit}, and {state}")
                wanted.append(item.name)
    if unmet:
        summary = f"Requirements of {', '.join(list(dict.fromkeys(wanted))[:6])} are not met"
        yield Finding(
            "unmet-others", "version-mismatch", "warning", summary, tuple(unmet[:12]), f"Run {fixes.rebuild(subject)}"
        )
