"""The lock that an environment keeps of itself."""

from envsmith.errors import UsageError
from envsmith.files import write_file
from envsmith.lock.conda_lock import dumps, read_lock
from envsmith.lock.model import Lock, Target
from envsmith.matrix.load import Matrix
from envsmith.prefix.environment import Environment


def keep_record(matrix: Matrix, environment: Environment, lock: Lock) -> None:
    """Store the lock, which is of one platform, and hold other installers to it."""
    from envsmith.prefix.guard import guard

    write_file(environment.lock_path, dumps(lock))
    guard(matrix, environment, lock)


def recorded_lock(environment: Environment) -> Lock | None:
    """None for an environment that another tool made, and for a record that cannot be read."""
    try:
        return read_lock(environment.lock_path) if environment.lock_path.exists() else None
    except UsageError:
        return None


def recorded_target(environment: Environment) -> Target | None:
    lock = recorded_lock(environment)
    return lock.record.targets[0] if lock and lock.record and lock.record.targets else None
