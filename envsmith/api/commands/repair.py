"""Repairs an environment or a file of packages."""

from collections.abc import Sequence
from pathlib import Path

from envsmith.api.changing import ChangeSession
from envsmith.api.environments import EnvironmentLike
from envsmith.api.examination import source_of
from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.repair_environment import repair_environment
from envsmith.api.repair_file import repair_file
from envsmith.api.reporter import SILENT, Reporter
from envsmith.change.guards import locked
from envsmith.model.change import ChangeResult
from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.prefix.locate import check_path, new_environment_path
from envsmith.prefix.locking import check_free


def repair(
    source: EnvironmentLike = None,
    options: Options = NO_OPTIONS,
    *,
    into: str | None = None,
    output: Path | None = None,
    check: Sequence[str] = (),
    dry_run: bool = False,
    verify: bool = True,
    reporter: Reporter = SILENT,
) -> ChangeResult:
    """Make the smallest change that works.

    An environment is repaired in place, or as a copy at `into`. With `check`, nearby releases are tried until that
    command passes. A repaired file is written to `output`.
    """
    found = source_of(source, interrupted=not dry_run)
    if isinstance(found, Path):
        if check:
            raise UsageError("--check runs a command in an environment, and this is a file", "Create it first")
        if into is not None or not (output or dry_run):
            hint = f"Give -o NEW, or --dry-run. {command('create', file='NEW')} then builds it"
            raise UsageError("Repairing a file needs an output file", hint)
        return repair_file(found, options, output, dry_run, reporter)
    if output:
        raise UsageError("-o is for a file", "To build a repaired copy of an environment, give --into")
    if check and into is not None:
        raise UsageError("--check cannot be combined with --into", "Make the copy with --into first, and check that")
    path, is_venv = found.path.resolve() if found.path.is_symlink() else found.path, found.kind == "venv"
    if copy := None if into is None else new_environment_path(into, is_venv):
        check_path(copy, is_venv)
        check_free(copy)
        if copy.resolve().is_relative_to(path.resolve()):
            raise UsageError(f"{copy} is inside the environment", "Give --into a path outside it")
    with locked(path, reporter.note, dry_run) as environment:
        return repair_environment(ChangeSession("repair", environment, options, dry_run, verify, reporter), copy, check)
