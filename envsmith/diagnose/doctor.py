"""Runs the rules over an inventory, and puts the root cause first."""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatchcase

from msgspec.structs import replace

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.rules import cuda, files, installers, jupyter, machine, multi_framework, requirements, versions
from envsmith.matrix.load import Matrix
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.inventory import Inventory

Rule = Callable[[FrameworkInstall], Iterable[Finding]]

# In the order that the faults would be met: installing, importing, listing the GPU, training.
RULES: tuple[Rule, ...] = (
    installers.no_framework,
    files.moved,
    installers.pip_over_conda,
    installers.two_frameworks,
    installers.shadowing,
    versions.python,
    versions.retired_name,
    machine.processor,
    versions.plugin,
    requirements.ceilings,
    requirements.of_framework,
    files.damage,
    machine.cxx_runtime,
    cuda.cpu_build,
    machine.driver,
    machine.hidden_cards,
    cuda.library_versions,
    cuda.missing_libraries,
    cuda.misplaced_libraries,
    machine.kernels,
    cuda.compiler,
    versions.companions,
    requirements.of_others,
    installers.leftovers,
    files.drift,
    files.added_by_hand,
    jupyter.misdirected,
)
# These judge the whole environment, so a second framework does not repeat them.
_ONCE = (
    files.moved,
    installers.shadowing,
    files.damage,
    requirements.of_others,
    installers.leftovers,
    files.drift,
    files.added_by_hand,
    jupyter.misdirected,
)

_SEVERITIES = ("error", "warning", "info")
# The findings that each can bring about, by id.
_MIXED = (
    "unmet-*",
    "damaged-files",
    "leftover-metadata",
    "pip-over-conda-packages",
    "cud*-version",
    "cpu-only-build",
    "drift",
)
_LIBRARIES = ("*library*", "cudnn-parts-missing", "compiler-missing", "drift")
_CONSEQUENCES = {
    "unfinished": ("*",),
    "pip-over-conda": (*_MIXED, *_LIBRARIES, "two-frameworks"),
    "two-frameworks": (*_MIXED, "plugin-mismatch"),
    "plugin-mismatch": ("unmet-others", "drift"),
    "ceiling-*": ("unmet-others", "drift"),
    "unmet-*": ("unmet-others", "drift"),
    "damaged-files": (*_LIBRARIES, "rule-crashed"),
    "cuda-version": (*_LIBRARIES, "cudnn-version"),
    "cudnn-version": ("library-missing", "cudnn-parts-missing", "drift"),
    "library-missing": ("compiler-missing",),
    "cudnn-no-kernels": ("drift",),
}


def diagnose(matrix: Matrix, inventory: Inventory, host: Host | None, rules: Sequence[Rule] = RULES) -> list[Finding]:
    """A flat list: each root cause, the gravest first, and after each what follows from it."""
    subject = FrameworkInstall(matrix, inventory, host)
    found: dict[str, Finding] = {}
    crashes = list(inventory.crashes)
    for rule in rules:
        try:
            for finding in rule(subject):
                found.setdefault(finding.id, finding)
        except Exception as error:  # the others may still name the cause
            crashes.append(f"{rule.__name__}: {type(error).__name__}: {error}")
    if crashes:
        fix = "The other checks ran. If no file here is damaged, report this as a fault in envsmith"
        summary = "Some checks could not be made"
        found["rule-crashed"] = Finding("rule-crashed", "damaged-files", "warning", summary, tuple(crashes), fix)
    return _arranged(sorted(found.values(), key=lambda finding: _SEVERITIES.index(finding.severity)))


def diagnose_all(subject: FrameworkInstall) -> list[Finding]:
    """For each of its frameworks. Where two have a finding of one id, the later one's gets the framework's name."""
    found = [*multi_framework.libraries(subject), *diagnose(subject.matrix, subject.inventory, subject.host)]
    for other in subject.others:
        summaries, taken = {each.summary for each in found}, {each.id for each in found}
        new = [each for each in own_findings(other) if each.summary not in summaries]
        names = {each.id: f"{each.id}-{other.matrix.name}" if each.id in taken else each.id for each in new}
        found += [replace(each, id=names[each.id], caused_by=names.get(each.caused_by or "")) for each in new]
    roots: dict[str, Finding] = {}
    for finding in found:
        roots[finding.id] = roots.get(finding.caused_by or "", finding)
    return sorted(found, key=lambda finding: _SEVERITIES.index(roots[finding.id].severity))


def own_findings(subject: FrameworkInstall) -> list[Finding]:
    return diagnose(subject.matrix, subject.inventory, subject.host, [rule for rule in RULES if rule not in _ONCE])


def _arranged(findings: list[Finding]) -> list[Finding]:
    families: list[list[Finding]] = []
    for finding in findings:
        causes = ((family, cause) for family in families for cause in family if _brings(cause, finding))
        family, cause = next(causes, (None, None))
        if family and cause:
            family.append(replace(finding, caused_by=cause.id))
        else:
            families.append([finding])
    return [finding for family in families for finding in family]


def _brings(cause: Finding, effect: Finding) -> bool:
    if cause.id.startswith("ceiling-") and effect.id == cause.id.replace("ceiling-", "unmet-"):
        return True
    effects = (
        effect for pattern, effects in _CONSEQUENCES.items() if fnmatchcase(cause.id, pattern) for effect in effects
    )
    return any(fnmatchcase(effect.id, pattern) for pattern in effects)
