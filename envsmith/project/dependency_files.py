"""Chooses among a project's dependency files, and reads the packages that its README names."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from envsmith.formats.detect import read_package_file
from envsmith.formats.install_commands import installed_safely, joined
from envsmith.formats.pasted import Line
from envsmith.formats.specs import parse_pip
from envsmith.matrix.imports import import_table
from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoPackagesError, UsageError
from envsmith.model.options import RequestOptions
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.text import read_text
from envsmith.planner.constraints import distribution_name
from envsmith.project.mending import read_mended

MAX_FILES = 12

# These match a path in lower case, from the project's folder. The most trusted kind comes first.
_LOCK = r"uv\.lock|poetry\.lock|pipfile\.lock"
_LISTS = (r".*requirements.*\.(txt|in)|(.*/)?reqs\.txt", r"(.*[/_-])?(env|environment|conda)s?([/_.-].*)?\.ya?ml")
_METADATA = (r"pyproject\.toml|pipfile", r"setup\.(py|cfg)")
_KINDS = (_LOCK, *_LISTS, *_METADATA)
_IMAGE = re.compile(r"cog\.yaml|(docker/)?(dockerfile.*|.*\.dockerfile)")
_README = re.compile(r"(readme|install)(\.md|\.rst|\.txt)?")

# These match a word in such a path.
_OTHER_PURPOSE = re.compile(
    r"dev|develop|docs?|tests?|testing|lint|ci|build|optional|extras?|examples?|demo|lock|locked|mended|meta"
    r"|tpu|rocm|amd|xpu|ipex"
)
_SYSTEMS = {"linux": {"linux"}, "macos": {"mac", "macos", "osx"}, "windows": {"win", "windows"}}

_STATED = re.compile(
    r"(?i)\b(python|pytorch|torch|tensorflow|jax)(?:-gpu)?[ *`]{0,3}(?:==?|v|version)? ?(\d\.\d{1,2})\b"
    r"(?![.\d *`]{0,8}(?:\+|(?:or|and) (?:later|higher|newer|above|up)))"
)
_LISTS_NEEDS = re.compile(r"(?i)\s*[-*+] .{0,60}$|.*\b(python ?\d|tested|require|developed)")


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


class DependencyFiles:
    """`chosen` says what to install. `trusted` and `readme` only give versions for what it leaves out."""

    def __init__(
        self, matrix: Matrix, root: Path, paths: Sequence[Path], options: RequestOptions, system: str, gpu: bool
    ) -> None:
        self.notes: list[str] = []
        self.unreadable: list[str] = []
        names = {path: path.relative_to(root).as_posix().lower() for path in paths}
        usable = [
            _Found(path, kind, _fit(name, system, gpu), "/" in name)
            for path, name in sorted(names.items(), key=lambda item: len(item[1]))
            if (kind := _kind(name))
        ]
        usable.sort(key=lambda found: (found.fit == _Fit.OTHER, found.is_nested, _KINDS.index(found.kind), found.fit))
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
        self.readme = [line for path in paths if _README.fullmatch(names[path]) for line in _named_in_readme(path)]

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


def _kind(name: str) -> str | None:
    kind = next((pattern for pattern in _KINDS if re.fullmatch(pattern, name)), None)
    return None if kind in _LISTS and any(map(_OTHER_PURPOSE.fullmatch, re.findall("[a-z]+", name))) else kind


def _fit(name: str, system: str, gpu: bool) -> _Fit:
    words = set(re.findall("[a-z]+", name))
    for_gpu, for_cpu = not words.isdisjoint(("gpu", "cuda", "cu")), "cpu" in words
    systems = {other for other, spellings in _SYSTEMS.items() if words & spellings}
    if (for_cpu if gpu else for_gpu) or (systems and system not in systems):
        return _Fit.OTHER
    return _Fit.THIS if for_gpu or for_cpu or systems else _Fit.ANY


def _drawbacks(matrix: Matrix, found: _Found, file: PackageFile, options: RequestOptions) -> tuple[bool, ...]:
    """Return what speaks against a file, the worst first."""
    listed = {distribution_name(matrix, line) for line in file.entries} - {"python"}
    lacks_extras = bool(options.project_extras or options.project_groups) and not (file.extras or file.groups)
    lacks_framework = all(listed.isdisjoint(view.framework.distributions) for view in matrix.all_views())
    return lacks_extras, not listed, found.is_nested, found.fit == _Fit.OTHER, found.kind != _LOCK, lacks_framework


def _named_in_readme(path: Path) -> Iterator[Requirement]:
    """Yield what its commands install, and then the versions that its text states, such as "PyTorch 1.7"."""
    try:
        texts = read_text(path).splitlines()
    except UsageError:
        return
    lines = list(joined(Line(f"{path}:{number}", text) for number, text in enumerate(texts, 1)))
    yield from (requirement for line in lines for requirement in installed_safely(line, []))
    for line in lines:
        for name, series in _STATED.findall(line.text) if _LISTS_NEEDS.match(line.text) else ():
            stated = parse_pip(line.part(f"{name.lower().replace('pytorch', 'torch')}=={series}.*"), Path())
            yield replace(stated, text=f"{name} {series}", spec="")
