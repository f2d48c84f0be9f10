"""Turns options into a plan for each platform."""

import contextlib
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from envsmith.api.options import Options
from envsmith.host import Host, find_card, parse_platform
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.request import Origin, Request
from envsmith.planner.choose import choose_plan
from envsmith.planner.merge_requirements import merge_requirements
from envsmith.planner.ranking import rank

Note = Callable[[str], None]


def plan_for(matrix: Matrix, options: Options, command: Command, note: Note, assume_gpu: bool = False) -> Plan:
    """Choose for one platform, and note each assumption and substitution. `command` starts any suggestion."""
    request = options.request(matrix)
    host = options.machine(request, assume_gpu)
    absorbed, substitutions = with_packages(matrix, request, host, options)
    if absorbed.backend != request.backend:  # the file names a plugin
        host = options.machine(absorbed, assume_gpu)
    for line in (*host.assumptions, *substitutions):
        note(line)
    plan = choose_plan(matrix, host, absorbed, command)
    for line in plan.assumptions[len(host.assumptions) :]:
        note(line)
    return plan


def with_packages(matrix: Matrix, request: Request, host: Host, options: Options) -> tuple[Request, list[str]]:
    """The request with its file and --with values. A second framework that fits nowhere is an ordinary package."""
    packages = options.packages()
    merged, notes = merge_requirements(matrix, request, host.platform, *packages)
    first = max(merged.releases, key=merged.origin)
    others = [name for name in merged.releases if name != first and merged.origin(name) != Origin.NAMED]
    if not others:
        return merged, notes
    together = rank(
        matrix, host, replace(merged.with_backends(dict.fromkeys(merged.frameworks)), device="cpu", backend=None)
    )
    if together.plan or not rank(matrix, host, merged.only(first)).plan:
        return merged, notes
    why = f": {together.losers[0].rejection.why}" if together.losers else ""
    reason = f"No release in the matrix fits beside {matrix.of(first).framework.title}{why}"
    return merge_requirements(matrix, request, host.platform, *packages, unplanned=dict.fromkeys(others, reason))


def plans_for(
    matrix: Matrix,
    options: Options,
    platforms: Sequence[str],
    command: Command,
    note: Note,
    previous: Lock | None = None,
) -> list[Plan]:
    """Choose for each platform of a lock, and keep the releases of `previous` where they still fit."""
    command = command.with_flags(**{"platform": platforms} | options.machine_flags())
    plans = [plan_for(matrix, own, command, note, assume_gpu=True) for own in _by_platform(options, platforms)]
    if previous and previous.record and previous.record.request.per_platform == options.per_platform:
        from envsmith.planner.existing_lock import is_same_cell, keep_locked_releases

        plans = [keep_locked_releases(matrix, plan, previous) for plan in plans]
        if all(is_same_cell(plan, previous.target(plan.host.platform)) for plan in plans):
            return plans
    if len(plans) < 2 or options.per_platform:
        return plans
    from envsmith.planner.multi_platform import align_platforms

    return align_platforms(matrix, plans)


def _by_platform(options: Options, platforms: Sequence[str]) -> list[Options]:
    """Host files, cards and a driver go to the platforms that can have them."""
    hosts = [(host, Options(hosts=(host,)).machine().platform) for host in options.hosts]
    named = list(dict.fromkeys(map(parse_platform, platforms)))
    if not named and len({subdir(platform) for _, platform in hosts}) > 1:
        groups = dict.fromkeys(subdir(platform) for _, platform in hosts)
        return [replace(options, hosts=tuple(host for host, its in hosts if subdir(its) == each)) for each in groups]
    if len(named) < 2:
        return [replace(options, platform=next(iter(named), options.platform))]
    if len(set(map(subdir, named))) < len(named):
        raise UsageError("One lock cannot hold both linux-64 and wsl", "Give one: a lock for either installs on both")
    makers = {"osx-arm64": ("apple",), "osx-64": ("amd", "intel")}
    found = []
    for platform in named:
        vendors = makers.get(platform, ("nvidia", "amd", "intel"))
        cards = tuple(card for card in options.cards if find_card(card).vendor in vendors)
        own = tuple(host for host, its in hosts if its == platform) or options.hosts
        driver = None if platform in makers else options.driver
        found.append(replace(options, platform=platform, hosts=own, cards=cards, driver=driver))
    return found


def recorded_options(matrix: Matrix, lock: Lock, folder: Path) -> Options:
    """What a lock in that folder was made with, and for which machines."""
    assert lock.record
    return Options(
        **asdict(lock.record.request.for_lock(folder)), hosts=tuple(target.host for target in lock.record.targets)
    )


def index_options_of(matrix: Matrix, lock: Lock, folder: Path) -> tuple[str, ...]:
    """pip's options in the file that a lock in that folder was made from. They have the logins that the lock lacks."""
    with contextlib.suppress(EnvsmithError):  # a lock stands by itself, whatever has become of its file
        if lock.record and lock.record.targets and (source := recorded_options(matrix, lock, folder).packages()[0]):
            return source.index_options
    return ()
