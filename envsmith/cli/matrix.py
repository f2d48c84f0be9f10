"""`matrix`, and the maintainers' `matrix prove` and `matrix check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.examples import epilog
from envsmith.cli.render.console import print_json, say, table

if TYPE_CHECKING:
    from envsmith.api import Options

app = typer.Typer()

Folder = Annotated[
    Path | None,
    typer.Option("--matrices", metavar="DIR", exists=True, file_okay=False, help="Use this copy of matrices/."),
]


@app.callback(invoke_without_command=True)
@o.with_flags(*o.CELL, *o.MACHINE)
def show(
    flags: "Options",
    context: typer.Context,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the page docs/matrix.md.")] = False,
    as_json: o.Json = False,
) -> None:
    """Show the compatibility matrix, and how far each cell was tested."""
    if context.invoked_subcommand:
        return
    from envsmith.cli.render.console import note
    from envsmith.host import parse_platform
    from envsmith.matrix.load import load_matrix
    from envsmith.model.resources import render
    from envsmith.planner.table import HEADER, row, select

    matrix = load_matrix()
    request = flags.request(matrix)
    machine = flags.machine(request) if flags.hosts or flags.cards or flags.driver else None
    for assumption in machine.assumptions if machine else ():
        note(assumption)
    platforms = [machine.platform] if machine else [parse_platform(flags.platform)] if flags.platform else []
    views = matrix.each() if markdown else list(map(matrix.of, request.releases))
    tables = {
        view.framework.title: [row(view, each) for each in select(view, request.only(view.name), platforms, machine)]
        for view in views
    }
    rows = [each for table_rows in tables.values() for each in table_rows]
    if as_json:
        print_json({"cells": rows})
    elif markdown:
        print(render("matrix.md.jinja", header=HEADER, tables=tables, rows=rows), end="")
    elif rows:
        for title, own in tables.items():
            table((each.texts() for each in own), header=[title if text == "Release" else text for text in HEADER])
    else:
        say("No cell fits. `envsmith plan` with the same flags says why.")


@app.command(epilog=epilog("matrix prove"))
@o.with_flags(*o.CELL)
def prove(
    flags: "Options",
    platforms: o.Platforms = None,
    again: Annotated[bool, typer.Option("--again", help="Also prove the cells that have a record.")] = False,
    launcher: Annotated[str | None, typer.Option(metavar="PROGRAM", help="Run Windows cells with this: wine.")] = None,
    keep_cache: Annotated[bool, typer.Option("--keep-cache", help="Keep large wheels between cells.")] = False,
    no_run: Annotated[bool, typer.Option("--no-run", help="Stop at `linked`.")] = False,
    folder: Folder = None,
) -> None:
    """For maintainers: lock, install, read and run each cell, and write its pins and evidence."""
    from envsmith.host import parse_platform
    from envsmith.maintenance.evidence import write_records
    from envsmith.maintenance.prove import UNAVAILABLE, Prover
    from envsmith.matrix.load import Matrix
    from envsmith.network.config import read_network_config
    from envsmith.planner.table import select
    from envsmith.util.versions import version_numbers

    matrix = Matrix(folder) if folder else Matrix()
    request = flags.request(matrix)
    request = request.only(next(iter(request.frameworks)))
    matrix = matrix.of(request.framework)
    launch = [launcher] if launcher else []
    prover = Prover(matrix, read_network_config(), launcher=launch, tidy=not keep_cache, run=not no_run)
    cells = select(matrix, request, list(map(parse_platform, platforms or [])))
    faults = 0
    cells.sort(key=lambda each: (each.platform, version_numbers(each.series)), reverse=True)  # neighbours share wheels
    for candidate in cells:
        if again or not candidate.evidence:
            evidence, pins = prover.prove(candidate, request.python)
            write_records(matrix, candidate, evidence, pins)
            say(
                f"{candidate.cell}: {evidence.level}; {evidence.how}" + f": {evidence.stopped}" * bool(evidence.stopped)
            )
            faults += bool(evidence.stopped) and evidence.how != UNAVAILABLE
    raise typer.Exit(int(faults > 0))


@app.command(epilog=epilog("matrix check"))
def check(
    write: Annotated[bool, typer.Option("--write", help="Update wheels/ and declared/ in matrices/.")] = False,
    folder: Folder = None,
) -> None:
    """For maintainers: report releases on the index that the matrix lacks, and draft their rows."""
    from envsmith.maintenance.declared import write_declared
    from envsmith.maintenance.new_releases import draft_rows, unlisted
    from envsmith.maintenance.wheel_tables import list_wheels, write_wheels
    from envsmith.matrix.load import Matrix
    from envsmith.network.config import read_network_config

    addresses, missing = read_network_config(), []
    for matrix in (Matrix(folder) if folder else Matrix()).each():
        tables = list_wheels(matrix, addresses)
        for platform, name, version in unlisted(matrix, tables):
            missing.append(name)
            say(f"The matrix lacks {name} {version} for {platform}")
        for draft in draft_rows(matrix, addresses, tables):
            say(f"A draft for `releases` in {matrix.name}.yaml:\n  {draft}")
        if write:
            write_declared(matrix, addresses, tables)
            write_wheels(matrix, tables)
    if not missing:
        say("The matrix has every release on the index.")
    raise typer.Exit(int(bool(missing)))
