"""Groups a project's imports by the distributions that supply them, and finds the frameworks among those."""

from collections.abc import Collection, Sequence
from pathlib import Path

from envsmith.matrix.imports import import_table
from envsmith.matrix.load import Matrix
from envsmith.model.schema import Value
from envsmith.planner.frameworks import needed_frameworks
from envsmith.project.code import Need
from envsmith.project.read import Name, Project
from envsmith.project.sources import is_standard
from envsmith.util.patterns import matches

MINOR_SHARE = 4  # a framework that this many times fewer files import than another is not a main one


class Import(Value, frozen=True):
    distributions: tuple[str, ...]  # any of them supplies it. Empty if the matrix does not know it
    framework: str | None  # the one that it is, or cannot work without
    uses: Sequence[Name]  # the surest first

    @property
    def first(self) -> Name:
        return self.uses[0]


def framework_named(matrix: Matrix, distribution: str) -> str | None:
    """Return the framework that a distribution such as tensorflow-gpu is a build of."""
    return next((view.name for view in matrix.all_views() if distribution in view.framework.distributions), None)


def framework_behind(matrix: Matrix, distribution: str) -> str | None:
    """Return the framework that a distribution is, or cannot work without."""
    own = (view.name for view in matrix.all_views() if matches(distribution, view.framework.own_names))
    return next(own, None) or next(iter(needed_frameworks(matrix, [distribution])), None)


def imports_of(matrix: Matrix, names: Sequence[Name]) -> list[Import]:
    table, groups = import_table(), dict[tuple[tuple[str, ...], str], list[Name]]()
    for name in sorted(names, key=lambda name: -name.need):
        if (name.is_import or name.name in table.other_name) and not is_standard(name.module):
            distributions = table.distributions(name.name)
            groups.setdefault((distributions, "" if distributions else name.module), []).append(name)
    imports = [
        Import(distributions, framework_behind(matrix, distributions[0]) if distributions else None, uses)
        for (distributions, _), uses in groups.items()
    ]
    # A use such as cv2.imshow needs a fuller build than the import does, and so comes first.
    return sorted(imports, key=lambda found: found.first.is_import)


def common_imports(matrix: Matrix, names: Sequence[Name]) -> list[Import]:
    """Return the known packages that many of the files always import."""
    always, files = [name for name in names if name.need == Need.ALWAYS], {name.path for name in names}
    known = (found for found in imports_of(matrix, always) if found.distributions)
    return [found for found in known if len({use.path for use in found.uses}) * MINOR_SHARE > len(files)]


def main_frameworks(imports: Sequence[Import], listed: Collection[str]) -> set[str]:
    """Return those that are listed and those that many files always import, or else the most imported one."""
    always, ever = _importers(imports, Need.ALWAYS), _importers(imports, Need.GUARDED)
    most = max(map(len, always.values()), default=0)
    main = {*listed, *(framework for framework, paths in always.items() if len(paths) * MINOR_SHARE > most)}
    return main or set(sorted(ever, key=lambda framework: -len(ever[framework]))[:1])


def shared_frameworks(imports: Sequence[Import], project: Project, need: Need) -> set[str]:
    """Return the frameworks that a module imports which other files need, and not only a script of its own."""
    uses = (use for source in project.sources for use in source.code.uses)
    imported = {part for use in uses if use.is_import and use.need >= need for part in use.name.split(".")}
    importers = _importers(imports, Need.ALWAYS)
    return {framework for framework, paths in importers.items() if any(path.stem in imported for path in paths)}


def _importers(imports: Sequence[Import], need: Need) -> dict[str, set[Path]]:
    files: dict[str, set[Path]] = {}
    for found in imports:
        if found.framework and found.first.need >= need:
            files.setdefault(found.framework, set()).update(use.path for use in found.uses if use.need >= need)
    return files
