"""Tells the user's edits of installed files from damage, so that a change keeps them wherever it can."""

import ast
import base64
import os
import sys
import warnings
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from envsmith.change.package_changes import PackageKey
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.rules import files
from envsmith.install.unshare import is_library, is_text, may_share
from envsmith.model.inventory import Damage, Inventory
from envsmith.prefix.contents import InstalledMetadata, Metadata
from envsmith.prefix.environment import Environment
from envsmith.prefix.integrity import INSTALLER_FILES, Recorded, exclusive_files
from envsmith.util.files import file_digest, relative_path
from envsmith.util.versions import version_numbers


def found_damage(install: FrameworkInstall) -> tuple[Damage, ...]:
    return install.inventory.tree.damage if install.inventory.tree else ()


def with_damage(install: FrameworkInstall, damage: Sequence[Damage]) -> FrameworkInstall:
    """Return the installation as if it had only this damage. A change carries the other packages as they are."""

    def changed(inventory: Inventory) -> Inventory:
        return replace(inventory, tree=replace(inventory.tree, damage=tuple(damage))) if inventory.tree else inventory

    others = [FrameworkInstall(other.matrix, changed(other.inventory), other.host) for other in install.others]
    return FrameworkInstall(install.matrix, changed(install.inventory), install.host, others)


def without_patches(install: FrameworkInstall, environment: Environment) -> FrameworkInstall:
    """Return the installation without the damage of packages that were only edited."""

    def is_patched(damage: Damage) -> bool:
        python = install.inventory.python
        return not damage.missing and all(_is_patch(environment.path / name, python) for name in damage.altered)

    return with_damage(install, [damage for damage in found_damage(install) if not is_patched(damage)])


def repair_stages(install: FrameworkInstall, environment: Environment) -> list[FrameworkInstall]:
    """Return what to repair, in turn: all but the patches, then the frameworks' patches too, then every patch."""

    def breaks_framework(damage: Damage) -> bool:
        return any(finding.severity == "error" for finding in files.damage(with_damage(install, [damage])))

    everything, broken = found_damage(install), found_damage(without_patches(install, environment))
    vital = tuple(damage for damage in everything if damage in broken or breaks_framework(damage))
    return [with_damage(install, damage) for damage in dict.fromkeys([broken, vital, everything])]


def _is_patch(path: Path, python: str | None) -> bool:
    """Return whether an altered file looks edited: it is still text, and Python code still parses."""
    if is_library(path.name) or not path.is_file() or not is_text(path):
        return False
    if path.suffix != ".py":
        return path.stat().st_size > 0
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        # A newer Python may have syntax that this one does not know.
        return version_numbers(python or "")[:2] > sys.version_info[:2]
    return True


def replaced_edits(
    environment: Environment, contents: InstalledMetadata, kept: Collection[PackageKey]
) -> tuple[str, ...]:
    """Return the edited files of the packages that a change replaces or removes."""
    leaving = (recorded for package, recorded in exclusive_files(environment, contents).items() if package not in kept)
    edited = {file.path for file in chain(*leaving) if _is_edited(f"{environment.path}/{file.path}", file)}
    for wheel in contents.wheels:
        if (wheel.name, "pip") not in kept:
            edited.update(relative_path(path, environment.path) for path in _edited_scripts(wheel))
    return tuple(sorted(edited))


def _is_edited(path: str, file: Recorded) -> bool:
    if not file.sha256 or path.endswith(INSTALLER_FILES):
        return False
    if os.path.islink(path) or not os.path.isfile(path) or is_library(path) or may_share(path, os.path.getsize(path)):
        return False
    return file_digest(path) != file.sha256


def _edited_scripts(wheel: Metadata) -> Iterator[Path]:
    """Yield edited files outside site-packages. Installers rewrite these after hashing them, but before RECORD."""
    record = wheel.path / "RECORD"
    for name, digest, _ in wheel.files():
        if not name.startswith("../") or not digest.startswith("sha256="):
            continue
        path = Path(os.path.normpath(wheel.path.parent / name))
        if path.is_file() and path.stat().st_mtime_ns > record.stat().st_mtime_ns:
            found = base64.urlsafe_b64encode(bytes.fromhex(file_digest(path))).decode()
            if digest.rstrip("=") != f"sha256={found.rstrip('=')}":
                yield path
