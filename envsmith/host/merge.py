"""Merges several machines into one description, and reduces one to what a lock records."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.host import Driver, Host
from envsmith.model.platforms import subdir
from envsmith.util.versions import version_numbers


def merge_hosts(hosts: Sequence[Host]) -> Host:
    """Return a machine with all their cards and the oldest of everything else. What runs on it runs on them all."""
    if len(hosts) == 1:
        return hosts[0]
    if len({subdir(host.platform) for host in hosts}) > 1:
        platforms = " and ".join(dict.fromkeys(host.platform for host in hosts))
        raise UsageError(
            f"One environment cannot serve {platforms}", f"{command('lock')} can write one lock for them all"
        )
    drivers = [host.driver for host in hosts if any(card.vendor == "nvidia" for card in host.cards)]
    cards = {(card.name, card.compute_capability): replace(card, uuid=None) for host in hosts for card in host.cards}
    return replace(
        hosts[0],
        glibc=_oldest(host.glibc for host in hosts),
        os_version=_oldest(host.os_version for host in hosts),
        rocm=_oldest(host.rocm for host in hosts),
        avx=False if any(host.avx is False for host in hosts) else hosts[0].avx,
        avx2=False if any(host.avx2 is False for host in hosts) else hosts[0].avx2,
        musl=any(host.musl for host in hosts),
        cards=tuple(cards.values()),
        driver=min(drivers, key=_driver_rank, default=Driver()),
        assumptions=tuple(dict.fromkeys(text for host in hosts for text in host.assumptions)),
    )


def host_for_lock(host: Host) -> Host:
    """Return only what planning depends on, so that two identical machines give the same lock."""
    cards = dict.fromkeys(replace(card, uuid=None, memory_mib=None) for card in host.cards)
    avx2 = False if host.avx2 is False else None  # a machine that has it gets what an unknown one does
    return replace(host, cards=tuple(cards), driver=replace(host.driver, detail=None), assumptions=(), avx2=avx2)


def _oldest(versions: Iterable[str | None]) -> str | None:
    return min(filter(None, versions), key=version_numbers, default=None)


def _driver_rank(driver: Driver) -> tuple[bool, tuple[int, ...]]:
    return driver.state == "ok", version_numbers(driver.version or "9999")
