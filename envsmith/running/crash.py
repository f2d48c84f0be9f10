"""Finds the known causes of a command's failure in its output."""

import re

from envsmith.model.finding import Finding
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import short_name
from envsmith.running.command import Outcome

# SIGHUP, SIGINT, SIGPIPE and SIGTERM, directly or as a shell reports them, and Ctrl-C on Windows.
_TOLD_TO_STOP = {-1, -2, -13, -15, 129, 130, 141, 143, 0xC000013A}
_RAISED = re.compile(r"[\w.]*(Error|Exception): ")  # TensorFlow goes on without a GPU, where PyTorch raises
_OBVIOUS = "error-in-own-code"  # the traceback says it better


def crash_findings(outcome: Outcome, environment: Environment) -> tuple[Finding, ...]:
    """Return the known faults that stopped a command, with their causes. Faults that it survived are left out."""
    if outcome.status == 0 or outcome.status in _TOLD_TO_STOP:
        return ()
    # These would slow the start of every command.
    from envsmith.explain import examine
    from envsmith.matrix.load import load_matrix

    installed = load_matrix().present(environment.distributions() if environment.find_site_packages() else ())
    explanation = examine(outcome.log, installed=[view.name for view in installed], environment=short_name(environment))
    roots = {
        finding.caused_by or finding.id
        for finding in explanation.findings
        if finding.severity == "error"
        and (explanation.signatures[finding.id].outcome == "stops" or any(map(_RAISED.match, finding.evidence)))
        and finding.id != _OBVIOUS
    }
    return tuple(finding for finding in explanation.findings if (finding.caused_by or finding.id) in roots)
