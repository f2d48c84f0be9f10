"""Turns failed checks, and what their processes printed, into findings."""

import re
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from envsmith.model.finding import Cause, Finding
from envsmith.model.resources import FRAMEWORKS
from envsmith.verify import names
from envsmith.verify.proof import Check

_EVIDENCE_LINES = 12
_STACK = re.compile(r"\s|$|Extension modules:|(Current t|T)hread 0x")  # frames would crowd out the messages
_DOCTOR = "Run `envsmith doctor` on the environment to find the cause"
_APART = (
    "In your programs, import first whatever failed to load after the others. "
    "Or try other releases, or an environment for each, with `envsmith create`"
)
_UNSTABLE = "Run `envsmith doctor` on the environment; if it finds nothing, check the card's cooling and clock settings"
_LEAK = "Soak for longer to see whether it levels off; if not, try another release with `envsmith create`"
_ADVICE: dict[str, tuple[Cause, str]] = {
    names.PYTHON: ("damaged-files", "Make a new environment with `envsmith create`"),
    names.INSTALLED: ("missing-library", "Make an environment that has it with `envsmith create`"),
    names.GPU_BUILD: ("cpu-only-build", "Make an environment with a GPU build with `envsmith create --gpu`"),
    names.DRIVER: ("driver-missing", "Run `envsmith host` to see the state of the driver"),
    names.DRIVER_KERNEL: ("driver-mismatch", "Restart the machine; if that does not help, reinstall the driver"),
    names.GPU_LIBRARIES: ("missing-library", _DOCTOR),
    names.GPU_LISTED: ("missing-library", _DOCTOR),
    names.GPU_XLA: ("missing-compiler", _DOCTOR),
    names.TOGETHER: ("version-mismatch", _APART),
    **{training: ("version-mismatch", _UNSTABLE) for training, _ in (names.CPU_SOAK, names.GPU_SOAK)},
    **{memory: ("out-of-memory", _LEAK) for _, memory in (names.CPU_SOAK, names.GPU_SOAK)},
}
# Other checks may run with the GPU hidden or absent, so that a line about losing it is not why they failed.
_FINDING_THE_GPU = (names.DRIVER, names.GPU_LIBRARIES, names.GPU_LISTED)


def findings_from(
    checks: Sequence[Check],
    outputs: Mapping[str, str],
    fixes: Mapping[str, str] | None = None,
    environment: str = "ENV",
) -> tuple[Finding, ...]:
    """A finding for each failed check, after its root cause where `explain` knows one.

    `outputs` has, for a failed check, what its process had printed by then. `fixes` has those that are
    known for certain.
    """
    families: dict[str, list[Finding]] = {}
    for check in checks:
        if check.status == "fail":
            output = outputs.get(check.name, "")
            own = _usual(check, output)
            if fixes and check.name in fixes:
                families[own.id] = [replace(own, fix=fixes[check.name])]
            elif root := _root_cause(check, output, _framework_of(check, checks), environment):
                family = families.setdefault(root.id, [root])
                family.append(replace(own, cause=root.cause, fix=family[0].fix, caused_by=root.id))
            else:
                families[own.id] = [own]
    return tuple(finding for family in families.values() for finding in family)


def _usual(check: Check, output: str) -> Finding:
    """The usual cause of a failure in this layer."""
    cause, fix = _ADVICE.get(names.kind(check.name), ("version-mismatch", _DOCTOR))
    lines = [line for line in output.splitlines() if not _STACK.match(line)]
    evidence = tuple(lines[-_EVIDENCE_LINES:]) or (check.detail,)
    return Finding(check.name, cause, "error", f"{check.name}: {check.detail}", evidence, fix)


def _framework_of(check: Check, checks: Sequence[Check]) -> list[str]:
    """The one that its name has, or else the first that was checked."""
    ran = [each.name for each in checks]
    present = sorted(
        (name for name in FRAMEWORKS if names.installed(name) in ran), key=lambda name: ran.index(names.installed(name))
    )
    return [name for name in present if check.name.startswith(name)] or present[:1]


def _root_cause(check: Check, output: str, frameworks: Sequence[str], environment: str) -> Finding | None:
    from envsmith.explain import examine

    explanation = examine(f"{output}\n{check.detail}", installed=frameworks, environment=environment)
    for finding in explanation.findings:
        signature = explanation.signatures[finding.id]
        # No code of the user's ran, and a bare symptom says less than the name of the check does.
        if finding.severity != "error" or signature.stage in ("code", "symptom", "crash"):
            continue
        if names.kind(check.name) == names.GPU_LIBRARIES and signature.stage == "driver":
            continue  # that check passes without a driver
        if signature.outcome == "stops" or names.kind(check.name) in _FINDING_THE_GPU:
            return replace(finding, caused_by=None)
    return None
