"""`host`, `plan` and `matrix`: describe a machine, choose what to install on it, and list the choices."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import SILENT, Note, Reporter
from envsmith.host import parse_platform
from envsmith.host.cards import driver_advice as driver_advice
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.host import Host
from envsmith.model.plan import Plan
from envsmith.planner.choose import choose_plan
from envsmith.planner.choose import group_rejections as group_rejections
from envsmith.planner.merge_requirements import merge_for_host
from envsmith.planner.suggestions import CREATE
from envsmith.planner.table import HEADER as HEADER
from envsmith.planner.table import Row, row, select

_PROJECT_FILES = (".py", ".ipynb", "requirements.txt", "environment.yml", "environment.yaml", "pyproject.toml")


def detect(options: Options = NO_OPTIONS, *, reporter: Reporter = SILENT) -> Host:
    """Return the system, cards and driver of this machine, or of the one that the options describe."""
    host = options.machine()
    reporter.notes(host.assumptions)
    return host


def plan(
    options: Options = NO_OPTIONS,
    *,
    command: Command = CREATE,
    assume_gpu: bool = False,
    note: Note | None = None,
    reporter: Reporter | None = None,
) -> Plan:
    """Choose the best combination, without the network. Each assumption and substitution is reported as a note.

    If nothing fits, the error's hints are variants of `command`. With `assume_gpu`, a machine that has no GPU
    is given a typical one if the request needs it.
    """
    matrix, reporter = load_matrix(), reporter or Reporter(note)
    from_flags = options.request(matrix)
    host = options.machine(from_flags, assume_gpu)
    packages = None
    if options.names_project:
        # Reading code would slow down every other `plan`.
        from envsmith.api.projects import project_packages
        from envsmith.project.choose import choose_for_project

        _, extras = Options(extras=options.extras).packages()
        packages = project_packages(options, host, extras)
    file, extras = (packages.file, extras) if packages else options.packages()
    request, substitutions = merge_for_host(matrix, from_flags, host, file, extras)
    if request.backend != from_flags.backend:  # the file names a plugin
        host = options.machine(request, assume_gpu)
    reporter.notes((*host.assumptions, *substitutions))
    if packages:
        chosen = choose_for_project(matrix, host, request, packages, command)
    else:
        chosen = choose_plan(matrix, host, request, command)
    reporter.notes(chosen.assumptions[len(host.assumptions) :])
    if request.is_default and not options.file and not options.extras and _looks_like_project(Path()):
        from_folder = command.with_options(replace(options, file=Path()))
        reporter.note(f"This folder looks like a project, and is not read. {from_folder} chooses what its code needs.")
    return chosen


def _looks_like_project(folder: Path) -> bool:
    with suppress(OSError), os.scandir(folder) as entries:
        return any(entry.name.endswith(_PROJECT_FILES) for entry in islice(entries, 1000))
    return False


def matrix(
    options: Options = NO_OPTIONS, *, all_frameworks: bool = False, reporter: Reporter = SILENT
) -> dict[str, list[Row]]:
    """Return the cells that the options allow, under each framework's title."""
    loaded = load_matrix()
    request = options.request(loaded)
    host = options.machine(request) if options.hosts or options.cards or options.driver else None
    reporter.notes(host.assumptions if host else ())
    platform = host.platform if host else options.platform
    platforms = [parse_platform(platform)] if platform else []
    return {
        view.framework.title: [row(view, cell) for cell in select(view, request.only(view.name), platforms, host)]
        for view in (loaded.all_views() if all_frameworks else map(loaded.of, request.releases))
    }
