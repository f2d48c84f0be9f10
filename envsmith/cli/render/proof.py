"""Runs the checks and shows them as they end."""

from collections.abc import Sequence

from envsmith import api
from envsmith.cli.render.console import note, say, table
from envsmith.cli.render.findings import show_findings
from envsmith.prefix.environment import Environment
from envsmith.verify import Check, Proof, Timing

_WORTH_IT = 1.5  # below this speed-up, copying the data to the GPU eats the gain
_STYLES = {"pass": "green", "fail": "bold red", "skip": "dim"}
_VERDICTS = {
    "gpu-proven": ("bold green", "kernels ran on the GPU and gave the right numbers"),
    "cpu-proven": ("bold green", "kernels ran on the CPU and gave the right numbers"),
    "unproven": ("bold yellow", "this machine has no GPU to run it on; all that can be checked without one passed"),
    "failed": ("bold red", "a check did not pass"),
}


def prove(
    environment: Environment,
    *,
    err: bool,
    timeout: float | None = None,
    kernel: bool = False,
    bench: bool = False,
    soak: float | None = None,
) -> Proof:
    def show(check: Check) -> None:
        say("  ", (check.status, _STYLES[check.status]), f"  {check.name:<20} {check.detail}", err=err)

    say(f"Checking {environment.path}", err=True)
    if soak:
        note(f"after the checks, each framework trains for {soak:g} s")
    proof = api.verify(environment, on_check=show, timeout=timeout, kernel=kernel, bench=bench, soak=soak)
    if proof.bench:
        show_timings(proof.bench, err=err)
    show_findings(proof.findings, err=err)
    style, meaning = _VERDICTS[proof.verdict]
    say("\nVerdict: ", (proof.verdict, style), f" ({meaning})", err=err)
    return proof


def show_timings(timings: Sequence[Timing], *, err: bool) -> None:
    rows = [
        (
            each.framework,
            each.operation,
            each.device,
            f"{each.milliseconds:.2f}",
            f"{each.speedup:.3g}x" if each.speedup else "",
        )
        for each in timings
    ]
    say(err=err)
    table(rows, header=("Framework", "Operation", "Device", "Time (ms)", "Speed-up"), indent="  ", err=err)
    for framework, device in dict.fromkeys(
        (each.framework, each.device) for each in timings if each.speedup is not None
    ):
        own = [each for each in timings if (each.framework, each.device) == (framework, device)]
        faster = [each.operation for each in own if (each.speedup or 0) >= _WORTH_IT]
        advice = f"is worth using for {', '.join(faster)}" if faster else "gains little or nothing over the CPU"
        say(f"  With {framework}, {device} {advice}.", err=err)
