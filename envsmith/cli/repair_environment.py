"""The steps of `repair ENV`, with what it prints between them."""

from pathlib import Path

from envsmith.api import Options
from envsmith.api.examination import examine
from envsmith.change.patches import repair_stages
from envsmith.change.proposal import propose
from envsmith.change.target import is_external
from envsmith.cli.applying import NotGoodEnough, apply, check_changeable, show_proposal
from envsmith.cli.render.console import confirm, note, say, working
from envsmith.cli.render.findings import show_findings
from envsmith.cli.repairing import Choices, machine_for, read_wish, report
from envsmith.diagnose.doctor import diagnose_all
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import Command
from envsmith.model.errors import UsageError
from envsmith.model.finding import Finding
from envsmith.prefix import journal, locate
from envsmith.prefix.environment import Environment, open_environment
from envsmith.prefix.locking import check_free, lock_environment
from envsmith.prefix.path_rules import check_path


def repair_environment(environment: Environment, flags: Options, choices: Choices) -> int:
    if choices.output:
        raise UsageError("-o is for a file", "To build a mended copy of an environment, give --into")
    if choices.check and choices.into is not None:
        raise UsageError("--check tries its combinations in place", "Make the copy with --into first, and check that")
    path = environment.path.resolve() if environment.path.is_symlink() else environment.path
    target = locate.new_environment_path(choices.into, environment.kind == "venv") if choices.into is not None else None
    if target:
        check_path(target, environment.kind == "venv")
        check_free(target)
        if target.resolve().is_relative_to(path.resolve()):
            raise UsageError(f"{target} is inside the environment", "Give --into a place outside it")
    if choices.dry_run:
        return _repair(open_environment(path), target, flags, choices)
    with lock_environment(path):
        if recovered := journal.recover(path):
            note(recovered)
        return _repair(open_environment(path), target, flags, choices)


def _repair(environment: Environment, target: Path | None, flags: Options, choices: Choices) -> int:
    with working("Reading the environment"):
        subject, findings = examine(environment, flags, hashes=True, note=note)
    show_findings(findings, err=choices.as_json, fixes=lambda finding: is_external(finding, subject))
    status = int(any(each.severity == "error" and is_external(each, subject) for each in findings))
    if choices.check:
        from envsmith.cli.repair_search import Search

        return Search(environment, subject, findings, flags, choices).run()
    stages = [
        stage for stage in repair_stages(subject, environment) if _faults(stage) or not flags.wants_nothing or target
    ]
    if not stages:
        say(
            "\nThe cause lies outside the environment, which is left alone."
            if status
            else f"{environment.path} is healthy, and is left alone.",
            err=choices.as_json,
        )
        report(choices, findings, [])
        return status
    if not target and not choices.dry_run:
        check_changeable(environment)
    for stage in [] if target else stages[:-1]:
        try:
            return _mend(environment, target, flags, choices, stage, findings, status)
        except NotGoodEnough as error:
            note(f"{error.message}. A file that was edited may be the cause.")
    return _mend(environment, target, flags, choices, stages[0 if target else -1], findings, status)


def _faults(subject: FrameworkInstall) -> list[Finding]:
    return [found for found in diagnose_all(subject) if not is_external(found, subject) and found.cause != "harmless"]


def _mend(
    environment: Environment,
    target: Path | None,
    flags: Options,
    choices: Choices,
    subject: FrameworkInstall,
    findings: list[Finding],
    status: int,
) -> int:
    inside = _faults(subject)
    host = machine_for(subject, flags)
    wish = read_wish(subject, flags, host)
    with working("Solving"):
        command = Command("repair", (locate.short_name(environment),), flags.machine_flags())
        proposal = propose(subject, inside, environment, wish, host, command)
    if not inside and not proposal.split.changes and not target:
        say(f"{environment.path} already is what was asked for, and is left alone.", err=choices.as_json)
        report(choices, findings, [])
        return status
    show_proposal("Mended", proposal, choices.as_json)
    if choices.dry_run:
        report(choices, findings, proposal.split.changes, not_carried=proposal.cargo.not_carried)
        return 0
    confirm(f"Build the mended copy in {target}?" if target else "Make these changes?", choices.yes)
    proof = apply(proposal, flags, choices, target=target)
    verdict = proof.verdict if proof else None
    done = {"applied": True, "path": str(target or environment.path), "verdict": verdict}
    report(choices, findings, proposal.split.changes, not_carried=proposal.cargo.not_carried, **done)
    if status:  # another release may have no quarrel with the driver
        mended, left = examine(open_environment(target or environment.path), flags)
        status = any(each.severity == "error" and is_external(each, mended) for each in left)
    return int(bool(status) or verdict == "failed")
