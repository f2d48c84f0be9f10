"""`envsmith undo`."""

from typing import Annotated

import typer

from envsmith.api.commands import undo as api
from envsmith.cli import options as o
from envsmith.cli.remove import Force
from envsmith.cli.render.console import say, table
from envsmith.cli.render.reporter import ConsoleReporter, render

_SHOWN_FILES = 15

Drop = Annotated[bool, typer.Option("--drop", help="Delete the snapshots, and keep the environment as it is.")]


def undo(name: o.ActiveEnv = None, yes: o.Yes = False, drop: Drop = False, force: Force = False) -> None:
    """Bring back the environment as it was before its last change, byte for byte."""
    api.undo(name, drop=drop, force=force, reporter=ConsoleReporter(yes=yes))


@render.register
def _render_preview(preview: api.UndoPreview, reporter: ConsoleReporter) -> None:
    if preview.differences is not None:
        versions = [(package.name, package.before or "-", package.after or "-") for package in preview.differences]
        table(versions, header=("Package", "Now", "Then"), indent="  ")
    # A package's many files are one row.
    grouped: dict[tuple[str, str], list[str]] = {}
    for name, change in preview.changed_files.items():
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
