"""Reads a folder, a script, a notebook or a saved model into a `Project`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from envsmith.formats.pasted import Line
from envsmith.formats.script import inline_metadata
from envsmith.formats.specs import parse_pip
from envsmith.matrix.imports import import_table
from envsmith.matrix.load import Matrix
from envsmith.model.clue import Clue
from envsmith.model.errors import UsageError
from envsmith.model.options import MODEL_SUFFIXES, RequestOptions
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.schema import Value
from envsmith.model.text import read_text
from envsmith.project.code import Need
from envsmith.project.dependency_files import DependencyFiles
from envsmith.project.files import list_files
from envsmith.project.history import last_change
from envsmith.project.mending import check_selections, with_mended_names
from envsmith.project.saved_models import read_model
from envsmith.project.sources import OwnModules, Source, main_paths, read_source, read_sources, with_own_modules


class Name(Value, frozen=True):
    """One file's use of a dotted name from outside the project."""

    name: str
    path: Path
    origin: str
    need: Need
    is_import: bool

    @property
    def module(self) -> str:
        return self.name.partition(".")[0]


class Project(Value, frozen=True):
    path: Path
    declared: PackageFile | None  # the file that says what to install
    trusted: Sequence[Requirement]  # in its other files, such as a Dockerfile
    mentioned: Sequence[Requirement]  # in a README or a notebook. One with no `spec` only states a version
    sources: Sequence[Source]
    names: Sequence[Name]
    day: date | None
    clues: Sequence[Clue]
    notes: Sequence[str]

    @property
    def is_python_2(self) -> bool:
        return any(source.code.is_python_2 for source in self.sources)

    @property
    def is_package(self) -> bool:
        """Whether it is a folder that pip can install. A pyproject.toml often holds only settings and dependencies."""
        with suppress(UsageError):
            return (self.path / "setup.py").is_file() or "[build-system]" in read_text(self.path / "pyproject.toml")
        return False


def read_project(matrix: Matrix, path: Path, options: RequestOptions, system: str, gpu: bool) -> Project:
    """Nothing is run. `system` and `gpu` choose among dependency files."""
    if os.path.isfile(path / "saved_model.pb"):
        return _from_model(path / "saved_model.pb", options)
    if path.suffix.lower() in MODEL_SUFFIXES and not path.is_dir():
        return _from_model(path, options)
    trusted, mentioned, clues, notes = list[Requirement](), list[Requirement](), list[Clue](), list[str]()
    if path.is_dir():
        listing = list_files(path)
        setup = [source for source in listing.sources if source == path / "setup.py"]
        files = DependencyFiles(matrix, path, [*listing.others, *setup], options, system, gpu)
        declared, notes = files.chosen, [*listing.notes, *files.notes]
        trusted = files.trusted
        sources = list(read_sources(main_paths(path, listing.sources), notes))
        own = OwnModules(path, listing.sources)
        mentioned = [line for line in files.readme if not own.has(line.name.replace("-", "_"), path / "README")]
        if not (sources or declared or trusted):
            why = f": {notes[0]}" if notes else ""
            hint = "Give -f the folder that holds the code, or a script, a notebook or a dependency file"
            raise UsageError(f"{path} has no Python code and no dependency file that can be read{why}", hint)
        if declared:
            others = ", ".join(map(str, files.passed_over[:5]))
            clues.append(Clue("Packages", declared.path + (others and f", and not {others}")))
    else:
        sources = with_own_modules(read_source(path), notes)
        own = OwnModules(path.parent, [source.path for source in sources])
        inline = inline_metadata(path) if path.suffix.lower() == ".py" else None
        declared = inline and with_mended_names(inline)
    check_selections(declared or PackageFile(str(path), "project", ()), options)
    mentioned += [line for source in sources for line in source.named]
    notes += _syntax_notes(sources)
    return Project(
        path, declared, trusted, mentioned, sources, list(_names(sources, own)), last_change(path), clues, notes
    )


def _from_model(path: Path, options: RequestOptions) -> Project:
    model = read_model(path)
    needs = tuple(parse_pip(Line(str(path), text), Path()) for text in model.needs)
    file = check_selections(PackageFile(str(path), "project", needs), options)
    preferred = [parse_pip(Line(str(path), model.prefers), Path())] if model.prefers else []
    names = [Name(name, path, str(path), Need.ALWAYS, is_import=True) for name in model.classes]
    clue = Clue(", ".join(model.needs), f"{model.writer} wrote {path}")
    notes = [f"{path} has a Lambda layer, which loads only with the Python that saved it. Give that with --python"]
    return Project(path, file, preferred, [], [], names, None, [clue], notes if model.has_code else [])


def _names(sources: Sequence[Source], own: OwnModules) -> Iterator[Name]:
    patched = {name for source in sources for name in source.code.patched}
    hosted = tuple(f"{name}." for name in import_table().hosted)
    for source in sources:
        modules = {use.name.partition(".")[0] for use in source.code.uses}
        foreign = {module for module in modules if not own.has(module, source.path)}
        for use in source.code.uses:
            if use.name.partition(".")[0] in foreign and not f"{use.name}.".startswith(hosted):
                is_patched = use.name in patched or use.name.rpartition(".")[0] in patched
                need = Need.GUARDED if is_patched else use.need
                yield Name(use.name, source.path, source.origin(use.line), need, use.is_import)


def _syntax_notes(sources: Sequence[Source]) -> Iterator[str]:
    broken = [source for source in sources if source.code.error_line]
    for is_python_2 in (True, False):
        if group := [source for source in broken if source.code.is_python_2 == is_python_2]:
            where = group[0].origin(group[0].code.error_line or 1)
            where += f" (and {len(group) - 1} more)" if len(group) > 1 else ""
            if is_python_2:
                yield f"{where}: this is Python 2, which envsmith cannot install. Convert it, for example with 2to3"
            else:
                yield f"{where}: this does not parse, so the file is read line by line"
