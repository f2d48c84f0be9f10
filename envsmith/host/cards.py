"""Looks cards up in matrices/cards.yaml, by the names that people and drivers give them."""

import re
from collections import defaultdict
from functools import cache

from msgspec.structs import replace

from envsmith.model.errors import UsageError, nearest
from envsmith.model.host import Card, Vendor
from envsmith.model.schema import Value

# Words that say whose card it is, or tell apart two cards with one number.
_BRANDS: dict[str, Vendor] = {
    **dict.fromkeys(["nvidia", "geforce", "gtx", "rtx", "gt", "tesla", "quadro", "grid", "jetson"], "nvidia"),
    **dict.fromkeys(["ada", "pascal", "blackwell"], "nvidia"),
    **dict.fromkeys(["amd", "radeon", "rx", "instinct"], "amd"),
    **dict.fromkeys(["intel", "arc"], "intel"),
    "apple": "apple",
}
# Words that change a card's speed but never its architecture.
_VARIANTS = {word.lower(): word for word in ["Ti", "SUPER", "XT", "XTX", "GRE", "Pro", "Max", "Ultra"]}
_MEMORY = re.compile(r"\b(\d{1,3}) ?gb?\b(?!\.)")
_PACKAGING = re.compile(
    r"\bmig .*|-\d+[qc]\b|\b\d{1,3} ?gb?\b|\b(sxm\d?( ac)?|hbm\d?e?|gddr\dx?|pci-?e|nvl|dgxs|fhhl|hgx|agx|sff|oem|lhr"
    r"|max-?q|with|design|a laptop|laptop|notebook|mobile|embedded|workstation|server|edition|founders|generation"
    r"|gpu|nvgpu|graphics|series)\b"
)


class Group(Value, frozen=True):
    """Cards with one architecture."""

    names: str = ""  # separated by commas, which loads several times faster than a list
    compute_capability: str | None = None
    gfx: str | None = None
    integrated: bool = False
    pci: str = ""  # ranges of PCI device ids


class Usual(Value, frozen=True):
    compute_capabilities: tuple[str, ...]
    amd: str
    intel: str
    intel_mac: str


class CardTable(Value, frozen=True):
    sources: tuple[str, ...]
    usual: Usual
    integrated_names: dict[Vendor, str]
    cards: dict[Vendor, tuple[Group, ...]]


@cache
def card_table() -> CardTable:
    from envsmith.model.resources import read_table

    return read_table("cards.yaml", CardTable)


def find_card(text: str) -> Card:
    """The card that `--card` names: a product, a compute capability or a gfx target."""
    if card := _by_architecture(text):
        return card
    matches = _by_name(text)
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise UsageError(f"{text!r} names several cards", f"Say which: {', '.join(card.name for card in matches)}")
    if card := _integrated(text):
        return card
    close = [_index()[model][0][1].name for model in nearest(_split(text)[0], _index())]
    raise UsageError(
        f"Unknown card {text!r}",
        f"The nearest known cards are {', '.join(close)}",
        "A compute capability (sm_86 or 8.6) or a gfx target (gfx1030) names any card",
    )


def recognise(name: str, vendor: Vendor) -> Card:
    """A detected card under its own name, with whatever the table knows about it."""
    matches = [card for card in _by_name(name) if card.vendor == vendor]
    card = matches[0] if len(matches) == 1 else _integrated(name)
    return replace(card, name=name) if card and card.vendor == vendor else Card(name, vendor)


def capability_of_device(device: int) -> str | None:
    """The compute capability of NVIDIA's chip with this PCI device id."""
    for group in card_table().cards["nvidia"]:
        for span in group.pci.split():
            first, last = span.split("-")
            if int(first, 16) <= device <= int(last, 16):
                return group.compute_capability
    return None


def is_integrated_target(gfx: str) -> bool:
    return any(group.integrated for group in card_table().cards["amd"] if group.gfx == gfx)


def _by_architecture(text: str) -> Card | None:
    word = text.strip().lower()
    if re.fullmatch(r"gfx[0-9a-f]+", word):
        targets = [group.gfx for group in card_table().cards["amd"] if group.gfx]
        if word not in targets:
            raise UsageError(f"Unknown gfx target {text!r}", f"The nearest are {', '.join(nearest(word, targets))}")
        return Card(word, "amd", gfx=word, integrated=is_integrated_target(word))
    if found := re.fullmatch(r"(?:sm|compute|cc)[_ -]?(\d{1,2})\.?(\d)[af]?|(\d{1,2})\.(\d)", word):
        major, minor = (int(part) for part in found.groups() if part)
        known = [group.compute_capability for group in card_table().cards["nvidia"] if group.compute_capability]
        capability = f"{major}.{minor}"
        if capability not in known:
            close = sorted(set(known), key=lambda other: (abs(float(other) - float(capability)), other))[:3]
            raise UsageError(f"No card has compute capability {capability}", f"The nearest are {', '.join(close)}")
        return Card(f"sm_{major}{minor}", compute_capability=capability)
    return None


def _plain(text: str) -> str:
    return " ".join(re.sub(r"\((r|tm)\)|[®™_]", " ", text.lower()).split())


def _split(text: str) -> tuple[str, list[str]]:
    """A name's model and its other words: `GTX1080 Ti 11GB` gives 1080, and gtx and ti."""
    words = re.findall(r"geforce|[gr]tx|[a-z]+|\d+", _PACKAGING.sub(" ", _plain(text)))
    others = [word for word in words if word in _BRANDS or word in _VARIANTS]
    return "".join(word for word in words if word not in others), others


@cache
def _index() -> dict[str, list[tuple[set[str], Card]]]:
    index = defaultdict(list)
    for vendor, groups in card_table().cards.items():
        for group in groups:
            for name in filter(None, group.names.split(", ")):
                model, words = _split(name)
                card = Card(name, vendor, group.compute_capability, group.gfx, integrated=group.integrated)
                index[model].append((set(words), card))
    return dict(index)


def _by_name(text: str) -> list[Card]:
    model, words = _split(text)
    vendors = {_BRANDS[word] for word in words if word in _BRANDS}
    entries = [(own, card) for own, card in _index().get(model, ()) if vendors <= {card.vendor}]
    best = max((len(own.intersection(words)) for own, _ in entries), default=0)
    entries = [(own, card) for own, card in entries if len(own.intersection(words)) == best]
    entries = [(own, card) for own, card in entries if own.issubset(words)] or entries
    memory = _MEMORY.search(_plain(text))
    return [
        replace(
            card,
            name=" ".join([card.name, *(_VARIANTS[word] for word in words if word in _VARIANTS and word not in own)]),
            memory_mib=int(memory[1]) * 1024 if memory else None,
        )
        for own, card in entries
    ]


def _integrated(text: str) -> Card | None:
    for vendor, pattern in card_table().integrated_names.items():
        if re.search(pattern, _plain(text)):
            return Card(" ".join(text.split()), vendor, integrated=True)
    return None
