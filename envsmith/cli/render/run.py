"""Prints the GPU usage that `run --watch` saw and the causes of a crash, on standard error."""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from envsmith.api.commands.run import RunResult
from envsmith.cli.render.console import say, show_findings

if TYPE_CHECKING:
    from envsmith.api.commands.run import CardUsage, GpuUsage

_WIDTH = 60
_BLOCKS = " ▁▂▃▄▅▆▇█"
_ASCII = " _.-:=+*#"
_VERDICTS: dict[str, tuple[str, str, str]] = {
    "untouched": ("never touched the GPU", "red", "`envsmith verify --gpu` shows whether it can."),
    "waiting": ("GPU mostly waiting for input", "yellow", "Prefetch and cache the data, or try larger batches."),
    "memory": ("near the memory limit", "yellow", "A larger batch or input may not fit."),
    "busy": ("busy", "green", ""),
    "unknown": ("none", "yellow", "The driver does not say how busy this command kept the GPU."),
}


def show_result(result: RunResult) -> None:
    if result.usage:
        show_usage(result.usage)
    if result.findings:
        say("\n", ("envsmith: ", "bold"), f"{result.outcome.ending}.", err=True)
        show_findings(result.findings, err=True)


def show_usage(usage: "GpuUsage") -> None:
    used = [card for card in usage.cards if card.verdict != "untouched"]
    say(err=True)
    for card in used:
        say((f"GPU {card.device.number}: {card.device.name}", "bold"), f", {usage.seconds:.0f} s", err=True)
        if card.busy is not None:
            say("  use    |", (_plot(card.busy_curve), "cyan"), f"| mean {card.busy:.0f}%", err=True)
        if card.peak and card.total:
            say("  memory |", (_plot(card.memory_curve), "cyan"), "|", err=True)
            say(f"  peak memory: {card.peak >> 20} MiB of {card.total >> 20} MiB", err=True)
        for line in _caveats(card, usage):
            say(f"  {line}", err=True)
        _show_verdict(card.verdict, "  ")
    if usage.sampled < usage.seconds:
        say(f"The driver stopped answering after {usage.sampled:.0f} s, and the rest was not seen.", err=True)
    elif usage.cards and usage.samples < 2 and not used:
        say("The command ended too soon to be sampled.", err=True)
    elif not used:
        _show_verdict("untouched", "", advise=bool(usage.cards))
    elif idle := [str(card.device.number) for card in usage.cards if card not in used and not card.device.slice]:
        say(f"Not used: GPU {', '.join(idle)}", err=True)


def _show_verdict(verdict: str, indent: str, advise: bool = True) -> None:
    words, colour, advice = _VERDICTS[verdict]
    say(f"{indent}verdict: ", (words, f"bold {colour}"), err=True)
    if advice and advise:
        say(indent, advice, err=True)


def _caveats(card: "CardUsage", usage: "GpuUsage") -> Iterator[str]:
    if card.estimated:
        yield "The driver gives no memory by process, so this is the card's growth."
    elif card.total and (others := card.card_peak - (card.peak or 0)) > card.total / 10:
        yield f"Other programs and the driver held {others >> 20} MiB."
    if usage.reserves:
        yield "That is what the framework reserved, not what it needs."
    if card.shared:
        yield "Other programs used the card too, and their work is counted here."
    if card.busy == 0:
        yield "It held memory, but no work was seen: it may be computing on the CPU."


def _plot(points: Sequence[float]) -> str:
    """Draw a curve. Blocks are only for a terminal, since the reader of a pipe may assume another encoding."""
    marks = _BLOCKS if sys.stderr.isatty() and sys.stderr.encoding.lower().startswith("utf") else _ASCII
    width = min(len(points), _WIDTH)
    spans = (points[at * len(points) // width : (at + 1) * len(points) // width] for at in range(width))
    means = (min(sum(span) / len(span), 1) for span in spans)
    return "".join(marks[max(round(mean * (len(marks) - 1)), mean > 0)] for mean in means)
