"""What a repair would do to each package, and why."""

from collections.abc import Collection, Iterator

from packaging.utils import canonicalize_version

from envsmith.change.relax import Solution
from envsmith.change.requested import is_portable
from envsmith.change.target import RepairTarget
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.inventory import InstalledPackage
from envsmith.model.lock import LockedPackage
from envsmith.model.schema import Value
from envsmith.prefix.contents import InstalledMetadata
from envsmith.util.patterns import matches
from envsmith.util.versions import series_of

_KEPT_DAMAGED = "{} is damaged, and cannot be downloaded. It is kept as it is; install it again."


class Change(Value, frozen=True):
    name: str
    before: str | None
    after: str | None
    why: str


class PackageChanges(Value, frozen=True):
    """Where each package of the mended environment comes from."""

    kept_conda: frozenset[str]
    kept_wheels: frozenset[str]
    fresh: tuple[LockedPackage, ...]
    changes: tuple[Change, ...]
    warnings: tuple[str, ...]


def package_changes(
    subject: FrameworkInstall,
    aim: RepairTarget,
    contents: InstalledMetadata,
    solution: Solution,
    stranded: Collection[str],
    going: Collection[str] = (),
) -> PackageChanges:
    """The wheels in `going` do not stay as they are, whatever their version."""
    matrix, damaged = subject.matrix, subject.inventory.damaged
    same_python = aim.keeps_python
    family = {*going, *(() if aim.keeps_framework else set(matrix.framework.distributions) - aim.intact)}
    locked = {(package.name, package.manager): package for package in solution.lock.packages}
    old = {(item.package, item.manager): item for item in contents.items}
    real_names = {item.conda_name: item.name for item in contents.items}
    by_conda = {
        real_names.get(name) or matrix.pypi_name(name)
        for (name, manager), each in locked.items()
        if manager == "conda" and each.is_distribution
    }

    def conda_stays(item: InstalledPackage) -> bool:
        new = locked.get((item.conda_name or "", "conda"))
        if not new or (new.version, new.build) != (item.version, item.build) or item.replaced:
            return False
        # A noarch package is linked into one Python's folders.
        fits = same_python or "python" not in new.depends
        return fits and (new.name in stranded or (new.name, "conda") not in damaged)

    kept_conda = {item.conda_name or "" for item in contents.items if item.conda_name and conda_stays(item)}
    wanted = {entry.name for entry in solution.entries if entry.manager == "pip"} | solution.given_up.keys()
    kept_wheels = set()
    warnings = [_KEPT_DAMAGED.format(name) for name in sorted(stranded) if name in kept_conda]
    for wheel in contents.wheels:
        new = locked.get((wheel.name, "pip"))
        if wheel.name in by_conda or wheel.name in family or not (same_python or is_portable(wheel)):
            continue
        same = new and canonicalize_version(new.version) == canonicalize_version(wheel.version)
        # Not locked and still wanted: it is from git or a folder, or it fits nowhere.
        unlocked = (
            not new
            and (wheel.name in wanted or bool(wheel.direct_url()))
            and wheel.name not in matrix.framework.plugins
        )
        if (same and (wheel.name, "pip") not in damaged) or unlocked:
            kept_wheels.add(wheel.name)
        if unlocked and (wheel.name, "pip") in damaged:
            warnings.append(_KEPT_DAMAGED.format(wheel.name))
    for name, why in solution.given_up.items():
        outcome = "It is kept, and may not work" if name in kept_wheels else "It cannot be carried"
        warnings.append(f"No version of {name} fits. {outcome}: {why}")
    fresh = [
        each
        for (name, manager), each in locked.items()
        if name not in (kept_conda if manager == "conda" else kept_wheels)
    ]
    gone = [
        item for (name, manager), item in old.items() if name not in (kept_conda if manager == "conda" else kept_wheels)
    ]
    explainer = _Explainer(subject, aim, solution)
    return PackageChanges(
        frozenset(kept_conda),
        frozenset(kept_wheels),
        tuple(fresh),
        tuple(explainer.changes(gone, fresh)),
        tuple(warnings),
    )


