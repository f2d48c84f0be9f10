"""The ranges that a locked environment's packages must stay in for its frameworks to work."""

from packaging.specifiers import SpecifierSet

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.lock import Lock, LockedFramework, LockedPlatform
from envsmith.model.platforms import BACKENDS
from envsmith.planner.constraints import declared_constraints, matrix_bounds
from envsmith.util.patterns import matches


def locked_candidate(matrix: Matrix, target: LockedPlatform, member: LockedFramework) -> Candidate | None:
    """The matrix's row for a locked framework, or for the newest patch release of its cell."""
    backend = next((name for name in BACKENDS if f"-{name}" in member.cell), target.backend)  # --cpu keeps the cell
    own = [
        candidate
        for candidate in candidates(matrix.of(member.framework), target.platform, backend)
        if candidate.cell == member.cell
    ]
    return next((candidate for candidate in own if candidate.version == member.version), next(iter(own), None))


def pinned_ranges(matrix: Matrix, lock: Lock) -> dict[str, str]:
    """By distribution. The frameworks and the GPU's libraries stay exactly as they are."""
    assert lock.record
    target, ranges = lock.record.targets[0], dict[str, SpecifierSet]()
    versions = {matrix.pypi_name(package.name): package.version for package in lock.packages}
    fixed = list(matrix.names.cuda_packages)
    for member in target.frameworks:
        view = matrix.of(member.framework)
        fixed += view.framework.own_names
        if candidate := locked_candidate(matrix, target, member):
            critical = [
                declared
                for declared in declared_constraints(view, candidate, target.python)
                if declared.name in view.framework.critical
            ]
            for constraint in (*matrix_bounds(view, candidate, ()), *critical):
                # A conda build, or a package that a repair left alone, may be outside a range and work.
                if constraint.name not in versions or SpecifierSet(constraint.specifier).contains(
                    versions[constraint.name], True
                ):
                    ranges[constraint.name] = ranges.get(constraint.name, SpecifierSet()) & constraint.specifier
    exact = {
        name: f"=={version.partition('+')[0]}" for name, version in versions.items() if matches(name, tuple(fixed))
    }
    return dict(sorted(({name: str(allowed) for name, allowed in ranges.items()} | exact).items()))
