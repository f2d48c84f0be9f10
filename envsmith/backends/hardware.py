"""Whether a candidate runs on a machine: its system, its cards and its driver."""

import math
from collections.abc import Iterator, Sequence

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import BACKEND_VENDORS, Card, Host
from envsmith.model.matrix import Generation, Gpus, Kernels
from envsmith.model.platforms import Backend, machine, system
from envsmith.util.versions import version_numbers


def driver_reaches(driver: str | None, floor: str) -> bool:
    """No version is a current driver, and a bare branch is the newest of that branch."""
    return driver is None or (*version_numbers(driver), math.inf) >= version_numbers(floor)


def driver_version(gpus: Gpus, host: Host) -> str | None:
    """Where the driver gives only its CUDA version, the branch that came with that."""
    toolkit = gpus.toolkits.get(host.driver.cuda or "")
    return host.driver.version or (toolkit.linux.split(".")[0] if toolkit else None)


def capability(architecture: int) -> str:
    return f"{architecture // 10}.{architecture % 10}"


def generation(gpus: Gpus, architecture: int) -> Generation:
    return next((row for row in reversed(gpus.generations) if row.first <= architecture), gpus.generations[0])


def has_cubin(cubins: Sequence[int], architecture: int) -> bool:
    """Machine code runs on later cards of the same major version."""
    return any(cubin // 10 == architecture // 10 and cubin <= architecture for cubin in cubins)


def needs_ptx(kernels: Kernels | None, card: Card) -> bool:
    return bool(kernels and card.architecture and not has_cubin(kernels.cubins, card.architecture))


def cards_for(matrix: Matrix, host: Host, backend: Backend) -> tuple[Card, ...]:
    """The cards that a back end would use. Integrated and obsolete ones beside a better one are left out."""
    cards = [card for card in host.cards if card.vendor in BACKEND_VENDORS.get(backend, ())]
    cards = [card for card in cards if not card.integrated] or cards
    if backend == "cuda" and len(architectures := {card.architecture or 0 for card in cards}) > 1:
        ranges = map(card_range, candidates(matrix, host.platform, backend))
        floors = [low for low, high in ranges if low <= max(architectures) <= high] or [0]
        # An older release is worth it for a second card, unless that card is obsolete.
        oldest = min(floors[0], max(min(floors), matrix.gpus.obsolete_below))
        cards = [card for card in cards if (card.architecture or oldest) >= oldest]
    return tuple(cards)


def card_range(candidate: Candidate) -> tuple[int, int]:
    """The oldest and newest architecture for which both the framework and NVIDIA's libraries have code."""
    assert candidate.stack and candidate.kernels
    oldest, newest = candidate.stack.cards
    return max(oldest, min(candidate.kernels.cubins)), newest


def driver_floors(gpus: Gpus, candidate: Candidate, cards: Sequence[Card]) -> Iterator[tuple[str, str]]:
    """Each oldest driver that a CUDA candidate allows on these cards, with the reason."""
    assert candidate.stack and candidate.kernels
    windows = candidate.platform in ("win-64", "wsl")
    yield candidate.stack.driver[windows], f"CUDA {candidate.stack.cuda}"
    isa = candidate.kernels.ptx_isa or ""
    compiles = (row for row in gpus.toolkits.values() if version_numbers(row.ptx_isa) >= version_numbers(isa))
    compiler = next(compiles, list(gpus.toolkits.values())[-1])
    for card in cards:
        if card.architecture:
            first = gpus.toolkits[generation(gpus, card.architecture).first_cuda]
            yield (first.linux, first.windows)[windows], f"the {card.name}"
        if isa and needs_ptx(candidate.kernels, card):
            why = f"compiling its PTX {isa} for the {card.name}"
            yield (compiler.linux, compiler.windows)[windows], why


def driver_floor(gpus: Gpus, candidate: Candidate, cards: Sequence[Card]) -> tuple[str, str]:
    return max(driver_floors(gpus, candidate, cards), key=lambda floor: version_numbers(floor[0]))


def incompatibilities(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    """Why the candidate cannot run there, the hardest to change first."""
    yield from hardware_problems(matrix, candidate, host, cards)
    yield from driver_problems(matrix, candidate, host, cards)


def hardware_problems(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    yield from system_problems(matrix, candidate, host)
    if candidate.backend in ("cuda", "directml") and host.wsl_version == 1:
        yield "WSL 1 cannot reach a GPU"
    if candidate.backend == "cuda":
        yield from kernel_problems(matrix.gpus, candidate, host, cards)
    elif candidate.backend == "directml":
        yield from _directml_misfits(matrix.gpus, host, cards)
    elif candidate.backend == "rocm":
        yield from _rocm_misfits(matrix, candidate, host, cards)


def driver_problems(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    if any(card.vendor == "nvidia" for card in cards) and host.driver.state != "ok":
        detail = f" ({host.driver.detail})" if host.driver.detail else ""
        yield f"NVIDIA's driver is {host.driver.state}{detail}"
    elif candidate.backend == "cuda":
        floor, reason = driver_floor(matrix.gpus, candidate, cards)
        if not driver_reaches(version := driver_version(matrix.gpus, host), floor):
            yield f"{reason} needs driver {floor} or later, and this is {version}"


def system_problems(matrix: Matrix, candidate: Candidate, host: Host) -> Iterator[str]:
    needs_avx = matrix.framework.needs_avx and candidate.build.provider != "conda"
    if needs_avx and host.avx is False and machine(host.platform) in ("x86_64", "AMD64"):
        yield "its wheels need a processor with AVX"
    if host.musl:
        yield "its wheels need glibc, and this system has musl"
    name, version = ("glibc", host.glibc) if system(host.platform) == "linux" else ("macOS", host.os_version)
    if version and candidate.wheel.system and (*version_numbers(version), 0) < version_numbers(candidate.wheel.system):
        yield f"it needs {name} {candidate.wheel.system} or later, and this is {version}"


def kernel_problems(gpus: Gpus, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    assert candidate.stack and candidate.kernels
    oldest, newest = card_range(candidate)
    for card in cards:
        if not (architecture := card.architecture):
            continue
        described = (
            f"the {card.name} ({generation(gpus, architecture).name}, compute capability {capability(architecture)})"
        )
        if architecture < oldest:
            yield f"it has no kernels for {described}; they start at {capability(oldest)}"
        elif needs_ptx(candidate.kernels, card) and architecture < (candidate.kernels.ptx or math.inf):
            yield f"it has no kernels for {described}"
        elif architecture > newest:
            yield f"its CUDA {candidate.stack.cuda} build has no kernels that run on {described}"
        elif host.platform == "wsl" and architecture < gpus.wsl_oldest_card:
            yield f"CUDA under WSL does not support {described}"


def _directml_misfits(gpus: Gpus, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    floor = gpus.windows_builds["directml"]
    if host.platform == "win-64" and host.os_version and version_numbers(host.os_version) < version_numbers(floor):
        yield f"DirectML needs Windows {floor} or later, and this is {host.os_version}"
    if all(card.architecture and card.architecture < gpus.directml_oldest_card for card in cards):
        yield f"DirectML does not support the {cards[0].name}"


def _rocm_misfits(matrix: Matrix, candidate: Candidate, host: Host, cards: Sequence[Card]) -> Iterator[str]:
    built_for = rocm_versions(matrix, candidate)
    for card in cards:
        first = matrix.gpus.rocm_targets.get(card.gfx or "")
        if not first:
            yield f"ROCm does not support the {card.name}" + (f" ({card.gfx})" if card.gfx else "")
        elif version_numbers(built_for[-1]) < version_numbers(first):
            yield f"it is built for ROCm {built_for[-1]}, and the {card.name} needs {first} or later"
    # Libraries keep their names through a major version.
    here = () if candidate.build.rocm else version_numbers(host.rocm or "")[:2]
    if here and not any(
        version_numbers(version)[0] == here[0] and version_numbers(version) <= here for version in built_for
    ):
        yield f"it is built for ROCm {' or '.join(built_for)}, and this system has {host.rocm}"


def rocm_versions(matrix: Matrix, candidate: Candidate) -> list[str]:
    table = matrix.framework.rocm
    return (candidate.build.rocm or table.get(candidate.version) or list(table.values())[-1]).split()
