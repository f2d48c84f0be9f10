"""Plans for the several platforms of one lock."""

from collections.abc import Sequence

from msgspec.structs import replace

from envsmith.api.commands.plan import plan
from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import SILENT, Reporter
from envsmith.host import Host, find_card, parse_platform
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.planner.existing_lock import is_same_cell, keep_locked_releases
from envsmith.planner.multi_platform import align_platforms

_MAC_VENDORS = {"osx-arm64": ("apple",), "osx-64": ("amd", "intel")}


def plan_platforms(
    options: Options,
    platforms: Sequence[str],
    command: Command,
    reporter: Reporter = SILENT,
    previous: Lock | None = None,
) -> list[Plan]:
    """Choose a plan for each platform, and keep the releases of `previous` where they still fit."""
    command = command.with_flags(**{"platform": platforms} | options.machine_flags())
    plans = [
        plan(own, command=command, assume_gpu=True, reporter=reporter) for own in _split_options(options, platforms)
    ]
    if previous and previous.record and previous.record.request.per_platform == options.per_platform:
        plans = [keep_locked_releases(load_matrix(), chosen, previous) for chosen in plans]
        if all(is_same_cell(chosen, previous.target(chosen.host.platform)) for chosen in plans):
            return plans
    if len(plans) < 2 or options.per_platform:
        return plans
    return align_platforms(load_matrix(), plans)


def _split_options(options: Options, platforms: Sequence[str]) -> list[Options]:
    """Return options for each platform, with the host files, cards and driver that it can have."""
    hosts = [(host, Options(hosts=(host,)).machine().platform) for host in options.hosts]
    named = list(dict.fromkeys(map(parse_platform, platforms)))
    subdirs = dict.fromkeys(subdir(platform) for _, platform in hosts)
    if not named and len(subdirs) > 1:
        return [replace(options, hosts=tuple(host for host, own in hosts if subdir(own) == name)) for name in subdirs]
    if len(named) < 2:
        return [replace(options, platform=next(iter(named), options.platform))]
    if len(set(map(subdir, named))) < len(named):
        raise UsageError("One lock cannot hold both linux-64 and wsl", "Give one: a lock for either installs on both")
    split = []
    for platform in named:
        own_hosts = tuple(host for host, own in hosts if own == platform) or options.hosts
        split.append(replace(_possible_hardware(options, platform), platform=platform, hosts=own_hosts))
    return split


def _possible_hardware(options: Options, platform: str) -> Options:
    """Drop the cards and the driver that a platform cannot have."""
    vendors = _MAC_VENDORS.get(platform, ("nvidia", "amd", "intel"))
    cards = tuple(card for card in options.cards if find_card(card).vendor in vendors)
    return replace(options, cards=cards, driver=None if platform in _MAC_VENDORS else options.driver)


def edit_recorded(recorded: Options, given: Options, platforms: Sequence[str], command: Command) -> Options:
    """Apply flags to the options that a lock records. The result has one host for each platform."""
    edited = recorded.only_wanted().edited(given)
    hosts = [host for host in recorded.hosts if isinstance(host, Host)]
    known = {host.platform for host in hosts}
    added = [name for name in platforms if given.machine_flags() or parse_platform(name) not in known]
    if not added and not given.hosts:
        shares = [_possible_hardware(given, host.platform) if len(hosts) > 1 else given for host in hosts]
        hosts = [_edit_host(host, edited, share) for host, share in zip(hosts, shares, strict=True)]
        return replace(edited, hosts=tuple(hosts))
    by_subdir = {subdir(host.platform): _edit_host(host, edited, NO_OPTIONS) for host in hosts}
    described = replace(edited, hosts=given.hosts, cards=given.cards, driver=given.driver, per_platform=True)
    for chosen in plan_platforms(described, added, command):
        by_subdir[subdir(chosen.host.platform)] = chosen.host
    return replace(edited, hosts=tuple(by_subdir.values()))


def _edit_host(host: Host, options: Options, given: Options) -> Host:
    """Give a recorded host the given cards and driver, or a typical GPU if it now needs one and has none."""
    request = options.request(load_matrix())
    gets_cards = bool(given.cards) or (request.needs_gpu and not host.cards)
    if not gets_cards and not given.driver:
        return host
    hardware = Options(platform=host.platform, cards=given.cards, driver=given.driver)
    described = hardware.machine(request, assume_gpu=True)
    if gets_cards and not given.cards:
        host = replace(host, assumptions=described.assumptions)
    return replace(
        host,
        cards=described.cards if gets_cards else host.cards,
        driver=described.driver if given.driver or host.driver.state != "ok" else host.driver,
    )
