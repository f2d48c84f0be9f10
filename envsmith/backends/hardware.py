"""Whether a candidate runs on a machine, for any back end."""

from collections.abc import Iterator, Sequence

from envsmith.backends import SUPPORT
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Card, Host
from envsmith.model.platforms import Backend, machine, system
from envsmith.util.versions import version_numbers


def cards_for(matrix: Matrix, host: Host, backend: Backend) -> tuple[Card, ...]:
    return SUPPORT[backend].usable_cards(matrix, host)


def incompatibilities(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    """Yield why the candidate cannot run there, the hardest to change first."""
    yield from hardware_problems(matrix, candidate, host, cards)
    yield from driver_problems(matrix, candidate, host, cards)


def hardware_problems(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    yield from system_problems(matrix, candidate, host)
    if candidate.backend != "cpu" and host.wsl_version == 1:
        yield "WSL 1 cannot reach a GPU"
    yield from SUPPORT[candidate.backend].hardware_problems(matrix, candidate, host, cards)


def driver_problems(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    if any(card.vendor == "nvidia" for card in cards) and host.driver.state != "ok":
        detail = f" ({host.driver.detail})" if host.driver.detail else ""
        yield f"NVIDIA's driver is {host.driver.state}{detail}"
    else:
        yield from SUPPORT[candidate.backend].driver_problems(matrix, candidate, host, cards)


def system_problems(matrix: Matrix, candidate: Candidate, host: Host) -> Iterator[str]:
    needs_avx = matrix.framework.needs_avx and candidate.build.provider != "conda"
    if needs_avx and host.avx is False and machine(host.platform) in ("x86_64", "AMD64"):
        yield "its wheels need a processor with AVX"
    if host.musl:
        yield "its wheels need glibc, and this system has musl"
    name, version = ("glibc", host.glibc) if system(host.platform) == "linux" else ("macOS", host.os_version)
    if version and candidate.wheel.system and (*version_numbers(version), 0) < version_numbers(candidate.wheel.system):
        yield f"it needs {name} {candidate.wheel.system} or later, and this is {version}"
