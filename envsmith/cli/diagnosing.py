"""`doctor` and `explain`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.render.console import note, print_json, say
from envsmith.model.errors import UsageError

if TYPE_CHECKING:
    from envsmith.api import Options


@o.with_flags(*o.MACHINE)
def doctor(
    flags: "Options",
    name: o.EnvOrFile = None,
    deep: Annotated[bool, typer.Option("--deep", help="Hash every file, and read kernels and symbols.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write a report to share, without user names.")] = False,
    as_json: o.Json = False,
) -> None:
    """Find what is wrong with an environment, without changing it or importing from it."""
    from envsmith.api.examination import examine, source_of
    from envsmith.cli.render.findings import show_findings

    if markdown and as_json:
        raise UsageError("--markdown and --json both want standard output", "Give one")
    subject, findings = examine(source_of(name), flags, deep=deep, note=note)
    if as_json:
        print_json({"findings": findings})
    elif markdown:
        from envsmith.cli.render.host import host_rows
        from envsmith.diagnose.report import markdown_report

        machine = list(host_rows(subject.host)) if subject.host else []
        print(markdown_report(subject.matrix, subject.inventory, machine, findings), end="")
    elif findings:
        say(f"{subject.inventory.origin}:")
        show_findings(findings)
    else:
        title = " and ".join(each.title for each in (subject, *subject.others))
        unchecked = subject.backend != "cpu" and subject.meant_for_gpu and not subject.cards
        say(
            ("No problems found", "green"),
            f" in {subject.inventory.origin} ({title}{'; no card to check it against' * bool(unchecked)}).",
        )
    raise typer.Exit(int(any(finding.severity == "error" for finding in findings)))


def explain(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A log, a traceback or a notebook; - is standard input.")],
    as_json: o.Json = False,
) -> None:
    """Turn a log into causes and fixes."""
    from envsmith import api
    from envsmith.cli.render.findings import show_findings
    from envsmith.explain import log_text, read_log

    reading = api.explain(log_text(sys.stdin.buffer.read(), "standard input") if file == "-" else read_log(Path(file)))
    is_error = any(finding.severity == "error" for finding in reading.findings)
    if as_json:
        print_json({"findings": reading.findings, "unexplained": reading.unexplained})
    else:
        show_findings(reading.findings)
    if reading.unexplained and not is_error:
        say("\nenvsmith does not know these errors:", err=as_json)
        for line in reading.unexplained:
            say(("  | ", "dim"), line, err=as_json)
    elif not reading.findings:
        say("envsmith knows nothing in this log.", err=as_json)
    if not is_error and (reading.unexplained or not reading.findings):
        say("`envsmith doctor` and `envsmith verify` say whether the environment is at fault.", err=as_json)
    raise typer.Exit(int(is_error or bool(reading.unexplained)))
