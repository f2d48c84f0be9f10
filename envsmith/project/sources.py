"""Reads a project's scripts, modules and notebooks, and tells its own modules from other people's."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import islice
from pathlib import Path

from envsmith.matrix.imports import import_table
from envsmith.model.errors import UsageError
from envsmith.model.requirement import Requirement
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.model.text import read_text
from envsmith.project.code import Code, read_code
from envsmith.project.files import MAX_SOURCES
from envsmith.project.notebook import read_notebook
from envsmith.project.spans import specifiers

MAX_BYTES = 1024 * 1024  # larger files are generated
MAX_EXAMPLES = 50


class _Role(Enum):
    MAIN = auto()
    EXAMPLE = auto()  # notebooks too
    SUPPORT = auto()  # tests, documentation and packaging
    VENDORED = auto()


_FOLDERS = {
    _Role.EXAMPLE: re.compile(r"(?i)examples?|tutorials?|notebooks?"),
    _Role.SUPPORT: re.compile(r"(?i)tests?|docs?|benchmarks?"),
    _Role.VENDORED: re.compile(r"(?i)(third|3rd)[_-]?party|_?vendor(ed)?|extern(als?)?|submodules"),
}
# A file that is the way to run the project.
_ENTRY_POINT = re.compile(r"(?i)((.*[\W_\d])?train(ing)?|main|run)[\W_\d]")
_TOOL_FILES = ("setup.py", "conftest.py", "noxfile.py")


class Source(Value, frozen=True):
    path: Path
    code: Code
    cells: Sequence[str] = ()  # of a notebook, for each line of its code
    named: Sequence[Requirement] = ()  # by a notebook's install commands and metadata
    files: Sequence[str] = ()  # that those commands install from

    def origin(self, line: int) -> str:
        return self.cells[min(line, len(self.cells)) - 1] if self.cells else f"{self.path}:{line}"


def read_source(path: Path) -> Source:
    if path.suffix.lower() == ".ipynb":
        lines, named, files = read_notebook(path)
        code = read_code("\n".join(line.text for line in lines))
        return Source(path, code, [line.origin for line in lines], named, files)
    return Source(path, read_code(read_text(path, MAX_BYTES)))


def read_sources(paths: Iterable[Path], notes: list[str]) -> Iterator[Source]:
    for path in paths:
        try:
            yield read_source(path)
        except UsageError as error:
            notes.append(f"{error.message}. It is skipped")


def main_sources(root: Path, paths: Sequence[Path], is_package: bool, notes: list[str]) -> list[Source]:
    """Read a folder's own code, and as much of the rest as that code needs or is there to serve."""
    groups: dict[_Role, list[Path]] = defaultdict(list)
    for path in paths:
        groups[_role(path.parts[len(root.parts) :])].append(path)
    sources = list(read_sources(groups[_Role.MAIN], notes))
    notebooks = [path for path in groups[_Role.EXAMPLE] if path.suffix == ".ipynb"]
    only_helps = len(notebooks) >= len(sources) or _imported(sources).isdisjoint((*FRAMEWORKS, "keras"))
    if not sources or (only_helps and not is_package):
        sources += read_sources(groups[_Role.EXAMPLE], notes)
    if not sources:
        return list(read_sources((path for path in paths if path.name != "setup.py"), notes))
    copies: dict[str, list[Path]] = defaultdict(list)
    for path in groups[_Role.VENDORED]:
        copies[path.parent.name if path.stem == "__init__" else path.stem].append(path)
    for source in sources if copies else ():  # it grows
        for module in sorted(_imported([source])):
            sources += read_sources(copies.pop(module, ()), notes)
    return sources


def example_sources(root: Path, paths: Sequence[Path]) -> list[Source]:
    """Read some of a package's example scripts and notebooks."""
    examples = (path for path in paths if _role(path.parts[len(root.parts) :]) == _Role.EXAMPLE)
    return list(read_sources(islice(examples, MAX_EXAMPLES), notes=[]))


def central_paths(sources: Sequence[Source]) -> set[Path]:
    """Return the files that others import, or whose name says that they run the project. No dead script is one."""
    imported = _imported(sources) | {"__init__"}
    paths = (source.path for source in sources)
    return {path for path in paths if path.stem in imported or _ENTRY_POINT.match(path.name)}


def _role(parts: Sequence[str]) -> _Role:
    for folder in parts[:-1]:
        if role := next((role for role, pattern in _FOLDERS.items() if pattern.fullmatch(folder)), None):
            return role
    if parts[-1] in _TOOL_FILES:
        return _Role.SUPPORT
    is_notebook = parts[-1].endswith(".ipynb")
    return _Role.EXAMPLE if is_notebook and not _ENTRY_POINT.match(parts[-1]) else _Role.MAIN


def _imported(sources: Sequence[Source]) -> set[str]:
    """Return every part of the dotted names that are imported."""
    names = [use.name for source in sources for use in source.code.uses if use.is_import]
    names += [name for source in sources for _, name in source.code.relative_imports]
    return {part for name in names for part in name.split(".")}


def with_own_modules(script: Source, notes: list[str]) -> list[Source]:
    """Return a script or a notebook, and the modules beside it that it imports, directly or not."""
    sources, seen, root = [script], {script.path}, script.path.parent
    for source in sources:  # it grows
        imports = [(root, use.name) for use in source.code.uses if use.is_import]
        imports += [(source.path.parent, name) for dots, name in source.code.relative_imports if dots == 1]
        paths = [path for folder, name in imports for path in _module_files(folder, name) if path not in seen]
        seen.update(paths)
        sources += read_sources(dict.fromkeys(paths) if len(sources) < MAX_SOURCES else (), notes)
    return sources


def _module_files(folder: Path, name: str) -> Iterator[Path]:
    for part in name.split("."):
        folder /= part[:200]
        for path in (folder / "__init__.py", folder.parent / f"{folder.name}.py"):
            if not folder.is_symlink() and not path.is_symlink() and path.is_file():
                yield path
        if folder.is_symlink() or not folder.is_dir():
            return


def is_standard(module: str) -> bool:
    """Return whether any Python has the module."""
    return module in sys.stdlib_module_names or module in specifiers("python") or module in import_table().python_2


class OwnModules:
    """Scripts change `sys.path`, so a module anywhere is the project's own, unless its name is a well-known one."""

    def __init__(self, root: Path, paths: Iterable[Path]) -> None:
        self.tops = (root.parts, (*root.parts, "src"))
        self.folders: dict[str, set[tuple[str, ...]]] = defaultdict(set)  # those that hold a module of each name
        self.packages: set[tuple[str, ...]] = set()
        for path in (path for path in paths if path.suffix == ".py"):
            parts = (*path.parts[:-1], path.stem)
            for depth in range(len(root.parts), len(parts)):
                self.folders[parts[depth]].add(parts[:depth])
            if path.stem == "__init__":
                self.packages.add(parts[:-1])
        self.folders[root.absolute().name].add(("..",))

    def has(self, module: str, importer: Path) -> bool:
        folders = self.folders.get(module)
        if not folders or not (import_table().distributions(module) or is_standard(module)):
            return bool(folders)
        beside = importer.parts[:-1]
        is_sibling = beside in folders and beside not in self.packages
        return importer.stem != module and (is_sibling or not folders.isdisjoint(self.tops))
