"""The steps of `lock`, with what it prints between them."""

import re
from pathlib import Path

from msgspec.structs import replace

from envsmith import api
from envsmith.api import planning
from envsmith.api.recorded import edited_options
from envsmith.cli.lock_output import check_nothing_lost, check_output, check_overwrite
from envsmith.cli.render.console import note, print_json, say, table, warn, working
from envsmith.cli.render.plan import show_plan
from envsmith.formats.exports import FORMATS, losses
from envsmith.formats.lock_record import stored_target
from envsmith.host import Host, parse_platform
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.errors import NewerFormatError, UsageError, nearest
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.text import read_text
from envsmith.planner.existing_lock import outdated_reasons
from envsmith.util.files import write_output
from envsmith.util.shell import command_line

DEFAULT_LOCK = Path(FORMATS["conda-lock"].filename)


def own_lock(path: Path) -> Lock | None:
    """The lock in a file, if envsmith wrote it."""
    if not path.is_file() or not re.search(r"(?m)^ +envsmith: ", read_text(path, None)):
        return None
    lock = api.read_lock(path)
    return lock if lock.record and lock.record.targets else None


def lock_of_this_folder(flags: api.Options) -> Path | None:
    """The lock that a command with no wishes uses."""
    if not flags.wants_nothing or not DEFAULT_LOCK.is_file():
        return None
    if not own_lock(DEFAULT_LOCK):
        note(f"envsmith did not write this folder's {DEFAULT_LOCK}, so it is used only with --lock.")
        return None
    note(f"This folder's {DEFAULT_LOCK} is used. A framework's flag or -f chooses afresh.")
    return DEFAULT_LOCK


def request_of_this_folder(flags: api.Options) -> api.Options:
    """Flags that say only how to install, such as --python, apply to the request of this folder's lock."""
    if flags.releases or flags.file or flags.extras or not (lock := own_lock(DEFAULT_LOCK)):
        return flags
    wanted = planning.recorded_options(load_matrix(), lock, Path()).edited(flags)
    note(f"The request is that of this folder's {DEFAULT_LOCK}, with your flags: {command_line(wanted.flags())}")
    machine = {name: getattr(flags, name) for name in ("hosts", "platform", "cards", "driver")}
    return replace(wanted, venv=flags.venv, **machine)


def relock_line(path: Path, *flags: str) -> str:
    """The command that updates the lock at a path."""
    output = [] if path == DEFAULT_LOCK else ["-o", str(path)]
    return command_line(["envsmith", "lock", *output, *flags])


def stale_reasons(
    lock: Lock, path: Path, options: api.Options | None = None, platforms: tuple[str, ...] = ()
) -> list[str]:
    """Against these options, or else its own request as the files now stand."""
    options = options or planning.recorded_options(load_matrix(), lock, path.parent)
    if options.file and not options.file.exists():
        return [f"{options.file} is gone"]
    plans = planning.plans_for(load_matrix(), options, platforms, Command("lock"), lambda text: None, lock)
    return list(outdated_reasons(load_matrix(), lock, plans, options.for_lock(new=path.parent)))


