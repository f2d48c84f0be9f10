"""The combinations to try when the owner's own script fails in an environment, the likeliest first."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement

MOST = 5


class Alternative(NamedTuple):
    title: str
    wish: Request


def alternatives(
    subject: FrameworkInstall, wish: Request, needs_repair: bool, explained: Sequence[Finding]
) -> list[Alternative]:
    """`explained` is what `explain` made of the script's failure."""
    found = {each.title: each for each in _all(subject, wish, needs_repair, explained)}
    return list(found.values())[:MOST]


def _all(
    subject: FrameworkInstall, wish: Request, needs_repair: bool, explained: Sequence[Finding]
) -> Iterator[Alternative]:
    framework = subject.matrix.framework

    def at(series: str) -> Alternative:
        return Alternative(
            f"{framework.title} {series}", wish.with_releases(wish.releases | {framework.name: f"=={series}.*"})
        )

    if needs_repair:
        yield Alternative("the smallest repair", wish)
    if wish.releases.get(framework.name):  # the owner has chosen
        return
    for finding in explained:
        named = re.findall(rf"--{framework.name} (\d+\.\d+)", finding.fix)
        yield from (at(series) for series in named if series in framework.releases and series != subject.series)
    if tested := _tested(subject):
        yield Alternative(
            "the tested " + ", ".join(entry.text for entry in tested),
            replace(wish, constraints=(*wish.constraints, *tested)),
        )
    order = list(framework.releases)
    if subject.series in order:
        # Scripts are mostly older than their environments.
        places = (order.index(subject.series) + step for step in (-1, 1, -2, -3))
        yield from (at(order[place]) for place in places if 0 <= place < len(order))


def _tested(subject: FrameworkInstall) -> list[Requirement]:
    """The packages that the framework is sensitive to, where they are not at the versions that it was tested with."""
    pins = subject.matrix.pins(subject.candidate.cell) if subject.candidate else None
    versions = pins.sets[0].wheels if pins and subject.inventory.python else {}
    entries = []
    for name in subject.matrix.framework.critical:
        if name in versions and (item := subject.inventory.current(name)) and item.version != versions[name]:
            series = ".".join(versions[name].split(".")[:2])
            if not subject.within(item, f"=={series}.*"):
                entries.append(Requirement("pip", name, f"{name} {series}", "the matrix", f"=={series}.*", spec=name))
    return entries
