"""The version ranges that a candidate sets for other packages, and whether a request fits in them."""

import re
from collections.abc import Iterator, Sequence

from packaging.markers import Marker
from packaging.specifiers import SpecifierSet

from envsmith.backends.cuda import capability
from envsmith.matrix.declared import declared_requirements
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Card
from envsmith.model.matrix import Companion, Scope
from envsmith.model.plan import Constraint
from envsmith.model.platforms import Platform, markers
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement
from envsmith.util.versions import allows, disjoint


def covers(scope: Scope, candidate: Candidate) -> bool:
    return scope.covers(candidate.version, candidate.backend, candidate.platform)


def applicable(requirements: Sequence[Requirement], platform: Platform, python: str) -> list[Requirement]:
    """Return the requirements whose markers hold there."""
    return [
        requirement
        for requirement in requirements
        if not requirement.marker or Marker(requirement.marker).evaluate(markers(platform, python))
    ]


def distribution_name(matrix: Matrix, requirement: Requirement) -> str:
    return matrix.pypi_name(requirement.name) if requirement.manager == "conda" else requirement.name


def identity(matrix: Matrix, requirement: Requirement) -> str:
    """Equal for two requirements that ask for the same thing. conda's graphviz, a program, is not PyPI's."""
    is_other = (
        requirement.manager == "conda" and not requirement.named_by_pip and requirement.name in matrix.names.not_python
    )
    return f"conda:{requirement.name}" if is_other else distribution_name(matrix, requirement)


def matrix_bounds(
    matrix: Matrix, candidate: Candidate, cards: Sequence[Card], sharing: bool = False
) -> list[Constraint]:
    """Return the bounds that the packages' own metadata leaves out."""
    bounds = matrix.framework.bounds_for(candidate.build.distribution)
    rows = [row for row in bounds if covers(row, candidate) and (sharing or not row.shared_only)]
    return [
        *(Constraint.parse(row.requirement, row.why) for row in rows if not row.conda_only),
        *kernel_constraints(matrix, candidate, cards),
    ]


def kernel_constraints(matrix: Matrix, candidate: Candidate, cards: Sequence[Card]) -> Iterator[Constraint]:
    """Yield the ranges in which NVIDIA's libraries still have kernels for these cards."""
    for row in matrix.gpus.kernel_limits:
        old = [card for card in cards if card.architecture and card.architecture < row.below]
        stack = candidate.stack
        if old and stack and not stack.pinned and not stack.conda and row.opens.items() <= stack.opens.items():
            why = f"later releases have no kernels for the {old[0].name}; they start at {capability(row.below)}"
            yield Constraint.parse(row.requirement, why)


def declared_constraints(matrix: Matrix, candidate: Candidate, python: str) -> list[Constraint]:
    """Return the framework's own requirements, as this very patch release declares them."""
    known = () if candidate.untested else declared_requirements(matrix, candidate)
    return [
        Constraint(requirement.name, str(requirement.specifier), "it declares that")
        for requirement in known
        if str(requirement) not in matrix.framework.needless
        if not requirement.marker or requirement.marker.evaluate(markers(candidate.platform, python))
    ]


def companions(matrix: Matrix, candidate: Candidate, requirements: Sequence[Requirement]) -> dict[str, str | None]:
    """Return the range of each companion that the requirements ask for or need. None where no release of it fits."""
    found: dict[str, str | None] = {}
    waiting = [*candidate.brings, *(distribution_name(matrix, requirement) for requirement in requirements)]
    while waiting:
        name = waiting.pop()
        if name not in found and (companion := matrix.framework.companions.get(name)):
            unknown = "" if candidate.untested and name in candidate.brings else None
            found[name] = _portable_pin(matrix, name, candidate, requirements)
            found[name] = found[name] or companion_range(companion, candidate) or unknown
            waiting += [need.requirement for need in companion.needs if covers(need, candidate)]
    return found


def portable_range(companion: Companion, candidate: Candidate) -> str:
    """Return the range of a companion's releases that have no compiled code, and so suit the candidate too."""
    portable = companion.portable
    return Constraint.parse(portable.requirement, "").specifier if portable and covers(portable, candidate) else "<0"


