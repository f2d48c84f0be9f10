"""Reads lock files, and the requests that they record."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import asdict, replace

from envsmith.api.locking import LockWithSettings, with_settings
from envsmith.api.options import Options
from envsmith.api.platforms import plan_platforms
from envsmith.api.reporter import Reporter
from envsmith.formats import conda_lock
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command, command
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.host import Host
from envsmith.model.lock import Lock
from envsmith.planner.existing_lock import outdated_reasons
from envsmith.planner.locked import check_fit, for_cpu
from envsmith.planner.merge_requirements import finds_cuda
from envsmith.util.files import write_output

DEFAULT_LOCK = Path(conda_lock.EXPORTER.filename)


def read_lock(path: str | Path) -> LockWithSettings:
    """Read a file in conda-lock's format, whichever tool wrote it.

    The logins and variables that a lock leaves out are read from the file that it was made from.
    """
    lock = conda_lock.read_lock(Path(path))
    with contextlib.suppress(EnvsmithError):  # a lock can be installed even if that file is gone or broken
        if source := recorded_options(lock, Path(path)).packages()[0]:
            variables = {name: value for name, value in source.variables.items() if not finds_cuda(name, value)}
            return with_settings(lock, source.index_options, variables)
    return with_settings(lock, ())


def write_lock(lock: Lock, path: str | Path) -> None:
    """Write a lock in conda-lock's format."""
    write_output(Path(path), conda_lock.EXPORTER.text(lock, Path(path).parent))


def find_default_lock(options: Options, reporter: Reporter) -> Path | None:
    """Return this folder's lock if envsmith wrote it and the options ask for nothing."""
    if not options.wants_nothing or not DEFAULT_LOCK.is_file():
        return None
    if not conda_lock.read_own_lock(DEFAULT_LOCK):
        reporter.note(f"envsmith did not write this folder's {DEFAULT_LOCK}, so it is used only with --lock.")
        return None
    reporter.note(f"This folder's {DEFAULT_LOCK} is used. To ignore it, give -f or a framework's flag.")
    return DEFAULT_LOCK


def check_options_for_lock(options: Options) -> None:
    """Refuse the options that cannot apply to an existing lock."""
    if not replace(options, gpu=False, cpu=False).wants_nothing:
        raise UsageError(
            "--lock installs exactly that lock, so it cannot be combined with package options",
            f"Give those to {command('lock')}",
        )
    options.request(load_matrix())


def relock_command(path: Path) -> Command:
    """Return the command that updates the lock at a path."""
    return command("lock", output=None if path == DEFAULT_LOCK else path)


def recorded_options(lock: Lock, path: Path) -> Options:
    """Return the options and the hosts that the lock at a path was made with, or none if it records none."""
    if not lock.record or not lock.record.targets:
        return Options()
    hosts = tuple(target.host for target in lock.record.targets)
    return Options(**asdict(lock.record.request.for_lock(path.parent)), hosts=hosts)


def stale_reasons(lock: Lock, path: Path, options: Options, platforms: Sequence[str] = ()) -> list[str]:
    """Return how a lock differs from what these options, and their files, now ask for."""
    if options.file and not options.file.exists():
        return [f"{options.file} is gone"]
    plans = plan_platforms(options, platforms, Command("lock"), previous=lock)
    return list(outdated_reasons(load_matrix(), lock, plans, options.for_lock(new=path.parent)))


def lock_to_install(file: Path, host: Host, cpu: bool, reporter: Reporter) -> LockWithSettings:
    """Read a lock, and check that it runs on a host. `cpu` leaves out the GPU's libraries."""
    lock = read_lock(file)
    lock.require(host.platform)
    with contextlib.suppress(EnvsmithError):  # a lock can be installed even if its file is broken
        options = recorded_options(lock, file)
        if options.file and options.file.exists() and (reasons := stale_reasons(lock, file, options)):
            reporter.warn(f"{file} is stale: {reasons[0]}. {relock_command(file)} brings it up to date.")
    if cpu:
        lock = with_settings(for_cpu(load_matrix(), lock), lock.index_options, lock.variables)
        if any(package.name.startswith("nvidia-") for package in lock.only(host.platform).packages):
            reporter.note("NVIDIA's wheels stay, since this build cannot be imported without them.")
    for warning in check_fit(load_matrix(), lock, host):
        reporter.warn(warning)
    return lock
