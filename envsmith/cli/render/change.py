"""Shows the steps and the result of a command that changes an environment."""

import envsmith.cli.render.proof  # noqa: F401  (a change ends with the checks of `verify`)
from envsmith.cli.render.console import print_json, say, table
from envsmith.cli.render.findings import show_findings
from envsmith.cli.render.reporter import ConsoleReporter, render
from envsmith.model.change import ChangeList, ChangeResult, FailedOutput, Faults


@render.register
def _render_changes(proposed: ChangeList, reporter: ConsoleReporter) -> None:
    reporter.say((f"\n{proposed.heading}", "bold"))
    if rows := [(change.name, change.before or "-", change.after or "-", change.why) for change in proposed.changes]:
        table(rows, header=("Package", "Before", "After", "Why"), indent="  ", err=reporter.as_json)


@render.register
def _render_faults(faults: Faults, reporter: ConsoleReporter) -> None:
    err = reporter.as_json or faults.stops_change
    show_findings(faults.findings, err=err, fixes=lambda finding: finding.id in faults.show_fix)


@render.register
def _render_output(output: FailedOutput, reporter: ConsoleReporter) -> None:
    for line in output.lines:
        say(("  | ", "dim"), line, err=True)


def print_result(result: ChangeResult, as_json: bool) -> None:
    """Print the JSON, with only the keys that apply. The text was shown as the change went."""
    if as_json:
        document = {"findings": result.findings, "changes": result.changes, "applied": result.applied}
        optional = {"not_carried": result.not_carried, "tried": result.tried}
        outcome = {"path": str(result.path), "verdict": result.verdict} if result.path else {}
        print_json({**document, **{key: value for key, value in optional.items() if value is not None}, **outcome})
