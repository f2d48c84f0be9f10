"""Reads and writes conda-lock's format, version 1."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml

from envsmith.formats.bounded_yaml import load_yaml
from envsmith.formats.lock_record import WRITE_AGAIN, decode_record, encode_record
from envsmith.formats.lock_validation import check_entries
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.schema import convert
from envsmith.model.text import read_text

_HEADER = "# Install it with `envsmith create --lock FILE`, which also wires the GPU libraries.\n"
_LOCAL_KEY = "envsmith-local"


class _Hash(msgspec.Struct):
    md5: Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{32}$")] | None = None
    sha256: Annotated[str, msgspec.Meta(pattern=r"^([0-9a-f]{64}|[0-9a-f]{40})$")] | None = None


class _Package(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(pattern=r"^\w[\w.-]*$")]
    version: Annotated[str, msgspec.Meta(pattern=r"^\w[\w.+!]*$")]
    manager: Literal["conda", "pip"]
    platform: str
    url: Annotated[str, msgspec.Meta(pattern=r"^(https?|file|git\+\w+)://\S+$")]
    hash: _Hash
    dependencies: dict[str, str] = {}
    category: str = "main"


class _Channel(msgspec.Struct):
    url: str


class _Metadata(msgspec.Struct):
    platforms: tuple[str, ...]
    channels: tuple[_Channel, ...] = ()
    sources: tuple[str, ...] = ()
    custom_metadata: dict[str, str] = {}


class _File(msgspec.Struct):
    metadata: _Metadata
    package: tuple[_Package, ...]


class _Local(msgspec.Struct, omit_defaults=True):
    """A project or a file on disk. conda-lock's format has no relative paths, so these stand beside the record."""

    name: str
    version: str
    platform: str
    path: str  # a folder's ends in /
    sha256: str | None = None
    editable: bool = False


def dumps(lock: Lock, folder: Path | None = None) -> str:
    """Local paths are written from `folder`, where the file will be, or else in full."""
    record = encode_record(lock.record) if lock.record else b"null"
    custom = {"envsmith": record.decode()} if lock.record else {}
    if local := [package for package in lock.packages if package.local]:
        entries = [_Local(p.name, p.version, p.platform, p.relative_path(folder), p.sha256, p.editable) for p in local]
        custom[_LOCAL_KEY] = msgspec.json.encode(entries).decode()
    metadata = {
        "content_hash": {platform: hashlib.sha256(record).hexdigest() for platform in lock.platforms},
        "channels": [{"url": url, "used_env_vars": []} for url in lock.channels],
        "platforms": list(lock.platforms),
        "sources": list(lock.sources) or ["envsmith"],  # micromamba refuses an empty list
        "custom_metadata": custom,
    }
    document = {
        "version": 1,
        "metadata": metadata,
        "package": [_entry(each) for each in lock.packages if not each.local],
    }
    return _HEADER + yaml.safe_dump(document, sort_keys=False, width=1 << 20)


def _entry(package: LockedPackage) -> dict[str, Any]:
    hashes = {"md5": package.md5, "sha256": package.sha256}
    source = {}
    if package.kind == "git":  # as conda-lock writes one
        hashes, source = {"sha256": package.commit}, {"source": {"type": "url", "url": package.url}}
    return {
        "name": package.name,
        "version": package.version,
        "manager": package.manager,
        "platform": package.platform,
        "dependencies": package.depends,
        "url": package.url,
        "hash": {kind: value for kind, value in hashes.items() if value},
        **source,
        "category": "main",
        "optional": False,
    }


def read_lock(path: Path) -> Lock:
    text = read_text(path)
    document = load_yaml(text, str(path)) if "metadata:" in text else None
    if not isinstance(document, dict) or not {"version", "package"} <= document.keys():
        raise UsageError(f"{path} is not a lock in conda-lock's format", "For a list of packages, use -f FILE")
    if document["version"] != "1":
        raise UsageError(f"{path} has version {document['version']} of conda-lock's format", "envsmith reads version 1")
    file = convert(document, _File, str(path), WRITE_AGAIN)
    entries = [entry for entry in file.package if entry.category == "main"]
    for entry in entries:
        if not (entry.hash.sha256 or (entry.manager == "conda" and entry.hash.md5)):
            raise UsageError(f"{path}: {entry.name} has no hash, so its file cannot be checked", WRITE_AGAIN)
    stored = file.metadata.custom_metadata.get("envsmith")
    record = None if stored is None else decode_record(stored, path)
    if record and "$" in text + repr(document) and _is_same_file(record.request.file, path):
        # The file that a lock was made from may send variables to its servers, and a lock may not.
        raise UsageError(f"{path} names itself as the file that it was made from", WRITE_AGAIN)
    packages = [*map(_package, entries), *_local(file.metadata.custom_metadata.get(_LOCAL_KEY, "[]"), path)]
    lock = Lock(
        packages=tuple(sorted(packages, key=lambda package: (package.manager, package.name, package.platform))),
        platforms=file.metadata.platforms,
        channels=tuple(channel.url for channel in file.metadata.channels),
        sources=file.metadata.sources,
        record=record,
    )
    check_entries(lock, str(path))
    return lock


def _is_same_file(file: Path | None, path: Path) -> bool:
    return file is not None and os.path.realpath(path) in map(os.path.realpath, (path.parent / file, file))


def _package(entry: _Package) -> LockedPackage:
    sha256 = None if entry.url.startswith("git+") else entry.hash.sha256
    fields = (entry.manager, entry.name, entry.version, entry.platform, entry.url)
    return LockedPackage(*fields, sha256, entry.hash.md5, entry.dependencies)


def _local(text: str, path: Path) -> Iterator[LockedPackage]:
    try:
        entries = msgspec.json.decode(text, type=list[_Local])
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(f"{path}: its list of local projects is damaged: {error}", WRITE_AGAIN) from error
    for each in entries:
        url = Path(os.path.abspath(path.parent / each.path)).as_uri().rstrip("/") + "/" * each.path.endswith("/")
        yield LockedPackage(
            "pip", each.name, each.version, each.platform, url, each.sha256, local=True, editable=each.editable
        )
