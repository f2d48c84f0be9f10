"""The reporter of the command line, which prints a command's steps as they happen."""

from __future__ import annotations

import sys
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

import typer

from envsmith.api import EnvsmithError, Reporter, UsageError
from envsmith.cli.render import console
from envsmith.cli.render.console import say, table
from envsmith.cli.render.findings import show_findings

if TYPE_CHECKING:
    from envsmith.api import Check, Proof, Timing
    from envsmith.model.change import Change, ChangeResult, Difference
    from envsmith.model.finding import Finding
    from envsmith.model.plan import Plan

_SHOWN_FILES = 15
_USEFUL_SPEEDUP = 1.5  # below this, copying the data to the GPU takes longer than the GPU saves
_STYLES = {"pass": "green", "fail": "bold red", "skip": "dim"}
_VERDICTS = {
    "gpu-proven": ("bold green", "kernels ran on the GPU and gave the right numbers"),
    "cpu-proven": ("bold green", "kernels ran on the CPU and gave the right numbers"),
    "unproven": ("bold yellow", "this machine has no GPU to run it on; all that can be checked without one passed"),
    "failed": ("bold red", "a check did not pass"),
}


class ConsoleReporter(Reporter):
    """Prints to the terminal. With --json, results go to standard error, which leaves standard output to the JSON."""

    def __init__(self, as_json: bool = False, yes: bool = False) -> None:
        self.as_json, self.yes, self.progress = as_json, yes, sys.stderr.isatty()

    def note(self, text: str) -> None:
        say(("note: ", "cyan"), text, err=True)

    def warn(self, text: str) -> None:
        console.warn(text)

    def step(self, title: str) -> AbstractContextManager[object]:
        return console.working(title)

    def status(self, text: str) -> None:
        say(text, err=True)

    def show(self, text: str, *more: console.Piece) -> None:
        say(text, *more, err=self.as_json)

    def confirm(self, question: str) -> None:
        if not self.yes and not (sys.stdin and sys.stdin.isatty()):
            raise UsageError("There is no terminal to ask on, so nothing was changed", "Add --yes to go ahead")
        if not self.yes and not typer.confirm(question, err=True):
            raise EnvsmithError("Nothing was changed")

    def show_plan(self, plan: Plan) -> None:
        from envsmith.cli.render.plan import show_plan  # it loads the planner, which `run` does without

        show_plan(plan, reasons=False, err=True)

    def show_changes(self, heading: str, changes: Sequence[Change]) -> None:
        self.show("\n", (heading, "bold"))
        rows = [(change.name, change.before, change.after, change.why) for change in changes]
        table(rows, header=("Package", "Before", "After", "Why"), indent="  ", err=self.as_json)

    def show_findings(self, findings: Sequence[Finding], *, to_fix: Collection[str] = (), fatal: bool = False) -> None:
        show_findings(findings, err=self.as_json or fatal, to_fix=to_fix)

    def show_check(self, check: Check) -> None:
        self.show("  ", (check.status, _STYLES[check.status]), f"  {check.name:<20} {check.detail}")

    def show_proof(self, proof: Proof) -> None:
        if proof.bench:
            show_timings(proof.bench, err=self.as_json)
        show_findings(proof.findings, err=self.as_json)
        style, meaning = _VERDICTS[proof.verdict]
        self.show("\nVerdict: ", (proof.verdict, style), f" ({meaning})")

    def show_undo(self, packages: Sequence[Difference], files: Mapping[str, str]) -> None:
        table([(row.name, row.before, row.after) for row in packages], header=("Package", "Now", "Then"), indent="  ")
        # A package's many files are one row.
        grouped: dict[tuple[str, str], list[str]] = {}
        for name, change in files.items():
            head, site, inner = name.partition("site-packages/")
            grouped.setdefault((change, head + site + inner.partition("/")[0]), []).append(name)
        rows = [
            (change, names[0] if len(names) == 1 else f"{folder}/ ({len(names)} files)")
            for (change, folder), names in grouped.items()
        ]
        say("Since then:" if rows else "No file has changed since then.")
        table(rows[:_SHOWN_FILES], indent="  ")
        if len(rows) > _SHOWN_FILES:
            say(f"  and {len(rows) - _SHOWN_FILES} more")

    def print_json(self, value: object) -> None:
        """Print the command's result, if --json was given."""
        if self.as_json:
            console.print_json(value)

    def print_change(self, result: ChangeResult) -> None:
        """Print the JSON of a change, with only the keys that apply."""
        document = {"findings": result.findings, "changes": result.changes, "applied": result.applied}
        optional = {"not_carried": result.not_carried, "tried": result.tried}
        outcome = {"path": str(result.path), "verdict": result.verdict} if result.path else {}
        self.print_json({**document, **{key: value for key, value in optional.items() if value is not None}, **outcome})


def show_timings(timings: Sequence[Timing], *, err: bool) -> None:
    rows = []
    faster_on: dict[tuple[str, str], list[str]] = {}  # the operations that gain, by framework and GPU
    for timing in timings:
        speedup = f"{timing.speedup:.3g}x" if timing.speedup else ""
        rows.append((timing.framework, timing.operation, timing.device, f"{timing.milliseconds:.2f}", speedup))
        if timing.speedup is not None:
            operations = faster_on.setdefault((timing.framework, timing.device), [])
            if timing.speedup >= _USEFUL_SPEEDUP:
                operations.append(timing.operation)
    say(err=err)
    table(rows, header=("Framework", "Operation", "Device", "Time (ms)", "Speed-up"), indent="  ", err=err)
    for (framework, device), operations in faster_on.items():
        advice = f"is worth using for {', '.join(operations)}" if operations else "gains little or nothing over the CPU"
        say(f"  With {framework}, {device} {advice}.", err=err)
