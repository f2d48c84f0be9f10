"""Reads what a pyproject.toml needs to run. Its extras and groups are read on request."""

import glob
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any, Literal
from urllib.parse import quote

import msgspec
from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from envsmith.formats import specs
from envsmith.formats.bounded_toml import TOML_HINT, Toml
from envsmith.formats.pasted import Line, Pasted, bounded, unreadable
from envsmith.formats.requirements_txt import RequirementsParser
from envsmith.formats.uv_settings import UvSettings
from envsmith.model.errors import NoPackagesError
from envsmith.model.requirement import PackageFile, Requirement, locate
from envsmith.model.schema import convert
from envsmith.network import placeholders
from envsmith.network.settings import UvIndex

EXPORTER = None

_KEY = r"""\[+\s*["']?(?:project|tool|build-system)["']?\s*[].]|project\.[\w-]+\s*=\s*["'[]"""
_OTHER_FILE_HINT = "Give -f the file that lists them, such as a requirements.txt"
_CLAUSE = re.compile(r"(\^|~=?|[<>!=]=|[<>=]|)\s*v?((\d{1,9}(?:\.\d{1,9})*)[\w.*+!-]*)")


class _Dependency(msgspec.Struct):
    """A dependency of Poetry's, or a source of uv's. They spell most keys alike."""

    version: str = "*"
    extras: list[str] = []
    optional: bool = False
    markers: str = ""
    python: str = "*"
    platform: str = ""
    git: str | None = None
    rev: str | None = None
    tag: str | None = None
    branch: str | None = None
    subdirectory: str | None = None
    url: str | None = None
    path: str | None = None
    editable: bool = False
    develop: bool = False
    index: str | None = None  # uv's
    source: str | None = None  # Poetry's
    extra: str | None = None
    group: str | None = None
    workspace: bool = False
    marker: str | None = None

    @property
    def location(self) -> str | None:
        if self.git:
            return specs.repository_url("git", self.git, self.rev or self.tag or self.branch, self.subdirectory)
        return specs.with_subdirectory(self.url, self.subdirectory) if self.url else self.path


class _PoetryGroup(msgspec.Struct):
    dependencies: dict[str, Any] = {}


class _PoetrySource(msgspec.Struct):
    name: str = ""
    url: str | None = None
    priority: Literal["default", "primary", "secondary", "supplemental", "explicit"] = "primary"
    default: bool = False
    secondary: bool = False


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(_KEY)


def read(pasted: Pasted) -> PackageFile:
    return _Reader(Toml(pasted)).read()


