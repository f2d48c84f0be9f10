"""What a log tells about the machine and the environment that wrote it."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from envsmith.backends.hardware import card_range
from envsmith.explain.log import Log
from envsmith.explain.phrases import Hit
from envsmith.explain.signatures import Common
from envsmith.host.cards import find_card
from envsmith.matrix.candidates import candidates, newest_per_cell
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.errors import UsageError
from envsmith.model.host import Card
from envsmith.model.platforms import Platform
from envsmith.model.schema import Value
from envsmith.util.versions import series_of

_LIBRARY = re.compile(r"lib(\w+?)\.so\.([\d.]+)|(\w+?)64_(\d+)\.dll")


class Facts(Value, frozen=True):
    platform: Platform | None = None
    series: str | None = None  # of the framework
    python: str | None = None
    card: Card | None = None
    driver: str | None = None
    libraries: tuple[str, ...] = ()  # those that it opened, or tried to


def gather(matrix: Matrix, common: Common, log: Log, hits: Mapping[str, list[Hit]]) -> Facts:
    def values(phrases: Sequence[str]) -> Iterator[list[tuple[int, int]]]:
        return (list(hit.slots.values()) for phrase in phrases for hit in hits.get(phrase, ()))

    def texts(phrases: Sequence[str]) -> list[str]:
        return [".".join(log.text[start:end] for start, end in spans) for spans in values(phrases)]

    clues, framework = common.clues, matrix.framework
    series = [
        each for each in map(series_of, texts(common.versions.get(matrix.name, ()))) if each in framework.releases
    ]
    capabilities = (text if "." in text else f"{text[:-1]}.{text[-1]}" for text in texts(clues.capability))
    pythons = [series_of(text) if "." in text else f"3.{text}" for text in texts(clues.python)]
    name = next((log.spelling(*spans[0]) for spans in values(clues.card)), None)
    return Facts(
        platform=next((platform for platform, signs in common.platforms.items() if hits.keys() & signs), None),
        series=series[0] if len(set(series)) == 1 else None,  # several are a resolver's attempts
        python=next((python for python in pythons if re.fullmatch(r"2\.7|3\.\d\d?", python)), None),
        card=_card(name, next((text for text in capabilities if re.fullmatch(r"\d\d?\.\d", text)), None)),
        driver=next(iter(texts(clues.driver)), None),
        libraries=tuple(dict.fromkeys(texts(clues.library))),
    )


def _card(name: str | None, capability: str | None) -> Card | None:
    if capability:
        return Card(name or f"card of compute capability {capability}", compute_capability=capability)
    with contextlib.suppress(UsageError):  # a card that the table lacks only makes the advice less specific
        if name and (card := find_card(name)).vendor == "nvidia":
            return replace(card, name=name)
    return None


def cuda_builds(matrix: Matrix, platform: Platform | None) -> list[Candidate]:
    """The last CUDA wheel of each series, the newest first."""
    found = candidates(matrix, "win-64" if platform == "win-64" else "linux-64", "cuda")
    return [build for build in newest_per_cell(found) if build.build.provider == "wheel"]


def opening(builds: Sequence[Candidate], libraries: Sequence[str]) -> list[Candidate]:
    """The builds that open all of these files. Files that are not NVIDIA's say nothing; with only those, none."""
    known = {stem.lower() for build in builds if build.stack for stem in build.stack.opens}
    parsed = (_LIBRARY.fullmatch(library.lower()) for library in libraries)
    named = {
        ((match[1] or match[3]).split("_")[0], (match[2] or match[4]).replace(".", "")) for match in parsed if match
    }
    wanted = {(stem, version) for stem, version in named if stem in known}
    return [
        build
        for build in builds
        if wanted
        and build.stack
        and wanted <= {(stem.lower(), version.replace(".", "")) for stem, version in build.stack.opens.items()}
    ]


def suspects(matrix: Matrix, facts: Facts) -> list[Candidate]:
    """The CUDA builds that may have written the log; none if it does not show."""
    builds = cuda_builds(matrix, facts.platform)
    return [build for build in builds if build.series == facts.series] or opening(builds, facts.libraries)


def runs_on(build: Candidate, card: Card | None) -> bool:
    oldest, newest = card_range(build)
    return not (card and card.architecture) or oldest <= card.architecture <= newest
