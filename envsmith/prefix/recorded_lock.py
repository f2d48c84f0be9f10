"""The lock that an environment keeps of itself."""

from pathlib import Path

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.formats.conda_lock import dumps, read_lock
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedPlatform
from envsmith.prefix.environment import Environment
from envsmith.prefix.journal import is_interrupted
from envsmith.util.files import write_file


def store_lock(matrix: Matrix, environment: Environment, lock: Lock) -> None:
    """Store the lock, which is of one platform, and hold other installers to it."""
    from envsmith.prefix.pins import write_pins

    write_file(environment.lock_path, dumps(lock))
    write_pins(matrix, environment, lock)


def recorded_lock(environment: Environment) -> Lock | None:
    """None for an environment that another tool made, and for a record that cannot be read."""
    try:
        return read_lock(environment.lock_path) if environment.lock_path.exists() else None
    except UsageError:
        return None


def recorded_target(environment: Environment) -> LockedPlatform | None:
    lock = recorded_lock(environment)
    return lock.record.targets[0] if lock and lock.record and lock.record.targets else None


def matches_lock(environment: Environment, lock: Lock) -> bool:
    """Whether it has just this lock's packages, and editable ones. It reads names, not files, and so is quick."""
    if not (own := recorded_lock(environment)) or not environment.find_site_packages():
        return False
    if is_interrupted(environment.path):
        return False
    lock = replace(lock, packages=tuple(each for each in lock.packages if each.platform in own.platforms))
    if {(each.name, each.source) for each in own.packages} != {(each.name, each.source) for each in lock.packages}:
        return False
    conda = {each.name: (each.version, each.build) for each in lock.packages if each.manager == "conda"}
    wheels = {each.name: each for each in lock.packages if each.manager == "pip"}
    installed = environment.distributions()
    if environment.conda_packages() != conda or not wheels.keys() <= installed.keys():
        return False
    expected = {canonicalize_name(name): version for name, (version, _) in conda.items()}
    expected |= {canonicalize_name(name): each.version for name, each in wheels.items() if each.kind != "folder"}
    for folder in environment.site_packages.glob("*.dist-info"):
        name, _, version = folder.stem.partition("-")
        name = canonicalize_name(name)
        if expected.get(name) == version or (name in wheels and name not in expected):
            continue
        if _text(folder / "INSTALLER").strip() != "conda" and '"editable":true' not in _text(
            folder / "direct_url.json"
        ):
            return False
    return True


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace").replace(" ", "")
    except OSError:
        return ""
