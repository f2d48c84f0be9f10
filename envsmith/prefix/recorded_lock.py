"""Reads and writes the lock that is stored inside an environment."""

from packaging.utils import canonicalize_name

from envsmith.formats.conda_lock import dumps, read_lock
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedPlatform
from envsmith.prefix.environment import Environment
from envsmith.prefix.journal import is_interrupted
from envsmith.prefix.metadata import Metadata
from envsmith.prefix.pins import write_pins
from envsmith.util.files import write_file


def store_lock(matrix: Matrix, environment: Environment, lock: Lock) -> None:
    """Store a lock for one platform, and write the pins that keep pip and conda within it."""
    write_file(environment.lock_path, dumps(lock))
    write_pins(matrix, environment, lock)


def recorded_lock(environment: Environment) -> Lock | None:
    """Return None if another tool made the environment, or if its lock cannot be read."""
    try:
        return read_lock(environment.lock_path) if environment.lock_path.exists() else None
    except UsageError:
        return None


def recorded_target(environment: Environment) -> LockedPlatform | None:
    lock = recorded_lock(environment)
    return lock.record.targets[0] if lock and lock.record and lock.record.targets else None


def matches_lock(environment: Environment, lock: Lock) -> bool:
    """Return whether `sync` has nothing to do. It reads only names, so it is much quicker than `find_drift`."""
    if not (own := recorded_lock(environment)) or not environment.find_site_packages():
        return False
    if is_interrupted(environment.path):
        return False
    packages = [package for package in lock.packages if package.platform in own.platforms]
    if {(old.name, old.source) for old in own.packages} != {(new.name, new.source) for new in packages}:
        return False
    conda = {package.name: (package.version, package.build) for package in packages if package.manager == "conda"}
    wheels = {package.name: package for package in packages if package.manager == "pip"}
    if environment.conda_packages() != conda or not wheels.keys() <= environment.distributions().keys():
        return False
    expected = {canonicalize_name(name): version for name, (version, _) in conda.items()}
    expected |= {canonicalize_name(name): wheel.version for name, wheel in wheels.items() if wheel.kind != "folder"}
    for metadata in map(Metadata, environment.site_packages.glob("*.dist-info")):
        name, _, version = metadata.path.stem.partition("-")
        name = canonicalize_name(name)
        is_locked = expected[name] == version if name in expected else name in wheels
        if not (is_locked or metadata.installer == "conda" or metadata.is_editable):
            return False
    return True
