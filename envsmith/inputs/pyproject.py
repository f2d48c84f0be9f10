"""What a project's pyproject.toml needs to run. The project itself, its extras and its groups are left out."""

from collections.abc import Iterator
from typing import Any

import msgspec
from packaging.utils import canonicalize_name

from envsmith.errors import UsageError
from envsmith.inputs import poetry
from envsmith.inputs.bounded_toml import Toml
from envsmith.inputs.locations import repository_url
from envsmith.inputs.model import Entry, PackageFile
from envsmith.inputs.pasted import Pasted
from envsmith.inputs.requirements import Requirements
from envsmith.inputs.source import Line, bounded, unreadable
from envsmith.inputs.specs import from_source, made_editable, pip_entry, python_entry
from envsmith.schema import convert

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
    index: str | None = None
    workspace: bool = False
    marker: str | None = None

    @property
    def location(self) -> str | None:
        if self.git:
            return repository_url("git", self.git, self.rev or self.tag or self.branch, self.subdirectory)
        return (
            f"{self.url}#subdirectory={self.subdirectory}" if self.url and self.subdirectory else self.url or self.path
        )


class _Index(msgspec.Struct):
    name: str | None = None
    url: str | None = None
    default: bool = False
    explicit: bool = False
    format: str = "simple"


class _Uv(msgspec.Struct, rename="kebab"):
    sources: dict[str, _Source | list[_Source]] = {}
    index: list[_Index] = []
    constraint_dependencies: list[str] = []


class _Poetry(msgspec.Struct):
    name: str | None = None
    dependencies: dict[str, Any] = {}
    source: list[_Index] = []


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
        self.named_indexes: set[str | None] = set()

    def read(self) -> PackageFile:
        entries = bounded(self._entries())
        constraints = bounded(self._array("tool.uv.constraint-dependencies", self.tool.uv.constraint_dependencies))
        self.pip.add(self._indexes())
        return PackageFile(
            str(self.path),
            "pyproject",
            entries,
            requires_python=next((entry.specifier for entry in entries if entry.name == "python"), None),
            name=self.project.name or self.tool.poetry.name,
            constraints=(*constraints, *self.pip.constraints),
            pip_options=tuple(self.pip.options),
            index_options=tuple(self.pip.index_options),
        )

    def _entries(self) -> Iterator[Entry]:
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

    def _array(self, key: str, texts: list[str]) -> Iterator[Entry]:
        root = self.path.absolute().parent.as_uri()
        origins = self.toml.origins(key)
        for text in texts:
            origin = next(origins, str(self.path))
            text = text.replace("{root:uri}", root, 1).replace("file:///${PROJECT_ROOT}", root, 1)  # Hatch, PDM
            yield pip_entry(Line(origin, text), self.path.parent)

    def _dynamic(self) -> list[Entry]:
        if not (files := self.tool.setuptools.dynamic.dependencies):
            where = self.toml.origin("project.dynamic")
            raise UsageError(f"{where}: its dependencies are dynamic, so only a build can tell them", _EXPORT)
        origin = self.toml.origin("tool.setuptools.dynamic.dependencies")
        names = [files.file] if isinstance(files.file, str) else files.file
        self.pip.add(Line(origin, f'-r "{name}"') for name in names)
        return self.pip.entries

    def _from_poetry(self) -> Iterator[Entry]:
        for name, value in self.poetry.items():
            origin = self.toml.origin(f"tool.poetry.dependencies.{name}")
            for table in poetry.tables(value):
                if text := poetry.requirement(Line(origin, name), table):
                    entry = pip_entry(Line(origin, text), self.path.parent)
                    yield self._moved(entry, convert(table, _Source, origin, _HINT), origin)

    def _sourced(self, entry: Entry) -> Entry:
        """The entry, from where uv's or Poetry's table says that it comes."""
        if (name := self.source_keys.get(canonicalize_name(entry.name))) is None:
            return entry
        if name in self.tool.uv.sources:
            origin, found = self.toml.origin(f"tool.uv.sources.{name}"), self.tool.uv.sources[name]
        else:
            origin = self.toml.origin(f"tool.poetry.dependencies.{name}")
            found = convert(poetry.tables(self.poetry[name]), list[_Source], origin, _HINT)
        sources = found if isinstance(found, list) else [found]
        self.named_indexes.update(source.index for source in sources)
        if not any(source.location or source.workspace for source in sources):
            return entry
        if sources[1:] or sources[0].marker or sources[0].workspace:
            hint = "Give it one `path`, `git` or `url` with no marker, or give -f what `uv export` writes"
            raise unreadable(Line(origin, name), "from one plain source", hint)
        return self._moved(entry, sources[0], origin)

    def _moved(self, entry: Entry, source: _Source, origin: str) -> Entry:
        if not source.location:
            return entry
        moved = from_source(entry, Line(origin, source.location), self.path.parent)
        return made_editable(moved, bool(source.path) and (source.editable or source.develop))

    def _indexes(self) -> Iterator[Line]:
        for key, indexes in (("tool.uv.index", self.tool.uv.index), ("tool.poetry.source", self.tool.poetry.source)):
            for index in indexes:
                if index.url and (not index.explicit or index.name in self.named_indexes):
                    option = "-f" if index.format == "flat" else "-i" if index.default else "--extra-index-url"
                    yield Line(self.toml.origin(key), f'{option} "{index.url}"')
