"""Changes where a project's package comes from: a wheel if conda-forge lacks it, conda-forge if it does not build."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain

from msgspec.structs import replace
from rattler import RepoDataRecord, Version

from envsmith.matrix.imports import import_table
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement, with_specifier
from envsmith.solver.conda import fits_python, needs_python
from envsmith.solver.errors import Cause
from envsmith.solver.framework_dependents import as_wheel
from envsmith.solver.problem import Problem


def with_wheels_for_conda(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Replace the package that conda blames. An export's builds hang together, so there all are replaced."""
    request = problem.plan.request
    lines = [line for line in request.packages if line.manager == "conda" and not line.from_flag and not line.url]
    if cause.manager != "conda" or not any(line.name in cause.names for line in lines):
        return None
    if request.inferred.is_export and (pinned := [line for line in lines if line.version]):
        new = {line: _program(line) for line in pinned} | _wheels(problem, pinned)
        text = (
            f"conda-forge cannot supply the builds in {request.file}. So its Python packages come as wheels of the same"
            " versions, which bring their own libraries"
        )
    elif wheels := _wheels(problem, [line for name in cause.names for line in lines if line.name == name]):
        line = next(iter(wheels))
        new, text = {line: wheels[line]}, f"{line.origin}: {line.text} is taken from the wheel index"
    else:
        return None
    packages = filter(None, (new.get(line, line) for line in request.packages))
    return replace(request, packages=tuple(dict.fromkeys(packages))), f"{text}: {cause!s:.300}"


def with_conda_for_source(problem: Problem, cause: Cause) -> tuple[Request, str] | None:
    """Take a release that does not build from conda-forge. The wheels then find it installed."""
    request, name = problem.plan.request, next(iter(cause.names), "")
    if not (problem.conda and cause.unbuilt) or name in request.inferred.moved or request.hashed:
        return None
    records = chain(*problem.conda.records(problem.platform, problem.matrix.conda_names(name)).values())
    builds = [record for record in records if needs_python(record) and fits_python(record, problem.python)]
    wanted = Version(cause.unbuilt)
    later = [build for build in builds if build.version == wanted or (build.version > wanted and not cause.is_final)]
    if not (record := min(later, key=lambda build: build.version, default=None)):
        return None
    package = Requirement("conda", record.name.normalized, name, "conda-forge")
    others = (line for line in request.packages if line.name != name or line.from_flag)
    return replace(
        request,
        packages=(*others, with_specifier(package, f"=={record.version}")),
        constraints=tuple(line for line in request.constraints if line.name != name),
        inferred=replace(request.inferred, moved=(*request.inferred.moved, name)),
    ), f"{name} {cause.unbuilt} does not build, so {record.version} is taken from conda-forge"


def _program(line: Requirement) -> Requirement | None:
    table = import_table()
    return with_specifier(line, "") if line.name in (*table.programs.values(), *table.calls_program.values()) else None


def _wheels(problem: Problem, lines: Sequence[Requirement]) -> dict[Requirement, Requirement]:
    """Return the wheel for each line that is a Python package."""
    assert problem.conda
    records = problem.conda.records(problem.platform, {line.name for line in lines})
    with ThreadPoolExecutor(8) as pool:
        names = pool.map(lambda line: _distribution(problem, line.name, records[line.name]), lines)
    return {line: as_wheel(line, name) for line, name in zip(lines, names, strict=True) if name}


def _distribution(problem: Problem, name: str, records: Sequence[RepoDataRecord]) -> str | None:
    """The wheel index may have a stranger's package under conda's name, so the name must be known or in the archive."""
    assert problem.conda
    newest = max(records, key=lambda record: record.version, default=None)
    if name in problem.matrix.names.not_python or (newest and problem.conda.is_private(newest)):
        return None
    if import_table().knows(distribution := problem.matrix.pypi_name(name)):
        return distribution
    return problem.conda.distribution_in(newest) if newest and needs_python(newest) else None
