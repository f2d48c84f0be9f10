"""Reads what a pyproject.toml needs to run. The project itself, its extras and its groups are left out."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.formats import poetry, specs
from envsmith.formats.bounded_toml import TOML_HINT, Toml
from envsmith.formats.pasted import Line, Pasted, bounded, unreadable
from envsmith.formats.requirements_txt import RequirementsParser
from envsmith.formats.uv_settings import UvSettings
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.schema import convert
from envsmith.network import placeholders

EXPORTER = None

_KEY = r"""\[+\s*["']?(?:project|tool|build-system)["']?\s*[].]|project\.[\w-]+\s*=\s*["'[]"""
_OTHER_FILE_HINT = "Give -f the file that lists them, such as a requirements.txt"


class _Source(msgspec.Struct):
    """Where a package comes from. uv and Poetry spell most of these keys alike."""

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


def recognise(pasted: Pasted) -> bool:
    """Accept uv.lock and poetry.lock too, so that `read` can say what to give instead."""
    return pasted.has_line(rf"{_KEY}|\[\[package]]$")


def read(pasted: Pasted) -> PackageFile:
    if not pasted.has_line(_KEY):
        origin = next(line.origin for line in pasted.lines if line.text == "[[package]]")
        hint = "Give the pyproject.toml beside it, or what `uv export` or `poetry export` writes"
        raise UsageError(f"{origin}: uv's and Poetry's own locks cannot be read", hint)
    return _Reader(Toml(pasted)).read()


class _Reader:
    def __init__(self, toml: Toml) -> None:
        self.toml, self.path = toml, toml.pasted.path
        self.pip = RequirementsParser(self.path)
        self.uv = UvSettings(self.path, toml.get("tool.uv", dict[str, Any], None))
        self.uv_sources: dict[str, Any] = toml.get("tool.uv.sources", dict[str, _Source | list[_Source]], {})
        self.poetry_sources: list[poetry.Source] = toml.get("tool.poetry.source", list[poetry.Source], [])
        self.poetry_table: dict[str, Any] = toml.get("tool.poetry.dependencies", dict[str, Any], {})
        self.poetry = {name: value for name, value in self.poetry_table.items() if name.lower() != "python"}
        self.source_keys = {canonicalize_name(name): name for name in (*self.poetry, *self.uv_sources)}

    def read(self) -> PackageFile:
        requirements = bounded(self._requirements())
        self.pip.constraints += bounded(
            self._array("tool.uv.constraint-dependencies", self.uv.table.constraint_dependencies)
        )
        overrides = bounded(self._array("tool.uv.override-dependencies", self.uv.table.override_dependencies))
        self._add_indexes()
        name = self.toml.get("project.name", str, None) or self.toml.get("tool.poetry.name", str, None)
        file = self.pip.package_file("pyproject", requirements)
        return replace(file, name=name, overrides=tuple(map(self._with_source, overrides)), notes=self.uv.notes())

    def _requirements(self) -> Iterator[Requirement]:
        if python := self.toml.get("project.requires-python", str, ""):
            yield specs.python_requirement(Line(self.toml.origin("project.requires-python"), python))
        elif poetry_python := self.poetry_table.get("python"):
            line = Line(self.toml.origin("tool.poetry.dependencies.python"), str(poetry_python))
            yield specs.python_requirement(line.part(poetry.pep_440(line)))
        if dependencies := self.toml.get("project.dependencies", list[str], list[str]()):
            yield from map(self._with_source, self._array("project.dependencies", dependencies))
        elif self.poetry:
            yield from self._from_poetry()
        elif "dependencies" in self.toml.get("project.dynamic", list[str], list[str]()):
            yield from map(self._with_source, self._dynamic())
        elif "project" not in self.toml.data and not self.poetry_table:
            raise UsageError(f"{self.path} has no [project] table, so it lists no packages", _OTHER_FILE_HINT)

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
            raise UsageError(f"{where}: its dependencies are dynamic, so only a build can list them", _OTHER_FILE_HINT)
        names = [files] if isinstance(files, str) else files
        self.pip.add(Line(self.toml.origin(key), f'-r "{name}"') for name in names)
        return self.pip.requirements

    def _from_poetry(self) -> Iterator[Requirement]:
        for name, value in self.poetry.items():
            origin = self.toml.origin(f"tool.poetry.dependencies.{name}")
            for table in poetry.tables(value):
                if text := poetry.requirement(Line(origin, name), table):
                    requirement = specs.parse_pip(Line(origin, text), self.path.parent)
                    yield self._relocated(requirement, convert(table, _Source, origin, TOML_HINT), origin)

    def _with_source(self, requirement: Requirement) -> Requirement:
        """Return the requirement with the source that uv's or Poetry's table gives it."""
        if (name := self.source_keys.get(canonicalize_name(requirement.name))) is None:
            return requirement
        origin, sources = self._sources(name)
        if not any(source.location or source.workspace for source in sources):
            return requirement
        if len(sources) > 1 or sources[0].marker or sources[0].workspace:
            hint = "Give it one `path`, `git` or `url` with no marker, or give -f what `uv export` writes"
            raise unreadable(Line(origin, name), "from one plain source", hint)
        return self._relocated(requirement, sources[0], origin)

    def _relocated(self, requirement: Requirement, source: _Source, origin: str) -> Requirement:
        if not source.location:
            return requirement
        placeholders.allow(source.location)
        relocated = specs.from_source(requirement, Line(origin, source.location), self.path.parent)
        return specs.made_editable(relocated, bool(source.path) and (source.editable or source.develop))

    def _add_indexes(self) -> None:
        pins = list(self._index_pins())
        options = self.uv.options({index for _, index, _ in pins}) + poetry.options(self.poetry_sources)
        options += [("--index-for", f"{name}={url}") for name, _, url in pins]
        for option, value in options:
            self.pip.add_option(option, value)

    def _index_pins(self) -> Iterator[tuple[str, str, str]]:
        """Yield (package with any marker, index name, index URL) for each package that must come from one index."""
        by_uv = {index.name: index.url for index in reversed(self.uv.indexes)}
        by_poetry = {"pypi": "default"}
        by_poetry |= {source.name.lower(): source.url or "default" for source in self.poetry_sources}
        for name in self.source_keys.values():
            origin, sources = self._sources(name)
            for source in sources:
                index = source.index or source.source
                if not index or source.extra or source.group:
                    continue
                if not (url := by_uv.get(index) if source.index else by_poetry.get(index.lower())):
                    table = "[[tool.uv.index]]" if source.index else "[[tool.poetry.source]]"
                    raise unreadable(Line(origin, index), "the name of an index", f"Give it a {table} with its `url`")
                # A marker has `=` in it, which would end the name in NAME=URL.
                yield name + (f";{quote(source.marker)}" if source.marker else ""), index, url

    def _sources(self, name: str) -> tuple[str, list[_Source]]:
        if name in self.uv_sources:
            found = self.uv_sources[name] if self.uv.uses_source(canonicalize_name(name)) else []
            return self.toml.origin(f"tool.uv.sources.{name}"), found if isinstance(found, list) else [found]
        origin, tables = self.toml.origin(f"tool.poetry.dependencies.{name}"), poetry.tables(self.poetry[name])
        sources = convert(tables, list[_Source], origin, TOML_HINT)
        return origin, [
            replace(source, marker=poetry.marker(origin, table)) if source.source else source
            for source, table in zip(sources, tables, strict=True)
        ]
