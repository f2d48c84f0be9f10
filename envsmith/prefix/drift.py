"""Compares the packages of an environment with its lock."""

from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.schema import Value


class Drift(Value, frozen=True):
    """The ways in which an environment differs from a lock."""

    changed: list[tuple[LockedPackage, InstalledPackage | None]]  # with what is in its place now, if anything
    added: list[InstalledPackage]

    def describe(self) -> list[str]:
        """Return one line for each difference, sorted by name."""
        lines = [
            f"{old.name} {new.version if new else 'is absent'} (locked: {old.version})" for old, new in self.changed
        ]
        lines += [f"{new.package} {new.version} (not locked)" for new in self.added if not new.replaced]
        return sorted(lines)


def find_drift(inventory: Inventory, lock: Lock) -> Drift:
    """Compare the installed packages with a lock for one platform."""
    from_conda = {package.package: package for package in inventory.items if package.manager == "conda"}
    changed = []
    for locked in lock.packages:
        installed = inventory.current(locked.name) if locked.manager == "pip" else from_conda.get(locked.name)
        if installed and installed.replaced:
            installed = inventory.current(installed.name)
        # A local project is locked by its path, at whatever version it builds as.
        if not installed or (installed.version != locked.version and locked.kind != "folder"):
            changed.append((locked, installed))
    names = {package.name for package in lock.packages}
    added = [package for package in inventory.items if names.isdisjoint((package.name, package.conda_name))]
    return Drift(changed, added)
