"""Works out what an environment's owner wanted in it, and what of that can stay as it is."""

import ast
import contextlib
import re
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace
from packaging.requirements import InvalidRequirement
from packaging.requirements import Requirement as Pep508
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from envsmith.change.target import RepairTarget
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.formats.specs import parse_requirement
from envsmith.model.errors import UsageError
from envsmith.model.inventory import InstalledPackage
from envsmith.model.preferences import SolverPreferences, StubWheel
from envsmith.model.requirement import Requirement, leading_name
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.network.download import exists
from envsmith.prefix.contents import InstalledMetadata
from envsmith.prefix.environment import Environment
from envsmith.prefix.metadata import Metadata
from envsmith.prefix.pins import without_ours
from envsmith.solver.conda import CHANNEL
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint


class Requested(Value, frozen=True):
    entries: tuple[Requirement, ...]
    roots: frozenset[str]  # the names that were asked for, or that nothing else needs
    pinned: tuple[Requirement, ...]
    keep: SolverPreferences
    stranded: frozenset[str]  # damaged conda packages that no channel can replace


def read_requested(
    subject: FrameworkInstall,
    aim: RepairTarget,
    environment: Environment,
    contents: InstalledMetadata,
    addresses: NetworkConfig,
) -> Requested:
    same_python = aim.keeps_python
    history = _history(environment)
    needed = {requirement_name(text) for item in contents.items for text in item.requires if not is_optional(text)}
    requested = {wheel.name for wheel in contents.wheels if (wheel.path / "REQUESTED").exists()}
    # uv marks all that a lock holds as requested.
    locked = {package.name for package in subject.inventory.locked}
    recorded = recorded_requirements(subject)
    asked = history.keys() | (requested - locked) | {name for name, _ in recorded}
    staying = [item for item in contents.items if not _goes(subject, aim, item, needed)]
    roots = {name for item in staying if (name := item.package) in asked or canonicalize_name(name) not in needed}
    # With another Python the solver finds the dependencies anew.
    wanted = [item for item in staying if same_python or item.package in roots]
    gone, stranded = _undownloadable(subject, contents, addresses)
    return Requested(
        entries=tuple(_entry(subject, aim, item, history, recorded) for item in wanted),
        roots=frozenset(roots),
        pinned=tuple(_pinned(subject, environment)),
        keep=_keep(subject, aim, environment, contents, same_python, gone - stranded),
        stranded=frozenset(stranded),
    )


def recorded_requirements(subject: FrameworkInstall) -> dict[tuple[str, str], Requirement]:
    """The requirements that it was made with or given since, by name and manager."""
    entries = []
    for text in subject.target.wanted if subject.target else ():
        with contextlib.suppress(UsageError):
            entries.append(parse_requirement(text, "its lock"))
    return {(entry.name, entry.manager): entry for entry in entries}


def _undownloadable(
    subject: FrameworkInstall, contents: InstalledMetadata, addresses: NetworkConfig
) -> tuple[set[str], set[str]]:
    """The damaged conda packages that are no longer at their URL, and those of them that conda-forge cannot replace."""
    damaged = {name for name, manager in subject.inventory.damaged if manager == "conda"}
    damaged -= {item.conda_name for item in contents.items if item.replaced}
    gone = [record for record in contents.records if record.name in damaged and not exists(record.url or "", addresses)]
    usual = (CHANNEL, *subject.matrix.names.replaced_channels)
    channels = {record.name: (record.url or "").rsplit("/", 2)[0] for record in gone}
    return set(channels), {name for name, url in channels.items() if not matches(url.rpartition("/")[2], usual)}


def requirement_name(requirement: str) -> str:
    return canonicalize_name(leading_name(requirement))


def is_optional(requirement: str) -> bool:
    """Return whether only an extra asks for it."""
    marker = requirement.partition(";")[2]
    return bool(re.search(r"\bextra\b", re.sub(r"\"[^\"]*\"|'[^']*'", "", marker)))  # a variable, not a quoted value


def _goes(subject: FrameworkInstall, aim: RepairTarget, item: InstalledPackage, needed: set[str]) -> bool:
    """Whether the plan, and not the owner, decides about this package."""
    framework, names = subject.matrix.framework, subject.matrix.names
    name = item.package
    if name in ("python", "python_abi") or item.name in (*framework.distributions, *framework.plugins):
        return True
    if matches(name, framework.gpu_parts):
        return not (aim.keeps_framework and aim.keeps_stack)
    if item.replaced and subject.inventory.current(item.name):  # pip's copy stands for it
        return True
    if item.manager == "conda" and not item.conda_name:  # its record is lost; what needs it brings it back
        return False
    if matches(name, names.cuda_packages):
        # Another framework's CUDA wheels are its own dependencies, and come back with it.
        return not aim.keeps_stack
    return (
        not aim.keeps_framework
        and matches(item.name, framework.parts)
        and canonicalize_name(name) in needed
        and not _own_choice(subject, item)
    )


