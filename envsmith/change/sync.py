"""Works out how to make an environment hold exactly a lock's packages. Editable installs stay."""

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.change.carry_files import files_to_carry
from envsmith.change.package_changes import PackageChanges, can_keep_conda
from envsmith.change.proposal import Proposal, fingerprint
from envsmith.change.requested import dependency_names, is_portable, with_dependencies
from envsmith.matrix.load import Matrix
from envsmith.model.change import Change
from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.host import Host
from envsmith.model.inventory import InstalledPackage
from envsmith.model.lock import Lock
from envsmith.prefix.contents import InstalledMetadata, read_installed
from envsmith.prefix.environment import Environment, python_version
from envsmith.prefix.kernelspec import KERNEL, registered
from envsmith.prefix.recorded_lock import recorded_lock
from envsmith.util.versions import series_of


def propose_sync(matrix: Matrix, environment: Environment, lock: Lock, host: Host) -> Proposal:
    """Propose to install `lock`, which holds only the environment's platform."""
    before, contents = fingerprint(environment), read_installed(matrix, environment)
    target, conda_python = lock.target(host.platform), lock.conda_python(host.platform)
    spared = {KERNEL} if registered(environment) else set()
    # A lock whose conda side is only Python and pip suits a venv too.
    if environment.kind == "venv" and conda_python and target and len(target.specs) <= len(("python", "pip")):
        spared |= {package.name for package in lock.packages if package.manager == "conda"}
        lock = replace(lock, packages=tuple(package for package in lock.packages if package.manager == "pip"))
        conda_python = None
    if (environment.kind == "conda") != bool(conda_python) or not (conda_python or target):
        kind = "a conda environment" if conda_python else "a venv"
        hint = f"{command('create', lock='FILE')} makes one"
        raise UsageError(f"The lock is for {kind}, which {environment.path} is not", hint)
    python = series_of(conda_python or (target.python if target else ""))
    keeps_python = python == series_of(python_version(environment) or "")
    packages = _package_changes(contents, lock, recorded_lock(environment), keeps_python, spared)
    files = files_to_carry(environment, contents, packages.kept, None if keeps_python else python)
    specs = target.specs if target else (f"python {python}.*",)
    return Proposal(environment, host, python, specs, lock, contents, packages, files, before)


def _package_changes(
    contents: InstalledMetadata, lock: Lock, old_lock: Lock | None, keeps_python: bool, spared: set[str]
) -> PackageChanges:
    """Keep what is already as locked, editable installs, `spared` wheels, and what those need beyond the lock."""
    locked = {(package.name, package.manager): package for package in lock.packages}
    previous = {(package.name, package.manager): package for package in (old_lock.packages if old_lock else ())}

    def is_as_locked(old: InstalledPackage) -> bool:
        key = (old.package, old.manager)
        if not (new := locked.get(key)) or new.manager == "conda":
            return can_keep_conda(old, new, keeps_python)
        # Two commits, or two builds, can have one version.
        same_file = previous[key].source == new.source if key in previous else new.kind in ("wheel", "sdist")
        return keeps_python and same_file and (new.kind == "folder" or new.version == old.version)

    usable = {wheel.name: wheel for wheel in contents.wheels if keeps_python or is_portable(wheel)}
    editable = {name for name, wheel in usable.items() if wheel.is_editable}
    editable -= {package.name for key, package in previous.items() if package.editable and key in locked}
    unlocked = usable.keys() - {canonicalize_name(name) for name, _ in locked}
    roots = editable | spared & unlocked
    extra = with_dependencies(roots, lambda name: dependency_names(usable[name].requires) & unlocked)
    kept = {(old.package, old.manager) for old in contents.items if is_as_locked(old)}
    kept |= {(name, "pip") for name in extra}
    fresh = tuple(new for key, new in locked.items() if key not in kept)
    before = {old.package: old.version for old in contents.items if (old.package, old.manager) not in kept}
    after = {new.name: new.shown_version for new in fresh}
    changes = tuple(
        Change(name, before.get(name), after.get(name), "the lock has it" if name in after else "the lock lacks it")
        for name in sorted(before.keys() | after.keys())
    )
    warnings = tuple(
        f"{name} is installed as editable, and stays so, though the lock has it from elsewhere."
        for name in sorted(editable)
        if (new := locked.get((name, "pip"))) and not new.editable
    )
    return PackageChanges(frozenset(kept), fresh, changes, warnings)
