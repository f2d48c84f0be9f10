"""Shows a proposal, carries it out and judges the result: the part that all the changing commands share."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from envsmith.api import Options
from envsmith.api.examination import examine
from envsmith.change.patches import found_damage, with_damage, without_patches
from envsmith.change.proposal import Proposal
from envsmith.change.remove import protection
from envsmith.change.target import is_external
from envsmith.change.transaction import Transaction
from envsmith.cli.render.console import say, warn
from envsmith.cli.render.findings import show_findings
from envsmith.cli.render.proof import prove
from envsmith.cli.repairing import Choices, show_changes, summary
from envsmith.cli.undoing import describe_cost
from envsmith.diagnose.doctor import diagnose_all
from envsmith.diagnose.rules import files
from envsmith.host import is_native
from envsmith.matrix.load import load_matrix
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.network.config import read_network_config
from envsmith.prefix import locate
from envsmith.prefix.environment import Environment
from envsmith.prefix.processes import check_unused
from envsmith.util.shell import command_line
from envsmith.verify import Proof, names

_MOST_PATHS = 30


class NotGoodEnough(EnvsmithError):
    """The new tree was built, and failed a check."""


def check_changeable(environment: Environment) -> None:
    if why := protection(environment):
        copy = command_line(["envsmith", "repair", locate.short_name(environment), "--into", "NEW"])
        raise UsageError(f"{why}, so it is not changed in place", f"`{copy}` builds a copy that can be")
    check_unused(environment.path)


def show_proposal(lead: str, proposal: Proposal, err: bool) -> None:
    goal = proposal.goal
    show_changes(f"{lead}: {summary(goal.title, goal.python, goal.backend)}", proposal.split.changes, err)
    kept = len(proposal.split.kept_conda) + len(proposal.split.kept_wheels)
    wired = " Its Python is wired to its own GPU libraries." * (goal.backend == "cuda")
    say(f"  {kept} packages stay as they are, and so do {len(proposal.cargo.own)} files of no package.{wired}", err=err)
    if not proposal.split.changes:
        say("  Its wiring and its lock are written anew, and leftovers are cleared.", err=err)
    for warning in proposal.split.warnings:
        warn(warning)
    if edited := proposal.cargo.edited:
        warn(f"These files were edited, and their packages change. The old tree keeps the edits: {_listed(edited)}")
    if left := proposal.cargo.left:
        warn(f"These belong to no package and cannot be carried; the old tree keeps them: {_listed(left)}")


def _listed(paths: Sequence[str]) -> str:
    shown = ", ".join(paths[:_MOST_PATHS])
    return shown if len(paths) <= _MOST_PATHS else f"{shown} and {len(paths) - _MOST_PATHS} more (--json lists all)"


def apply(
    proposal: Proposal,
    flags: Options,
    choices: Choices,
    command: str = "repair",
    target: Path | None = None,
    also: Callable[[Environment], None] = lambda environment: None,
) -> Proof | None:
    """In place, or as a copy at `target`. `also` is one more check, which raises. The caller holds the lock."""
    environment, native = proposal.environment, is_native(proposal.goal.host)
    addresses = read_network_config(proposal.address_options)
    mender = Transaction(
        load_matrix(), proposal, addresses, native=native, progress=sys.stderr.isatty(), command=command
    )
    outcome = "The copy is kept." if target else "The old environment is back, as it was."
    proofs: list[Proof | None] = []

    def judge(new: Environment) -> None:
        proof, fault = _judge(new, proposal, flags, choices, native)
        if fault:
            raise NotGoodEnough(f"The {'repair' if command == 'repair' else 'change'} did not work: {fault}", outcome)
        also(new)
        proofs.append(proof)

    if target:
        mender.into(target, judge)
        say(f"\nThe mended copy is {target}. The original is as it was.", err=choices.as_json)
    else:
        snapshot = mender.in_place(judge)
        undo = command_line(["envsmith", "undo", locate.short_name(environment)])
        done = "mended" if command == "repair" else "changed"
        say(f"\n{environment.path} is {done}. `{undo}` takes that back.", err=choices.as_json)
        if proposal.cargo.not_carried:
            say(f"The files that were not carried are in {snapshot / 'tree'}.", err=choices.as_json)
        say(describe_cost(environment.path), err=choices.as_json)
    return proofs[0]


def _judge(
    environment: Environment, proposal: Proposal, flags: Options, choices: Choices, native: bool
) -> tuple[Proof | None, str | None]:
    """The proof, if kernels were run, and what fails that the change should have left working."""
    subject = without_patches(examine(environment, flags)[0], environment)
    findings = diagnose_all(subject)
    errors = [each for each in findings if each.severity == "error"]
    # No file may be missing from a package that was just installed. One that was carried is as its owner left it.
    fresh = {(package.name, package.manager) for package in proposal.split.fresh}
    incomplete = [found for found in found_damage(subject) if found.missing and (found.owner, found.manager) in fresh]
    damage = files.damage(with_damage(subject, incomplete))
    if inside := [each for each in (*errors, *damage) if not is_external(each, subject)]:
        show_findings(inside, err=True, fixes=lambda finding: False)
        return None, inside[0].summary
    if not choices.verify or not native:
        return None, None
    proof = prove(environment, err=choices.as_json)
    # With a fault outside it, or a driver that runs no kernel, checks fail whatever the environment holds.
    failed = [
        each for each in proof.checks if each.status == "fail" and each.name not in (names.DRIVER, names.DRIVER_KERNEL)
    ]
    return proof, f"{failed[0].name}: {failed[0].detail}" if failed and not errors else None
