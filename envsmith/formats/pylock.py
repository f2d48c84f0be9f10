"""Reads and writes pylock.toml. Reading lists what it installs by default: its default groups, and no extras."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import tomli_w
from packaging.markers import Marker
from packaging.utils import canonicalize_name

from envsmith.formats import Exporter, specs
from envsmith.formats.bounded_toml import Toml
from envsmith.formats.pasted import MAX_ENTRIES, RELOCK_HINT, Line, Pasted, bounded, too_many, unreadable
from envsmith.formats.selectors import lock_marker, subdir_marker
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.platforms import Platform, markers
from envsmith.model.requirement import PackageFile, Requirement, locate
from envsmith.network.settings import INSTALLERS
from envsmith.util.credentials import redact

if TYPE_CHECKING:
    from packaging.pylock import Package, PackageSdist, PackageWheel, Pylock

MAX_MARKER = 50_000

_MEMBERSHIP = re.compile(r'"([^"]*)" (not )?in (extras|dependency_groups)')
_PYTHON = re.compile(r'python_(?:full_)?version \S+ "[^"]*"')
_ONE_PYTHON = re.compile(r'python_(?:full_)?version == "(\d+\.\d+)[\d.*]*"')
_TRUE, _FALSE = 'os_name != ""', 'os_name == ""'  # markers have no constants


def recognise(pasted: Pasted) -> bool:
    return pasted.has_line(r"""["']?lock-version["']?\s*=\s*["']""")


def read(pasted: Pasted) -> PackageFile:
    from packaging.pylock import Pylock, PylockValidationError  # slow to import, and most files are no pylock.toml

    starts = [number for number, text in enumerate(pasted.texts, 1) if text.strip().startswith("[[packages]]")]

    def origin(index: int) -> str:
        return pasted.line(starts[index] if index < len(starts) else 1, "").origin

    if len(starts) > MAX_ENTRIES:
        raise too_many(origin(MAX_ENTRIES))
    toml = Toml(pasted, RELOCK_HINT)
    _check_lengths(toml)
    try:
        lock = Pylock.from_dict(toml.data)
    except PylockValidationError as error:
        package = re.match(r"packages\[(\d+)\]", error.context or "")
        where = origin(int(package[1]) if package else len(starts))
        raise UsageError(f"{where}: {redact(str(error).splitlines()[0])[:200]}", RELOCK_HINT) from error
    declared = _environments(lock, toml.origin("environments"))
    built = _built_for(lock)
    platforms = [platform for platform in declared if platform in built] or list(declared) or built
    groups: set[str] = {canonicalize_name(group) for group in lock.default_groups or ()}
    folder = pasted.path.parent
    packages = (_requirement(package, origin(index), folder, groups) for index, package in enumerate(lock.packages))
    entries = (*bounded(filter(None, packages)), *_pythons(lock, toml, declared))
    return PackageFile(pasted.name, "pylock", entries, snapshot=True, platforms=tuple(platforms))


def _check_lengths(toml: Toml) -> None:
    """Refuse huge markers before packaging parses them, which takes seconds for each megabyte."""
    packages = toml.data.get("packages")
    for table in [toml.data, *(packages if isinstance(packages, list) else ())]:
        for key in ("environments", "marker", "requires-python") if isinstance(table, dict) else ():
            if len(str(table.get(key))) > MAX_MARKER:
                raise UsageError(f"{toml.pasted.path}: `{key}` has more than {MAX_MARKER:,} characters", RELOCK_HINT)


def _built_for(lock: "Pylock") -> list[Platform]:
    """Return the platforms that the lock has wheels for."""
    tags = {wheel.filename.rpartition("-")[2][:200] for package in lock.packages for wheel in package.wheels or ()}
    return [name for name, pattern in INSTALLERS.wheel_tags.items() if any(re.search(pattern, tag) for tag in tags)]


def _environments(lock: "Pylock", origin: str) -> dict[Platform, set[str]]:
    """Return the declared platforms, each with its Python versions. An empty version stands for a range."""
    found: dict[Platform, set[str]] = {}
    for marker in dict.fromkeys(map(str, lock.environments or ())):
        _check_marker(Line(origin, marker))
        on_any_python = Marker(_PYTHON.sub(_TRUE, marker))
        pythons = _ONE_PYTHON.findall(marker) if " or " not in marker else []
        for platform in INSTALLERS.wheel_tags:
            if on_any_python.evaluate(markers(platform, "3")):
                found.setdefault(platform, set()).update(pythons or [""])
    return found


def _pythons(lock: "Pylock", toml: Toml, declared: dict[Platform, set[str]]) -> Iterator[Requirement]:
    """Yield the lock's Python as a requirement, since the markers of its packages hold only for that version."""
    if declared and all(len(pythons) == 1 and all(pythons) for pythons in declared.values()):
        for platform, (python,) in declared.items():
            requirement = specs.python_requirement(Line(toml.origin("environments"), f"=={python}.*"))
            yield specs.with_marker(requirement, subdir_marker(platform) if len(declared) > 1 else None)
    elif lock.requires_python:
        yield specs.python_requirement(Line(toml.origin("requires-python"), str(lock.requires_python)))


