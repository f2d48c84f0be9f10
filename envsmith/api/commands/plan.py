"""`plan`: chooses what to install on a machine."""

import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import Note, Reporter
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.plan import Plan
from envsmith.planner.choose import choose_plan
from envsmith.planner.choose import group_rejections as group_rejections
from envsmith.planner.merge_requirements import merge_for_host
from envsmith.planner.suggestions import CREATE

_PROJECT_FILES = (".py", ".ipynb", "requirements.txt", "environment.yml", "environment.yaml", "pyproject.toml")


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
