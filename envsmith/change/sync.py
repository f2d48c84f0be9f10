"""Works out how to make an environment hold exactly a lock. Editable installs stay."""

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.change.carry_files import files_to_carry
from envsmith.change.package_changes import Change, PackageChanges
from envsmith.change.proposal import Proposal, TargetState, fingerprint
from envsmith.change.requested import is_optional, is_portable, requirement_name
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.host import Host
from envsmith.model.inventory import InstalledPackage
from envsmith.model.lock import Lock, LockedPackage
from envsmith.prefix.contents import InstalledMetadata, read_installed
from envsmith.prefix.environment import Environment
from envsmith.prefix.kernelspec import KERNEL, registered
from envsmith.prefix.metadata import Metadata
from envsmith.prefix.recorded_lock import recorded_lock
from envsmith.prefix.summary import python_version
from envsmith.util.versions import series_of


def propose_sync(matrix: Matrix, environment: Environment, lock: Lock, host: Host) -> Proposal:
    """`lock` is of the environment's platform alone."""
    before, contents = fingerprint(environment), read_installed(matrix, environment)
    target = lock.target(host.platform)
    conda_python = lock.conda_python(host.platform)
    spared = {KERNEL} if registered(environment) else set()
    if environment.kind == "venv" and conda_python and target and len(target.specs) <= len(("python", "pip")):
        spared |= {each.name for each in lock.packages if each.manager == "conda"}  # pip, and what comes with it
        lock = replace(lock, packages=tuple(each for each in lock.packages if each.manager == "pip"))
        conda_python = None
    if (environment.kind == "conda") != bool(conda_python) or not (conda_python or target):
        kind = "a conda environment" if conda_python else "a venv"
        raise UsageError(
            f"The lock is for {kind}, which {environment.path} is not", "`envsmith create --lock FILE` makes one"
        )
    python = series_of(conda_python or (target.python if target else ""))
    same_python = python == series_of(python_version(environment) or "")
    parts = _split(contents, lock, recorded_lock(environment), same_python, spared)
    new_skeleton = environment.kind == "venv" and (not same_python or not environment.python.exists())
    cargo = files_to_carry(environment, contents, parts, None if same_python else python, new_skeleton)
    if target:
        title = " and ".join(
            f"{matrix.of(each.framework).framework.title} {each.version}" for each in target.frameworks
        )
        goal = TargetState(title, host, python, target.backend, target.variables, target.specs)
    else:
        goal = TargetState("the lock", host, python, None, {}, (f"python {python}.*",))
    return Proposal(environment, goal, lock, contents, parts, cargo, new_skeleton, before)


def _split(
    contents: InstalledMetadata, lock: Lock, old: Lock | None, same_python: bool, spared: set[str]
) -> PackageChanges:
    """Editable installs and `spared` wheels stay, and so does what they need beyond the lock."""
    locked = {(each.name, each.manager): each for each in lock.packages}
    was: dict[tuple[str, str], LockedPackage] = {
        (each.name, each.manager): each for each in (old.packages if old else ())
    }

    def stays(item: InstalledPackage) -> bool:
        key = (item.package, item.manager)
        if not (new := locked.get(key)) or item.replaced:
            return False
        if new.manager == "conda":
            same_build = (new.version, new.build) == (item.version, item.build)
            return same_build and (same_python or "python" not in new.depends)
        # Two commits, or two builds, can have one version.
        same_file = was[key].source == new.source if key in was else new.kind in ("wheel", "sdist")
        return same_python and same_file and (new.kind == "folder" or new.version == item.version)

    editable = {
        wheel.name
        for wheel in contents.wheels
        if is_editable(wheel) and (same_python or is_portable(wheel))
        if (key := (wheel.name, "pip")) not in was or not was[key].editable or key not in locked
    }
    in_lock = {canonicalize_name(name) for name, _ in locked}
    usable = {
        each.name: each for each in contents.wheels if each.name not in in_lock and (same_python or is_portable(each))
    }
    beyond = _with_needs(
        editable | spared & usable.keys(), {each.name: each for each in contents.wheels}, usable.keys()
    )
    staying = [item for item in contents.items if stays(item) or (item.manager == "pip" and item.name in beyond)]
    kept = {(item.package, item.manager) for item in staying}
    fresh = tuple(each for key, each in locked.items() if key not in kept)
    gone = [item for item in contents.items if (item.package, item.manager) not in kept]
    warnings = [
        f"{name} is installed as editable, and stays so, though the lock has it from elsewhere."
        for name in sorted(editable)
        if (new := locked.get((name, "pip"))) and not new.editable
    ]
    return PackageChanges(
        frozenset(name for name, manager in kept if manager == "conda"),
        frozenset(name for name, manager in kept if manager == "pip"),
        fresh,
        tuple(_changes(gone, fresh)),
        tuple(warnings),
    )


def _with_needs(names: set[str], wheels: Mapping[str, Metadata], allowed: Collection[str]) -> set[str]:
    found, waiting = set(names), list(names)
    while waiting:
        needs = {requirement_name(text) for text in wheels[waiting.pop()].requires if not is_optional(text)}
        waiting += (new := {name for name in needs - found if name in allowed})
        found |= new
    return found


def is_editable(wheel: Metadata) -> bool:
    return '"editable":true' in wheel.text("direct_url.json").replace(" ", "")


def _changes(gone: list[InstalledPackage], fresh: tuple[LockedPackage, ...]) -> Iterator[Change]:
    before = {item.package: item.version for item in gone}
    after = {each.name: each.shown_version for each in fresh}
    for name in sorted(before.keys() | after.keys()):
        yield Change(
            name, before.get(name), after.get(name), "the lock has it" if name in after else "the lock lacks it"
        )
