"""Reads uv.lock and poetry.lock.

They hold every platform, extra and group at once. So the pyproject.toml beside them says what to install, and the lock
says in which versions.
"""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace
from packaging.markers import Marker
from packaging.utils import canonicalize_name

from envsmith.formats import pyproject, specs
from envsmith.formats.bounded_toml import Toml
from envsmith.formats.pasted import RELOCK_HINT, Line, Pasted, bounded, read_pasted, unreadable
from envsmith.matrix.load import load_matrix
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint

EXPORTER = None


class _Package(msgspec.Struct, rename="kebab"):
    name: str
    version: str = ""
    source: dict[str, Any] = {}
    dependencies: list[dict[str, Any]] | dict[str, Any] = []  # uv's, or Poetry's
    resolution_markers: list[str] = []
    markers: str | dict[str, str] = ""
    category: str = "main"
    groups: list[str] = msgspec.field(default_factory=lambda: ["main"])
    optional: bool = False

    @property
    def is_from_index(self) -> bool:
        return not self.source or "registry" in self.source or self.source.get("type") == "legacy"

    @property
    def needs(self) -> set[str]:
        listed = self.dependencies
        names = listed if isinstance(listed, dict) else (str(row.get("name")) for row in listed)
        return set(map(canonicalize_name, names))


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(r"\[\[package]]$") and not pasted.has_line(r"\[(?:project|tool)[].]")


def read(pasted: Pasted) -> PackageFile:
    toml = Toml(pasted, RELOCK_HINT)
    packages = toml.get("package", list[_Package], list[_Package]())
    pins = bounded(_pins(pasted, packages))
    if (beside := pasted.path.with_name("pyproject.toml")).is_file() and beside != pasted.path:
        file = pyproject.read(replace(read_pasted(beside), extras=pasted.extras, groups=pasted.groups))
    else:
        file = _without_project(pasted, toml, packages)
    matrix = load_matrix()
    listed = {entry.name: entry for entry in file.entries}
    # envsmith chooses the frameworks' builds, and with them NVIDIA's libraries.
    pins = tuple(pin for pin in pins if not matches(pin.name, (*matrix.names.cuda_packages, "triton")))
    for pin in (pin for pin in pins if pin.name in listed and not pin.marker and not listed[pin.name].marker):
        if disjoint(pin.specifier, listed[pin.name].specifier):
            why = f"it has {pin.text}, and {listed[pin.name].origin} asks for {listed[pin.name].text}"
            return replace(file, notes=(*file.notes, f"{pasted.path} is out of date, and is not used: {why}"))
    needed = _closure(set(listed), packages)
    frameworks = {view.framework.distributions[0] for view in matrix.all_views()} & needed
    return replace(
        file,
        path=pasted.name,
        entries=(*(pin for pin in pins if pin.name in frameworks), *file.entries),
        constraints=(*file.constraints, *(pin for pin in pins if pin.name not in frameworks)),
    )


def _pins(pasted: Pasted, packages: list[_Package]) -> Iterator[Requirement]:
    """Yield each version once. A package that has several gets a marker with each, if the lock gives one."""
    origins = {
        found[1]: line.origin for line in reversed(pasted.lines) if (found := re.match('name = "(.*)"', line.text))
    }
    versions: dict[str, dict[str, list[str]]] = {}
    for package in packages:
        if package.is_from_index and package.version:
            own = package.markers if isinstance(package.markers, str) else package.markers.get("main", "")
            markers = versions.setdefault(package.name, {}).setdefault(package.version.partition("+")[0], [])
            markers += filter(None, [*package.resolution_markers, own])
    for name, by_version in versions.items():
        for version, markers in by_version.items():
            line = Line(origins.get(name, pasted.name), f"{name}=={version}")
            pin = specs.parse_pip(line, pasted.path.parent)
            if len(by_version) == 1:
                yield pin
            elif marker := " or ".join(f"({marker})" for marker in markers):
                try:
                    Marker(marker).evaluate()
                except (ValueError, KeyError, RecursionError) as error:
                    raise unreadable(line.part(marker), "a marker", RELOCK_HINT) from error
                yield specs.with_marker(pin, marker)


def _without_project(pasted: Pasted, toml: Toml, packages: list[_Package]) -> PackageFile:
    """Ask for what the lock's own projects need, or else for the packages that no other one needs."""
    projects = [package for package in packages if {"editable", "virtual"} & package.source.keys()]
    main = [package for package in packages if package.category == "main" and "main" in package.groups]
    names = {str(canonicalize_name(package.name)) for package in main if not package.optional}
    wanted = {name for package in projects or packages for name in package.needs}
    wanted = wanted if projects else names - wanted
    entries, notes = [], []
    for package in {package.name: package for package in main if canonicalize_name(package.name) in wanted}.values():
        if package.is_from_index:
            entries.append(specs.parse_pip(Line(pasted.name, package.name), pasted.path.parent))
        else:
            notes.append(f"{pasted.path}: {package.name} is left out: its source is read only from a pyproject.toml")
    if python := toml.get("requires-python", str, ""):
        entries.append(specs.python_requirement(Line(toml.origin("requires-python"), python)))
    return PackageFile(pasted.name, "pyproject", tuple(entries), notes=tuple(notes))


def _closure(names: set[str], packages: list[_Package]) -> set[str]:
    needs = {str(canonicalize_name(package.name)): package.needs for package in packages}
    waiting = list(names)
    while waiting:
        new = needs.get(waiting.pop(), set()) - names
        names, waiting = names | new, [*waiting, *new]
    return names
