"""Lists the differences between two inventories, with those that matter to the GPU first."""

import re
from fnmatch import translate

from packaging.utils import canonicalize_name, canonicalize_version

from envsmith.matrix.load import Matrix
from envsmith.model.change import Difference
from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.util.versions import allows


def compare(matrix: Matrix, first: Inventory, second: Inventory) -> list[Difference]:
    before, after = _by_name(first), _by_name(second)
    # A list from pip does not show conda's own packages, which is no sign that they are absent.
    hides_conda = any(side.complete and not side.has_conda_side for side in (first, second))
    by_pip = not (first.has_conda_side and second.has_conda_side)
    ranks = _ranks(matrix)

    def weight(name: str) -> int:
        return next((rank for rank, pattern in enumerate(ranks) if pattern.match(name)), len(ranks))

    found = []
    for name in before.keys() | after.keys():
        old, new = before.get(name), after.get(name)
        if old and new and (_is_same(old, new) or (name == "python" and by_pip and _ranges_meet(old, new))):
            continue
        package = old or after[name]
        if hides_conda and not (old and new) and package.manager == "conda":
            continue
        shown = package.package if name.startswith("-") else name  # such as _openmp_mutex
        found.append(Difference(shown, _describe(old, new), _describe(new, old), weight(name) < len(ranks)))
    if first.platform and second.platform and first.platform != second.platform:
        found.append(Difference("platform", first.platform, second.platform, True))
    return sorted(found, key=lambda difference: (weight(difference.name), difference.name))


def _ranks(matrix: Matrix) -> list[re.Pattern[str]]:
    """Return a pattern for each group of names that affect the GPU, the most important first."""
    frameworks = [view.framework for view in matrix.all_views()]
    groups = (
        ["platform", *(name for framework in frameworks for name in (*framework.distributions, *framework.plugins))],
        matrix.names.cuda_packages,
        ["python"],
        [name for framework in frameworks for name in framework.critical],
    )
    return [re.compile("|".join(map(translate, patterns))) for patterns in groups]


def _by_name(inventory: Inventory) -> dict[str, InstalledPackage]:
    found: dict[str, InstalledPackage] = {}
    for package in sorted(inventory.items, key=lambda package: (not package.replaced, package.manager == "pip")):
        found[package.name] = package  # the one whose files are in use comes last
    if inventory.python and "python" not in found:
        found["python"] = InstalledPackage("python", inventory.python, "conda", "pyvenv.cfg")
    for name in [name for name in found if name.startswith("conda:")]:
        if (bare := canonicalize_name(name.removeprefix("conda:"))) not in found:  # as a file's line is named
            found[bare] = found.pop(name)
    return found


def _is_same(old: InstalledPackage, new: InstalledPackage) -> bool:
    versions = {canonicalize_version(side.version) if side.version else side.specifier for side in (old, new)}
    same_build = old.build == new.build or not (old.build and new.build)
    return len(versions) == 1 and old.manager == new.manager and same_build


def _ranges_meet(old: InstalledPackage, new: InstalledPackage) -> bool:
    """Return whether one side's version is in the other's range, as a file of pip's gives for Python."""
    pairs = ((old.specifier, new.version), (new.specifier, old.version))
    return any(specifier and version and allows(specifier, version) for specifier, version in pairs)


def _describe(package: InstalledPackage | None, other: InstalledPackage | None) -> str | None:
    if not package:
        return None
    build = package.build if other and other.build and other.version == package.version else None
    manager = f"({package.manager})" if other and other.manager != package.manager else None
    return " ".join(filter(None, [package.version or package.specifier or "any", build, manager]))
