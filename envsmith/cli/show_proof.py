"""Runs the checks and shows them as they end."""

from collections.abc import Sequence

from envsmith.cli.console import say
from envsmith.cli.show_findings import show_findings
from envsmith.host import detect
from envsmith.platforms import Backend
from envsmith.prefix.environment import Environment
from envsmith.verify import Check, Proof, verify

_STYLES = {"pass": "green", "fail": "bold red", "skip": "dim"}
_VERDICTS = {
    "gpu-proven": ("bold green", "kernels ran on the GPU and gave the right numbers"),
    "cpu-proven": ("bold green", "kernels ran on the CPU and gave the right numbers"),
    "unproven": ("bold yellow", "this machine has no GPU to run it on; all that can be checked without one passed"),
    "failed": ("bold red", "a check did not pass"),
}


def prove(
    environment: Environment,
    backend: Backend | None,
    *,
    err: bool,
    frameworks: Sequence[str] | None = None,
    timeout: float | None = None,
) -> Proof:
    def show(check: Check) -> None:
        say("  ", (check.status, _STYLES[check.status]), f"  {check.name:<20} {check.detail}", err=err)

    say(f"Checking {environment.path}", err=True)
    proof = verify(environment, detect(), backend=backend, frameworks=frameworks, on_check=show, timeout=timeout)
    show_findings(proof.findings, err=err)
    style, meaning = _VERDICTS[proof.verdict]
    say("\nVerdict: ", (proof.verdict, style), f" ({meaning})", err=err)
    return proof
