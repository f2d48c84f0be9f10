"""Shows findings: each root cause in full, and its consequences folded under it."""

from collections.abc import Callable, Sequence

from envsmith.cli.render.console import say
from envsmith.model.finding import Finding

_STYLES = {"error": "bold red", "warning": "bold yellow", "info": "cyan"}


def show_findings(
    findings: Sequence[Finding], *, err: bool = False, fixes: Callable[[Finding], bool] = lambda finding: True
) -> None:
    ids = {finding.id for finding in findings}
    for finding in findings:
        if finding.caused_by in ids:
            continue
        label = "harmless" if finding.cause == "harmless" else finding.severity
        style = _STYLES[finding.severity]
        say("\n", (f"{label}: ", style), (finding.summary, "bold"), (f" [{finding.id}]", "dim"), err=err)
        for line in finding.evidence:
            say(("  | ", "dim"), line, err=err)
        for other in consequences(findings, finding):
            say(("  so: ", "dim"), other.summary, err=err)
        if finding.fix and fixes(finding):
            say(("  fix: ", "green"), finding.fix.replace("\n", "\n       "), err=err)


def consequences(findings: Sequence[Finding], root: Finding) -> list[Finding]:
    """Return the findings that follow from `root`, directly or not. A cause is listed before its effects."""
    chain = {root.id}
    found = []
    for finding in findings:
        if finding.caused_by in chain and finding is not root:
            chain.add(finding.id)
            found.append(finding)
    return found
