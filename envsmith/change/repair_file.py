"""Works out how to mend a file of packages that someone shared, for this platform or another."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from envsmith.change.channel_facts import ChannelFacts
from envsmith.change.multi_framework import choose_target
from envsmith.change.package_changes import Change
from envsmith.change.relax import solve_keeping_all
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.preferences import SolverPreferences
from envsmith.model.request import Request
from envsmith.model.requirement import PackageFile, Requirement, leading_name
from envsmith.model.schema import Value
from envsmith.network.config import read_network_config
from envsmith.planner.constraints import applicable, distribution_name
from envsmith.solver.conda import CHANNEL
from envsmith.solver.framework_dependents import as_solved
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint


class LineEdit(Value, frozen=True):
    """One line's change. It adds where there is no entry, and removes where there is no text."""

    entry: Requirement | None
    manager: str
    text: str | None
    why: str

    def change(self) -> Change:
        name = self.entry.name or self.entry.text if self.entry else leading_name(self.text or "")
        return Change(name, self.entry.text if self.entry else None, self.text, self.why)


class FileProposal(Value, frozen=True):
    plan: Plan
    edits: tuple[LineEdit, ...]


def propose_for_file(
    subject: FrameworkInstall,
    findings: Sequence[Finding],
    file: PackageFile,
    wish: Request,
    host: Host,
    command: Command,
    *,
    wheels_only: bool,
) -> FileProposal:
    replaced = {name for each in (subject, *subject.others) for name in each.matrix.framework.channels}
    channels = tuple(name for name in file.channels if name not in replaced)
    wish = replace(
        wish,
        wheels_only=wheels_only,
        channels=channels,
        constraints=file.constraints,
        overrides=file.overrides,
        index_options=file.index_options,
    )
    aim = choose_target(subject, findings, wish, host, command)
    plan, matrix = aim.plan, aim.view(subject).matrix
    moved = bool(file.platform and file.platform != subdir(host.platform))
    title = plan.title
    addresses = read_network_config(plan.address_options)
    facts = ChannelFacts(matrix, plan, file, addresses)
    edits, theirs = [], []
    for entry in applicable(file.entries, host.platform, plan.python):
        if why := _why_removed(matrix, plan, entry, facts, moved):
            edits.append(LineEdit(entry, entry.manager, None, why))
        elif entry.name and not entry.editable and not (entry.url and entry.manager == "pip"):  # it is from an index
            theirs.append(entry)
    wanted = {entry: _for_solving(matrix, plan, entry, file.snapshot, wheels_only) for entry in theirs}
    versions = {
        manager: {e.name: e.version for e in theirs if e.version and wanted[e].manager == manager}
        for manager in ("conda", "pip")
    }
    keep = SolverPreferences(conda=versions["conda"], wheels=versions["pip"])
    lock, solved = solve_keeping_all(matrix, plan, [*wanted.values(), *wish.packages], keep, addresses, facts)
    locked = {(package.name, package.manager): package for package in lock.packages}
    target = lock.target(host.platform)
    assert target
    for entry, asked in wanted.items():
        if asked not in solved:
            why = (
                "no channel has it for this platform" if facts.has_no_build(entry.name) else "it was only a dependency"
            )
            edits.append(LineEdit(entry, entry.manager, None, why))
            continue
        result = as_solved(solved[asked], target.as_wheels)
        if edit := _restated(entry, result, locked.get((result.name, result.manager)), plan, title):
            edits.append(edit)
    written = {distribution_name(matrix, entry) for entry in theirs}
    additions = _additions(matrix, plan, lock.packages, written, title, wheels_only)
    additions += [LineEdit(None, entry.manager, entry.spec, "it was asked for") for entry in wish.packages]
    return FileProposal(plan, _merged(matrix, edits, additions))


def _why_removed(matrix: Matrix, plan: Plan, entry: Requirement, facts: ChannelFacts, moved: bool) -> str | None:
    name, framework = distribution_name(matrix, entry), matrix.framework
    if name == "python" or matches(name, framework.own_names):
        return "the matrix chooses it"
    if matches(entry.name, matrix.names.cuda_packages):
        return "the matrix chooses CUDA and cuDNN"
    if facts.is_export and matches(entry.name, matrix.names.runtime):
        return "Python brings its own"
    if facts.is_export and _comes_with_framework(matrix, plan, name):
        return f"{framework.title} brings its own"
    if not moved or not matches(entry.name, matrix.names.one_system):
        return None
    # The patterns for system libraries also match packages such as librosa and gstools.
    if entry.name.startswith(("lib", "gst")) and (not facts.is_export or facts.is_python_package(entry)):
        return None
    return "it is for another system"


def _comes_with_framework(matrix: Matrix, plan: Plan, name: str) -> bool:
    """Packages such as tensorflow-hub and keras-tuner share the framework's prefixes, and do not come with it."""
    framework = matrix.framework
    brought = (*framework.critical, *framework.dispensable, *framework.internal, *(dep.name for dep in plan.declared))
    return (
        matches(name, framework.parts) and matches(name, (*brought, "*-nightly")) and name not in framework.companions
    )


