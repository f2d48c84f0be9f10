"""Solves for what the owner wanted, and gives way on as little of it as it must."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.change.channel_facts import ChannelFacts
from envsmith.matrix.load import Matrix
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.preferences import SolverPreferences
from envsmith.model.requirement import Requirement
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.planner.constraints import distribution_name
from envsmith.solver.errors import Conflict, UnknownPackage
from envsmith.solver.framework_dependents import as_wheel
from envsmith.solver.solve import solve
from envsmith.solver.source_builds import Sources


class Solution(Value, frozen=True):
    lock: Lock
    entries: tuple[Requirement, ...]  # as they were solved
    given_up: dict[str, str]  # why, by the name of each wish that could not be met


def solve_relaxing(
    matrix: Matrix,
    plan: Plan,
    entries: Sequence[Requirement],
    roots: Collection[str],
    keep: SolverPreferences,
    addresses: NetworkConfig,
    *,
    strict: bool = False,
) -> Solution:
    """At each conflict, of the wishes that it names: drop their ranges, else those not asked for, else the first.

    With `strict` nothing gives way.
    """
    entries, sources = list(entries), Sources(addresses)  # what one round learns of sources serves the next
    given_up: dict[str, str] = {}
    while True:
        attempt = replace(plan, request=replace(plan.request, packages=tuple(entries)))
        try:
            lock = solve(
                matrix, [attempt], addresses, with_conda=not plan.request.wheels_only, keep=keep, sources=sources
            )
            return Solution(lock, tuple(entries), given_up)
        except (Conflict, UnknownPackage) as error:
            account, named = _account(error), _named(matrix, _account(error), entries)
            by_conda = _is_condas(account)
            if strict or not named:
                raise
            if ranged := [entry for entry in named if entry.spec != _any_version(entry).spec]:
                entries = [_any_version(entry) if entry in ranged else entry for entry in entries]
                continue
            leaving = [entry for entry in named if entry.name not in roots and by_conda] or named[:1]
            entries = [entry for entry in entries if entry not in leaving]
            for entry in leaving:
                # A conda package may come as a wheel instead, if an index is known to mean the same by its name.
                name = keep.distributions.get(entry.name) if by_conda else distribution_name(matrix, entry)
                if entry.manager == "conda" and name and (entry.name in roots or not by_conda):
                    entries.append(Requirement("pip", name, name, entry.origin, spec=name))
                elif entry.name in roots or entry.manager == "pip":
                    given_up[entry.name] = " ".join(account.split())[:240]
                    keep = replace(keep, fixed={key: stub for key, stub in keep.fixed.items() if key != entry.name})


def solve_keeping_all(
    matrix: Matrix,
    plan: Plan,
    entries: Sequence[Requirement],
    keep: SolverPreferences,
    addresses: NetworkConfig,
    facts: ChannelFacts,
) -> tuple[Lock, dict[Requirement, Requirement]]:
    """Solve a file's entries, loosening them or moving them to wheels. Also returns what each was solved as.

    Only an export loses lines: libraries that nobody asked for, and conda packages that no channel or index has.
    """
    current, sources = {entry: entry for entry in entries}, Sources(addresses)
    while True:
        attempt = replace(plan, request=replace(plan.request, packages=tuple(current.values())))
        try:
            with_conda = not plan.request.wheels_only
            return solve(matrix, [attempt], addresses, with_conda=with_conda, keep=keep, sources=sources), current
        except (Conflict, UnknownPackage) as error:
            named = _named(matrix, _account(error), list(current.values()))
            if not named:
                raise
            blamed = [entry for solved in named for entry in current if current[entry].name == solved.name]
            if not _give_way(current, blamed, facts, is_unknown=isinstance(error, UnknownPackage)):
                first = blamed[0]
                hints = [f"If you can do without {first.name}, delete its line and run this again"]
                if current[first].manager == "conda":
                    hints.append("If it is published as a wheel, move its line under `- pip:`")
                hints.append(f"Another release or Python may fit: give --{plan.candidate.framework} or --python")
                raise Conflict(f"{first.origin}: no version of {first.name} fits. {error.message}", *hints) from error


def _give_way(
    current: dict[Requirement, Requirement], blamed: Sequence[Requirement], facts: ChannelFacts, is_unknown: bool
) -> bool:
    """Make the least change to `current` that may end a conflict, if one is left."""
    if ranged := [entry for entry in blamed if current[entry].spec != _any_version(current[entry]).spec]:
        current |= {entry: _any_version(current[entry]) for entry in ranged}
        return True
    from_conda = [entry for entry in blamed if current[entry].manager == "conda"]
    leaving = [entry for entry in from_conda if facts.is_exported_library(entry)]
    if is_unknown and facts.is_export:
        leaving += [entry for entry in blamed[:1] if entry.manager == "conda" and facts.has_no_build(entry.name)]
    if leaving:
        for entry in set(leaving):
            del current[entry]
        return True
    for entry in from_conda:
        if name := facts.wheel_name(entry):
            current[entry] = as_wheel(current[entry], name, entry.specifier)
            return True
    return False


def _any_version(entry: Requirement) -> Requirement:
    extras = f"[{','.join(entry.extras)}]" if entry.extras else ""
    return replace(entry, spec=entry.name + extras, specifier="", version=None, build=None)


def _account(error: Conflict | UnknownPackage) -> str:
    return error.message.partition(":\n")[2] or error.message


def _is_condas(account: str) -> bool:
    return account.startswith("Cannot solve")


def _named(matrix: Matrix, account: str, entries: Sequence[Requirement]) -> list[Requirement]:
    """The entries that a solver's account blames, the likeliest first. What --with asks for never gives way."""
    entries = [entry for entry in entries if not entry.from_flag]
    if _is_condas(account):  # rattler draws a tree, with the specs that were asked for at its root
        entries = [entry for entry in entries if entry.manager == "conda"]
        words = re.findall(
            r"(?m)(?:^[\u251c\u2514]\u2500 |No candidates were found for |because of: (?!No ))([\w.-]+)", account
        )
    else:  # uv ends with what was asked for
        words = [*reversed(re.findall(r"you require ([\w.-]+)", account)), *re.findall(r"[\w.-]+", account)]
    by_name = {
        name: entry for entry in entries for name in (canonicalize_name(entry.name), distribution_name(matrix, entry))
    }
    return list(dict.fromkeys(by_name[name] for name in map(canonicalize_name, words) if name in by_name))