class _Reader:
    def __init__(self, toml: Toml) -> None:
        self.toml, self.path = toml, toml.pasted.path
        self.pip = RequirementsParser(self.path)
        self.uv = UvSettings(self.path, toml.get("tool.uv", dict[str, Any], None))
        self.uv_sources: dict[str, Any] = toml.get("tool.uv.sources", dict[str, _Dependency | list[_Dependency]], {})
        self.poetry_sources: list[_PoetrySource] = toml.get("tool.poetry.source", list[_PoetrySource], [])
        self.poetry_table: dict[str, Any] = toml.get("tool.poetry.dependencies", dict[str, Any], {})
        self.poetry = {name: value for name, value in self.poetry_table.items() if name.lower() != "python"}
        self.source_keys = {canonicalize_name(name): name for name in (*self.poetry, *self.uv_sources)}
        self.extras = self._keys("project.optional-dependencies") | self._keys("tool.poetry.extras")
        self.groups = self._keys("tool.poetry.group") | self._keys("dependency-groups")

    def _keys(self, table: str) -> dict[str, tuple[str, str]]:
        """Return the table and the key of each of a table's entries, by its normalised name."""
        return {canonicalize_name(key): (table, key) for key in self.toml.get(table, dict[str, Any], dict[str, Any]())}

    def read(self) -> PackageFile:
        name = self.toml.get("project.name", str, None) or self.toml.get("tool.poetry.name", str, None)
        requirements = bounded(chain(self._requirements(), self._selected(canonicalize_name(name or ""))))
        self.pip.constraints += bounded(
            self._array("tool.uv.constraint-dependencies", self.uv.table.constraint_dependencies)
        )
        overrides = bounded(self._array("tool.uv.override-dependencies", self.uv.table.override_dependencies))
        self._add_indexes()
        file = replace(
            self.pip.package_file("pyproject", requirements), extras=tuple(self.extras), groups=tuple(self.groups)
        )
        return replace(file, name=name, overrides=tuple(map(self._with_source, overrides)), notes=self.uv.notes())

    def _requirements(self) -> Iterator[Requirement]:
        if python := self.toml.get("project.requires-python", str, ""):
            yield specs.python_requirement(Line(self.toml.origin("project.requires-python"), python))
        elif poetry_python := self.poetry_table.get("python"):
            line = Line(self.toml.origin("tool.poetry.dependencies.python"), str(poetry_python))
            yield specs.python_requirement(line.part(_pep_440(line)))
        if dependencies := self.toml.get("project.dependencies", list[str], list[str]()):
            yield from map(self._with_source, self._array("project.dependencies", dependencies))
        elif self.poetry:
            yield from self._from_poetry("tool.poetry.dependencies", self.poetry)
        elif "dependencies" in self.toml.get("project.dynamic", list[str], list[str]()):
            yield from map(self._with_source, self._dynamic())
        elif "project" not in self.toml.data and not self.poetry_table:
            raise NoPackagesError(f"{self.path} has no [project] table, so it lists no packages", _OTHER_FILE_HINT)

    def _selected(self, project: str) -> Iterator[Requirement]:
        """Yield what the extras and groups that are asked for list. One may include others."""
        pasted = self.toml.pasted
        waiting = [*map(self.extras.get, pasted.extras), *map(self.groups.get, pasted.groups)]
        for index, found in enumerate(waiting):  # it grows
            if not found or found in waiting[:index]:
                continue
            table, key = found
            origin, value = (
                self.toml.origin(f"{table}.{key}"),
                self.toml.get(table, dict[str, Any], dict[str, Any]())[key],
            )
            if table == "tool.poetry.group":
                group = convert(value, _PoetryGroup, origin, TOML_HINT)
                yield from self._from_poetry(f"{table}.{key}.dependencies", group.dependencies)
            elif table == "tool.poetry.extras":
                names = set(map(canonicalize_name, convert(value, list[str], origin, TOML_HINT)))
                optional = {name: row for name, row in self.poetry.items() if canonicalize_name(name) in names}
                yield from self._from_poetry("tool.poetry.dependencies", optional, optional=True)
            else:
                items: list[Any] = convert(value, list[str | dict[str, str]], origin, TOML_HINT)
                included = (item.get("include-group", "") for item in items if isinstance(item, dict))
                waiting += [self.groups.get(canonicalize_name(name)) for name in included]
                for line in self._array(f"{table}.{key}", [item for item in items if isinstance(item, str)]):
                    if line.name == project:
                        waiting += map(self.extras.get, line.extras)
                    else:
                        yield self._with_source(line)

    def _array(self, key: str, texts: list[str]) -> Iterator[Requirement]:
        root = self.path.absolute().parent.as_uri()
        origins = self.toml.origins(key)
        for text in texts:
            origin = next(origins, str(self.path))
            text = text.replace("{root:uri}", root, 1).replace("file:///${PROJECT_ROOT}", root, 1)  # Hatch, PDM
            placeholders.allow(text)
            yield specs.parse_pip(Line(origin, text), self.path.parent)

    def _dynamic(self) -> list[Requirement]:
        key = "tool.setuptools.dynamic.dependencies"
        if not (files := self.toml.get(f"{key}.file", str | list[str], list[str]())):
            where = self.toml.origin("project.dynamic")
            raise NoPackagesError(
                f"{where}: its dependencies are dynamic, so only a build can list them", _OTHER_FILE_HINT
            )
        names = [files] if isinstance(files, str) else files
        self.pip.add(Line(self.toml.origin(key), f'-r "{name}"') for name in names)
        return self.pip.requirements

    def _from_poetry(self, key: str, table: dict[str, Any], optional: bool = False) -> Iterator[Requirement]:
        for name, value in table.items():
            origin = self.toml.origin(f"{key}.{name}")
            for dependency in _poetry_dependencies(value, origin):
                if dependency.optional == optional:
                    requirement = specs.parse_pip(_poetry_requirement(Line(origin, name), dependency), self.path.parent)
                    yield self._relocated(requirement, dependency, origin)

    def _with_source(self, requirement: Requirement) -> Requirement:
        """Return the requirement with the source that uv's or Poetry's table gives it."""
        if (name := self.source_keys.get(canonicalize_name(requirement.name))) is None:
            return requirement
        origin, sources = self._sources(name)
        if not any(source.location or source.workspace for source in sources):
            return requirement
        if sources[0].workspace and (member := self._member(requirement.name)):
            sources = [_Dependency(path=member, editable=True)]
        if len(sources) > 1 or sources[0].workspace or (sources[0].marker and name in self.uv_sources):
            hint = "Give it one `path`, `git` or `url` with no marker, or give -f what `uv export` writes"
            raise unreadable(Line(origin, name), "from one plain source", hint)
        return self._relocated(requirement, sources[0], origin)

    def _member(self, name: str) -> str | None:
        """Return the folder of one of the projects in a uv workspace."""
        root = glob.escape(str(self.path.parent.absolute()))
        patterns = self.toml.get("tool.uv.workspace.members", list[str], list[str]())
        folders = (
            folder
            for pattern in patterns[:100]
            if "\0" not in pattern
            for folder in sorted(glob.glob(f"{root}/{pattern}"))
        )
        return next((folder for folder in folders if specs.folder_project(folder) == name), None)

    def _relocated(self, requirement: Requirement, source: _Dependency, origin: str) -> Requirement:
        if not source.location:
            return requirement
        placeholders.allow(source.location)
        relocated = specs.from_source(requirement, Line(origin, source.location), self.path.parent)
        return specs.made_editable(relocated, bool(source.path) and (source.editable or source.develop))

    def _add_indexes(self) -> None:
        pins = list(self._index_pins())
        options = self.uv.options({index for _, index, _ in pins}) + _poetry_options(self.poetry_sources)
        options += [("--index-for", f"{name}={url}") for name, _, url in pins]
        for option, value in options:
            self.pip.add_option(option, value)

    def _index_pins(self) -> Iterator[tuple[str, str, str]]:
        """Yield (package with any marker, index name, index URL) for each package that must come from one index."""
        by_uv = {index.name: locate(index.url, self.path.parent) for index in reversed(self.uv.table.index)}
        pasted, by_poetry = self.toml.pasted, {"pypi": "default"}
        by_poetry |= {source.name.lower(): source.url or "default" for source in self.poetry_sources}
        for name in self.source_keys.values():
            origin, sources = self._sources(name)
            for source in sources:
                index = source.index or source.source
                is_asked = source.extra in (None, *pasted.extras) and source.group in (None, *pasted.groups)
                if not index or not is_asked:
                    continue
                if not (url := by_uv.get(index) if source.index else by_poetry.get(index.lower())):
                    table = "[[tool.uv.index]]" if source.index else "[[tool.poetry.source]]"
                    raise unreadable(Line(origin, index), "the name of an index", f"Give it a {table} with its `url`")
                # A marker has `=` in it, which would end the name in NAME=URL.
                yield name + (f";{quote(source.marker)}" if source.marker else ""), index, url

    def _sources(self, name: str) -> tuple[str, list[_Dependency]]:
        if name in self.uv_sources:
            found = self.uv_sources[name] if self.uv.uses_source(canonicalize_name(name)) else []
            return self.toml.origin(f"tool.uv.sources.{name}"), found if isinstance(found, list) else [found]
        origin = self.toml.origin(f"tool.poetry.dependencies.{name}")
        return origin, _poetry_dependencies(self.poetry[name], origin)


