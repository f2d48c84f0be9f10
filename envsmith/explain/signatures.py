"""The schema of matrices/signatures/, and its loader."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta

from envsmith.explain.phrases import SLOTS, Phrase, Searcher
from envsmith.model.errors import UsageError
from envsmith.model.finding import Cause
from envsmith.model.matrix import Source
from envsmith.model.platforms import Platform
from envsmith.model.resources import FRAMEWORKS, read_table
from envsmith.model.schema import Value

Stage = Literal["install", "system", "driver", "card", "packages", "libraries", "memory", "code", "symptom", "crash"]
STAGES: tuple[Stage, ...] = get_args(Stage)  # a fault at one stage can cause those at later ones
Computed = Literal[
    "create", "create_cpu", "driver", "floor", "opened_by", "card", "card_fit", "pin", "companion", "pythons",
    "rocm_targets", "framework", "repair", "repair_gpu", "repair_newest", "repair_to",
]  # fmt: skip
Clue = Literal["python", "card", "capability", "driver", "library"]
FIELD = re.compile(r"\{([a-z_]+)\}")
_COMMON = "common.yaml"
_OTHER = "other"

Text = str | dict[str, str]  # one for all, or one by framework and an `other`


def text_for(text: Text, framework: str) -> str:
    return text if isinstance(text, str) else text.get(framework, text[_OTHER])


class Signature(Value, frozen=True, kw_only=True):
    """A known message. docs/explain.md describes each field."""

    id: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
    framework: str | None = None
    cause: Cause
    stage: Stage = "symptom"
    outcome: Literal["stops", "no-gpu", "goes-on"] = "stops"
    says: Annotated[tuple[str, ...], Meta(min_length=1)]
    about: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    platforms: tuple[Platform, ...] = ()
    cards: tuple[int, int] | None = None
    when: Literal["at-end", "own-code", "in-package", "card-misfit"] | None = None
    generic: bool = False
    follows: tuple[str, ...] = ()
    summary: Text
    fix: Text = "Nothing needs doing."
    pin: str = ""
    source: Source


class Common(Value, frozen=True):
    source: Source
    frameworks: dict[str, tuple[str, ...]]
    versions: dict[str, tuple[str, ...]]
    clues: dict[Clue, tuple[str, ...]]  # what tells about the machine and the environment, whatever went wrong
    platforms: dict[Platform, tuple[str, ...]]
    wrappers: tuple[str, ...]
    advice: dict[str, Text]


class Catalogue:
    """The signatures of a matrix, the earliest stage first, and the search for all their phrases."""

    def __init__(self, matrices: Path) -> None:
        folder = matrices / "signatures"
        self.common = common = read_table(_COMMON, Common, folder)
        topics = sorted(path for path in folder.glob("*.yaml") if path.name != _COMMON)
        rows = [(path, row) for path in topics for row in read_table(path.name, tuple[Signature, ...], folder)]
        ids = [row.id for _, row in rows]
        for path, row in rows:
            try:
                _check(row, ids, common)
            except ValueError as error:
                raise UsageError(f"{path}: {row.id}: {error}", "docs/explain.md describes signatures") from error
        self.signatures = sorted((row for _, row in rows), key=lambda row: STAGES.index(row.stage))
        groups = [*common.clues.values(), *common.frameworks.values(), *common.versions.values(), common.wrappers]
        groups += [*common.platforms.values(), *(row.says + row.needs + row.unless for row in self.signatures)]
        self.searcher = Searcher(phrase for group in groups for phrase in group)


catalogue = cache(Catalogue)


def _check(row: Signature, ids: list[str], common: Common) -> None:
    for text in (*row.says, *row.needs, *row.unless):
        Phrase(text)
    if ids.count(row.id) > 1:
        raise ValueError("another signature has this id")
    if unknown := set(row.follows) - {*ids, *get_args(Cause), "any"}:
        raise ValueError(f"it follows {min(unknown)}, which is neither a signature nor a cause")
    tables = [text for text in (row.summary, row.fix) if isinstance(text, dict)]
    if any(_OTHER not in table for table in tables):
        raise ValueError(f"a text by framework needs an `{_OTHER}`")
    if unknown := {row.framework or _OTHER}.union(*tables) - {*FRAMEWORKS, _OTHER}:
        raise ValueError(f"{min(unknown)} is not a framework")
    texts = " ".join(text_for(text, name) for text in (row.summary, row.fix) for name in (*FRAMEWORKS, _OTHER))
    if unknown := set(FIELD.findall(texts)) - {*SLOTS, *get_args(Computed), *common.advice}:
        raise ValueError(f"nothing fills {{{min(unknown)}}}")
    if "{pin}" in texts and not row.pin:
        raise ValueError("its fix uses {pin}, and it has no pin")
