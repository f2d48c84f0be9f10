"""A Python, plugin or companion that was not made for this release of the framework."""

from collections.abc import Iterator

from envsmith.diagnose import fixes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding
from envsmith.planner.constraints import companion_range
from envsmith.util.versions import series_of, version_numbers


def python(subject: FrameworkInstall) -> Iterator[Finding]:
    candidate, version = subject.candidate, subject.inventory.python
    # An installed wheel proves by being there that it had a build.
    if candidate and version and not subject.inventory.tree and series_of(version) not in candidate.pythons:
        if version_numbers(version)[:2] < (3, 6) or (
            subject.inventory.complete and candidate.version != subject.version
        ):
            return
        span = f"{candidate.pythons[0]} to {candidate.pythons[-1]}"
        summary = f"{subject.title} has no build for Python {version}"
        evidence = (str(subject.framework), f"its wheels are for Python {span}")
        yield Finding(
            "python-unsupported",
            "python-unsupported",
            "error",
            summary,
            evidence,
            f"Ask for python={candidate.pythons[-1]}",
        )


def retired_name(subject: FrameworkInstall) -> Iterator[Finding]:
    retired = subject.matrix.framework.retired
    item = next((item for item in subject.inventory.named(*retired) if item.manager == "pip"), None)
    if item and not subject.inventory.tree and subject.within(item, retired[item.name]):
        summary = f"pip's {item.name} is retired: its last release only stops the install"
        fix = f"Ask for {subject.matrix.name} in its place, or run {fixes.rebuild(subject)}"
        yield Finding("retired-name", "version-mismatch", "error", summary, (str(item),), fix)


def plugin(subject: FrameworkInstall) -> Iterator[Finding]:
    if not (item := subject.plugin) or not subject.version:
        return
    faults = subject.inventory.loading.plugin_faults
    paired = subject.candidate.build.plugin if subject.candidate else None
    if not faults and (subject.plugin_fits or faults is not None or (not item.version and subject.plugin_fits is None)):
        return
    certain = bool(faults) or subject.plugin_fits is False
    verb = "does not load in" if certain else "was not made for"
    gaps = [
        gap.text
        for gap in subject.matrix.framework.gaps
        if gap.covers(subject.version, subject.backend, subject.platform)
    ]
    mend = fixes.install(subject, [paired]) if paired else f"Move to a release that fits: {fixes.rebuild(subject)}"
    yield Finding(
        "plugin-mismatch",
        "plugin-mismatch",
        "error" if certain else "warning",
        " ".join(filter(None, [item.name, item.version, verb, subject.title])),
        (str(item), str(subject.framework), *gaps, *(faults or ())),
        f"{mend}. For the CPU alone, run {fixes.pip(subject, 'uninstall', item.name)}",
    )


def companions(subject: FrameworkInstall) -> Iterator[Finding]:
    for name, companion in subject.matrix.framework.companions.items() if subject.candidate else ():
        item = subject.inventory.current(name)
        if item and item.version and companion.strict and subject.candidate:
            wanted = companion_range(companion, subject.candidate)
            if not wanted or not subject.within(item, wanted):
                fix = (
                    fixes.install(subject, [name + wanted], item)
                    if wanted
                    else f"No release of it fits: {fixes.pip(subject, 'uninstall', name)}"
                )
                summary = f"{name} {item.version} was not made for {subject.title}"
                yield Finding(
                    f"companion-{name}",
                    "version-mismatch",
                    "error" if companion.same_version else "warning",
                    summary,
                    (str(item),),
                    fix,
                )
