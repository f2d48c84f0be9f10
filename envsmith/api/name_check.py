"""Checks that names resolve in an environment: those of a project's code, or the packages that were asked for."""

from collections.abc import Collection, Sequence
from itertools import islice
from pathlib import Path

from envsmith.api.reporter import Reporter
from envsmith.api.search import Trial, installed_versions
from envsmith.change.misses import MissReader
from envsmith.matrix.tied import tied_library
from envsmith.model.clue import Unresolved, sources_by_problem
from envsmith.prefix.contents import python_metadata
from envsmith.prefix.environment import Environment
from envsmith.probes.packages import main_module
from envsmith.project.code import Need
from envsmith.project.read import Name, Project
from envsmith.verify.code_names import Lookup, look_up

MOST_SHOWN = 20
MOST_IMPORTED = 60  # a longer list is an export, whose packages nobody chose
MINOR_SHARE = 4  # misses in less than one file of this many are not worth a long search


def look_up_code(project: Project, reporter: Reporter, environment: Environment) -> Trial:
    with reporter.step("Looking up the code's names"):
        found = look_up(environment.python, project.names)
    sources = {miss.source for miss in found.unresolved}
    is_minor = len({name.path for name in project.names if name.origin in sources}) * MINOR_SHARE < len(project.sources)
    return _trial(environment, found, f"{found.missing} of the code's names would not resolve", is_minor)


def import_packages(distributions: Collection[str], reporter: Reporter, environment: Environment) -> Trial:
    """Import the main module of each distribution that has one."""
    modules = {
        metadata.name: main_module(metadata.name, [path for path, _, _ in metadata.files()])
        for metadata in python_metadata(environment.site_packages)[0]
        if metadata.name in distributions
    }
    modules |= {name: tied.loads for name in modules if (tied := tied_library(name)) and tied.loads}
    names = [Name(module, Path(name), name, Need.ALWAYS, is_import=True) for name, module in modules.items() if module]
    if not 0 < len(names) <= MOST_IMPORTED:
        return Trial(installed_versions(environment))
    with reporter.step("Importing the packages"):
        found = look_up(environment.python, names)
    return _trial(environment, found, f"{found.missing} of the packages would not import", is_minor=True)


def _trial(environment: Environment, found: Lookup, summary: str, is_minor: bool) -> Trial:
    reader = MissReader(environment)
    misses = tuple(reader.read(text, source) for text, source in islice(found.tracebacks.items(), MOST_SHOWN))
    return Trial(installed_versions(environment), found.missing, misses, summary, found.unresolved, is_minor)


def report_unresolved(unresolved: Sequence[Unresolved], reporter: Reporter) -> None:
    places = sources_by_problem(unresolved)
    for problem, sources in islice(places.items(), MOST_SHOWN):
        more = f" and {len(sources) - 3} more" if len(sources) > 3 else ""
        reporter.warn(f"{', '.join(sources[:3])}{more}: {problem}")
    if len(places) > MOST_SHOWN:
        reporter.warn(f"{len(places) - MOST_SHOWN} more names do not resolve. --json lists them all.")