def _for_solving(matrix: Matrix, plan: Plan, entry: Requirement, snapshot: bool, wheels_only: bool) -> Requirement:
    """An export's versions are evidence, not wishes, so they are only preferred."""
    name = distribution_name(matrix, entry)
    as_wheel = entry.manager == "conda" and (wheels_only or entry.named_by_pip or matches(name, matrix.framework.parts))
    limits = [limit.specifier for limit in (*plan.limits, *plan.declared) if limit.name == name]
    specifier = "" if snapshot or any(disjoint(entry.specifier, each) for each in limits) else entry.specifier
    if as_wheel:
        return Requirement("pip", name, entry.text, entry.origin, specifier, spec=name + specifier)
    if specifier == entry.specifier and not entry.build and not entry.url:
        return replace(entry, channel=None)
    spec = _spec(replace(entry, marker=None), entry.name, "")
    return Requirement(entry.manager, entry.name, entry.text, entry.origin, spec=spec, extras=entry.extras)


def _restated(
    entry: Requirement, solved: Requirement, package: LockedPackage | None, plan: Plan, title: str
) -> LineEdit | None:
    """The entry with the version that was solved, where what it said no longer holds."""
    if solved.manager == entry.manager and solved.spec == entry.spec and not entry.url:
        limits = (each for each in plan.limits if each.name == canonicalize_name(entry.name) and not entry.version)
        if limit := next(
            (each for each in limits if not SpecifierSet(entry.specifier).is_subset(SpecifierSet(each.specifier))), None
        ):
            text = _spec(entry, entry.name, ",".join(filter(None, [entry.specifier, limit.specifier])))
            return LineEdit(entry, entry.manager, text, f"{title} needs {limit}: {limit.why}")
        return (
            LineEdit(entry, entry.manager, entry.spec, f"it was solved from {CHANNEL}")
            if entry.channel not in (None, CHANNEL)
            else None
        )
    pin = (
        f"{'=' if solved.manager == 'conda' else '=='}{package.version}"
        if package and (entry.specifier or entry.version)
        else ""
    )
    text = _spec(entry, solved.name, pin)
    if solved.manager != entry.manager:
        text = _spec(entry, solved.name, solved.specifier or pin)
        why = f"it moves to pip, since conda's package does not fit {title}"
    elif package and package.version == entry.version:
        why = "its build or channel belongs to the old machine"
    else:
        why = f"that version does not fit {title} and Python {plan.python} on {plan.host.platform}"
    return None if (text, solved.manager) == (entry.text, entry.manager) else LineEdit(entry, solved.manager, text, why)


def _spec(entry: Requirement, name: str, specifier: str) -> str:
    extras = f"[{','.join(entry.extras)}]" if entry.extras else ""
    return f"{name}{extras}{specifier}" + (f" ; {entry.marker}" if entry.marker and entry.manager == "pip" else "")


def _additions(
    matrix: Matrix, plan: Plan, packages: Sequence[LockedPackage], written: set[str], title: str, wheels_only: bool
) -> list[LineEdit]:
    why = f"{title} on {plan.host.platform} needs it"
    conda = (
        []
        if wheels_only
        else [
            f"python={plan.python}",
            *["pip"] * ("pip" not in written),
            *(re.sub(r" (?=\d)", "=", spec).replace(" ", "") if spec.count(" ") < 2 else spec for spec in plan.conda),
        ]
    )
    managers = {matrix.pypi_name(package.name): package.manager for package in packages}
    edits = [LineEdit(None, "conda", spec, why) for spec in conda]
    edits += [LineEdit(None, "pip", wheel, why) for wheel in plan.wheels if wheel not in written]
    # conda must hear of the framework's own ranges too, or pip will write over what it picks.
    ranges = [
        *plan.limits,
        *(
            limit
            for limit in plan.declared
            if managers.get(limit.name) == "conda" and limit.name in matrix.framework.critical
        ),
    ]
    for limit in {limit.name: limit for limit in ranges}.values():
        if limit.name in managers and limit.name not in written:
            edits.append(LineEdit(None, managers[limit.name], str(limit), f"{title} needs {limit}: {limit.why}"))
    return edits


def _merged(matrix: Matrix, edits: list[LineEdit], additions: list[LineEdit]) -> tuple[LineEdit, ...]:
    """A line that is removed and added again stays in its place."""
    for addition in list(additions):
        name = canonicalize_name(addition.change().name)
        for index, edit in enumerate(edits):
            entry = edit.entry
            family = entry and {name, distribution_name(matrix, entry)} <= set(matrix.framework.distributions)
            if entry and edit.text is None and (family or canonicalize_name(entry.name) == name):
                edits[index] = replace(addition, entry=entry)
                additions.remove(addition)
                break
    return tuple(
        edit
        for edit in (*edits, *additions)
        if not edit.entry or (edit.text, edit.manager) != (edit.entry.text, edit.entry.manager)
    )
