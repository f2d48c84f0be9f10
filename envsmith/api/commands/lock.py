"""`lock`: writes, updates, exports or checks a lock file."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from envsmith.api.lock_files import DEFAULT_LOCK, recorded_options, stale_reasons
from envsmith.api.lock_output import check_nothing_lost, check_output, check_overwrite
from envsmith.api.locking import lock
from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.platforms import edit_recorded, plan_platforms
from envsmith.api.reporter import SILENT, Reporter
from envsmith.formats import exporters
from envsmith.formats.conda_lock import read_own_lock
from envsmith.formats.lock_record import stored_target as stored_target
from envsmith.host import Host, parse_platform
from envsmith.model.command import Command, command
from envsmith.model.errors import NewerFormatError, UsageError, nearest
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.schema import Value
from envsmith.util.files import write_output

NO_FILE = Path("-")


class LockFile(Value, frozen=True):
    """Which file to write, and how."""

    output: Path | None = None  # by default, the format's usual name
    format: str = "conda-lock"
    platforms: Sequence[str] = ()
    replace: bool = False  # the options are the whole request, and any lock at the path may be overwritten


class VersionChange(Value, frozen=True):
    name: str
    platform: str
    before: str
    after: str


class LockUpdate(Value, frozen=True):
    path: Path
    lock: Lock
    text: str
    changes: list[VersionChange]


class LockStatus(Value, frozen=True):
    path: Path
    reasons: list[str]  # why it is stale
    fix: Command
    is_foreign: bool  # envsmith did not write it, so `fix` overwrites it


_DEFAULT_FILE = LockFile()


def update_lock(
    options: Options = NO_OPTIONS,
    file: LockFile = _DEFAULT_FILE,
    *,
    upgrade: bool = False,
    refresh: bool = False,
    reporter: Reporter = SILENT,
) -> LockUpdate:
    """Plan, solve and write a lock file. The options edit the request of the lock that is there.

    `upgrade` keeps none of that lock's versions. If the output is `-`, nothing is written.
    """
    job = _LockJob(options, file, reporter)
    overwritten = None if job.is_export else job.previous
    if not overwritten:
        check_overwrite(job.path, job.repeat(replace=True), may_replace=file.replace)
    kept = None if upgrade else job.previous
    plans = job.plan(kept)
    if not job.previous and not file.replace:
        check_nothing_lost(job.path, plans, job.repeat(replace=True))
    for plan in plans:
        reporter.show(plan)
    exporter, folder = job.exporter, job.path.parent
    new = lock(
        plans, previous=kept, folder=folder, with_conda=exporter.conda, refresh=refresh or upgrade, reporter=reporter
    )
    for loss in exporter.losses(plans, new, job.path.name):
        reporter.warn(loss)
    if overwritten and (lost := sorted(set(overwritten.platforms) - set(new.platforms))):
        reporter.warn(f"The lock no longer has {' and '.join(lost)}. To keep a platform, name it with --platform.")
    text = exporter.text(new, folder)
    if job.path != NO_FILE:
        write_output(job.path, text)
    return LockUpdate(job.path, new, text, _version_changes(overwritten, new) if overwritten else [])


def check_lock(
    options: Options = NO_OPTIONS, file: LockFile = _DEFAULT_FILE, *, reporter: Reporter = SILENT
) -> LockStatus:
    """Find out, without the network, whether `update_lock` would have to change a lock file."""
    job = _LockJob(options, file, reporter)
    if not job.exporter.record:
        raise UsageError(f"The {file.format} format keeps no request to check", "Check the conda-lock file")
    is_foreign = not job.previous and job.path.exists()
    if job.previous:
        reasons = stale_reasons(job.previous, job.source, *job.request())
    else:
        reasons = ["envsmith did not write it" if is_foreign else "there is no such file"]
    return LockStatus(job.path, reasons, job.repeat(replace=is_foreign), is_foreign)


class _LockJob:
    """The user's options, and the existing lock that they edit."""

    def __init__(self, given: Options, file: LockFile, reporter: Reporter) -> None:
        if file.format not in exporters():
            similar = ", ".join(nearest(file.format, exporters()))
            raise UsageError(f"--format: there is no {file.format!r}", f"The nearest are {similar}")
        self.given, self.file, self.reporter = given, file, reporter
        self.exporter = exporters()[file.format]
        self.path = file.output or Path(self.exporter.filename)
        check_output(self.path, given.file)
        other_format = None if self.exporter.record else file.format
        self.command = command("lock", replace=file.replace, output=file.output, format=other_format)
        # The other formats keep no record, so they export this folder's lock unless they are told what to hold.
        self.is_export = not self.exporter.record or self.path == NO_FILE
        self.source = DEFAULT_LOCK if self.is_export else self.path
        stands_alone = self.is_export and (file.replace or given.releases or given.file)
        self.previous = None if stands_alone else self._read_previous()

    def _read_previous(self) -> Lock | None:
        try:
            return read_own_lock(self.source)
        except NewerFormatError:
            raise
        except UsageError as error:
            if not self.file.replace:
                hint = f"Restore the file, or give its whole request again with {self.repeat(replace=True)}"
                raise UsageError(error.message, hint) from error
            self.reporter.warn(f"No version is kept, since {error.message}")
            return None

    def repeat(self, *, replace: bool) -> Command:
        """Return the user's whole command, with --replace added if `replace` is true."""
        again = self.command.with_flags(replace=self.file.replace or replace, platform=self.file.platforms)
        return again.with_flags(**self.given.machine_flags()).with_options(self.given)

    def request(self) -> tuple[Options, Sequence[str]]:
        """Return the options and platforms to lock: the recorded ones as edited, or else the given ones."""
        platforms = self.file.platforms
        if not self.previous or self.file.replace:
            return self.given, platforms
        options = edit_recorded(recorded_options(self.previous, self.source), self.given, platforms, self.command)
        if self.is_export and platforms:
            named = {subdir(parse_platform(name)) for name in platforms}
            hosts = (host for host in options.hosts if isinstance(host, Host) and subdir(host.platform) in named)
            options = structs.replace(options, hosts=tuple(hosts))
        edits = "" if self.given.wants_nothing else ", with your flags (--replace uses only your flags)"
        self.reporter.note(f"The request is that of {self.source}{edits}: {command('lock').with_options(options).line}")
        return options, ()

    def plan(self, kept: Lock | None) -> list[Plan]:
        """Choose a plan for each platform, with the releases of `kept` unless others are asked for."""
        options, platforms = self.request()
        hint = self.command
        if self.previous and not self.file.replace:
            hint = hint.with_flags(platform=self.file.platforms, **self.given.machine_flags())
        if kept and kept.record:
            before = kept.record.request.releases
            locked = {member.framework for target in kept.record.targets for member in target.frameworks}
            if any(name in locked and release != before.get(name) for name, release in options.releases.items()):
                kept = None
        plans = plan_platforms(options, platforms, hint, self.reporter, kept)
        if len(plans) > 1 and not self.exporter.platforms:
            raise UsageError(
                f"The {self.file.format} format holds one platform", "Give one --platform, or use the conda-lock format"
            )
        return plans


def _version_changes(old: Lock, new: Lock) -> list[VersionChange]:
    """Compare the platforms that both locks have."""
    shared = set(old.platforms) & set(new.platforms)
    before, after = (
        {(package.name, package.platform, package.manager): package.shown_version for package in side.packages}
        for side in (old, new)
    )
    changes = [VersionChange(*key[:2], before.get(key, "-"), after.get(key, "-")) for key in sorted(before | after)]
    return [change for change in changes if change.platform in shared and change.before != change.after]