class Locking:
    def __init__(
        self, given: api.Options, platforms: list[str], output: Path | None, form: str, as_json: bool, afresh: bool
    ) -> None:
        """`afresh` is --replace: the flags are the whole request, and any lock at the path may be overwritten."""
        if form not in FORMATS:
            raise UsageError(f"--format: there is no {form!r}", f"The nearest are {', '.join(nearest(form, FORMATS))}")
        self.given, self.platforms, self.form, self.as_json, self.afresh = given, platforms, form, as_json, afresh
        self.export, self.output = FORMATS[form], output
        self.path = output or Path(self.export.filename)
        check_output(self.path, given.file, as_json)
        # The other formats keep no record, so they export the lock beside them unless told what to hold.
        self.is_export = form != "conda-lock" or str(self.path) == "-"
        self.source = DEFAULT_LOCK if self.is_export else self.path
        stands_alone = self.is_export and bool(afresh or given.releases or given.file)
        self.previous = None if stands_alone else self._read_previous()

    def _read_previous(self) -> Lock | None:
        try:
            return own_lock(self.source)
        except UsageError as error:
            if isinstance(error, NewerFormatError):
                raise
            if not self.afresh:
                hint = f"Restore the file, or give its whole request again with `{self._again(replacing=True)}`"
                raise UsageError(error.message, hint) from error
            warn(f"No version is kept, since {error.message}")
            return None

    def _command(self) -> Command:
        """This command, less the flags of the request."""
        form = None if self.form == "conda-lock" else self.form
        return Command("lock", (), {"replace": self.afresh, "output": self.output, "format": form})

    def _again(self, replacing: bool = False) -> str:
        again = self._command().with_flags(replace=self.afresh or replacing, platform=self.platforms)
        return again.with_flags(**self.given.machine_flags()).with_options(self.given).line

    def _request(self) -> tuple[api.Options, list[str]]:
        """The options and platforms to lock: the recorded ones as the flags change them, or else the flags alone."""
        if not self.previous or self.afresh:
            return self.given, self.platforms
        folder = self.source.parent
        options = edited_options(load_matrix(), self.previous, folder, self.given, self.platforms, self._command())
        if self.is_export and self.platforms:
            named = {subdir(parse_platform(name)) for name in self.platforms}
            hosts = (host for host in options.hosts if isinstance(host, Host) and subdir(host.platform) in named)
            options = replace(options, hosts=tuple(hosts))
        line = command_line(["envsmith", "lock", *options.flags()])
        if self.given.wants_nothing:
            note(f"The request is that of {self.source}: {line}")
        else:
            note(f"The request is that of {self.source}, with your flags (--replace starts afresh): {line}")
        return options, []

    def check(self) -> int:
        if self.form != "conda-lock":
            raise UsageError(f"The {self.form} format keeps no request to check", "Check the conda-lock file")
        if self.previous:
            options, platforms = self._request()
            reasons = stale_reasons(self.previous, self.source, options, tuple(platforms))
        else:
            reasons = ["envsmith did not write it" if self.path.exists() else "there is no such file"]
        for reason in reasons:
            say(f"{self.path} is stale: {reason}.", err=self.as_json)
        if not reasons:
            say(f"{self.path} is up to date.", err=self.as_json)
        elif self.previous or not self.path.exists():
            say(f"`{self._again()}` brings it up to date.", err=self.as_json)
        else:
            say(f"`{self._again(replacing=True)}` overwrites it.", err=self.as_json)
        if self.as_json:
            print_json({"path": str(self.path), "stale": bool(reasons), "reasons": reasons})
        return int(bool(reasons))

    def write(self, *, upgrade: bool, refresh: bool) -> None:
        path, has_record = self.path, bool(self.previous and not self.is_export)
        if not has_record:
            check_overwrite(path, self._again(replacing=True), may_replace=self.afresh)
        kept = None if upgrade else self.previous
        plans = self._plans(*self._request(), kept)
        if not self.previous and not self.afresh:
            check_nothing_lost(path, plans, self._again(replacing=True))
        for each in plans:
            show_plan(each, reasons=False, err=True)
        with working("Solving"):
            lock = api.lock(
                plans,
                previous=kept,
                folder=path.parent,
                with_conda=self.export.conda,
                refresh=refresh or upgrade,
                note=note,
            )
        for loss in losses(self.form, plans, lock, path.name):
            warn(loss)
        text = self.export.text(lock, path.parent)
        if str(path) == "-":
            print(text, end="")
            return
        changes = _changes(self.previous, lock) if self.previous and has_record else []
        if self.previous and has_record and (lost := set(self.previous.platforms) - set(lock.platforms)):
            warn(f"The lock no longer has {' and '.join(sorted(lost))}. To keep a platform, name it with --platform.")
        table(changes, header=("Package", "Platform", "Before", "After") if changes else (), indent="  ", err=True)
        write_output(path, text)
        say(f"Wrote {len(lock.packages)} packages for {' and '.join(lock.platforms)} to {path}", err=self.as_json)
        if self.as_json:
            rows = [dict(zip(("name", "platform", "before", "after"), row, strict=True)) for row in changes]
            targets = lock.record.targets if lock.record else []
            print_json(
                {"path": str(path), "format": self.form, "targets": list(map(stored_target, targets)), "changes": rows}
            )

    def _plans(self, options: api.Options, platforms: list[str], kept: Lock | None) -> list[Plan]:
        command = self._command()
        if self.previous and not self.afresh:
            command = command.with_flags(platform=self.platforms, **self.given.machine_flags())
        if kept and kept.record:
            before = kept.record.request.releases
            locked = {member.framework for target in kept.record.targets for member in target.frameworks}
            if any(name in locked and release != before.get(name) for name, release in options.releases.items()):
                kept = None  # another release is asked for, perhaps `latest`
        plans = planning.plans_for(load_matrix(), options, platforms, command, note, kept)
        if not self.export.platforms and len(plans) > 1:
            raise UsageError(
                f"The {self.form} format holds one platform", "Give one --platform, or use the conda-lock format"
            )
        return plans


def _changes(old: Lock, new: Lock) -> list[tuple[str, str, str, str]]:
    before, after = (
        {
            (each.name, each.platform, each.manager): each.shown_version
            for each in lock.packages
            if each.platform in set(old.platforms) & set(new.platforms)
        }
        for lock in (old, new)
    )
    rows = ((*key[:2], before.get(key, "-"), after.get(key, "-")) for key in sorted(before.keys() | after.keys()))
    return [row for row in rows if row[2] != row[3]]
