"""Compares the files on disk with what their installers recorded."""

import base64
import hashlib
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, NamedTuple

from envsmith.model.inventory import Damage
from envsmith.prefix.contents import InstalledMetadata
from envsmith.prefix.environment import Environment
from envsmith.prefix.metadata import CondaRecord, Metadata


class Recorded(NamedTuple):
    path: str  # from the environment's root, with forward slashes
    size: int | None = None
    sha256: str | None = None


def conda_files(record: CondaRecord) -> Iterator[Recorded]:
    if not record.paths_data or not record.paths_data.paths:
        yield from (Recorded(name.replace("\\", "/")) for name in record.files)
        return
    # For a noarch package conda's `paths_data` has the archive's paths, and `files` the installed ones.
    installed = {name.replace("\\", "/") for name in record.files}
    site = next((name[: name.index("site-packages/")] for name in installed if "site-packages/" in name), "")
    for each in record.paths_data.paths:
        path = each.path.replace("\\", "/")
        path = path if path in installed else site + path
        if path not in installed:
            continue
        if each.path_type != "hardlink":
            yield Recorded(path)
        elif each.prefix_placeholder:  # the environment's path was written into it
            yield Recorded(path, None, each.sha256_in_prefix)
        else:
            yield Recorded(path, each.size_in_bytes, each.sha256_in_prefix or each.sha256)


def wheel_files(wheel: Metadata, site: str) -> Iterator[Recorded]:
    for path, digest, size in wheel.files():
        kind, _, encoded = digest.partition("=")
        name = os.path.normpath(f"{site}/{path}").replace("\\", "/") if ".." in path else f"{site}/{path}"
        if ".." in path:  # a script, whose first line installers rewrite after they hash it
            yield Recorded(name)
        else:
            sha256 = base64.urlsafe_b64decode(encoded + "==").hex() if kind == "sha256" and len(encoded) == 43 else None
            yield Recorded(name, int(size) if size.isdigit() else None, sha256)


def recorded_files(
    environment: Environment, contents: InstalledMetadata
) -> dict[tuple[str, Literal["conda", "pip"]], list[Recorded]]:
    """The files of each package, by its name and manager."""
    site_packages = environment.find_site_packages()
    site = site_packages.relative_to(environment.path).as_posix() if site_packages else ""
    files: dict[tuple[str, Literal["conda", "pip"]], list[Recorded]] = {}
    files.update(((record.name, "conda"), list(conda_files(record))) for record in contents.records)
    files.update(((wheel.name, "pip"), list(wheel_files(wheel, site))) for wheel in contents.wheels)
    return files


def find_damage(environment: Environment, contents: InstalledMetadata, deep: bool) -> Iterator[Damage]:
    """By size, or with `deep` by hash. A file that two packages install can match only one, so it need only exist."""
    root, files = str(environment.path), recorded_files(environment, contents)
    claims = Counter(file.path for each in files.values() for file in each)

    def inspect(package: tuple[str, Literal["conda", "pip"]]) -> Damage:
        missing, altered = [], []
        for file in files[package]:
            if file.path.endswith((".pyc", "/INSTALLER", "/REQUESTED", "/direct_url.json")):
                continue
            try:
                size = os.lstat(f"{root}/{file.path}").st_size
            except (FileNotFoundError, NotADirectoryError):
                missing.append(file.path)
                continue
            is_setting = file.path.startswith(("etc/", "ssl/"))  # there to be edited
            if claims[file.path] == 1 and not is_setting and _differs(f"{root}/{file.path}", size, file, deep):
                altered.append(file.path)
        return Damage(*package, tuple(missing), tuple(altered))

    with ThreadPoolExecutor(os.cpu_count() if deep else 1) as pool:  # hashing lets other threads run
        yield from (damage for damage in pool.map(inspect, files) if damage.missing or damage.altered)


def _differs(path: str, size: int, file: Recorded, deep: bool) -> bool:
    suspect = file.size is not None and size != file.size
    if not (suspect or deep) or os.path.islink(path):
        return False
    return sha256_of(path) != file.sha256 if file.sha256 else suspect


def sha256_of(path: str | os.PathLike[str]) -> str:
    digest = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
    return digest.hexdigest()