def _portable_pin(matrix: Matrix, name: str, candidate: Candidate, requirements: Sequence[Requirement]) -> str | None:
    """Return the user's pin of a companion, if it is portable. It is made exact, since some of those are yanked."""
    portable = portable_range(matrix.framework.companions[name], candidate)
    pins = (re.fullmatch(r"==(\d+\.[\w.]+?)(\.\*)?", line.specifier) for line in requirements if line.name == name)
    return next((f"=={pin[1]}" for pin in pins if pin and allows(portable, pin[1])), None)


def companion_range(companion: Companion, candidate: Candidate) -> str | None:
    if any(covers(scope, candidate) for scope in companion.absent):
        return None
    if companion.same_version:
        return f"=={candidate.binaries}"
    if listed := companion.versions.get(candidate.version) or companion.versions.get(candidate.series):
        return listed
    if companion.same_series and candidate.version in SpecifierSet(companion.same_series):
        return f"=={candidate.series}.*"
    return None


def constraints_for(
    matrix: Matrix, candidate: Candidate, cards: Sequence[Card], requirements: Sequence[Requirement]
) -> list[Constraint]:
    matched = companions(matrix, candidate, requirements)
    constraints = [
        bound for bound in matrix_bounds(matrix, candidate, cards) if not _is_overridden(matrix, bound, requirements)
    ]
    return constraints + [Constraint(name, to, "that is the release made for it") for name, to in matched.items() if to]


def _is_overridden(matrix: Matrix, bound: Constraint, requirements: Sequence[Requirement]) -> bool:
    """Return whether a bound is optional, and the user asks for a version outside it."""
    optional = (Constraint.parse(row.requirement, row.why) for row in matrix.framework.bounds if row.optional)
    asked = (requirement.specifier for requirement in requirements if identity(matrix, requirement) == bound.name)
    return any(disjoint(bound.specifier, specifier) for specifier in asked) and bound in optional


def companions_from_conda(matrix: Matrix, candidate: Candidate, requirements: Sequence[Requirement]) -> list[str]:
    """Return the companions that conda-forge must supply, since its framework cannot load their wheels."""
    if candidate.build.conda_companions is None:
        return []
    return [
        name
        for name in companions(matrix, candidate, requirements)
        if not _portable_pin(matrix, name, candidate, requirements)
    ]


def requirement_conflicts(
    matrix: Matrix, candidate: Candidate, cards: Sequence[Card], request: Request, python: str
) -> Iterator[str]:
    """Yield a reason for each of the user's requirements that the candidate rules out."""
    requirements = applicable(request.packages, candidate.platform, python)
    for name, specifier in companions(matrix, candidate, requirements).items():
        if specifier is None:
            yield f"no release of {name} fits it on {candidate.platform}"
    for name in companions_from_conda(matrix, candidate, requirements):
        if name not in (candidate.build.conda_companions or ()):
            yield f"conda-forge has no {name} for this build"
    needed = [candidate.build.distribution] if candidate.build.provider == "conda" else []
    needed += [*(candidate.stack.conda if candidate.stack else ()), *candidate.build.conda]
    if request.wheels_only and needed:
        yield f"it needs conda packages ({', '.join(spec.split()[0] for spec in needed)}), which a venv cannot hold"
    ranged = [
        requirement
        for requirement in (*requirements, *applicable(request.constraints, candidate.platform, python))
        if requirement.specifier
    ]
    if not ranged:
        return
    constraints = constraints_for(matrix, candidate, cards, requirements)
    if "==" not in request.releases.get(candidate.framework, ""):
        rows = (row for row in matrix.framework.bounds if row.chooses_release and covers(row, candidate))
        constraints += [Constraint.parse(row.requirement, row.why) for row in rows]
    overridden = {requirement.name for requirement in applicable(request.overrides, candidate.platform, python)}
    constraints += [
        constraint
        for constraint in declared_constraints(matrix, candidate, python)
        if constraint.name not in overridden
    ]
    for requirement in ranged:
        for constraint in constraints:
            if constraint.name == identity(matrix, requirement) and disjoint(
                constraint.specifier, requirement.specifier
            ):
                line = f"{requirement.text} ({requirement.origin})"
                yield f"it needs {constraint} ({constraint.why}), which clashes with {line}"
