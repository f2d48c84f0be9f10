"""Gets the lock for some plans with as little solving, and as little change, as can be."""

import contextlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from envsmith.api.options import Options
from envsmith.api.planning import recorded_options
from envsmith.host.merge import host_for_lock
from envsmith.matrix.load import Matrix
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import Lock, LockRecord
from envsmith.model.options import RequestOptions
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.preferences import SolverPreferences
from envsmith.model.requirement import Secret
from envsmith.network.config import NetworkConfig, read_network_config
from envsmith.planner.existing_lock import inputs_digest, is_same_cell, locked_preferences, outdated_reasons
from envsmith.planner.merge_requirements import finds_cuda
from envsmith.solver import recent
from envsmith.util.files import relative_path


class LockWithSettings(Lock, frozen=True):
    """A lock, and what its request holds that may be secret. No lock file gets these fields."""

    index_options: tuple[Secret, ...] = ()
    variables: dict[str, Secret] = {}


def variables_of(matrix: Matrix, lock: Lock, folder: Path) -> dict[str, str]:
    """The variables of the file that a lock in that folder was made from."""
    with contextlib.suppress(EnvsmithError):  # a lock stands by itself, whatever has become of its file
        if lock.record and lock.record.targets and (source := recorded_options(matrix, lock, folder).packages()[0]):
            return {name: value for name, value in source.variables.items() if not finds_cuda(name, value)}
    return {}


def addresses_for(plans: Sequence[Plan]) -> NetworkConfig:
    return read_network_config([option for plan in plans for option in plan.address_options])


def lock_for(
    matrix: Matrix,
    plans: Sequence[Plan],
    note: Callable[[str], None],
    *,
    previous: Lock | None,
    folder: Path,
    with_conda: bool,
    refresh: bool,
) -> Lock:
    options = plans[0].request.options.for_lock(new=folder)
    if previous and previous.record and with_conda and not refresh and _serves(matrix, previous, plans, options):
        lock = previous
    elif previous:
        lock = _solve_from(matrix, plans, previous, with_conda, note)
    else:
        lock = _solve_or_recall(matrix, plans, with_conda, refresh, note)
    assert lock.record
    if lock is not previous and lock.record.request != plans[0].request.options:
        # The solve found that the packages need another framework, and named it.
        options = lock.record.request.for_lock(new=folder)
        releases = Options(releases=options.releases).request(matrix).releases
        plans = [replace(plan, request=plan.request.with_releases(releases)) for plan in plans]
    hosts = {subdir(plan.host.platform): host_for_lock(plan.host) for plan in plans}
    targets = tuple(replace(target, host=hosts[subdir(target.platform)]) for target in lock.record.targets)
    sources = (relative_path(Path(file), folder),) if (file := plans[0].request.file) else ()
    lock = replace(lock, sources=sources, record=LockRecord(options, targets, inputs_digest(plans)))
    settings: dict[str, Any] = {
        "index_options": tuple(dict.fromkeys(Secret(option) for plan in plans for option in plan.address_options)),
        "variables": {name: Secret(value) for name, value in plans[0].request.variables.items()},
    }
    return LockWithSettings(**asdict(lock) | settings)


def _serves(matrix: Matrix, previous: Lock, plans: Sequence[Plan], options: RequestOptions) -> bool:
    """A lock that has no digest of its inputs may hold packages that are no longer asked for."""
    targets = previous.record.targets if previous.record and previous.record.inputs else ()
    same_machines = [target.host for target in targets] == [host_for_lock(plan.host) for plan in plans]
    return same_machines and not any(outdated_reasons(matrix, previous, plans, options))


def _solve_from(
    matrix: Matrix, plans: Sequence[Plan], previous: Lock, with_conda: bool, note: Callable[[str], None]
) -> Lock:
    from envsmith.solver.needed_frameworks import with_needed_frameworks
    from envsmith.solver.solve import solve

    plans = with_needed_frameworks(matrix, plans, addresses_for(plans), note)
    keep: dict[str, SolverPreferences] = {
        subdir(plan.host.platform): locked_preferences(matrix, plan, previous) for plan in plans
    }
    # Today's tested versions would move what the lock already has.
    plans = [replace(plan, insists=not is_same_cell(plan, previous.target(plan.host.platform))) for plan in plans]
    return solve(matrix, plans, addresses_for(plans), note, with_conda=with_conda, keep=keep)


def _solve_or_recall(
    matrix: Matrix, plans: Sequence[Plan], with_conda: bool, refresh: bool, note: Callable[[str], None]
) -> Lock:
    addresses, notes = addresses_for(plans), list[str]()
    place = recent.place(plans, addresses, with_conda)
    if not refresh and (solved := recent.recall(place)):
        day = time.strftime("%Y-%m-%d", time.localtime(solved.when))
        for text in (*solved.notes, f"This request was solved on {day}, and that is used. --refresh solves anew."):
            note(text)
        return solved.lock
    from envsmith.solver.needed_frameworks import with_needed_frameworks
    from envsmith.solver.solve import solve

    def noting(text: str) -> None:
        notes.append(text)
        note(text)

    plans = with_needed_frameworks(matrix, plans, addresses, noting)
    lock = solve(matrix, plans, addresses_for(plans), noting, with_conda=with_conda)
    recent.remember(place, lock, notes)
    return lock
