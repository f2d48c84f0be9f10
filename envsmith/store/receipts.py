"""Notes which packages lie unpacked in the cache. A receipt's time is when its files were last seen whole."""

import hashlib
from pathlib import Path

import msgspec

from envsmith import store
from envsmith.model.lock import LockedPackage
from envsmith.util.files import write_file


class Receipt(msgspec.Struct, frozen=True):
    """The record of one unpacked package. An empty file counts as one."""

    name: str = ""
    version: str = ""
    index: str | None = None  # what uv filed the download under. None if it came from an archive
    odd: tuple[str, ...] = ()  # files that disagreed with the package's own list when it was new


def key(package: LockedPackage) -> str:
    """Return a package's key in the cache. A folder's is its name, since it may move."""
    unhashed = package.name if package.kind == "folder" else package.url
    return package.sha256 or package.md5 or hashlib.sha256(unhashed.encode()).hexdigest()


def receipt_path(package: LockedPackage) -> Path:
    return store.cache_root() / "fetched" / key(package)


def read_receipt(path: Path) -> Receipt | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Receipt)
    except msgspec.DecodeError:
        return Receipt()
    except OSError:
        return None


def receipt(package: LockedPackage) -> Receipt | None:
    return read_receipt(receipt_path(package))


def write_receipt(package: LockedPackage, **changes: object) -> None:
    known = receipt(package) or Receipt()
    new = msgspec.structs.replace(known, name=package.name, version=package.version, **changes)
    write_file(receipt_path(package), msgspec.json.encode(new).decode())
