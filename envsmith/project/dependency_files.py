"""Chooses among a project's dependency files, and reads the packages that its README names."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from envsmith.formats.detect import read_package_file
from envsmith.formats.install_commands import files_installed_by, installed_safely, joined
from envsmith.formats.pasted import Line
from envsmith.formats.requirements_txt import loose_pin
from envsmith.formats.specs import parse_pip
from envsmith.matrix.imports import import_table
from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoPackagesError, UsageError
from envsmith.model.options import RequestOptions
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.text import read_text
from envsmith.planner.constraints import distribution_name
from envsmith.project.files import PYTHON_VERSION
from envsmith.project.mending import read_mended
from envsmith.project.sources import Source

MAX_FILES = 12

# These match a path in lower case, from the project's folder. The most trusted kind comes first.
_LOCK = r"uv\.lock|poetry\.lock|pipfile\.lock"
_PIP_LIST = r".*requ?ire?ment.*\.(txt|in)|(.*/)?(reqs?|deps|dependencies)\.txt"
_CONDA_LIST = r"(.*[/_-])?(env|environment|conda|requirement)s?([/_.-].*)?\.ya?ml"
_LISTS = (_PIP_LIST, _CONDA_LIST)
_METADATA = (r"pyproject\.toml|pipfile", r"setup\.(py|cfg)")
_KINDS = (_LOCK, *_LISTS, *_METADATA)
_IMAGE = re.compile(r"cog\.yaml|(docker/)?(dockerfile.*|.*\.dockerfile)")
_README = re.compile(r"readme(\.md|\.rst|\.txt)?|(docs?/)?install(ation)?(\.md|\.rst|\.txt)?")
_INSTALL_SCRIPT = re.compile(r"(scripts?/)?(\w+[_-])?(install|setup|env|environment|requirements)([_-]\w+)?\.sh")

# These match a word in such a path.
_OTHER_PURPOSE = re.compile(
    r"dev|develop|docs?|tests?|testing|lint|ci|build|optional|extras?|examples?|demo|lock|locked|mended|meta"
    r"|tpu|rocm|amd|xpu|ipex"
)
_SYSTEMS = {"linux": {"linux"}, "macos": {"mac", "macos", "osx"}, "windows": {"win", "windows"}}

_STATED = re.compile(
    r"(?i)\b(python|pytorch|torch|tensorflow|jax)(?:-gpu)?[ *`:|(]{0,5}(?:==?|v|r|version)? ?(\d\.\d{1,2})\b"
    r"(?![.\d *`]{0,8}(?:\+|(?:or|and) (?:later|higher|newer|above|up)))"
)
_LINK = re.compile(r"\[([^][]{1,100})]\([^()]{1,300}\)")
_LISTED = re.compile(r"\s*[-*+] +[*`]*([A-Za-z][\w.-]*)[ *`:(]{0,5}(?:==?|v)? ?(?<![\w.-])(\d+\.\d+(?:\.\d+)*)[ *`)]*")
_LISTS_NEEDS = re.compile(r"(?i)\s*[-*+|] .{0,60}$|.*\b(python ?\d|tested|require|developed)")


class _Fit(IntEnum):
    """Which machine a file's name says that it is for."""

    THIS = 0
    ANY = 1
    OTHER = 2


class _Found(NamedTuple):
    path: Path
    kind: str
    fit: _Fit
    is_nested: bool
    is_named: bool  # by an install command
    share: float  # of the project's code that it is for


class DependencyFiles:
    """`chosen` says what to install. `trusted` and `readme` only give versions for what it leaves out."""

    def __init__(
        self,
        matrix: Matrix,
        root: Path,
        paths: Sequence[Path],
        sources: Sequence[Source],
        options: RequestOptions,
        system: str,
        gpu: bool,
    ) -> None:
        self.notes: list[str] = []
        self.unreadable: list[str] = []
        names = {path: "/".join(path.parts[len(root.parts) :]).lower() for path in paths}
        guides = [path for path in paths if _README.fullmatch(names[path])]
        guides += [path for path in paths if _INSTALL_SCRIPT.fullmatch(names[path]) and _is_for_use(names[path])]
        lines = [line for path in guides[:MAX_FILES] for line in _lines(path)]
        named = [file for line in lines for file in files_installed_by(line)]
        named += [file for source in sources for file in source.files]
        usable = list(_usable(names, {file.lower().removeprefix("./") for file in named}, sources, system, gpu))
        usable.sort(key=_order)
        files = {found: file for found in usable[:MAX_FILES] if (file := self._read(found.path, options))}
        best = min(files, key=lambda found: _drawbacks(matrix, found, files[found], options), default=None)
        self.chosen = files[best] if best else None
        self.passed_over = [found.path for found in usable if found != best and found.kind in _LISTS]
        others = [file for found, file in files.items() if found != best and found.kind in _METADATA]
        images = [path for path in paths if _IMAGE.fullmatch(names[path])]
        for path in sorted(images, key=lambda path: _fit(names[path], system, gpu))[:MAX_FILES]:
            with suppress(UsageError):  # most list nothing themselves
                others.append(read_package_file(path))
        # Their indexes are not used, and a private package's name may be a stranger's on the main one.
        self.trusted = [
            line
            for file in others
            for line in file.entries
            if not file.index_options or line.name == "python" or import_table().knows(line.name)
        ]
        self.readme = [*_pinned_python(root / PYTHON_VERSION, names), *_named_in_guides(lines)]

    def _read(self, path: Path, options: RequestOptions) -> PackageFile | None:
        try:
            return read_mended(path, options, forgiving=True)
        except NoPackagesError:
            return None
        except UsageError as error:
            if path.name != "setup.cfg":  # it often holds only other tools' settings
                self.notes.append(f"{error.message}. So {path} is not used")
                self.unreadable.append(error.message)
            return None


