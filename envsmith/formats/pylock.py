"""Lists what a pylock.toml installs by default: no extras, and its default groups."""

import re
from collections.abc import Iterator
from pathlib import Path

from packaging.markers import Marker
from packaging.pylock import Package, PackageSdist, PackageWheel, Pylock, PylockValidationError
from packaging.utils import canonicalize_name

from envsmith.formats.bounded_toml import Toml
from envsmith.formats.lines import MAX_ENTRIES, Line, bounded, too_many, unreadable
from envsmith.formats.locations import locate, repository_url
from envsmith.formats.pasted import Pasted
from envsmith.formats.selectors import subdir_marker
from envsmith.formats.specs import (
    check_marker,
    installed_by_pip,
    locked_by_pip,
    made_editable,
    python_entry,
    with_hashes,
    with_marker,
)
from envsmith.model.errors import UsageError
from envsmith.model.platforms import Platform, markers
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.util.credentials import redact

MAX_MARKER = 50_000

_HINT = "Write the lock again with the program that made it"
_WHEEL_TAGS: dict[Platform, str] = {
    "linux-64": r"linux.*x86_64",
    "linux-aarch64": r"linux.*aarch64",
    "win-64": r"win_amd64",
    "osx-arm64": r"macosx.*arm64",
    "osx-64": r"macosx.*x86_64",
}
_MEMBERSHIP = re.compile(r'"([^"]*)" (not )?in (extras|dependency_groups)')
_PYTHON = re.compile(r'python_(?:full_)?version \S+ "[^"]*"')
_ONE_PYTHON = re.compile(r'python_(?:full_)?version == "(\d+\.\d+)[\d.*]*"')
_TRUE, _FALSE = 'os_name != ""', 'os_name == ""'  # markers have no constants


def read_pylock(pasted: Pasted) -> PackageFile:
    starts = [number for number, text in enumerate(pasted.texts, 1) if text.strip().startswith("[[packages]]")]
    if len(starts) > MAX_ENTRIES:
        raise too_many(pasted.line(starts[MAX_ENTRIES], "").origin)

    def origin(index: int) -> str:
        return pasted.line(starts[index] if index < len(starts) else 1, "").origin

    toml = Toml(pasted, _HINT)
    _bound(toml)
    try:
        lock = Pylock.from_dict(toml.data)
    except PylockValidationError as error:
        package = re.match(r"packages\[(\d+)\]", error.context or "")
        where = origin(int(package[1]) if package else len(starts))
        raise UsageError(f"{where}: {redact(str(error).splitlines()[0])[:200]}", _HINT) from error
    declared = _environments(lock, toml.origin("environments"))
    built = _built_for(lock)
    platforms = [each for each in declared if each in built] or list(declared) or built
    groups: set[str] = {canonicalize_name(group) for group in lock.default_groups or ()}
    packages = (_entry(each, origin(index), pasted.path.parent, groups) for index, each in enumerate(lock.packages))
    return PackageFile(
        str(pasted.path),
        "pylock",
        (*bounded(filter(None, packages)), *_pythons(lock, toml, declared)),
        snapshot=True,
        platforms=tuple(platforms),
        requires_python=str(lock.requires_python) if lock.requires_python else None,
    )


def _bound(toml: Toml) -> None:
    """Before packaging parses them, which takes seconds for each megabyte."""
    packages = toml.data.get("packages")
    for table in [toml.data, *(packages if isinstance(packages, list) else ())]:
        for key in ("environments", "marker", "requires-python") if isinstance(table, dict) else ():
            if len(str(table.get(key))) > MAX_MARKER:
                raise UsageError(f"{toml.pasted.path}: `{key}` has more than {MAX_MARKER:,} characters", _HINT)


def _built_for(lock: Pylock) -> list[Platform]:
    tags = {wheel.filename.rpartition("-")[2][:200] for package in lock.packages for wheel in package.wheels or ()}
    return [platform for platform, pattern in _WHEEL_TAGS.items() if any(re.search(pattern, tag) for tag in tags)]


def _environments(lock: Pylock, origin: str) -> dict[Platform, set[str]]:
    """The platforms that it declares, each with its Pythons. An empty one stands for a range."""
    found: dict[Platform, set[str]] = {}
    for marker in dict.fromkeys(map(str, lock.environments or ())):
        _check(Line(origin, marker))
        on_any_python = Marker(_PYTHON.sub(_TRUE, marker))
        pythons = _ONE_PYTHON.findall(marker) if " or " not in marker else []
        for platform in _WHEEL_TAGS:
            if on_any_python.evaluate(markers(platform, "3")):
                found.setdefault(platform, set()).update(pythons or [""])
    return found


def _pythons(lock: Pylock, toml: Toml, declared: dict[Platform, set[str]]) -> Iterator[Requirement]:
    """Its packages' markers hold only for its own Python, so the readers of the entries must know that."""
    if declared and all(len(pythons) == 1 and all(pythons) for pythons in declared.values()):
        for platform, (python,) in declared.items():
            entry = python_entry(Line(toml.origin("environments"), f"=={python}.*"))
            yield with_marker(entry, subdir_marker(platform) if len(declared) > 1 else None)
    elif lock.requires_python:
        yield python_entry(Line(toml.origin("requires-python"), str(lock.requires_python)))


def _entry(package: Package, origin: str, folder: Path, groups: set[str]) -> Requirement | None:
    def settle(test: re.Match[str]) -> str:
        is_in = test[3] == "dependency_groups" and canonicalize_name(test[1]) in groups
        return _TRUE if is_in != bool(test[2]) else _FALSE

    written = str(package.marker or "")
    marker = _MEMBERSHIP.sub(settle, written)
    _check(Line(origin, marker))
    if marker != written and not re.search(r"[\"']", _MEMBERSHIP.sub("", written)):  # nothing else is tested
        if not Marker(marker).evaluate():
            return None
        marker = ""
    files = [*(package.wheels or ()), *filter(None, [package.sdist, package.archive])]
    entry = with_hashes(
        _package(package, origin, folder), [(file.url or file.path or "", file.hashes) for file in files]
    )
    return with_marker(entry, marker)


def _package(package: Package, origin: str, folder: Path) -> Requirement:
    version = str(package.version) if package.version else None
    line = Line(origin, f"{package.name} {version or ''}".strip())
    if vcs := package.vcs:
        address = vcs.url or "file:///" + locate(vcs.path or "", folder).replace("\\", "/").lstrip("/")
        url = repository_url(vcs.type, address, vcs.commit_id, vcs.subdirectory)
    elif directory := package.directory:
        url = "/".join(filter(None, [directory.path, directory.subdirectory]))
    elif archive := package.archive:
        url = (archive.url or archive.path or "") + (
            f"#subdirectory={archive.subdirectory}" * bool(archive.subdirectory)
        )
    else:
        files: list[PackageWheel | PackageSdist] = [*(package.wheels or ()), *filter(None, [package.sdist])]
        if version and files[1:]:
            return installed_by_pip(line, package.name, version)
        url = files[0].url or files[0].path or ""
    entry = locked_by_pip(line, package.name, version, url, folder, package.is_direct)
    return made_editable(entry, package.directory.editable if package.directory else None)


def _check(marker: Line) -> None:
    try:
        check_marker(marker.text)
    except (ValueError, RecursionError) as error:
        raise unreadable(marker, "a marker that pip accepts", _HINT) from error