def _requirement(package: "Package", origin: str, folder: Path, groups: set[str]) -> Requirement | None:
    """Return the requirement for a package, or None if only an extra or another group installs it."""

    def evaluate_membership(test: re.Match[str]) -> str:
        is_in = test[3] == "dependency_groups" and canonicalize_name(test[1]) in groups
        return _TRUE if is_in != bool(test[2]) else _FALSE

    written = str(package.marker or "")
    marker = _MEMBERSHIP.sub(evaluate_membership, written)
    _check_marker(Line(origin, marker))
    if marker != written and not re.search(r"[\"']", _MEMBERSHIP.sub("", written)):  # nothing else is tested
        if not Marker(marker).evaluate():
            return None
        marker = ""
    files = [*(package.wheels or ()), *filter(None, [package.sdist, package.archive])]
    hashes = [(file.url or file.path or "", file.hashes) for file in files]
    return specs.with_marker(specs.with_hashes(_from_source(package, origin, folder), hashes), marker)


def _from_source(package: "Package", origin: str, folder: Path) -> Requirement:
    version = str(package.version) if package.version else None
    line = Line(origin, f"{package.name} {version or ''}".strip())
    if vcs := package.vcs:
        address = vcs.url or "file:///" + locate(vcs.path or "", folder).replace("\\", "/").lstrip("/")
        url = specs.repository_url(vcs.type, address, vcs.commit_id, vcs.subdirectory)
    elif directory := package.directory:
        url = "/".join(filter(None, [directory.path, directory.subdirectory]))
    elif archive := package.archive:
        url = specs.with_subdirectory(archive.url or archive.path or "", archive.subdirectory)
    else:
        files: list[PackageWheel | PackageSdist] = [*(package.wheels or ()), *filter(None, [package.sdist])]
        if version and len(files) > 1:
            return specs.installed_by_pip(line, package.name, version)
        url = files[0].url or files[0].path or ""
    requirement = specs.locked_by_pip(line, package.name, version, url, folder, package.is_direct)
    return specs.made_editable(requirement, package.directory.editable if package.directory else None)


def _check_marker(marker: Line) -> None:
    try:
        Marker(marker.text or _TRUE).evaluate(markers("linux-64", "3.12"))
    except (ValueError, KeyError, RecursionError) as error:
        raise unreadable(marker, "a marker that pip accepts", RELOCK_HINT) from error


def pylock_entry(package: LockedPackage, url: str) -> dict[str, Any]:
    """Return the `[[packages]]` table that installs a locked package from `url`."""
    if package.kind == "folder":
        return {"name": package.name, "directory": {"path": str(package.path), "editable": package.editable}}
    if package.kind == "git":
        address, _, subdirectory = url.removeprefix("git+").partition("#subdirectory=")
        repository, _, commit = address.rpartition("@")
        vcs = {"type": "git", "url": repository, "commit-id": commit}
        return {"name": package.name, "vcs": vcs | ({"subdirectory": subdirectory} if subdirectory else {})}
    file = {"url": url, "hashes": {"sha256": package.sha256}}
    if package.kind == "sdist":
        return {"name": package.name, "version": package.version, "sdist": file}
    return {"name": package.name, "version": package.named_version, "wheels": [file]}


def _exported_entry(lock: Lock, package: LockedPackage, folder: Path | None) -> dict[str, Any]:
    if lock.is_direct(package):
        archive = {"url": package.url, "hashes": {"sha256": package.sha256}}
        return {"name": package.name, "version": package.named_version, "archive": archive}
    if not package.local:
        return pylock_entry(package, package.url)
    path = package.relative_path(folder)
    if package.kind == "folder":
        return {"name": package.name, "directory": {"path": path, "editable": package.editable}}
    return {"name": package.name, "archive": {"path": path, "hashes": {"sha256": package.sha256}}}


def _render(lock: Lock, folder: Path | None) -> str:
    marker_of = {platform: lock_marker(lock, platform) for platform in lock.platforms}
    header = {"lock-version": "1.0", "environments": list(marker_of.values()), "created-by": "envsmith"}
    packages = [_exported_entry(lock, one, folder) | {"marker": marker_of[one.platform]} for one in lock.packages]
    return tomli_w.dumps({**header, "packages": packages})


EXPORTER = Exporter("pylock", "pylock.toml", _render, r"pylock(\.[^.]+)?\.toml", conda=False)
