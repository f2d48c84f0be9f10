"""Reads lock files and the requests that they record, and plans for their several platforms."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from envsmith.api.commands.plan import plan
from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.project_package import with_project_package
from envsmith.api.reporter import SILENT, Reporter
from envsmith.formats import conda_lock
from envsmith.host import Host, find_card, parse_platform
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command, command
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import Lock
from envsmith.model.options import is_checkpoint_prefix
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.planner.existing_lock import (
    is_same_cell,
    keep_locked_releases,
    outdated_reasons,
)
from envsmith.planner.locked import check_fit, for_cpu
from envsmith.planner.merge_requirements import finds_cuda
from envsmith.planner.multi_platform import align_platforms
from envsmith.util.files import write_output

DEFAULT_LOCK = Path(conda_lock.EXPORTER.filename)
_MAC_VENDORS = {"osx-arm64": ("apple",), "osx-64": ("amd", "intel")}


def read_lock(path: str | Path) -> Lock:
    """Read a file in conda-lock's format, whichever tool wrote it.

    The logins and variables that a lock leaves out are read from the file that it was made from.
    """
    lock = conda_lock.read_lock(Path(path))
    with contextlib.suppress(EnvsmithError):  # a lock can be installed even if that file is gone or broken
        if source := recorded_options(lock, Path(path)).packages()[0]:
            variables = {name: value for name, value in source.variables.items() if not finds_cuda(name, value)}
            return lock.with_settings(source.index_options, variables)
    return lock


def write_lock(lock: Lock, path: str | Path) -> None:
    """Write a lock in conda-lock's format."""
    write_output(Path(path), conda_lock.EXPORTER.text(lock, Path(path).parent))


def find_default_lock(options: Options, reporter: Reporter) -> Path | None:
    """Return this folder's lock if envsmith wrote it and the options ask for nothing."""
    if not options.wants_nothing or not DEFAULT_LOCK.is_file():
        return None
    if not conda_lock.read_own_lock(DEFAULT_LOCK):
        reporter.note(f"envsmith did not write this folder's {DEFAULT_LOCK}, so it is used only with --lock.")
        return None
    reporter.note(f"This folder's {DEFAULT_LOCK} is used. To ignore it, give -f or a framework's flag.")
    return DEFAULT_LOCK


def check_options_for_lock(options: Options) -> None:
    """Refuse the options that cannot apply to an existing lock."""
    if not replace(options, gpu=False, cpu=False).wants_nothing:
        raise UsageError("--lock cannot be combined with package options", f"Give those to {command('lock')}")
    options.request(load_matrix())


def relock_command(path: Path) -> Command:
    """Return the command that updates the lock at a path."""
    return command("lock", output=None if path == DEFAULT_LOCK else path)


def recorded_options(lock: Lock, path: Path) -> Options:
    """Return the options and the hosts that the lock at a path was made with, or none if it records none."""
    if not lock.record or not lock.record.targets:
        return Options()
    hosts = tuple(target.host for target in lock.record.targets)
    return Options(**asdict(lock.record.request.for_lock(path.parent)), hosts=hosts)


def stale_reasons(lock: Lock, path: Path, options: Options, platforms: Sequence[str] = ()) -> list[str]:
    """Return how a lock differs from what these options, and their files, now ask for."""
    if options.file and not options.file.exists() and not is_checkpoint_prefix(options.file):
        return [f"{options.file} is gone"]
    plans = plan_platforms(options, platforms, Command("lock"), previous=lock)
    return list(outdated_reasons(load_matrix(), lock, plans, options.for_lock(new=path.parent)))


def lock_to_install(file: Path, host: Host, cpu: bool, reporter: Reporter) -> Lock:
    """Read a lock, and check that it runs on a host. `cpu` leaves out the GPU's libraries."""
    lock = read_lock(file)
    lock.require(host.platform)
    with contextlib.suppress(EnvsmithError):  # a lock can be installed even if its file is broken
        options = recorded_options(lock, file)
        if options.file and options.file.exists() and (reasons := stale_reasons(lock, file, options)):
            reporter.warn(f"{file} is stale: {reasons[0]}. {relock_command(file)} brings it up to date.")
    if cpu:
        lock = for_cpu(load_matrix(), lock)
        if any(package.name.startswith("nvidia-") for package in lock.only(host.platform).packages):
            reporter.note("NVIDIA's wheels stay, since this build cannot be imported without them.")
    reporter.warnings(check_fit(load_matrix(), lock, host))
    return lock


def plan_platforms(
    options: Options, platforms: Sequence[str], hint: Command, reporter: Reporter = SILENT, previous: Lock | None = None
) -> list[Plan]:
    """Choose a plan for each platform, and keep the releases of `previous` where they still fit."""
    hint = hint.with_flags(**{"platform": platforms} | options.machine_flags())
    split = _split_options(options, platforms)
    plans = [with_project_package(plan(own, command=hint, assume_gpu=True, reporter=reporter)) for own in split]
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
    driver = described.driver if given.driver or host.driver.state != "ok" else host.driver
    return replace(host, cards=described.cards if gets_cards else host.cards, driver=driver)
