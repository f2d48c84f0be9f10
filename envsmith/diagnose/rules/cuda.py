"""The build, and the CUDA libraries that it would load."""

import os
import re
from collections.abc import Iterator, Sequence

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.library_search import ACTIVATION
from envsmith.model.finding import Finding, Severity
from envsmith.model.inventory import Lookup

_ABSENCES = (  # a finding's id, the libraries that it is about, and its summary
    ("cudnn-parts-missing", "cudnn_", "cuDNN lacks {}, so the first convolution or LSTM crashes"),
    ("zlibwapi-missing", "zlibwapi", "cuDNN needs {}, so the first convolution crashes"),
    ("cxx-runtime-missing", "msvcp|vcruntime", "The import fails without {}, of Microsoft's Visual C++ runtime"),
    ("library-missing", "", "{} cannot be found, so no GPU is listed"),
)


def cpu_build(subject: FrameworkInstall) -> Iterator[Finding]:
    item, sign = subject.framework, subject.meant_for_gpu
    if not item or subject.backend != "cpu":
        return
    gaps = [
        gap.text
        for gap in subject.matrix.framework.gaps
        if gap.covers(subject.version or "99", "cuda", subject.platform)
    ]
    severity: Severity = "error"
    made_here = bool(subject.inventory.lock)
    cards = [card for card in (subject.host.cards if subject.host else ()) if card.vendor == "nvidia"]
    traps = [each.text for each in subject.matrix.framework.cpu_defaults if each.on(subject.platform)]
    if not sign and traps and cards and not made_here and not subject.local_version:
        sign, severity = f"the machine has a {cards[0].name}", "warning"
    if not sign and gaps and cards and not made_here and not subject.inventory.named("tensorflow-cpu"):
        sign, severity = f"the machine has a {cards[0].name}", "warning"
    if not sign or subject.platform.startswith("osx"):
        return
    if traps:
        gaps, fix = traps, f"Run {fixes.rebuild(subject, '--gpu')}"
    elif gaps:
        older = fixes.rebuild(subject)
        fix = f"For the GPU here, move to an older release: {older}. To keep this one, use WSL 2"
    else:
        fix = f"Run {fixes.rebuild(subject)}"
    summary = f"{subject.title} is a CPU build, and never uses the GPU" + "".join(f": {gap}" for gap in gaps)
    yield Finding("cpu-only-build", "cpu-only-build", severity, summary, (str(item), f"a GPU is meant: {sign}"), fix)


def library_versions(subject: FrameworkInstall) -> Iterator[Finding]:
    """For the wheels that do not declare their CUDA, as conda's builds and PyTorch do."""
    if not subject.stack or not subject.candidate or subject.stack.pinned:
        return
    lookups = subject.inventory.loading.lookups
    built = subject.candidate.cudnn or ""
    wanted = (
        ("CUDA", subject.toolkit, subject.stack.accepts),
        ("cuDNN", subject.cudnn, f">={built},<{int(built.split('.')[0]) + 1}"),
    )
    for name, item, specifier in wanted:
        if not item or subject.within(item, specifier):
            continue
        # The right one may come from the system, and this one be another package's.
        related = [each for each in lookups if ("cudnn" in each.name) == (name == "cuDNN")]
        if related and all(each.found and not each.found.startswith(subject.inventory.origin) for each in related):
            continue
        summary = (
            f"{subject.title} needs {name} {specifier.removeprefix('==')}, and {item.version or item.specifier} is here"
        )
        yield Finding(
            f"{name.lower()}-version",
            "version-mismatch",
            "error",
            summary,
            (str(item),),
            f"Run {fixes.rebuild(subject)}",
        )


def missing_libraries(subject: FrameworkInstall) -> Iterator[Finding]:
    lookups = subject.inventory.loading.lookups
    missing = [each for each in lookups if not each.found]
    unreached = [each for each in missing if each.own_copy]
    absent = [each for each in missing if not each.own_copy]
    mend = f"Run {fixes.rebuild(subject)}" if missing else ""
    if unreached:
        folders = os.pathsep.join(dict.fromkeys(os.path.dirname(each.own_copy or "") for each in unreached))
        variable = "PATH" if subject.platform == "win-64" else "LD_LIBRARY_PATH"
        summary = f"{_names(unreached)} is installed where the loader does not look, so no GPU is listed"
        evidence = tuple(each.own_copy or "" for each in unreached)
        yield Finding(
            "unreachable-library",
            "missing-library",
            "error",
            summary,
            evidence,
            f"{mend}, or add to {variable}: {folders}",
        )
    for identity, pattern, summary in _ABSENCES:
        if group := [each for each in absent if re.search(pattern, each.name, re.IGNORECASE)]:
            absent = [each for each in absent if each not in group]
            evidence = tuple(f"{each.name}, which {each.wanted_by} opens" for each in group)
            elsewhere = () if subject.host else ("only the environment was searched, since it is for another system",)
            fix = (
                "Install Microsoft's Visual C++ Redistributable for x64" if identity == "cxx-runtime-missing" else mend
            )
            yield Finding(
                identity, "missing-library", "error", summary.format(_names(group)), evidence + elsewhere, fix
            )


def _names(lookups: Sequence[Lookup]) -> str:
    return lookups[0].name + f" and {len(lookups) - 1} more" * (len(lookups) > 1)


def misplaced_libraries(subject: FrameworkInstall) -> Iterator[Finding]:
    lookups = subject.inventory.loading.lookups
    outside = [
        each for each in lookups if each.found and each.own_copy and not each.found.startswith(subject.inventory.origin)
    ]
    if outside := [each for each in outside if each.name.lower().startswith(("libcu", "libnv", "cu", "nv"))]:
        cudnn = {os.path.dirname(each.found) for each in lookups if each.found and "cudnn" in each.name}
        steps = " and ".join(dict.fromkeys(each.through for each in outside))
        yield Finding(
            "foreign-library",
            "version-mismatch",
            "error" if len(cudnn) > 1 or any("cudnn" in each.name for each in outside) else "warning",
            f"Another CUDA comes ahead of the environment's own, through {steps}",
            tuple(f"{each.found} in place of {each.own_copy}" for each in outside),
            f"{fixes.rebuild(subject)} makes Python load its own first",
        )
    if late := [each for each in lookups if each.through == ACTIVATION]:
        summary = "Only an activation script finds its GPU libraries, so an IDE or a Jupyter kernel may see no GPU"
        fix = f"{fixes.rebuild(subject)} makes Python find them by itself"
        yield Finding(
            "needs-activation", "missing-library", "info", summary, tuple(each.found or "" for each in late[:3]), fix
        )


def compiler(subject: FrameworkInstall) -> Iterator[Finding]:
    missing = subject.inventory.loading.missing_compiler
    if missing and subject.release_in(subject.matrix.framework.needs_compiler):
        summary = f"XLA cannot find {' or '.join(missing)}, so `fit` fails on the GPU"
        evidence = (f"Keras's optimizers are compiled with XLA in {subject.title}",)
        yield Finding(
            "compiler-missing", "missing-compiler", "error", summary, evidence, f"Run {fixes.rebuild(subject)}"
        )
