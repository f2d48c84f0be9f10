"""Prints the checks of `verify` as they end, and then the verdict."""

from collections.abc import Sequence

from envsmith.api.commands.verify import Check, Environment, Proof, Timing, VerificationStarted, verify
from envsmith.cli.render.console import say, table
from envsmith.cli.render.findings import show_findings
from envsmith.cli.render.reporter import ConsoleReporter, render

_USEFUL_SPEEDUP = 1.5  # below this, copying the data to the GPU takes longer than the GPU saves
_STYLES = {"pass": "green", "fail": "bold red", "skip": "dim"}
_VERDICTS = {
    "gpu-proven": ("bold green", "kernels ran on the GPU and gave the right numbers"),
    "cpu-proven": ("bold green", "kernels ran on the CPU and gave the right numbers"),
    "unproven": ("bold yellow", "this machine has no GPU to run it on; all that can be checked without one passed"),
    "failed": ("bold red", "a check did not pass"),
}


def prove(environment: Environment, *, err: bool) -> Proof:
    return verify(environment, reporter=ConsoleReporter(err))


@render.register
def _render_start(started: VerificationStarted, reporter: ConsoleReporter) -> None:
    say(f"Checking {started.path}", err=True)


@render.register
def _render_check(check: Check, reporter: ConsoleReporter) -> None:
    reporter.say("  ", (check.status, _STYLES[check.status]), f"  {check.name:<20} {check.detail}")


@render.register
def _render_proof(proof: Proof, reporter: ConsoleReporter) -> None:
    if proof.bench:
        show_timings(proof.bench, err=reporter.as_json)
    show_findings(proof.findings, err=reporter.as_json)
    style, meaning = _VERDICTS[proof.verdict]
    reporter.say("\nVerdict: ", (proof.verdict, style), f" ({meaning})")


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
