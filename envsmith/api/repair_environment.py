"""The workflows of `repair ENV`: the smallest repair, and the search of `--check`."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from envsmith.api.changing import ChangeSession, CheckFailed, host_for, request_for, unapplied
from envsmith.api.examination import examine
from envsmith.change.alternatives import alternatives
from envsmith.change.guards import check_changeable
from envsmith.change.patches import repair_stages
from envsmith.change.proposal import propose
from envsmith.change.target import is_external
from envsmith.diagnose.doctor import diagnose_all
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.explain import examine as explain_log
from envsmith.model.change import ChangeResult, FailedAttempt, FailedOutput, Faults
from envsmith.model.command import command
from envsmith.model.errors import NoFitError
from envsmith.model.finding import Finding
from envsmith.prefix.environment import Environment, open_environment
from envsmith.prefix.locate import short_name
from envsmith.running.command import Outcome, attempt
from envsmith.util.shell import command_line

_MOST_ALTERNATIVES = 5
_SHOWN_LINES = 6


def repair_environment(session: ChangeSession, into: Path | None, check: Sequence[str]) -> ChangeResult:
    with session.reporter.step("Reading the environment"):
        install, findings = examine(session.environment, session.options, hashes=True, note=session.reporter.note)
    external = frozenset(finding.id for finding in findings if is_external(finding, install))
    session.reporter.show(Faults(tuple(findings), show_fix=external))
    stages = repair_stages(install, session.environment)
    if check:
        result = _search(session, stages, check)
    else:
        result = _repair_in_stages(session, stages, into, _has_external_error(install, findings))
    return replace(result, findings=tuple(findings))


def _has_external_error(install: FrameworkInstall, findings: Sequence[Finding]) -> bool:
    return any(finding.severity == "error" and is_external(finding, install) for finding in findings)


def _internal_faults(install: FrameworkInstall) -> list[Finding]:
    return [found for found in diagnose_all(install) if not is_external(found, install) and found.cause != "harmless"]


def _repair_in_stages(
    session: ChangeSession, stages: Sequence[FrameworkInstall], into: Path | None, external_error: bool
) -> ChangeResult:
    """Keep the user's edits of installed files, unless the repair fails its checks with them."""
    if into:
        return _repair(session, stages[0], into, external_error)
    stages = [stage for stage in stages if _internal_faults(stage) or not session.options.wants_nothing]
    if not stages:
        outside = "\nThe cause lies outside the environment, which is left alone."
        session.reporter.show(
            outside if external_error else f"{session.environment.path} is healthy, and is left alone."
        )
        return ChangeResult(failed=external_error)
    if not session.dry_run:
        check_changeable(session.environment)
    for stage in stages[:-1]:
        try:
            return _repair(session, stage, None, external_error)
        except CheckFailed as error:
            session.reporter.note(f"{error.message}. A file that was edited may be the cause.")
    return _repair(session, stages[-1], None, external_error)


def _repair(session: ChangeSession, install: FrameworkInstall, into: Path | None, external_error: bool) -> ChangeResult:
    environment, options, reporter = session.environment, session.options, session.reporter
    faults, host = _internal_faults(install), host_for(install, options, reporter)
    request = request_for(install, options, host, reporter)
    with reporter.step("Solving"):
        retry = command("repair", short_name(environment), **options.machine_flags())
        proposal = propose(install, faults, environment, request, host, retry)
    if not faults and not proposal.packages.changes and not into:
        reporter.show(f"{environment.path} already is what was asked for, and is left alone.")
        return ChangeResult(failed=external_error)
    session.show("Repaired", proposal)
    if session.dry_run:
        return unapplied(proposal)
    reporter.confirm(f"Build the repaired copy in {into}?" if into else "Make these changes?")
    result = session.apply(proposal, into)
    # Another release may work with the same driver.
    remains = external_error and _has_external_error(*examine(open_environment(into or environment.path), options))
    return replace(result, failed=remains or result.verdict == "failed")


def _search(session: ChangeSession, stages: Sequence[FrameworkInstall], check: Sequence[str]) -> ChangeResult:
    """Try nearby combinations, and keep the first in which the user's command passes."""
    environment, reporter, install = session.environment, session.reporter, stages[0]
    host = host_for(install, session.options, reporter)

    def run_check(target: Environment) -> Outcome:
        with reporter.step(f"Running {command_line(check)}"):
            outcome = attempt(target, check)
        if not outcome.passed:
            reporter.show(FailedOutput(tuple(line[:300] for line in outcome.log.splitlines()[-_SHOWN_LINES:])))
        return outcome

    def require_pass(target: Environment) -> None:
        if not (outcome := run_check(target)).passed:
            raise CheckFailed(outcome.ending)

    needs_repair = bool(_serious_faults(install)) or not session.options.wants_nothing
    outcome = None if session.dry_run else run_check(environment)
    if outcome and outcome.passed and not needs_repair:
        reporter.show(f"The command passes, so {environment.path} is left alone.")
        return ChangeResult(tried=())
    explained = tuple(explain_log(outcome.log).findings) if outcome and not outcome.passed else ()
    reporter.show(Faults(explained, show_fix=frozenset(finding.id for finding in explained)))

    request = request_for(install, session.options, host, reporter)
    candidates = [("the smallest repair", request, install)] if needs_repair else []
    nearby = list(dict(alternatives(install, request, explained)).items())[: _MOST_ALTERNATIVES - len(candidates)]
    for stage in stages[1:]:
        edited = ", ".join(name for name, _ in sorted(stage.inventory.damaged))
        candidates.append((f"{edited} as published", request, stage))
    candidates += [(title, other, install) for title, other in nearby]
    reporter.show(f"\nTo try, in this order: {'; '.join(title for title, _, _ in candidates)}.")
    if session.dry_run:
        return ChangeResult(tried=())
    check_changeable(environment)
    reporter.confirm("Try them, and keep the first that passes?")

    tried: list[FailedAttempt] = []
    seen = []
    for title, request, stage in candidates:
        faults = _serious_faults(stage)
        try:
            with reporter.step(f"Solving for {title}"):
                proposal = propose(
                    stage, faults, environment, request, host, command("repair", short_name(environment))
                )
            versions = [(change.name, change.after) for change in proposal.packages.changes]
            if versions in seen or not (versions or faults):
                raise NoFitError("it gives the same packages as an earlier try")
            seen.append(versions)
            session.show("Trying", proposal)
            return replace(session.apply(proposal, extra_check=require_pass), tried=tuple(tried))
        except (NoFitError, CheckFailed) as error:
            tried.append(FailedAttempt(title, " ".join(error.message.split())[:300]))
            reporter.note(f"Not {title}: {tried[-1].why}")
    reporter.show(f"\nNone of them passes, so the cause may be in the script. {environment.path} is as it was.")
    return ChangeResult(tried=tuple(tried), failed=True)


def _serious_faults(install: FrameworkInstall) -> list[Finding]:
    return [found for found in diagnose_all(install) if not is_external(found, install) and found.severity != "info"]
