"""The steps of `repair --check`: tries neighbouring combinations until the owner's own command passes."""

from collections.abc import Sequence

from envsmith import api
from envsmith.api import Options
from envsmith.change.alternatives import Alternative, alternatives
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
from envsmith.model.errors import NoFitError
from envsmith.model.finding import Finding
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import short_name
from envsmith.running.command import Outcome, attempt
from envsmith.util.shell import command_line

_SHOWN_LINES = 6


def _faults(subject: FrameworkInstall) -> list[Finding]:
    return [found for found in diagnose_all(subject) if not is_external(found, subject) and found.severity != "info"]


class Search:
    def __init__(
        self,
        environment: Environment,
        subject: FrameworkInstall,
        findings: Sequence[Finding],
        flags: Options,
        choices: Choices,
    ) -> None:
        self.environment, self.findings = environment, findings
        self.subject, *self.unpatched = repair_stages(subject, environment)
        self.flags, self.choices, self.err = flags, choices, choices.as_json
        self.host = machine_for(subject, flags)
        self.tried: list[dict[str, str]] = []
        self.seen: list[object] = []

    def run(self) -> int:
        """Returns the exit status."""
        needs_repair = bool(_faults(self.subject)) or not self.flags.wants_nothing
        outcome = None if self.choices.dry_run else self._attempt(self.environment)
        if outcome and outcome.passed and not needs_repair:
            say(f"The command passes, so {self.environment.path} is left alone.", err=self.err)
            report(self.choices, self.findings, [], tried=[])
            return 0
        explained = api.explain(outcome.log).findings if outcome and not outcome.passed else ()
        show_findings(explained, err=self.err)
        wish = read_wish(self.subject, self.flags, self.host)
        options = [(option, self.subject) for option in alternatives(self.subject, wish, needs_repair, explained)]
        after_smallest = int(needs_repair)
        options[after_smallest:after_smallest] = [
            (Alternative(f"{', '.join(name for name, _ in sorted(stage.inventory.damaged))} as published", wish), stage)
            for stage in self.unpatched
        ]
        say(f"\nTo try, in this order: {'; '.join(option.title for option, _ in options)}.", err=self.err)
        if self.choices.dry_run:
            report(self.choices, self.findings, [], tried=[])
            return 0
        check_changeable(self.environment)
        confirm("Try them, and keep the first that passes?", self.choices.yes)
        if any(self._try(option, subject) for option, subject in options):
            return 0
        say(
            f"\nNone of them passes, so the cause may be in the script. {self.environment.path} is as it was.",
            err=self.err,
        )
        report(self.choices, self.findings, [], tried=self.tried)
        return 1

    def _try(self, option: Alternative, subject: FrameworkInstall) -> bool:
        faults = _faults(subject)
        try:
            with working(f"Solving for {option.title}"):
                command = Command("repair", (short_name(self.environment),))
                proposal = propose(subject, faults, self.environment, option.wish, self.host, command)
            changes = [(each.name, each.after) for each in proposal.split.changes]
            if changes in self.seen or not (changes or faults):
                raise NoFitError("it comes to the same packages as an earlier try")
            self.seen.append(changes)
            show_proposal("Trying", proposal, self.err)
            proof = apply(proposal, self.flags, self.choices, also=self._require_pass)
        except (NoFitError, NotGoodEnough) as error:
            why = " ".join(error.message.split())[:300]
            note(f"Not {option.title}: {why}")
            self.tried.append({"candidate": option.title, "why": why})
            return False
        done = {"applied": True, "path": str(self.environment.path), "verdict": proof.verdict if proof else None}
        report(
            self.choices,
            self.findings,
            proposal.split.changes,
            not_carried=proposal.cargo.not_carried,
            tried=self.tried,
            **done,
        )
        return True

    def _require_pass(self, environment: Environment) -> None:
        if not (outcome := self._attempt(environment)).passed:
            raise NotGoodEnough(outcome.ending)

    def _attempt(self, environment: Environment) -> Outcome:
        with working(f"Running {command_line(self.choices.check)}"):
            outcome = attempt(environment, self.choices.check)
        for line in [] if outcome.passed else outcome.log.splitlines()[-_SHOWN_LINES:]:
            say(("  | ", "dim"), line[:300], err=True)
        return outcome
