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
    backend = next((each for each in BACKENDS if f"-{each}" in member.cell), target.backend)  # --cpu keeps the cell
    own = [
        each for each in candidates(matrix.of(member.framework), target.platform, backend) if each.cell == member.cell
    ]
    return next((each for each in own if each.version == member.version), next(iter(own), None))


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
                each
                for each in declared_constraints(view, candidate, target.python)
                if each.name in view.framework.critical
            ]
            for limit in (*matrix_bounds(view, candidate, ()), *critical):
                # A conda build, or a package that a repair left alone, may be outside a range and work.
                if limit.name not in versions or SpecifierSet(limit.specifier).contains(versions[limit.name], True):
                    ranges[limit.name] = ranges.get(limit.name, SpecifierSet()) & limit.specifier
    exact = {
        name: f"=={version.partition('+')[0]}" for name, version in versions.items() if matches(name, tuple(fixed))
    }
    return dict(sorted(({name: str(each) for name, each in ranges.items()} | exact).items()))
