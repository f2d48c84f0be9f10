"""The machine: its processor, C++ runtime, driver and cards."""

from collections.abc import Iterator

from envsmith.backends.hardware import (
    capability,
    driver_floor,
    driver_reaches,
    driver_version,
    kernel_problems,
    system_problems,
)
from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.host.driver_advice import driver_advice
from envsmith.model.finding import Finding
from envsmith.model.plan import Constraint


def processor(subject: FrameworkInstall) -> Iterator[Finding]:
    if not (host := subject.host) or not subject.framework:
        return
    if host.platform == "osx-arm64" and subject.inventory.platform == "osx-64" and subject.matrix.framework.needs_avx:
        summary = (
            f"This is an Intel environment on Apple silicon. Rosetta has no AVX, so {subject.title} stops at import"
        )
        fix = "`envsmith create` makes a native one, even from an Intel Python"
        yield Finding("rosetta", "system-unsupported", "error", summary, ("its packages are for osx-64",), fix)
    elif subject.candidate and (reasons := tuple(system_problems(subject.matrix, subject.candidate, host))):
        summary = f"{subject.title} cannot run here: {reasons[0]}"
        if (host.avx is False and subject.matrix.framework.needs_avx) or host.musl:
            fix = f"conda-forge's builds need no AVX: `conda create -n NAME -c conda-forge {subject.matrix.name}`"
            fix = "Use a Linux that has glibc, such as Debian" if host.musl else fix
            yield Finding("system-unsupported", "system-unsupported", "error", summary, reasons, fix)
        else:
            fix = f"Move to a release that runs here: {fixes.rebuild(subject)}"
            yield Finding("system-too-old", "system-unsupported", "error", summary, reasons, fix)


def cxx_runtime(subject: FrameworkInstall) -> Iterator[Finding]:
    if subject.inventory.loading.old_runtime:
        path, version = subject.inventory.loading.old_runtime
        inside = path.startswith(subject.inventory.origin)
        update = fixes.line(
            subject, "conda", "install", "-p", subject.inventory.origin, "-c", "conda-forge", "libstdcxx-ng"
        )
        fix = (
            f"Run {update}"
            if inside
            else "If LD_LIBRARY_PATH leads there, take that folder out of it; else update the system's libstdc++"
        )
        summary = f"The C++ runtime that would be loaded is too old: it lacks {version}"
        yield Finding("old-libstdcxx", "system-unsupported", "error", summary, (path,), fix)


def driver(subject: FrameworkInstall) -> Iterator[Finding]:
    host = subject.host
    if not host or not subject.stack or not (subject.cards or host.driver.state in ("broken", "hanging")):
        return
    evidence = tuple(filter(None, [host.driver.detail, *(card.name for card in subject.cards)]))
    if "mismatch" in (host.driver.detail or "").lower():
        summary = "NVIDIA's driver was updated, and the old one is still running"
        yield Finding("driver-needs-reboot", "driver-mismatch", "error", summary, evidence, "Restart the machine")
    elif host.driver.state == "missing":
        yield Finding(
            "driver-missing", "driver-missing", "error", "The card has no NVIDIA driver", evidence, driver_advice(host)
        )
    elif host.driver.state != "ok":
        fix = f"Restart the machine. If that does not help: {driver_advice(host)}"
        yield Finding(
            "driver-broken", "driver-mismatch", "error", f"NVIDIA's driver is {host.driver.state}", evidence, fix
        )
    else:
        own = (subject.stack.driver[host.platform in ("win-64", "wsl")], f"CUDA {subject.stack.cuda.split('.')[0]}")
        floor, reason = (
            driver_floor(subject.matrix.gpus, subject.candidate, subject.cards) if subject.candidate else own
        )
        if not driver_reaches(version := driver_version(subject.matrix.gpus, host), floor):
            summary = f"Driver {version} is too old for {subject.title}: {reason} needs {floor} or later"
            older = fixes.for_this_driver(subject)
            fix = driver_advice(host) + (f" Or keep the driver: {older}" if older else "")
            yield Finding("driver-too-old", "driver-too-old", "error", summary, evidence, fix)


def kernels(subject: FrameworkInstall) -> Iterator[Finding]:
    if not subject.host or not subject.stack or not subject.cards:
        return
    gpus = subject.matrix.gpus
    if subject.candidate:
        reasons = list(kernel_problems(gpus, subject.candidate, subject.host, subject.cards))
    else:  # conda's build: of its kernels the matrix knows only that CUDA 10 ends at Turing
        beyond = [
            card
            for card in subject.cards
            if not subject.stack.compiler and (card.architecture or 0) > subject.stack.cards[1]
        ]
        reasons = [f"its CUDA {subject.stack.cuda} has no kernels that run on the {card.name}" for card in beyond]
    lacking = dict(subject.inventory.loading.lacking_kernels)
    reasons += [
        f"it has no kernels for compute capability {capability(each)}"
        for each in lacking.pop(subject.matrix.framework.title, [])
    ]
    if reasons:
        fix = f"Move to a release that runs on it: {fixes.rebuild(subject)}"
        yield Finding(
            "no-kernels",
            "gpu-unsupported",
            "error",
            f"{subject.title} cannot use the GPU: {reasons[0]}",
            tuple(reasons),
            fix,
        )
    if reasons and subject.stack.pinned:  # another release brings other libraries
        return
    evidence = tuple(
        f"{name} has no code for {', '.join(f'sm_{each}' for each in missing)}" for name, missing in lacking.items()
    )
    for row in gpus.kernel_limits:
        old = [card for card in subject.cards if (card.architecture or row.below) < row.below]
        limit = Constraint.parse(row.requirement, "")
        if old and (cudnn := subject.cudnn) and not subject.within(cudnn, limit.specifier):
            summary = (
                f"cuDNN {cudnn.version} has no kernels for the {old[0].name}, so the first convolution or LSTM fails"
            )
            why = f"its releases outside {limit.specifier} start at compute capability {capability(row.below)}"
            fix = fixes.install(subject, [cudnn.name + limit.specifier], cudnn)
            yield Finding("cudnn-no-kernels", "gpu-unsupported", "error", summary, (str(cudnn), why, *evidence), fix)
            return
    if evidence:
        summary = "NVIDIA's libraries here have no kernels for the card"
        yield Finding(
            "library-no-kernels", "gpu-unsupported", "error", summary, evidence, f"Run {fixes.rebuild(subject)}"
        )


def hidden_cards(subject: FrameworkInstall) -> Iterator[Finding]:
    value = subject.inventory.tree.visible_devices if subject.inventory.tree else None
    if value is None or not subject.stack or not subject.cards or not subject.host:
        return
    # The driver stops at the first entry that names no card.
    first, cards = value.split(",")[0].strip(), [card for card in subject.host.cards if card.vendor == "nvidia"]
    by_uuid = first.startswith("MIG-") or (
        first.startswith("GPU-") and any((card.uuid or first).startswith(first) for card in cards)
    )
    if not by_uuid and not (first.isdigit() and int(first) < len(cards)):
        fix = "Unset it, here and in whatever sets it, or set it to 0"
        yield Finding(
            "cards-hidden",
            "user-code",
            "error",
            "CUDA_VISIBLE_DEVICES hides every card",
            (f"CUDA_VISIBLE_DEVICES={value}",),
            fix,
        )
