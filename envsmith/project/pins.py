"""Moves the pins of a project that no environment can obey."""

from collections.abc import Sequence

from msgspec.structs import replace

from envsmith.matrix.load import Matrix
from envsmith.model.clue import Clue
from envsmith.model.host import Host
from envsmith.model.request import Request
from envsmith.model.requirement import PackageFile, Requirement, with_specifier
from envsmith.planner.constraints import distribution_name
from envsmith.planner.ranking import rank
from envsmith.project.imports import framework_named
from envsmith.util.versions import disjoint


def with_known_releases(matrix: Matrix, file: PackageFile, is_python_2: bool) -> PackageFile:
    """Move a framework or a Python that is older than the matrix to its oldest. Python 2 code would not run there."""
    entries, notes = list(file.entries), list(file.notes)
    for index, line in enumerate(file.entries):
        if framework := framework_named(matrix, distribution_name(matrix, line)):
            oldest = next(iter(matrix.of(framework).framework.releases))
        elif line.name == "python" and not is_python_2:
            oldest = next(iter(matrix.framework.pythons))
        else:
            continue
        is_yaml_number = line.name == "python" and line.specifier in ("==3.1", "==3.1.*")  # it stands for 3.10
        if disjoint(line.specifier, f">={oldest}.dev0") and not is_yaml_number and line.name not in _binaries(matrix):
            entries[index] = with_specifier(line, f"=={oldest}.*")
            notes.append(f"{line.origin}: {line.text} is older than envsmith can install, so {oldest} is used")
    return replace(file, entries=tuple(entries), notes=tuple(notes))


def _binaries(matrix: Matrix) -> set[str]:
    """Return the distributions, such as jaxlib, that have version numbers of their own."""
    return {view.framework.distributions[0] for view in matrix.all_views() if view.framework.paired}


def without_clashing_pins(matrix: Matrix, host: Host, request: Request) -> tuple[Request, list[Clue]]:
    """Free the versions that the framework rules out. Old pip installed such files, and bots still write them."""
    on_cpu = replace(request.with_backends(dict.fromkeys(request.frameworks)), device="cpu", backend=None)
    lines = (*request.packages, *request.constraints)
    pins = [line for line in lines if line.specifier and not line.from_flag and not line.hashes]

    def freed(request: Request, lines: Sequence[Requirement]) -> Request:
        packages = (with_specifier(line, "") if line in lines else line for line in request.packages)
        constraints = (line for line in request.constraints if line not in lines)
        return replace(request, packages=tuple(packages), constraints=tuple(constraints))

    def clashing(lines: Sequence[Requirement], free: Sequence[Requirement]) -> list[Requirement]:
        """Return as few of `lines` as must be freed besides `free`."""
        if rank(matrix, host, freed(on_cpu, free)).plan:
            return []
        if len(lines) == 1:
            return list(lines)
        first, second = lines[: len(lines) // 2], lines[len(lines) // 2 :]
        found = clashing(first, [*free, *second])
        return found + clashing(second, [*free, *found])

    if not pins or rank(matrix, host, on_cpu).plan or not (plan := rank(matrix, host, freed(on_cpu, pins)).plan):
        return request, []
    moved, fact = clashing(pins, []), f"Not followed, since {plan.title} needs another"
    return freed(request, moved), [Clue(fact, f"{line.origin} has {line.text}") for line in moved]
