"""Checks the framework's build, and the CUDA libraries that it would load."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.loading import ACTIVATION
from envsmith.model.finding import Finding, Severity, first_and_count
from envsmith.planner.multi_framework import library_conflicts

_MISSING = (  # a finding's id, the libraries that it is about, and its summary
    ("cudnn-parts-missing", "cudnn_", "cuDNN lacks {}, so the first convolution or LSTM crashes"),
    ("zlibwapi-missing", "zlibwapi", "cuDNN needs {}, so the first convolution crashes"),
    ("cxx-runtime-missing", "msvcp|vcruntime", "The import fails without {}, of Microsoft's Visual C++ runtime"),
    ("library-missing", "", "{} cannot be found, so no GPU is listed"),
)


def cpu_build(install: FrameworkInstall) -> Iterator[Finding]:
    if not install.framework or install.backend != "cpu" or install.platform.startswith("osx"):
        return
    gaps = install.gaps("cuda")
    cpu_defaults = [default.text for default in install.matrix.framework.cpu_defaults if default.on(install.platform)]
    severity: Severity = "error"
    sign = install.meant_for_gpu
    # The usual install command gives a CPU build here, so the user may not have chosen it.
    by_accident = cpu_defaults and not install.local_version
    by_accident = by_accident or (gaps and not install.inventory.named("tensorflow-cpu"))
    if not sign and by_accident and install.nvidia_cards and not install.inventory.lock:
        sign, severity = f"the machine has a {install.nvidia_cards[0].name}", "warning"
    if not sign:
        return
    fix = f"Run {fixes.repair(install, gpu=bool(cpu_defaults))}"
    if gaps and not cpu_defaults:
        fix = f"For the GPU here, move to an older release: {fixes.repair(install)}. To keep this one, use WSL 2"
    summary = ": ".join([f"{install.title} is a CPU build, and never uses the GPU", *(cpu_defaults or gaps)])
    evidence = (str(install.framework), f"you seem to want the GPU: {sign}")
    yield Finding("cpu-only-build", "cpu-only-build", severity, summary, evidence, fix)


def library_versions(install: FrameworkInstall) -> Iterator[Finding]:
    """Check CUDA and cuDNN for the wheels that do not declare which versions they need."""
    if not install.stack or not install.candidate or install.stack.pinned:
        return
    inventory, cudnn = install.inventory, install.candidate.cudnn or ""
    needs = (
        ("CUDA", install.toolkit, install.stack.accepts),
        ("cuDNN", install.cudnn, f">={cudnn},<{int(cudnn.split('.')[0]) + 1}"),
    )
    for name, package, specifier in needs:
        if not package or install.within(package, specifier):
            continue
        # The right one may come from the system, while this one is there for another package.
        paths = [lookup.found for lookup in inventory.loading.lookups if ("cudnn" in lookup.name) == (name == "cuDNN")]
        if paths and all(path and not path.startswith(inventory.origin) for path in paths):
            continue
        summary = f"{install.title} needs {name} {specifier.removeprefix('==')}, but you have {package.shown_version}"
        fix = fixes.run_repair(install)
        yield Finding(f"{name.lower()}-version", "version-mismatch", "error", summary, (str(package),), fix)


def missing_libraries(install: FrameworkInstall) -> Iterator[Finding]:
    missing = [lookup for lookup in install.inventory.loading.lookups if not lookup.found]
    if unreachable := {lookup.name: lookup.own_copy for lookup in missing if lookup.own_copy}:
        paths = tuple(unreachable.values())
        folders = os.pathsep.join(dict.fromkeys(map(os.path.dirname, paths)))
        variable = "PATH" if install.platform == "win-64" else "LD_LIBRARY_PATH"
        summary = f"{first_and_count(unreachable)} is installed where the loader does not look, so no GPU is listed"
        fix = f"{fixes.run_repair(install)}, or add to {variable}: {folders}"
        yield Finding("unreachable-library", "missing-library", "error", summary, paths, fix)
    absent = {lookup.name: lookup.wanted_by for lookup in missing if not lookup.own_copy}
    for finding_id, pattern, template in _MISSING:
        if names := [name for name in absent if re.search(pattern, name, re.IGNORECASE)]:
            evidence = tuple(f"{name}, which {absent.pop(name)} opens" for name in names)
            if not install.host:
                evidence += ("only the environment was searched, since it is for another system",)
            fix = fixes.run_repair(install)
            if finding_id == "cxx-runtime-missing":
                fix = "Install Microsoft's Visual C++ Redistributable for x64"
            summary = template.format(first_and_count(names))
            yield Finding(finding_id, "missing-library", "error", summary, evidence, fix)


def misplaced_libraries(install: FrameworkInstall) -> Iterator[Finding]:
    lookups = install.inventory.loading.lookups
    nvidia = [lookup for lookup in lookups if lookup.name.lower().startswith(("libcu", "libnv", "cu", "nv"))]
    origin = install.inventory.origin
    foreign = [lookup for lookup in nvidia if lookup.found and lookup.own_copy and not lookup.found.startswith(origin)]
    if foreign:
        cudnn_folders = {os.path.dirname(lookup.found) for lookup in lookups if lookup.found and "cudnn" in lookup.name}
        breaks_cudnn = len(cudnn_folders) > 1 or any("cudnn" in lookup.name for lookup in foreign)
        severity: Severity = "error" if breaks_cudnn else "warning"
        steps = " and ".join(dict.fromkeys(lookup.through for lookup in foreign))
        summary = f"Another CUDA is loaded instead of the environment's own, through {steps}"
        evidence = tuple(f"{lookup.found} in place of {lookup.own_copy}" for lookup in foreign)
        fix = f"{fixes.repair(install)} makes Python load its own first"
        yield Finding("foreign-library", "version-mismatch", severity, summary, evidence, fix)
    if paths := tuple(lookup.found or "" for lookup in lookups if lookup.through == ACTIVATION):
        summary = "Only an activation script finds its GPU libraries, so an IDE or a Jupyter kernel may see no GPU"
        fix = f"{fixes.repair(install)} makes Python find them by itself"
        yield Finding("needs-activation", "missing-library", "info", summary, paths[:3], fix)


def compiler(install: FrameworkInstall) -> Iterator[Finding]:
    missing = install.inventory.loading.missing_compiler
    if missing and install.release_in(install.matrix.framework.needs_compiler):
        summary = f"XLA cannot find {' or '.join(missing)}, so `fit` fails on the GPU"
        evidence = (f"Keras's optimizers are compiled with XLA in {install.title}",)
        yield Finding("compiler-missing", "missing-compiler", "error", summary, evidence, fixes.run_repair(install))


def clash(first: FrameworkInstall, second: FrameworkInstall) -> str | None:
    """Return why two frameworks cannot share their CUDA libraries, if they cannot."""
    one, other = first.candidate, second.candidate
    if not (first.stack or second.stack) or first.platform == "win-64":  # on Windows, PyTorch keeps its own apart
        return None
    # Two cuDNNs with different file names can be installed side by side.
    if one and one.stack and other and other.stack and one.stack.opens["cudnn"] == other.stack.opens["cudnn"]:
        return next(library_conflicts(one, other), None)
    return None


def shared_libraries(installs: Sequence[FrameworkInstall]) -> Iterator[Finding]:
    for first, second in combinations(installs, 2):
        if why := clash(first, second):
            summary = f"{first.title} and {second.title} cannot share one set of CUDA libraries"
            fix = f"{fixes.run_repair(first)}, or give each an environment of its own"
            yield Finding("frameworks-clash", "version-mismatch", "error", summary, (why,), fix)
            return
