"""One description for several machines, and the part of one that a lock keeps."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from envsmith.model.errors import UsageError
from envsmith.model.host import Driver, Host
from envsmith.model.platforms import subdir


def merge_hosts(hosts: Sequence[Host]) -> Host:
    """A machine with all their cards and the oldest of all else, so that what runs on it runs on each."""
    if len(hosts) == 1:
        return hosts[0]
    if len({subdir(host.platform) for host in hosts}) > 1:
        platforms = " and ".join(dict.fromkeys(host.platform for host in hosts))
        raise UsageError(f"One environment cannot serve {platforms}", "`envsmith lock` takes them all, for one lock")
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
        driver=min(drivers, key=_strength, default=Driver()),
        assumptions=tuple(dict.fromkeys(text for host in hosts for text in host.assumptions)),
    )


def host_for_lock(host: Host) -> Host:
    """What choosing depends on, and nothing that tells one machine from its twin."""
    cards = dict.fromkeys(replace(card, uuid=None, memory_mib=None) for card in host.cards)
    avx2 = False if host.avx2 is False else None  # a machine that has it gets what an unknown one does
    return replace(host, cards=tuple(cards), driver=replace(host.driver, detail=None), assumptions=(), avx2=avx2)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".") if part.isdigit()]


def _oldest(versions: Iterable[str | None]) -> str | None:
    return min(filter(None, versions), key=_numbers, default=None)


def _strength(driver: Driver) -> tuple[bool, list[int]]:
    return driver.state == "ok", _numbers(driver.version or "9999")
