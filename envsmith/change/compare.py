"""The differences between two inventories, with those that matter to the GPU first."""

import re
from fnmatch import translate

from envsmith.matrix.load import Matrix
from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.model.schema import Value


class Difference(Value, frozen=True):
    name: str
    before: str | None
    after: str | None
    gpu: bool  # it bears on whether the framework runs, and on the GPU


def compare(matrix: Matrix, first: Inventory, second: Inventory) -> list[Difference]:
    before, after = _by_name(first), _by_name(second)
    # A list from pip does not show conda's own packages, which is no sign that they are absent.
    blind = any(each.complete and not each.has_conda_side for each in (first, second))
    by_pip = not (first.has_conda_side and second.has_conda_side)
    ranks = _ranks(matrix)

    def weight(name: str) -> int:
        return next((rank for rank, pattern in enumerate(ranks) if pattern.match(name)), len(ranks))

    found = []
    for name in before.keys() | after.keys():
        old, new = before.get(name), after.get(name)
        only = old or new
        if (old and new and _alike(old, new)) or (blind and not (old and new) and only and only.manager == "conda"):
            continue
        if name == "python" and by_pip and old and new and (_allows(old, new) or _allows(new, old)):
            continue
        shown = (only.conda_name or name) if only and name.startswith("-") else name  # such as _openmp_mutex
        found.append(Difference(shown, _describe(old, new), _describe(new, old), weight(name) < len(ranks)))
    if first.platform and second.platform and first.platform != second.platform:
        found.append(Difference("platform", first.platform, second.platform, True))
    return sorted(found, key=lambda each: (weight(each.name), each.name))


def _ranks(matrix: Matrix) -> list[re.Pattern[str]]:
    """The names that bear on the GPU, in groups, the weightiest first."""
    frameworks = [view.framework for view in matrix.each()]
    groups = (
        ["platform", *(name for each in frameworks for name in (*each.distributions, *each.plugins))],
        matrix.names.cuda_packages,
        ["python"],
        [name for each in frameworks for name in each.critical],
    )
    return [re.compile("|".join(map(translate, patterns))) for patterns in groups]


def _by_name(inventory: Inventory) -> dict[str, InstalledPackage]:
    found: dict[str, InstalledPackage] = {}
    for item in sorted(inventory.items, key=lambda item: (not item.replaced, item.manager == "pip")):
        found[item.name] = item  # the one whose files are in use comes last
    if inventory.python and "python" not in found:
        found["python"] = InstalledPackage("python", inventory.python, "conda", "pyvenv.cfg")
    return {
        name.removeprefix("conda:") if name.removeprefix("conda:") not in found else name: item
        for name, item in found.items()
    }


def _alike(old: InstalledPackage, new: InstalledPackage) -> bool:
    from packaging.utils import canonicalize_version

    versions = {canonicalize_version(item.version) if item.version else item.specifier for item in (old, new)}
    return (
        len(versions) == 1 and old.manager == new.manager and (old.build == new.build or not (old.build and new.build))
    )


def _allows(wish: InstalledPackage, item: InstalledPackage) -> bool:
    """A file of pip's says which Pythons it is for, and not which one was installed."""
    from packaging.specifiers import SpecifierSet

    return bool(wish.specifier and item.version and SpecifierSet(wish.specifier).contains(item.version))


def _describe(item: InstalledPackage | None, other: InstalledPackage | None) -> str | None:
    if not item:
        return None
    build = item.build if other and other.build and other.version == item.version else None
    manager = f"({item.manager})" if other and other.manager != item.manager else None
    return " ".join(filter(None, [item.version or item.specifier or "any", build, manager]))
