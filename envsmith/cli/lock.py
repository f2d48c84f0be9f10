"""`lock`."""

from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import astuple

import envsmith.cli.render.plan  # noqa: F401 (registers its renderer)
from envsmith import api
from envsmith.api.commands.lock import NO_FILE, LockStatus, LockUpdate, stored_target
from envsmith.cli import options as o
from envsmith.cli.render.console import print_json, table
from envsmith.cli.render.reporter import ConsoleReporter


@o.with_flags(*o.WANTED, "per_platform", *o.HARDWARE)
def lock(
    flags: api.Options,
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="FILE", help="- is standard output.")] = None,
    format_name: Annotated[
        str, typer.Option("--format", metavar="NAME", help="conda-lock, pylock, explicit, requirements or environment.")
    ] = "conda-lock",
    platforms: o.Platforms = None,
    upgrade: Annotated[bool, typer.Option("--upgrade", help="Keep no version of the lock that is there.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Start from these flags alone, and overwrite the lock, whoever wrote it.")
    ] = False,
    check: Annotated[bool, typer.Option("--check", help="Write nothing, and exit 1 if the lock is stale.")] = False,
    refresh: o.Refresh = False,
    as_json: o.Json = False,
) -> None:
    """Write a lock file: every package, by hash. Flags edit the request of the lock that is there."""
    if check and upgrade:
        raise api.UsageError("--check writes nothing, so it cannot be combined with --upgrade", "Give one of them")
    if output == NO_FILE and as_json:
        raise api.UsageError("-o - and --json both write to standard output", "Give a file to -o")
    file, reporter = api.LockFile(output, format_name, platforms or (), replace), ConsoleReporter(as_json)
    if check:
        status = api.check_lock(flags, file, reporter=reporter)
        _show_status(status, reporter)
        raise typer.Exit(1 if status.reasons else 0)
    update = api.update_lock(flags, file, upgrade=upgrade, refresh=refresh, reporter=reporter)
    if output == NO_FILE:
        print(update.text, end="")
    else:
        _show_update(update, format_name, reporter)


def _show_status(status: LockStatus, reporter: ConsoleReporter) -> None:
    for reason in status.reasons:
        reporter.say(f"{status.path} is stale: {reason}.")
    if status.reasons:
        reporter.say(f"{status.fix} {'overwrites it' if status.is_foreign else 'brings it up to date'}.")
    else:
        reporter.say(f"{status.path} is up to date.")
    if reporter.as_json:
        print_json({"path": str(status.path), "stale": bool(status.reasons), "reasons": status.reasons})


def _show_update(update: LockUpdate, format_name: str, reporter: ConsoleReporter) -> None:
    lock = update.lock
    if update.changes:
        table(map(astuple, update.changes), header=("Package", "Platform", "Before", "After"), indent="  ", err=True)
    reporter.say(f"Wrote {len(lock.packages)} packages for {' and '.join(lock.platforms)} to {update.path}")
    if reporter.as_json:
        targets = list(map(stored_target, lock.record.targets)) if lock.record else []
        print_json({"path": str(update.path), "format": format_name, "targets": targets, "changes": update.changes})