def _poetry_dependencies(value: Any, origin: str) -> list[_Dependency]:
    """Return a package's alternatives. It may be written as a version, a table or several tables."""
    tables = [{"version": value}] if isinstance(value, str) else value if isinstance(value, list) else [value]
    found = convert(tables, list[_Dependency], origin, TOML_HINT)
    return [msgspec.structs.replace(dependency, marker=_poetry_marker(origin, dependency)) for dependency in found]


def _poetry_requirement(name: Line, dependency: _Dependency) -> Line:
    """Return the dependency as a PEP 508 requirement."""
    extras = f"[{','.join(dependency.extras)}]" if dependency.extras else ""
    text = name.text + extras + _pep_440(name.part(dependency.version))
    return name.part(f"{text} ; {dependency.marker}" if dependency.marker else text)


def _poetry_marker(origin: str, dependency: _Dependency) -> str:
    pythons = [_python_marker(Line(origin, choice)) for choice in re.split(r"\|\|?", dependency.python[:200])]
    platform = dependency.platform and f'sys_platform == "{dependency.platform}"'
    markers = [part for part in (dependency.markers, " or ".join(pythons) if all(pythons) else "", platform) if part]
    return " and ".join(f"({part})" for part in markers)


def _poetry_options(sources: list[_PoetrySource]) -> list[tuple[str, str]]:
    """Translate Poetry's priorities into options. A source with no `url` is the main index."""
    found = []
    after_main = False
    for source in sources:
        priority = "default" if source.default else "secondary" if source.secondary else source.priority
        # Poetry merges a secondary source with the main one, as pip would.
        ours = {"default": "main", "primary": "pip" if after_main else "first", "secondary": "pip"}
        if source.url:
            found += UvIndex(source.url, source.name).options(ours.get(priority, priority))
        elif priority in ("default", "primary"):
            after_main = True
    return found


def _pep_440(constraint: Line) -> str:
    if len(constraint.text) > 200 or _CLAUSE.sub("", constraint.text).strip(" ,*"):
        raise unreadable(constraint, "one range of versions", "Write it as `^2.15` or `>=2.15,<2.19`, with no `||`")
    return ",".join(_clause(*found) for found in _CLAUSE.findall(constraint.text))


def _clause(operator: str, version: str, release: str) -> str:
    if operator not in ("^", "~"):
        return ("==" if operator in ("", "=") else operator) + version
    numbers = [int(part) for part in release.split(".")]
    # A caret fixes the first number that is not 0, and a tilde the second.
    fixed = next((index for index, number in enumerate(numbers) if number), 2) if operator == "^" else 1
    *same, last = numbers[: fixed + 1]
    return f">={version.removesuffix('.*')},<{'.'.join(map(str, [*same, last + 1]))}"


def _python_marker(constraint: Line) -> str:
    try:
        parts = sorted(SpecifierSet(_pep_440(constraint)), key=str)
    except ValueError as error:
        raise unreadable(constraint, "a range of Python versions", "Write it as `>=3.10`") from error
    variables = ("python_full_version" if part.version.count(".") > 1 else "python_version" for part in parts)
    return " and ".join(f'{name} {part.operator} "{part.version}"' for name, part in zip(variables, parts, strict=True))
