"""What `create` does for a project after its packages are installed."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice

from envsmith.api.commands.packages import add
from envsmith.api.reporter import Reporter
from envsmith.matrix.imports import import_table
from envsmith.matrix.load import load_matrix
from envsmith.model.clue import Unresolved
from envsmith.model.errors import EnvsmithError
from envsmith.prefix.environment import Environment
from envsmith.project.imports import framework_behind
from envsmith.project.packages import Packages
from envsmith.project.read import Project
from envsmith.project.spans import span_of
from envsmith.verify.code_names import unresolved_names

MAX_ROUNDS = 3
MOST_SHOWN = 20


def install_editable(environment: Environment, packages: Packages, reporter: Reporter) -> None:
    """Install a project that is a package. If that fails, the environment stays as it was."""
    folder = os.path.abspath(packages.project.path)
    if not packages.project.is_package or any(line.url == folder for line in packages.file.entries):
        return
    try:
        with reporter.step("Installing the project"):
            add(environment, [f"-e {folder}"], verify=False)
        reporter.note("The project itself is installed as editable.")
    except EnvsmithError as error:
        reporter.warn(f"The project itself is not installed, so run its code from its folder. {error.message}")


def resolve_names(environment: Environment, project: Project, reporter: Reporter) -> list[Unresolved]:
    """Look up the code's names, add the well-known packages that turn out to be missing, and report what is left."""
    tried: set[str] = set()
    for rounds_left in reversed(range(MAX_ROUNDS)):
        with reporter.step("Looking up the code's names"):
            unresolved = unresolved_names(environment.python, project.names)
        missing = sorted(set(_missing_packages(unresolved)) - tried)
        if not missing or not rounds_left:
            break
        tried.update(missing)
        try:
            with reporter.step("Adding what is missing"):
                add(environment, missing, verify=False)
        except EnvsmithError as error:
            reporter.warn(f"{', '.join(missing)} cannot be added. {error.message}")
            break
        reporter.note(f"A package imports {', '.join(missing)} without asking for it, so that is added.")
    _report(unresolved, reporter)
    return unresolved


def _missing_packages(unresolved: Sequence[Unresolved]) -> Iterator[str]:
    """Yield what libraries import and lack. The project's own imports have been solved for, or left out on purpose."""
    for miss in unresolved:
        module = miss.missing_module
        known = import_table().distributions(module) if "." not in module else ()
        if known and module != miss.name.partition(".")[0] and not framework_behind(load_matrix(), known[0]):
            yield known[0] + (span.specifier if (span := span_of(module)) else "")


def _report(unresolved: Sequence[Unresolved], reporter: Reporter) -> None:
    places: dict[str, list[str]] = {}
    for miss in unresolved:
        places.setdefault(miss.problem, []).append(miss.source)
    for problem, sources in islice(places.items(), MOST_SHOWN):
        more = f" and {len(sources) - 3} more" if len(sources) > 3 else ""
        reporter.warn(f"{', '.join(sources[:3])}{more}: {problem}")
    if len(places) > MOST_SHOWN:
        reporter.warn(f"{len(places) - MOST_SHOWN} more names do not resolve. --json lists them all.")
