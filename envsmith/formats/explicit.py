"""Reads and writes conda's @EXPLICIT files, which list one package URL on each line."""

import re
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from envsmith.formats import Exporter, specs
from envsmith.formats.pasted import Line, Pasted, bounded
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.requirement import PackageFile, Requirement

_PIP_LINE = re.compile(r"#\s*pip\s+(\w[\w.-]*)\s+@\s+(\S+)")  # conda-lock installs these; to conda they are comments


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(r"(?i)@EXPLICIT$")


def read(pasted: Pasted) -> PackageFile:
    return PackageFile(pasted.name, "explicit", bounded(_requirements(pasted.lines, pasted.path.parent)), snapshot=True)


def _requirements(lines: list[Line], folder: Path) -> Iterator[Requirement]:
    for line in lines:
        if wheel := _PIP_LINE.fullmatch(line.text):
            name, url = wheel[1], re.sub(r"#(?:sha256|md5)=\w*$", "", wheel[2])
            requirement = specs.locked_by_pip(line.part(f"{name} @ {url}"), name, None, url, folder, direct=False)
            yield specs.with_hashes(requirement, [(url, dict(re.findall(r"#(sha256|md5)=(\w+)$", wheel[2])))])
        elif not line.is_comment and line.text.upper() != "@EXPLICIT":
            yield specs.parse_conda_url(line.without_comment())


def _render(lock: Lock, folder: Path | None) -> str:
    (platform,) = lock.platforms
    lines = [f"# platform: {platform}", "@EXPLICIT"]
    lines += [f"{package.url}#{package.md5}" for package in _dependencies_first(lock.of(platform, "conda"))]
    wheels = [package for package in lock.of(platform, "pip") if package.sha256 and not package.local]
    lines += [f"# pip {wheel.name} @ {wheel.url}#sha256={wheel.sha256}" for wheel in wheels]
    return "\n".join(lines) + "\n"


def _dependencies_first(packages: Sequence[LockedPackage]) -> list[LockedPackage]:
    by_name = {package.name: package for package in packages}
    graph = {package.name: [name for name in package.depends if name in by_name] for package in packages}
    while True:
        try:
            return [by_name[name] for name in TopologicalSorter(graph).static_order()]
        except CycleError as error:  # conda has some cycles, such as python and pip
            dependency, dependent = error.args[1][:2]
            graph[dependent].remove(dependency)


def _is_omitted(package: LockedPackage) -> bool:
    return package.local or package.kind in ("git", "folder")


_CAVEAT = "The wheels, the framework among them, are written only as comments that conda-lock reads."
EXPORTER = Exporter("explicit", "explicit.lock.txt", _render, platforms=False, omits=_is_omitted, caveat=_CAVEAT)