def installed_by_notebook(notebook: Source, options: RequestOptions, notes: list[str]) -> PackageFile | None:
    """Return the first file that its `pip install -r` cells name, if that is at hand."""
    for name in notebook.files:
        try:
            if os.path.isfile(path := notebook.path.parent / name):
                return read_mended(path, options, forgiving=True)
            notes.append(f"{notebook.path} installs from {name}, which is not there. So it is not used")
        except UsageError as error:
            notes.append(f"{error.message}. So {name} is not used")
    return None


def _usable(
    names: Mapping[Path, str], named: Collection[str], sources: Sequence[Source], system: str, gpu: bool
) -> Iterator[_Found]:
    code = Counter(source.path.parts[:depth] for source in sources for depth in range(len(source.path.parts)))
    for path, name in names.items():
        depth = name.count("/")
        kind = next((pattern for pattern in _KINDS if re.fullmatch(pattern, name)), None)
        if not kind and name.endswith((".yml", ".yaml")) and (name in named or (not depth and _lists_for_conda(path))):
            kind = _CONDA_LIST
        elif not kind and name in named:
            kind = _PIP_LIST
        if not kind or (kind in _LISTS and not _is_for_use(name)):
            continue
        # A folder with no code, such as requirements/, is for the whole project.
        share = code[path.parts[:-1]] / len(sources) if code[path.parts[:-1]] else float(depth < 2)
        if depth < 2 or share > 0.5 or name in named:
            yield _Found(path, kind, _fit(name, system, gpu), depth > 0, name in named, share)


def _lists_for_conda(path: Path) -> bool:
    """An environment file often has its project's name."""
    with suppress(UsageError):
        return bool(re.search(r"(?ms)^dependencies:.*?\bpython\b", read_text(path)))
    return False


def _is_for_use(name: str) -> bool:
    return not any(map(_OTHER_PURPOSE.fullmatch, re.findall("[a-z]+", name)))


def _order(found: _Found) -> tuple[float, ...]:
    place = found.is_nested, found.is_nested and not found.is_named, -found.share
    return found.fit == _Fit.OTHER, *place, _KINDS.index(found.kind), found.fit, len(str(found.path))


def _fit(name: str, system: str, gpu: bool) -> _Fit:
    words = set(re.findall("[a-z]+", name))
    for_gpu, for_cpu = not words.isdisjoint(("gpu", "cuda", "cu")), "cpu" in words
    systems = {other for other, spellings in _SYSTEMS.items() if words & spellings}
    has_cuda = gpu and system != "macos"  # "gpu" in a name means NVIDIA's
    if (for_cpu if has_cuda else for_gpu) or (systems and system not in systems):
        return _Fit.OTHER
    return _Fit.THIS if for_gpu or for_cpu or systems else _Fit.ANY


def _drawbacks(matrix: Matrix, found: _Found, file: PackageFile, options: RequestOptions) -> tuple[bool, ...]:
    """Return what speaks against a file, the worst first."""
    listed = {distribution_name(matrix, line) for line in file.entries} - {"python"}
    lacks_extras = bool(options.project_extras or options.project_groups) and not (file.extras or file.groups)
    lacks_framework = all(listed.isdisjoint(view.framework.distributions) for view in matrix.all_views())
    return lacks_extras, not listed, found.is_nested, found.fit == _Fit.OTHER, found.kind != _LOCK, lacks_framework


def _lines(path: Path) -> list[Line]:
    try:
        texts = read_text(path).splitlines()
    except UsageError:
        return []
    lines = joined(Line(f"{path}:{number}", text) for number, text in enumerate(texts, 1))
    return [line for line in lines if path.suffix != ".sh" or not line.text.lstrip().startswith("#")]


def _pinned_python(path: Path, listed: Collection[Path]) -> Iterator[Requirement]:
    for line in _lines(path)[:1] if path in listed else ():
        if series := re.match(r"3\.\d{1,2}\b", line.text):
            yield _stated(line, "python", series[0])


def _named_in_guides(lines: Sequence[Line]) -> Iterator[Requirement]:
    """Yield what their commands install, and then the versions that their text states, such as "PyTorch 1.7"."""
    yield from (requirement for line in lines for requirement in installed_safely(line, []))
    for line in lines:
        text = _LINK.sub(r"\1", line.text)
        stated = _STATED.findall(text) if _LISTS_NEEDS.match(text) else ()
        yield from (_stated(line, name, series) for name, series in stated)
        if not stated and (listed := _LISTED.fullmatch(text[:200])):
            with suppress(UsageError):
                pin = parse_pip(line.part(loose_pin(listed[1], listed[2])), Path())
                if import_table().knows(pin.name):
                    yield pin


def _stated(line: Line, name: str, series: str) -> Requirement:
    stated = parse_pip(line.part(f"{name.lower().replace('pytorch', 'torch')}=={series}.*"), Path())
    return replace(stated, text=f"{name} {series}", spec="")
