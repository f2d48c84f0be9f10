"""The steps of `lock`, with what it prints between them."""

import re
from pathlib import Path

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith import api
from envsmith.api import planning
from envsmith.api.locking import words_from
from envsmith.cli.console import note, print_json, say, table, warn, working
from envsmith.cli.show_plan import show_plan
from envsmith.errors import UsageError, nearest
from envsmith.files import write_output
from envsmith.lock.exports import FORMATS, losses
from envsmith.lock.model import Lock
from envsmith.lock.stable import staleness
from envsmith.matrix.load import shipped
from envsmith.matrix.plan import Plan
from envsmith.shell import command_line

DEFAULT_LOCK = Path(FORMATS["conda-lock"].filename)


def own_lock(path: Path) -> Lock | None:
    """The lock in a file, if envsmith wrote it."""
    if not path.is_file() or not re.search(rb"(?m)^\s+envsmith: ", path.read_bytes()):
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
    note(f"This folder's {DEFAULT_LOCK} is used. Any flag, such as --tensorflow latest, chooses afresh.")
    return DEFAULT_LOCK


def stale_reasons(
    lock: Lock, path: Path, options: api.Options | None = None, platforms: tuple[str, ...] = ()
) -> list[str]:
    """Against these options, or else its own request as the files now stand."""
    options = options or planning.recorded_options(shipped(), lock, path.parent)
    if options.file and not options.file.exists():
        return [f"{options.file} is gone"]
    plans = planning.plans_for(shipped(), options, platforms, ["envsmith", "lock"], lambda text: None, lock)
    return list(staleness(shipped(), lock, plans, words_from(plans, path.parent)))


class Locking:
    def __init__(self, given: api.Options, platforms: list[str], output: Path | None, form: str, as_json: bool) -> None:
        if form not in FORMATS:
            raise UsageError(f"--format: there is no {form!r}", f"The nearest are {', '.join(nearest(form, FORMATS))}")
        self.given, self.platforms, self.form, self.as_json = given, platforms, form, as_json
        self.export, self.output = FORMATS[form], output
        self.path = output or Path(self.export.filename)
        _check_output(self.path, given.file, as_json)
        # The other formats keep no record, so with no flags they are exports of the lock beside them.
        is_export = form != "conda-lock" or str(self.path) == "-"
        self.source = DEFAULT_LOCK if is_export else self.path
        self.previous = None if is_export and not given.wants_nothing else self._readable(self.source)

    def _readable(self, path: Path) -> Lock | None:
        """With flags, a lock that cannot be read (after a merge, say) is only a file to write over."""
        try:
            return own_lock(path)
        except UsageError as error:
            if self.given.wants_nothing or "Upgrade envsmith" in error.hints:
                raise
            warn(f"No version is kept, since {error.message}")
            return None

    def _options(self) -> api.Options:
        """With no flags but --with and --per-platform, the request is the lock's, and by default the machines too."""
        given, previous = self.given, self.previous
        if not previous or not replace(given, extras=(), per_platform=False).wants_nothing:
            return given
        recorded = planning.recorded_options(shipped(), previous, self.source.parent)
        extras = {_subject(text): text for text in (*recorded.extras, *given.extras)}
        options = replace(
            recorded, extras=tuple(extras.values()), per_platform=recorded.per_platform or given.per_platform
        )
        if self.platforms or given.machine_words():
            options = replace(options, hosts=given.hosts, cards=given.cards, driver=given.driver)
        note(f"The request is that of {self.source}: {command_line(['envsmith', 'lock', *options.words()])}")
        return options

    def check(self) -> int:
        if self.form != "conda-lock":
            raise UsageError(f"The {self.form} format keeps no request to check", "Check the conda-lock file")
        if self.previous:
            options = self._options()
            if not self.platforms and not options.hosts and not options.machine_words():
                options = replace(options, hosts=planning.recorded_options(shipped(), self.previous, Path()).hosts)
            reasons = stale_reasons(self.previous, self.source, options, tuple(self.platforms))
        else:
            reasons = ["envsmith did not write it" if self.path.exists() else "there is no such file"]
        for reason in reasons:
            say(f"{self.path} is stale: {reason}.", err=self.as_json)
        platforms = self.platforms or (self.previous.platforms if self.previous and self.given.words() else ())
        words = [*self.given.words(), *(word for platform in platforms for word in ("--platform", platform))]
        again = command_line(["envsmith", "lock", *["-o", str(self.path)] * bool(self.output), *words])
        say(f"`{again}` brings it up to date." if reasons else f"{self.path} is up to date.", err=self.as_json)
        if self.as_json:
            print_json({"path": str(self.path), "stale": bool(reasons), "reasons": reasons})
        return int(bool(reasons))

    def write(self, *, upgrade: bool, refresh: bool) -> None:
        options, path = self._options(), self.path
        kept = None if upgrade else self.previous
        plans = self._plans(options, kept)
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
        changes = _changes(self.previous, lock) if self.previous and self.source == path else []
        if self.previous and self.source == path and (lost := set(self.previous.platforms) - set(lock.platforms)):
            warn(f"The lock no longer has {' and '.join(sorted(lost))}. To keep a platform, name it with --platform.")
        table(changes, header=("Package", "Platform", "Before", "After") if changes else (), indent="  ", err=True)
        write_output(path, text)
        say(f"Wrote {len(lock.packages)} packages for {' and '.join(lock.platforms)} to {path}", err=self.as_json)
        if self.as_json:
            rows = [dict(zip(("name", "platform", "before", "after"), row, strict=True)) for row in changes]
            targets = lock.record.targets if lock.record else []
            print_json({"path": str(path), "format": self.form, "targets": targets, "changes": rows})

    def _plans(self, options: api.Options, kept: Lock | None) -> list[Plan]:
        command = ["envsmith", "lock", *["-o", str(self.path)] * bool(self.output)]
        command += ["--format", self.form] * (self.form != "conda-lock")
        if kept and kept.record and api.Options.parse(kept.record.request, Path()).releases != options.releases:
            kept = None if options.releases else kept  # other releases are asked for, perhaps `latest`
        plans = planning.plans_for(shipped(), options, self.platforms, command, note, kept)
        if not self.export.platforms and len(plans) > 1:
            raise UsageError(
                f"The {self.form} format holds one platform", "Give one --platform, or use the conda-lock format"
            )
        return plans


def _subject(requirement: str) -> str:
    """The package that a --with is about, where it starts with a name."""
    named = re.match(r"(?:[\w-]+::)?([a-z0-9][\w.-]*)\s*($|[\[<>=!~@])", requirement, re.IGNORECASE)
    return canonicalize_name(named[1]) if named and ";" not in requirement else requirement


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


def _check_output(path: Path, source: Path | None, as_json: bool) -> None:
    if str(path) == "-" and as_json:
        raise UsageError("-o - and --json both want standard output", "Give a file to -o")
    if path.is_dir():
        raise UsageError(f"{path} is a folder", "Give a file to -o")
    if source and path.exists() and source.exists() and path.samefile(source):
        raise UsageError(f"The lock would overwrite its own input, {source}", "Give another file to -o")
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if not re.search(rb"# Written by envsmith|content_hash:|lock-version =", file.read(4096)):
                raise UsageError(f"{path} exists, and is not a lock", "Give another file to -o, or delete it first")
