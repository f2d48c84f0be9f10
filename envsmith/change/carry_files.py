"""Decides which files of the old tree go into the new one, and puts them there. The old tree is only read."""

import os
import re
import stat
from collections.abc import Collection, Iterator
from pathlib import Path

from envsmith.change.package_changes import PackageChanges
from envsmith.change.patches import replaced_edits
from envsmith.change.remove import is_base
from envsmith.install.unshare import LARGE_BYTES, may_share
from envsmith.model.schema import Value
from envsmith.prefix.contents import InstalledMetadata
from envsmith.prefix.environment import VENV_SKELETON, Environment
from envsmith.prefix.integrity import recorded_files, wheel_files
from envsmith.prefix.metadata import Metadata
from envsmith.prefix.wiring import MODULE
from envsmith.util.files import copy_file, walk

LINK_FROM_BYTES = LARGE_BYTES  # a smaller file is always copied, and so may be rewritten in place

_OURS = re.compile(
    rf".*/({MODULE}\.[^/]*|envsmith\.pth|nvidia/cudnn/lib/lib(nvrtc|cuda)\.so)"
    r"|etc/envsmith/.*|etc/conda/(de)?activate\.d/envsmith\.\w+"
)
_NOT_OF_BASE = ("envs", "pkgs")  # other environments, and conda's cache


class CarriedFiles(Value, frozen=True):
    """Paths are from the environment's root."""

    packaged: tuple[str, ...]
    own: tuple[str, ...]  # that no package installed
    folders: tuple[str, ...]  # the empty ones
    left: tuple[str, ...]  # of no package, and with no place in the new tree
    edited: tuple[str, ...]  # by the owner, in packages that are replaced or removed
    old_lib: str  # lib/python3.9/, where Python changes; else empty
    new_lib: str

    @property
    def not_carried(self) -> tuple[str, ...]:
        return (*self.edited, *self.left)


def files_to_carry(
    environment: Environment, contents: InstalledMetadata, split: PackageChanges, python: str | None, new_skeleton: bool
) -> CarriedFiles:
    """`python` is the new one, where it changes."""
    site_packages = environment.find_site_packages()
    site = site_packages.relative_to(environment.path).as_posix() if site_packages else "site-packages"
    kept: set[str] = set()
    dropped = set(_stale_files(site_packages, site, contents)) if site_packages else set()
    for (name, manager), files in recorded_files(environment, contents).items():
        stays = name in (split.kept_conda if manager == "conda" else split.kept_wheels)
        (kept if stays else dropped).update(file.path for file in files)
    for record in contents.records:
        (kept if record.name in split.kept_conda else dropped).update(
            [f"conda-meta/{record.stem}.json", *(name.replace("\\", "/") for name in record.files)]
        )
    gone = [wheel.path.name for wheel in contents.wheels if wheel.name not in split.kept_wheels]
    debris = (
        *(f"{site}/{name}/" for name in (*contents.leftovers, *gone)),
        *(f"conda-meta/{name}/" for name in contents.unreadable),
    )
    # What lies unlisted inside a package that is replaced is mostly left from an older version, and can break the new.
    emptied = {_top(path, site) for path in dropped} - {_top(path, site) for path in kept} - {None}
    old_lib = site.removesuffix("site-packages") if python and not environment.windows else ""
    packaged, own, left = [], [], []
    for path, _ in walk(environment.path, skip=_NOT_OF_BASE if is_base(environment.path) else ()):
        source = re.sub(r"__pycache__/([^/]+?)\.cpython-[^/]+\.pyc$", r"\1.py", path) if path.endswith(".pyc") else path
        if source != path and (python or source not in kept):
            continue
        if source in kept:
            packaged.append(path)
        elif (
            path in dropped
            or f"{path}/".startswith(debris)
            or _OURS.fullmatch(path)
            or (new_skeleton and VENV_SKELETON.fullmatch(path))
        ):
            continue
        elif _top(path, site) in emptied or (python and re.search(r"\.cp(ython-)?\d+[^/]*\.(so|pyd)$", path)):
            left.append(path)
        else:
            own.append(path)
    folders = tuple(_empty_folders(environment.path, site))
    edited = replaced_edits(environment, contents, split)
    return CarriedFiles(
        tuple(packaged), tuple(own), folders, tuple(sorted(left)), edited, old_lib, f"lib/python{python}/"
    )


def _top(path: str, site: str) -> str | None:
    """The package folder in site-packages that a file is in."""
    inner = path.removeprefix(f"{site}/")
    return inner.partition("/")[0] if inner != path and "/" in inner else None


def _stale_files(site_packages: Path, site: str, contents: InstalledMetadata) -> Iterator[str]:
    for name in contents.leftovers:
        yield from (file.path for file in wheel_files(Metadata(site_packages / name, "", "", ()), site))


def _empty_folders(root: Path, site: str) -> Iterator[str]:
    for folder, children, files in os.walk(root):
        path = Path(folder).relative_to(root).as_posix()
        if not children and not files and path not in _NOT_OF_BASE:
            yield path
        if path in (site, *_NOT_OF_BASE):  # in site-packages an empty folder would import as a package
            children.clear()


def carry_files(cargo: CarriedFiles, old: Path, new: Path, taken: Collection[str]) -> list[str]:
    """`taken` are the paths that fresh packages install. Returns where the files went."""
    made: set[str] = set()
    carried = []
    for paths, may_link in ((cargo.packaged, True), (cargo.own, False)):
        for path in paths:
            place = (
                cargo.new_lib + path.removeprefix(cargo.old_lib)
                if cargo.old_lib and path.startswith(cargo.old_lib)
                else path
            )
            if place in taken or os.path.lexists(target := f"{new}/{place}"):
                continue
            if (folder := os.path.dirname(target)) not in made:
                os.makedirs(folder, exist_ok=True)
                made.add(folder)
            _clone(f"{old}/{path}", target, may_link)
            if cargo.old_lib and place.startswith("bin/"):
                _repoint(target, cargo)
            carried.append(place)
    for folder in cargo.folders:
        if not (cargo.old_lib and folder.startswith(cargo.old_lib)):
            os.makedirs(new / folder, exist_ok=True)
    return carried


def _repoint(script: str, cargo: CarriedFiles) -> None:
    """pip may name bin/python3.9 in a script's first lines. A file this small is a copy, and ours to edit."""
    if not os.path.islink(script) and os.path.getsize(script) < LINK_FROM_BYTES:
        old, new = (f"/bin/{folder.split('/')[1]}".encode() for folder in (cargo.old_lib, cargo.new_lib))
        if (data := Path(script).read_bytes()).startswith(b"#!") and old in data:
            Path(script).write_bytes(data.replace(old, new, 1))


def _clone(source: str, target: str, may_link: bool) -> None:
    facts = os.lstat(source)
    if stat.S_ISLNK(facts.st_mode):
        os.symlink(os.readlink(source), target)
    elif stat.S_ISREG(facts.st_mode):  # a socket or a pipe means nothing without its process
        if may_link and facts.st_size >= LINK_FROM_BYTES and may_share(source, facts.st_size):
            try:
                return os.link(source, target)
            except OSError:  # another filesystem, or one with no hard links
                pass
        copy_file(source, target, facts)
    return None
