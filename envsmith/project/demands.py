"""Narrows a request to the releases that have the names and the syntax which the code uses."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.matrix.imports import import_table
from envsmith.matrix.load import Matrix
from envsmith.model.clue import Clue
from envsmith.model.host import Host
from envsmith.model.plan import Constraint
from envsmith.model.request import Origin, Request, short_range
from envsmith.model.requirement import Requirement
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.planner.constraints import distribution_name
from envsmith.planner.ranking import rank
from envsmith.project.read import Project
from envsmith.project.sources import is_standard
from envsmith.project.spans import span_of
from envsmith.util.versions import disjoint

NOT_FOLLOWED = "Not followed"
MOST_LOST = 10  # clues that were not followed

_WORDS = {">=": "{} or later", "<": "below {}", "!=": "not {}"}


class Demand(Value, frozen=True):
    distribution: str  # or "python"
    specifier: str
    source: str
    path: Path  # the file of `source`


def demands_of(project: Project) -> list[Demand]:
    """Return each range that the code needs, with its first use. Those that more files need come first."""
    sources, files = dict[tuple[str, str], tuple[str, Path]](), dict[tuple[str, str], set[Path]]()
    for key, path, source in _uses(project):
        sources.setdefault(key, (source, path))
        files.setdefault(key, set()).add(path)
    return [Demand(*key, *sources[key]) for key in sorted(files, key=lambda key: -len(files[key]))]


def _uses(project: Project) -> Iterator[tuple[tuple[str, str], Path, str]]:
    distinct = {name.name: name.module for name in project.names}
    spans = {name: span_of(name, is_standard(module)) for name, module in distinct.items()}
    for name in project.names:
        if name.need and (span := spans[name.name]):
            yield (span.distribution, span.specifier), name.path, f"{name.origin} uses {span.name}"
        if name.need and (needs := import_table().needs.get(name.module)):
            needed = Constraint.parse(needs, "")
            yield (needed.name, needed.specifier), name.path, f"{name.origin} uses {name.module}"
    for source in project.sources:
        for first, second, line in source.code.fallbacks:
            one, other = span_of(first), span_of(second)
            if one and other and one.distribution == other.distribution:
                ranges = (one.specifier, other.specifier)
                for wider in (wide for wide in ranges if all(_subset(narrow, wide) for narrow in ranges)):
                    yield (
                        (one.distribution, wider),
                        source.path,
                        f"{source.origin(line)} uses {one.name} or {other.name}",
                    )
        for syntax in source.code.syntax:
            yield ("python", syntax.specifier), source.path, f"{source.origin(syntax.line)} uses {syntax.what}"


def with_demands(matrix: Matrix, host: Host, request: Request, demands: Sequence[Demand]) -> tuple[Request, list[Clue]]:
    """Apply each demand that flags, pins and the demands before it leave room for."""
    ranged = (*request.frameworks, "python")
    open_ranges = [name for name in request.frameworks if not is_fixed(request, name)]
    open_ranges += [] if "==" in request.python else ["python"]
    kept, lost = list[Demand](), list[Clue]()
    for demand in sorted(demands, key=lambda demand: demand.distribution not in ranged):
        name, own = demand.distribution, [other for other in kept if other.distribution == demand.distribution]
        if name in FRAMEWORKS and name not in ranged:
            continue
        if own and _subset(",".join(other.specifier for other in own), demand.specifier):
            continue
        narrowed = _narrowed(request, demand, own)
        winner = _stronger(matrix, request, demand, own)
        if not winner and narrowed != request and not _fits(matrix, host, narrowed) and _fits(matrix, host, request):
            winner = "no such release fits the rest"
        if winner:
            lost.append(
                Clue(f"{NOT_FOLLOWED}, since {winner}", f"{demand.source}, which needs {_fact(matrix, demand)}")
            )
            continue
        if name in request.frameworks and disjoint(request.releases[name], demand.specifier):
            asked = f"{request.file} asks for {name}{request.releases[name]}"
            lost.append(Clue(f"{NOT_FOLLOWED}, since the code needs another", asked))
        implied = [other for other in own if _subset(demand.specifier, other.specifier)]
        request, kept = narrowed, [*(other for other in kept if other not in implied), demand]
    # A floor is news only where it may have moved the choice.
    shown = (demand for demand in kept if demand.distribution in open_ranges or "<" in demand.specifier)
    return request, [*(Clue(_fact(matrix, demand), demand.source) for demand in shown), *lost[:MOST_LOST]]


def with_ranges_as_constraints(request: Request) -> Request:
    """Return the request for the planner, which then avoids the releases that rule out an inferred range."""
    lines = (
        Requirement("pip", name, name + specifier, "the code", specifier, spec=name + specifier)
        for name, specifier in request.inferred.ranges.items()
    )
    return replace(request, constraints=(*request.constraints, *lines))


def is_fixed(request: Request, framework: str) -> bool:
    """Return whether a flag or a pin gives the framework's release."""
    release = request.releases[framework]
    return bool(release) and (request.origin(framework) == Origin.NAMED or "==" in release)


def _narrowed(request: Request, demand: Demand, own: Sequence[Demand]) -> Request:
    name = demand.distribution
    if name == "python":
        return replace(request, python=_both(request.python, demand.specifier))
    if name not in request.frameworks:
        ranges = request.inferred.ranges | {name: _both(request.inferred.ranges.get(name, ""), demand.specifier)}
        return replace(request, inferred=replace(request.inferred, ranges=ranges))
    if is_fixed(request, name):
        return request
    release = request.releases[name]
    if disjoint(release, demand.specifier):  # the code wins over a range in a file
        release = ",".join(other.specifier for other in own)
    return request.with_releases(request.releases | {name: _both(release, demand.specifier)})


def _stronger(matrix: Matrix, request: Request, demand: Demand, own: Sequence[Demand]) -> str | None:
    """Return the clue that rules a demand out, if one does."""
    name = demand.distribution
    if rival := next((other for other in own if disjoint(other.specifier, demand.specifier)), None):
        return rival.source
    asked = request.python if name == "python" else ""
    if name in request.frameworks and is_fixed(request, name):
        asked = request.releases[name]
    if asked and disjoint(asked, demand.specifier):
        return f"{short_range(asked)} is asked for"
    lines = (line for line in (*request.packages, *request.constraints) if distribution_name(matrix, line) == name)
    clashing = (line for line in lines if not line.marker and disjoint(line.specifier, demand.specifier))
    return next((f"{line.origin} has {line.text}" for line in clashing), None)


def _fits(matrix: Matrix, host: Host, request: Request) -> bool:
    """The GPU does not count: what the code needs comes first."""
    on_cpu = replace(request.with_backends(dict.fromkeys(request.frameworks)), device="cpu", backend=None)
    return rank(matrix, host, with_ranges_as_constraints(on_cpu)).plan is not None


def _subset(first: str, second: str) -> bool:
    return SpecifierSet(first).is_subset(SpecifierSet(second))


def _both(first: str, second: str) -> str:
    if not first or _subset(second, first):
        return second
    return first if _subset(first, second) else f"{first},{second}"


def _fact(matrix: Matrix, demand: Demand) -> str:
    name = demand.distribution
    title = matrix.of(name).framework.title if name in FRAMEWORKS else name.replace("python", "Python")
    clauses = (SpecifierSet(clause) for clause in demand.specifier.split(","))
    words = (_WORDS[part.operator].format(part.version.removesuffix(".*")) for clause in clauses for part in clause)
    return f"{title} {', '.join(words)}"
