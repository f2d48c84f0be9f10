"""Turns plans into a lock, with as little solving and as little change as possible."""

import time
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from envsmith.api.reporter import Note, Reporter
from envsmith.host.describe import host_for_lock
from envsmith.matrix.load import load_matrix
from envsmith.model.lock import Lock, LockRecord
from envsmith.model.options import RequestOptions
from envsmith.model.plan import Plan, SolverPreferences
from envsmith.model.platforms import subdir
from envsmith.network.config import read_network_config
from envsmith.planner.existing_lock import (
    inputs_digest,
    is_same_cell,
    locked_preferences,
    outdated_reasons,
)
from envsmith.solver import recent
from envsmith.util.files import relative_path


def lock(
    plans: Plan | Sequence[Plan],
    *,
    previous: Lock | None = None,
    folder: Path = Path(),
    with_conda: bool = True,
    refresh: bool = False,
    note: Note | None = None,
    reporter: Reporter | None = None,
) -> Lock:
    """Resolve every file, by hash, for one plan or for one of each platform.

    It keeps the versions of `previous` where it can. Its paths start at `folder`. `refresh` uses no earlier solve.
    """
    plans = [plans] if isinstance(plans, Plan) else plans
    request, reporter = plans[0].request, reporter or Reporter(note)
    with_conda = with_conda and not request.wheels_only
    options = request.options.for_lock(new=folder)
    with reporter.step("Solving"):
        if previous and with_conda and not refresh and _is_current(previous, plans, options):
            solved = previous
        elif previous:
            solved = _solve(plans, previous, with_conda, reporter.note)
        else:
            solved = _solve_or_recall(plans, with_conda, refresh, reporter)
    assert solved.record
    hosts = {subdir(plan.host.platform): host_for_lock(plan.host) for plan in plans}
    targets = tuple(replace(target, host=hosts[subdir(target.platform)]) for target in solved.record.targets)
    sources = (relative_path(Path(request.file), folder),) if request.file else ()
    solved = replace(solved, sources=sources, record=LockRecord(options, targets, inputs_digest(plans)))
    return solved.with_settings(_index_options(plans), request.variables)


def _is_current(previous: Lock, plans: Sequence[Plan], options: RequestOptions) -> bool:
    # A lock that has no digest of its inputs may hold packages that are no longer asked for.
    targets = previous.record.targets if previous.record and previous.record.inputs else ()
    same_hosts = [target.host for target in targets] == [host_for_lock(plan.host) for plan in plans]
    return same_hosts and not any(outdated_reasons(load_matrix(), previous, plans, options))


def _index_options(plans: Sequence[Plan]) -> list[str]:
    return [option for plan in plans for option in plan.address_options]


def _solve(plans: Sequence[Plan], previous: Lock | None, with_conda: bool, note: Note) -> Lock:
    # The solver is slow to import, and a lock that is current or recalled does not need it.
    from envsmith.install.wheels import build_python
    from envsmith.solver.replan import solve_with_needed_frameworks, with_available_builds
    from envsmith.solver.solve import solve
    from envsmith.solver.source_builds import Sources

    matrix, network = load_matrix(), read_network_config(_index_options(plans))
    sources = Sources(network, build_python)

    def run(plans: Sequence[Plan], note: Note) -> Lock:
        plans = [with_available_builds(matrix, plan, network, note) for plan in plans]
        keep: dict[str, SolverPreferences] = {}
        if previous:
            keep = {subdir(plan.host.platform): locked_preferences(matrix, plan, previous) for plan in plans}
            # Today's tested versions would move what the lock already has.
            same = [is_same_cell(plan, previous.target(plan.host.platform)) for plan in plans]
            plans = [replace(plan, pins_first=not is_same) for plan, is_same in zip(plans, same, strict=True)]
        return solve(matrix, plans, network, note, with_conda=with_conda, keep=keep, sources=sources)

    return solve_with_needed_frameworks(matrix, plans, sources, note, run)


def _solve_or_recall(plans: Sequence[Plan], with_conda: bool, refresh: bool, reporter: Reporter) -> Lock:
    cache_file = recent.place(plans, read_network_config(_index_options(plans)), with_conda)
    if cache_file and not refresh and (recalled := recent.recall(cache_file)):
        day = time.strftime("%Y-%m-%d", time.localtime(recalled.when))
        reporter.notes(recalled.notes)
        reporter.note(f"This request was solved on {day}, and that is used. --refresh solves again.")
        return recalled.lock
    notes = []

    def keep_note(text: str) -> None:
        notes.append(text)
        reporter.note(text)

    solved = _solve(plans, None, with_conda, keep_note)
    if cache_file:
        recent.remember(cache_file, solved, notes)
    return solved
