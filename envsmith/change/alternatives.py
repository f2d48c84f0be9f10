"""Lists the combinations to try when the user's own script fails in an environment, the likeliest first."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.finding import Finding
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement
from envsmith.util.versions import series_of


def alternatives(
    install: FrameworkInstall, request: Request, explained: Sequence[Finding]
) -> Iterator[tuple[str, Request]]:
    """Yield a title and a request for each. `explained` is what `explain` found in the script's output."""
    framework = install.matrix.framework
    if request.releases.get(framework.name):  # the user has chosen the release
        return

    def with_series(series: str) -> tuple[str, Request]:
        return f"{framework.title} {series}", request.with_releases(
            request.releases | {framework.name: f"=={series}.*"}
        )

    order = list(framework.releases)
    for finding in explained:
        named = re.findall(rf"--{framework.name} (\d+\.\d+)", finding.fix)
        yield from (with_series(series) for series in named if series in order and series != install.series)
    if tested := list(_tested_versions(install)):
        title = "the tested " + ", ".join(requirement.text for requirement in tested)
        yield title, replace(request, constraints=(*request.constraints, *tested))
    if install.series in order:
        # Scripts are mostly older than their environments.
        positions = (order.index(install.series) + step for step in (-1, 1, -2, -3))
        yield from (with_series(order[position]) for position in positions if 0 <= position < len(order))


def _tested_versions(install: FrameworkInstall) -> Iterator[Requirement]:
    """Yield the tested series of each package that the framework is sensitive to, where another is installed."""
    pins = install.matrix.pins(install.candidate.cell) if install.candidate else None
    versions = pins.sets[0].wheels if pins and install.inventory.python else {}
    for name in install.matrix.framework.critical:
        if name in versions and (package := install.inventory.current(name)):
            series = series_of(versions[name])
            if not install.within(package, f"=={series}.*"):
                yield Requirement("pip", name, f"{name} {series}", "the matrix", f"=={series}.*", spec=name)
