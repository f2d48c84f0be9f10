"""What a project's pyproject.toml needs to run. The project itself, its extras and its groups are left out."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.formats import poetry
from envsmith.formats.bounded_toml import Toml
from envsmith.formats.lines import Line, bounded, unreadable
from envsmith.formats.locations import repository_url
from envsmith.formats.pasted import Pasted
from envsmith.formats.requirements_txt import Requirements
from envsmith.formats.specs import from_source, made_editable, pip_entry, python_entry
from envsmith.formats.uv_settings import UvSettings
from envsmith.model.errors import UsageError
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.schema import convert
from envsmith.network import placeholders

_HINT = "Correct the TOML"
_EXPORT = "Give -f the file that lists them, such as a requirements.txt"


class _Project(msgspec.Struct, rename="kebab"):
    name: str | None = None
    requires_python: str | None = None
    dependencies: list[str] = []
    dynamic: list[str] = []


class _Source(msgspec.Struct):
    """uv and Poetry spell these alike."""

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
            return repository_url("git", self.git, self.rev or self.tag or self.branch, self.subdirectory)
        return (
            f"{self.url}#subdirectory={self.subdirectory}" if self.url and self.subdirectory else self.url or self.path
        )


class _Uv(msgspec.Struct):
    sources: dict[str, _Source | list[_Source]] = {}


class _Poetry(msgspec.Struct):
    name: str | None = None
    dependencies: dict[str, Any] = {}
    source: list[poetry.Source] = []


class _Files(msgspec.Struct):
    file: str | list[str] = []


class _Dynamic(msgspec.Struct):
    dependencies: _Files | None = None


class _Setuptools(msgspec.Struct):
    dynamic: _Dynamic = msgspec.field(default_factory=_Dynamic)


class _Tools(msgspec.Struct):
    uv: _Uv = msgspec.field(default_factory=_Uv)
    poetry: _Poetry = msgspec.field(default_factory=_Poetry)
    setuptools: _Setuptools = msgspec.field(default_factory=_Setuptools)


class _File(msgspec.Struct):
    project: _Project = msgspec.field(default_factory=_Project)
    tool: _Tools = msgspec.field(default_factory=_Tools)


def read_pyproject(pasted: Pasted) -> PackageFile:
    return _Reader(Toml(pasted, _HINT)).read()


class _Reader:
    def __init__(self, toml: Toml) -> None:
        file = convert(toml.data, _File, str(toml.pasted.path), _HINT)
        self.toml, self.path, self.project, self.tool = toml, toml.pasted.path, file.project, file.tool
        self.pip = Requirements(self.path)
        self.poetry = {name: each for name, each in self.tool.poetry.dependencies.items() if name.lower() != "python"}
        self.source_keys = {canonicalize_name(name): name for name in (*self.poetry, *self.tool.uv.sources)}
        self.uv = UvSettings(self.path, toml.data.get("tool", {}).get("uv"))

    def read(self) -> PackageFile:
        entries = bounded(self._entries())
        constraints = bounded(self._array("tool.uv.constraint-dependencies", self.uv.table.constraint_dependencies))
        overrides = bounded(self._array("tool.uv.override-dependencies", self.uv.table.override_dependencies))
        self._add_indexes()
        return PackageFile(
            str(self.path),
            "pyproject",
            entries,
            requires_python=next((entry.specifier for entry in entries if entry.name == "python"), None),
            name=self.project.name or self.tool.poetry.name,
            constraints=(*constraints, *self.pip.constraints),
            overrides=tuple(map(self._sourced, overrides)),
            notes=self.uv.notes(),
            pip_options=tuple(self.pip.options),
            index_options=tuple(self.pip.index_options),
        )

    def _entries(self) -> Iterator[Requirement]:
        if python := self.project.requires_python:
            yield python_entry(Line(self.toml.origin("project.requires-python"), python))
        elif python := self.tool.poetry.dependencies.get("python"):
            line = Line(self.toml.origin("tool.poetry.dependencies.python"), str(python))
            yield python_entry(line._replace(text=poetry.pep_440(line)))
        if self.project.dependencies:
            yield from map(self._sourced, self._array("project.dependencies", self.project.dependencies))
        elif self.poetry:
            yield from self._from_poetry()
        elif "dependencies" in self.project.dynamic:
            yield from map(self._sourced, self._dynamic())
        elif "project" not in self.toml.data and not self.tool.poetry.dependencies:
            raise UsageError(f"{self.path} has no [project] table, so it lists no packages", _EXPORT)

    def _array(self, key: str, texts: list[str]) -> Iterator[Requirement]:
        root = self.path.absolute().parent.as_uri()
        origins = self.toml.origins(key)
        for text in texts:
            origin = next(origins, str(self.path))
            text = text.replace("{root:uri}", root, 1).replace("file:///${PROJECT_ROOT}", root, 1)  # Hatch, PDM
            placeholders.allow(text)
            yield pip_entry(Line(origin, text), self.path.parent)

    def _dynamic(self) -> list[Requirement]:
        if not (files := self.tool.setuptools.dynamic.dependencies):
            where = self.toml.origin("project.dynamic")
            raise UsageError(f"{where}: its dependencies are dynamic, so only a build can tell them", _EXPORT)
        origin = self.toml.origin("tool.setuptools.dynamic.dependencies")
        names = [files.file] if isinstance(files.file, str) else files.file
        self.pip.add(Line(origin, f'-r "{name}"') for name in names)
        return self.pip.entries

    def _from_poetry(self) -> Iterator[Requirement]:
        for name, value in self.poetry.items():
            origin = self.toml.origin(f"tool.poetry.dependencies.{name}")
            for table in poetry.tables(value):
                if text := poetry.requirement(Line(origin, name), table):
                    entry = pip_entry(Line(origin, text), self.path.parent)
                    yield self._moved(entry, convert(table, _Source, origin, _HINT), origin)

    def _sourced(self, entry: Requirement) -> Requirement:
        """The entry, from where uv's or Poetry's table says that it comes."""
        if (name := self.source_keys.get(canonicalize_name(entry.name))) is None:
            return entry
        origin, sources = self._sources(name)
        if not any(source.location or source.workspace for source in sources):
            return entry
        if sources[1:] or sources[0].marker or sources[0].workspace:
            hint = "Give it one `path`, `git` or `url` with no marker, or give -f what `uv export` writes"
            raise unreadable(Line(origin, name), "from one plain source", hint)
        return self._moved(entry, sources[0], origin)

    def _moved(self, entry: Requirement, source: _Source, origin: str) -> Requirement:
        if not source.location:
            return entry
        placeholders.allow(source.location)
        moved = from_source(entry, Line(origin, source.location), self.path.parent)
        return made_editable(moved, bool(source.path) and (source.editable or source.develop))

    def _add_indexes(self) -> None:
        ties = list(self._ties())
        options = self.uv.options({index for _, index, _ in ties}) + poetry.options(self.tool.poetry.source)
        options += [("--index-for", f"{name}={url}") for name, _, url in ties]
        for option, value in options:
            self.pip.add_option(option, value)

    def _ties(self) -> Iterator[tuple[str, str, str]]:
        """Each package that a source ties to an index, with any marker, and the index's name and address."""
        by_uv = {index.name: index.url for index in reversed(self.uv.indexes)}
        by_poetry = {"pypi": "default"} | {each.name.lower(): each.url or "default" for each in self.tool.poetry.source}
        for name in self.source_keys.values():
            origin, sources = self._sources(name)
            for source in sources:
                index = source.index or source.source
                if not index or source.extra or source.group:
                    continue
                if not (url := by_uv.get(index) if source.index else by_poetry.get(index.lower())):
                    table = "[[tool.uv.index]]" if source.index else "[[tool.poetry.source]]"
                    raise unreadable(Line(origin, index), "the name of an index", f"Give it a {table} with its `url`")
                # A marker has `=` in it, which ends a tie's name.
                yield name + (f";{quote(source.marker)}" if source.marker else ""), index, url

    def _sources(self, name: str) -> tuple[str, list[_Source]]:
        if name in self.tool.uv.sources:
            found = self.tool.uv.sources[name] if self.uv.uses_source(canonicalize_name(name)) else []
            return self.toml.origin(f"tool.uv.sources.{name}"), found if isinstance(found, list) else [found]
        origin, tables = self.toml.origin(f"tool.poetry.dependencies.{name}"), poetry.tables(self.poetry[name])
        sources = convert(tables, list[_Source], origin, _HINT)
        return origin, [
            replace(source, marker=poetry.marker(origin, table)) if source.source else source
            for source, table in zip(sources, tables, strict=True)
        ]
