"""Shows findings: each root cause in full, and its consequences folded under it."""

from collections.abc import Collection, Sequence

from envsmith.cli.render.console import say
from envsmith.model.finding import Finding

_STYLES = {"error": "bold red", "warning": "bold yellow", "info": "cyan"}


def show_findings(findings: Sequence[Finding], *, err: bool = False, to_fix: Collection[str] | None = None) -> None:
    """Print findings with their fixes, or with only the fixes of those whose ids are in `to_fix`."""
    ids = {finding.id for finding in findings}
    for finding in findings:
        if finding.caused_by in ids:
            continue
        label = "harmless" if finding.cause == "harmless" else finding.severity
        style = _STYLES[finding.severity]
        say("\n", (f"{label}: ", style), (finding.summary, "bold"), (f" [{finding.id}]", "dim"), err=err)
        for line in finding.evidence:
            say(("  | ", "dim"), line, err=err)
        chain = {finding.id}
        for other in findings:  # a cause is listed before its effects
            if other.caused_by in chain:
                chain.add(other.id)
                say(("  so: ", "dim"), other.summary, err=err)
        if finding.fix and (to_fix is None or finding.id in to_fix):
            say(("  fix: ", "green"), finding.fix.replace("\n", "\n       "), err=err)