def _own_choice(subject: FrameworkInstall, item: InstalledPackage) -> bool:
    """A part of the framework's family that the framework itself did not bring."""
    family = subject.inventory.named(*subject.matrix.framework.distributions)
    brought = {requirement_name(text) for each in family for text in each.requires}
    parts = [each for each in subject.inventory.items if each.name in brought]
    brought |= {requirement_name(text) for each in parts for text in each.requires}
    return canonicalize_name(item.package) not in brought


def _entry(
    subject: FrameworkInstall,
    aim: RepairTarget,
    item: InstalledPackage,
    history: dict[str, Requirement],
    recorded: dict[tuple[str, str], Requirement],
) -> Requirement:
    is_part = matches(item.name, subject.matrix.framework.parts) and aim.plan.candidate.build.provider != "conda"
    manager: Literal["conda", "pip"] = "pip" if item.manager == "pip" or is_part else "conda"
    name = item.name if manager == "pip" else item.package
    asked = history.get(name) if manager == "conda" else recorded.get((name, manager))
    limits = [limit.specifier for limit in (*aim.plan.limits, *aim.plan.declared) if limit.name == item.name]
    if (
        asked
        and not asked.url
        and subject.within(item, asked.specifier)
        and not any(disjoint(asked.specifier, each) for each in limits)
    ):
        return replace(asked, channel=None)
    return Requirement(manager, name, name, "the environment", spec=name)


def _conda_entry(text: str, origin: str) -> Requirement | None:
    try:
        return parse_requirement(text if "::" in text else f"conda::{text}", origin)
    except UsageError:
        return None


def _lines(environment: Environment, name: str) -> list[str]:
    path = environment.path / "conda-meta" / name
    return without_ours(path.read_text(encoding="utf-8", errors="replace")).splitlines() if path.is_file() else []


def _history(environment: Environment) -> dict[str, Requirement]:
    """The last spec under which each package was asked for."""
    asked: dict[str, Requirement] = {}
    for line in _lines(environment, "history"):
        if found := re.match(r"#\s*(install|create|update|remove|uninstall) specs:\s*(\[.*\])", line):
            try:
                texts = [str(text) for text in ast.literal_eval(found[2])]
            except (ValueError, SyntaxError):
                continue
            for entry in filter(None, (_conda_entry(text, "conda's history") for text in texts)):
                if found[1] in ("remove", "uninstall"):
                    asked.pop(entry.name, None)
                else:
                    asked[entry.name] = entry
    return asked


def _pinned(subject: FrameworkInstall, environment: Environment) -> Iterator[Requirement]:
    for number, line in enumerate(_lines(environment, "pinned"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        entry = _conda_entry(line, f"conda-meta/pinned:{number}")
        if entry and entry.specifier and not matches(entry.name, subject.matrix.names.cuda_packages):
            yield replace(entry, text=line.strip())


def is_portable(wheel: Metadata) -> bool:
    """Whether its files work under another Python."""
    compiled = any(re.search(r"\.(so|pyd|dylib)$", path) for path, _, _ in wheel.files())
    return not compiled and not re.search(r"(?m)^Tag: cp", wheel.text("WHEEL"))


def _stub(wheel: Metadata) -> StubWheel | None:
    def valid(text: str) -> bool:
        try:
            return not Pep508(text).url
        except InvalidRequirement:
            return False

    try:
        return StubWheel(str(Version(wheel.version)), tuple(filter(valid, wheel.requires)))
    except InvalidVersion:
        return None


def _keep(
    subject: FrameworkInstall,
    aim: RepairTarget,
    environment: Environment,
    contents: InstalledMetadata,
    same_python: bool,
    withheld: set[str],
) -> SolverPreferences:
    plan, damaged = aim.plan, subject.inventory.damaged
    by_pip = {wheel.name for wheel in contents.wheels}
    allowed = [
        item
        for item in contents.items
        if all(
            subject.within(item, limit.specifier) for limit in (*plan.limits, *plan.declared) if limit.name == item.name
        )
        and (aim.keeps_stack or not matches(item.package, subject.matrix.names.cuda_packages))
    ]
    conda = [item for item in allowed if item.conda_name and item.version]
    whole = [item for item in conda if not item.replaced and item.conda_name not in withheld]
    usable = [wheel for wheel in contents.wheels if same_python or is_portable(wheel)]
    stubs = {wheel.name: stub for wheel in usable if (stub := _stub(wheel))}
    family = subject.matrix.framework.distributions
    local = {wheel.name for wheel in usable if wheel.direct_url() and (aim.keeps_framework or wheel.name not in family)}
    return SolverPreferences(
        records=tuple(str(environment.path / item.origin) for item in whole),
        conda={item.conda_name or "": item.version or "" for item in conda},
        wheels={item.name: item.version for item in allowed if item.version and item.name in by_pip},
        offered={
            name: stub
            for name, stub in stubs.items()
            if (name, "pip") not in damaged and (aim.keeps_framework or name not in family)
        },
        fixed={name: stub for name, stub in stubs.items() if name in local},
        distributions={
            item.conda_name: item.name
            for item in contents.items
            if item.conda_name and not item.name.startswith("conda:")
        },
    )