class _Explainer:
    def __init__(self, subject: FrameworkInstall, aim: RepairTarget, solution: Solution) -> None:
        self.subject, self.plan, self.solution = subject, aim.plan, solution
        self.title = aim.plan.title
        self.cause = aim.cause
        self.versions = {subject.matrix.pypi_name(each.name): each.version for each in solution.lock.packages}

    def changes(self, gone: list[InstalledPackage], fresh: list[LockedPackage]) -> Iterator[Change]:
        matrix = self.subject.matrix
        pairs: list[tuple[InstalledPackage | None, LockedPackage | None]] = []
        for package in fresh:
            name = matrix.pypi_name(package.name)
            alike = [item for item in gone if (item.package, item.manager) == (package.name, package.manager)]
            alike = alike or [
                item
                for item in gone
                if item.name == name and (name, item.manager) not in {(each.name, each.manager) for each in fresh}
            ]
            family = matrix.framework.distributions
            alike = alike or [
                item for item in gone if {item.name, name} <= set(family) and item.manager == package.manager
            ]
            gone = [item for item in gone if item not in alike[:1]]
            pairs.append((next(iter(alike), None), package))
        pairs += [(item, None) for item in gone]
        rows = [self._change(item, package) for item, package in pairs]
        first = ("python", *matrix.framework.distributions, *matrix.framework.plugins, *matrix.framework.critical)
        return iter(sorted(rows, key=lambda row: (row.name not in first, row.name)))

    def _change(self, item: InstalledPackage | None, package: LockedPackage | None) -> Change:
        moves = bool(item and package and item.manager != package.manager)
        conda = self.subject.inventory.tree and self.subject.inventory.tree.kind == "conda"
        before = f"{item.version}" + f" ({item.manager})" * bool(moves or (conda and not package)) if item else None
        after = package.shown_version + f" ({package.manager})" * moves if package else None
        name = package.name if package else item.package if item else ""
        return Change(name, before, after, self._why(name, item, package))

    def _why(self, name: str, item: InstalledPackage | None, package: LockedPackage | None) -> str:
        matrix, plan = self.subject.matrix, self.plan
        distribution = matrix.pypi_name(name)
        other_python = plan.python != series_of(self.subject.inventory.python or "")
        if distribution in (*matrix.framework.distributions, *matrix.framework.plugins):
            intact = item and package and item.version == package.version and other_python
            return f"for Python {plan.python}" if intact else self.cause
        if name == "python" and other_python:
            return "it was asked for" if plan.request.python else f"{self.title} has no build for the old one"
        for limit in (*plan.limits, *plan.declared) if item and package else ():
            if item and limit.name == distribution and not self.subject.within(item, limit.specifier):
                return f"{self.title} needs {limit}: {limit.why}"
        if item and (item.replaced or (item.manager == "pip" and len(self.subject.inventory.named(item.name)) > 1)):
            return "pip had written over conda's; now it has one owner"
        if item and package and item.manager != package.manager:
            to_pip = package.manager == "pip"
            return "it comes as a wheel, as the framework does" if to_pip else "conda's packages need it"
        if item and package and (name, item.manager) in self.subject.inventory.damaged:
            return "its files are missing or altered"
        if matches(name, matrix.names.cuda_packages):
            return f"{'part' if package else 'not part'} of the CUDA libraries that {self.title} gets"
        return self._why_else(name, item, package, other_python)

    def _why_else(
        self, name: str, item: InstalledPackage | None, package: LockedPackage | None, other_python: bool
    ) -> str:
        if package and any(entry.name == name and entry.from_flag for entry in self.solution.entries):
            return "it was asked for"
        if not item:
            return "a dependency that was not there"
        if not package:
            return "no version fits" if name in self.solution.given_up else "nothing needs it now"
        return next(self._unmet(item), f"for Python {self.plan.python}" if other_python else "to fit the other changes")

    def _unmet(self, item: InstalledPackage) -> Iterator[str]:
        """Requirements that its old version did not meet, then those of its own that would not be met."""
        for other in self.subject.inventory.items:
            for limit in self.subject.requirements(other) if other.manager == "pip" else ():
                if limit.name == item.name and not self.subject.within(item, limit.specifier):
                    yield f"{other.name} {other.version} needs {limit}"
        for limit in self.subject.requirements(item) if item.manager == "pip" else ():
            if not self.subject.within(
                InstalledPackage(limit.name, self.versions.get(limit.name), "pip", ""), limit.specifier
            ):
                yield f"{item.version} needs {limit}"
