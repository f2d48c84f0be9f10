"""Applies flags to the request and the machines that a lock records."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from envsmith.api import planning
from envsmith.api.options import Options
from envsmith.host import Host, find_card, parse_platform
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command
from envsmith.model.host import BACKEND_VENDORS
from envsmith.model.lock import Lock
from envsmith.model.platforms import subdir, system


def edited_options(
    matrix: Matrix, lock: Lock, folder: Path, given: Options, platforms: Sequence[str], command: Command
) -> Options:
    """The options of a lock in `folder`, changed by the flags. Its `hosts` hold one machine for each platform."""
    recorded = planning.recorded_options(matrix, lock, folder)
    wanted = recorded.only_wanted().edited(given)
    machines = {subdir(host.platform): host for host in recorded.hosts if isinstance(host, Host)}
    known = {host.platform for host in machines.values()}
    new = [name for name in platforms if given.machine_flags() or parse_platform(name) not in known]
    if not new and not given.hosts:
        hosts = [_with_hardware(matrix, host, wanted, given, len(machines) > 1) for host in machines.values()]
        return replace(wanted, hosts=tuple(hosts))
    machines = {name: _with_hardware(matrix, host, wanted, Options(), True) for name, host in machines.items()}
    described = replace(wanted, hosts=given.hosts, cards=given.cards, driver=given.driver, per_platform=True)
    for plan in planning.plans_for(matrix, described, new, command, lambda text: None):
        machines[subdir(plan.host.platform)] = plan.host
    return replace(wanted, hosts=tuple(machines.values()))


def _with_hardware(matrix: Matrix, host: Host, wanted: Options, given: Options, one_of_several: bool) -> Host:
    """A recorded machine with the given cards and driver, and with the usual GPU if it now needs one and has none."""
    cards, driver = given.cards, given.driver
    if one_of_several:
        vendors = BACKEND_VENDORS["directml"]
        if system(host.platform) == "macos":
            vendors, driver = ("apple",) if host.platform == "osx-arm64" else ("amd", "intel"), None
        cards = tuple(card for card in cards if find_card(card).vendor in vendors)
    request = wanted.request(matrix)
    gets_cards = bool(cards) or (request.needs_gpu and not host.cards)
    if not gets_cards and not driver:
        return host
    described = Options(platform=host.platform, cards=cards, driver=driver).machine(request, assume_gpu=True)
    if gets_cards and not cards:
        host = replace(host, assumptions=described.assumptions)
    return replace(
        host,
        cards=described.cards if gets_cards else host.cards,
        driver=described.driver if driver or host.driver.state != "ok" else host.driver,
    )
