"""Solves for what the owner wanted, and gives way on as little of it as it must."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.inputs.model import Entry
from envsmith.lock.addresses import Addresses
from envsmith.lock.conflict import Conflict, UnknownPackage
from envsmith.lock.keep import Keep
from envsmith.lock.model import Lock
from envsmith.lock.solve import solve
from envsmith.lock.sources import Sources
from envsmith.matrix.limits import distribution
from envsmith.matrix.load import Matrix
from envsmith.matrix.plan import Plan
from envsmith.schema import Value


class Solution(Value, frozen=True):
    lock: Lock
    entries: tuple[Entry, ...]  # as they were solved
    given_up: dict[str, str]  # why, by the name of each wish that could not be met


def solve_closely(
    matrix: Matrix,
    plan: Plan,
    entries: Sequence[Entry],
    roots: Collection[str],
    keep: Keep,
    addresses: Addresses,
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
            account = error.message.partition(":\n")[2] or error.message
            open_entries = [entry for entry in entries if entry.origin != "--with" and not strict]
            by_conda = account.startswith("Cannot solve")
            named = _named(
                matrix, account, [entry for entry in open_entries if entry.manager == "conda" or not by_conda]
            )
            if not named:
                raise
            if ranged := [entry for entry in named if entry.spec != entry.name]:
                entries = [_any_version(entry) if entry in ranged else entry for entry in entries]
                continue
            leaving = [entry for entry in named if entry.name not in roots and by_conda] or named[:1]
            entries = [entry for entry in entries if entry not in leaving]
            for entry in leaving:
                # A conda package may come as a wheel instead, if an index is known to mean the same by its name.
                name = keep.distributions.get(entry.name) if by_conda else distribution(matrix, entry)
                if entry.manager == "conda" and name and (entry.name in roots or not by_conda):
                    entries.append(Entry("pip", name, name, entry.origin, spec=name))
                elif entry.name in roots or entry.manager == "pip":
                    given_up[entry.name] = " ".join(account.split())[:240]
                    keep = replace(keep, fixed={key: stub for key, stub in keep.fixed.items() if key != entry.name})


def _any_version(entry: Entry) -> Entry:
    return replace(entry, spec=entry.name, specifier="", version=None, build=None)


def _named(matrix: Matrix, account: str, entries: Sequence[Entry]) -> list[Entry]:
    """The entries that a solver's account blames, the likeliest first."""
    if account.startswith("Cannot solve"):  # rattler draws a tree, with the specs that were asked for at its root
        words = re.findall(
            r"(?m)(?:^[\u251c\u2514]\u2500 |No candidates were found for |because of: (?!No ))([\w.-]+)", account
        )
    else:  # uv ends with what was asked for
        words = [*reversed(re.findall(r"you require ([\w.-]+)", account)), *re.findall(r"[\w.-]+", account)]
    by_name = {
        name: entry for entry in entries for name in (canonicalize_name(entry.name), distribution(matrix, entry))
    }
    return list(dict.fromkeys(by_name[name] for name in map(canonicalize_name, words) if name in by_name))
