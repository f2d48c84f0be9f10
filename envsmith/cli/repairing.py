"""What `repair` does alike for an environment and for a file."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from envsmith.api import Options
from envsmith.api.planning import with_packages
from envsmith.backends.hardware import card_range
from envsmith.change.package_changes import Change
from envsmith.change.target import wanted_backend
from envsmith.cli.render.console import note, print_json, say, table
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.host import Host
from envsmith.model.finding import Finding
from envsmith.model.platforms import BACKEND_TITLES, Backend
from envsmith.model.request import Request
from envsmith.model.schema import Value


class Choices(Value, frozen=True):
    dry_run: bool
    yes: bool
    into: str | None
    output: Path | None
    verify: bool
    as_json: bool
    check: tuple[str, ...] = ()  # the owner's own command, which must pass too


def read_wish(subject: FrameworkInstall, flags: Options, host: Host) -> Request:
    request = flags.request(subject.matrix)
    installed = {each.matrix.name: "" for each in (subject, *subject.others) if each.framework}
    if releases := installed | request.named_releases:
        request = request.with_releases(releases).naming(releases)
    wish, substitutions = with_packages(subject.matrix, request, host, flags)
    for line in substitutions:
        note(line)
    return wish


def machine_for(subject: FrameworkInstall, flags: Options) -> Host:
    """The machine to mend for. Where a GPU is meant and none is known, the usual one is assumed."""
    subject = next((member for member in (subject, *subject.others) if wanted_backend(member)), subject)
    matrix, request = subject.matrix, flags.request(subject.matrix)
    if subject.inventory.tree and not subject.host:
        flags = replace(flags, platform=subject.platform)
    host = flags.machine(request, assume_gpu=True)
    backend = None if request.device or request.backend else wanted_backend(subject)
    target = subject.inventory.lock.target(host.platform) if subject.inventory.lock else None
    if not host.cards and target and target.backend == backend:  # a cluster's login node
        return replace(host, cards=target.host.cards, driver=target.host.driver)
    if not host.cards and any(
        backend in build.backends and build.on(host.platform) for build in matrix.framework.builds
    ):
        host = flags.machine(replace(request, backend=backend), assume_gpu=True)
        # Cards that are only assumed are no reason to leave an old release.
        later = (row for series, row in matrix.framework.releases.items() if subject.release_in(f"<{series}.999"))
        stack = matrix.framework.stacks[next(later, list(matrix.framework.releases.values())[-1]).stack]
        own = subject.candidate
        oldest, newest = card_range(own) if own and own.stack else stack.cards
        host = replace(
            host, cards=tuple(card for card in host.cards if oldest <= (card.architecture or oldest) <= newest)
        )
    for assumption in host.assumptions:
        note(assumption)
    return host


def summary(title: str, python: str, backend: Backend | None) -> str:
    return f"{title}, Python {python}" + (f", {BACKEND_TITLES[backend]}" if backend else "")


def show_changes(heading: str, changes: Sequence[Change], err: bool) -> None:
    say((f"\n{heading}", "bold"), err=err)
    rows = [(each.name, each.before or "-", each.after or "-", each.why) for each in changes]
    if rows:
        table(rows, header=("Package", "Before", "After", "Why"), indent="  ", err=err)


def report(choices: Choices, findings: Sequence[Finding], changes: Sequence[Change], **more: object) -> None:
    if choices.as_json:
        print_json({"findings": findings, "changes": changes, "applied": False} | more)
