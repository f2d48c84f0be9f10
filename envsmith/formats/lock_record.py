"""envsmith's record in a lock file, and the checks on a lock, whose values become paths, arguments and variables."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import msgspec

from envsmith.model.command import command
from envsmith.model.errors import NewerFormatError, UsageError
from envsmith.model.lock import Lock, LockedFramework, LockedPackage, LockedPlatform, LockRecord
from envsmith.model.options import SELECTIONS, SWITCHES, VALUED, RequestOptions
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value, convert
from envsmith.network import placeholders
from envsmith.util.credentials import redact

RECORD_FORMAT = 2
WRITE_AGAIN = f"{command('lock', replace=True, file='FILE')} writes a new one"

# Any other, such as LD_PRELOAD or HTTPS_PROXY, would let a lock steer every program that the environment runs.
VARIABLES = ("CUDA_CACHE_MAXSIZE", "TF_FORCE_GPU_ALLOW_GROWTH", "XLA_PYTHON_CLIENT_PREALLOCATE")

_NAME = r"\w[\w.-]*"
_VERSION = r"\w[\w.+!]*"
_PLAIN = r"[^\s\\\x00-\x1f\x7f]"
# On Windows a file on another machine is opened with the user's login, so file: takes no unknown host.
_LOCAL = rf"file://(localhost)?/(?!/|%2[fF]|%5[cC]){_PLAIN}*"
_REMOTE = rf"://[\w\[$%](?![^/]*@-){_PLAIN}*"  # ssh would read a leading - as an option
_URLS = {"folder": _LOCAL, "git": rf"git\+({_LOCAL}|(https?|ssh){_REMOTE})"}
_FILENAME = r"\w[\w.+!=~ -]*"
_NO_FRAMEWORK = dict.fromkeys(LockedFramework.__struct_fields__)  # a plain environment has null for each

_Field = tuple[str, str, str]  # what it is, its value, and the pattern that it must match


class _Stored(Value, frozen=True):
    format: int
    request: tuple[str, ...]  # as flags
    targets: tuple[dict[str, Any], ...]  # each has its first framework's keys, and the other frameworks in `beside`
    inputs: str = ""


def encode_record(record: LockRecord) -> bytes:
    targets = tuple(map(stored_target, record.targets))
    return msgspec.json.encode(_Stored(RECORD_FORMAT, tuple(record.request.flags()), targets, record.inputs))


def stored_target(target: LockedPlatform) -> dict[str, Any]:
    """Return a target as it is stored, which is also how `--json` shows it."""
    stored: dict[str, Any] = msgspec.to_builtins(target)
    first, *others = stored.pop("frameworks") or [_NO_FRAMEWORK]
    return {"platform": target.platform, **first, **stored, "beside": others}


def decode_record(text: str, path: Path) -> LockRecord:
    try:
        data = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise UsageError(f"{path}: envsmith's record in it is damaged: {error}", WRITE_AGAIN) from error
    if isinstance(data.get("format"), int) and data["format"] > RECORD_FORMAT:
        raise NewerFormatError(f"{path} was written by a newer envsmith (format {data['format']})")
    stored = convert(data, _Stored, str(path), WRITE_AGAIN)
    targets = tuple(_target(dict(target), path) for target in stored.targets)
    return LockRecord(_options(stored.request, path), targets, stored.inputs)


def _target(stored: dict[str, Any], path: Path) -> LockedPlatform:
    first = {key: stored.pop(key) for key in LockedFramework.__struct_fields__ if key in stored}
    others, leading = stored.pop("beside", []), [] if first == _NO_FRAMEWORK else [first]
    frameworks = [*leading, *others] if isinstance(others, list) else None
    target = convert(stored | {"frameworks": frameworks}, LockedPlatform, str(path), WRITE_AGAIN)
    for locked in target.frameworks:
        if locked.framework not in FRAMEWORKS:
            raise NewerFormatError(f"{path} is for {locked.framework!r}, which this envsmith does not know")
    return target


def _options(flags: Sequence[str], path: Path) -> RequestOptions:
    """Parse the recorded flags."""
    values: dict[str, Any] = {"releases": {}}
    repeated = {flag: name for name, flag in SELECTIONS.items()} | {"--with": "extras"}
    words = iter(flags)
    for word in words:
        name = word.removeprefix("--").replace("-", "_")
        if name in SWITCHES:
            values[name] = True
        elif name in VALUED:
            values[name] = next(words, "")
        elif name in FRAMEWORKS:
            values["releases"][name] = next(words, "")
        elif word in repeated:
            values[repeated[word]] = (*values.get(repeated[word], ()), next(words, ""))
        elif word == "-f":
            values["file"] = Path(next(words, "").replace("\0", ""))
        else:
            raise NewerFormatError(f"{path} was made with {word!r}, which this envsmith does not know")
    return RequestOptions(**values)


def check_entries(lock: Lock, origin: str) -> None:
    """Refuse a lock with a value that could lead outside the environment, or a file without a hash."""
    placeholders.note_lock(msgspec.json.encode(lock, enc_hook=str).decode())
    for what, value, pattern in _fields(lock):
        if not re.fullmatch(pattern, value, re.ASCII):
            problem = f"is not allowed: {redact(value[:2000])[:200]!r}" if value else "is missing"
            raise UsageError(f"{origin}: {what} {problem}", f"Do not install this lock as it is. {WRITE_AGAIN}")
    urls: dict[tuple[str, str, str], str] = {}
    for package in lock.packages:
        if urls.setdefault((package.platform, package.manager, package.name), package.url) != package.url:
            raise UsageError(f"{origin}: {package.name} is listed twice for {package.platform}", WRITE_AGAIN)


def _fields(lock: Lock) -> Iterator[_Field]:
    for platform in lock.platforms:
        yield "a platform", platform, _NAME
    for package in lock.packages:
        yield from _package_fields(package)
        for tool in package.build_tools:
            yield f"the kind of the build tool {tool.name}", tool.kind, "wheel"
            yield from _package_fields(tool)
    for target in lock.record.targets if lock.record else ():
        yield from _target_fields(target)


def _package_fields(package: LockedPackage) -> Iterator[_Field]:
    name = package.name
    yield "a package's name", name, _NAME
    yield f"the version of {name}", package.version, _VERSION
    yield f"the platform of {name}", package.platform, _NAME
    yield f"the URL of {name}", _without_known_share(package.url), _URLS.get(package.kind, f"{_LOCAL}|https?{_REMOTE}")
    if package.kind == "git":
        address, _, subdirectory = package.url.partition("#subdirectory=")
        yield f"the commit of {name}", address.rpartition("@")[2], r"[0-9a-f]{40}|[0-9a-f]{64}"
        yield f"the subdirectory of {name}", unquote(subdirectory), r"(?!/)(?!(.*/)?\.\.(/|$))[^\\:]*"
    elif package.kind != "folder":
        try:
            filename = package.filename
        except ValueError:  # the host name is invalid
            filename = ""
        suffix = r"\.(conda|tar\.bz2)" if package.kind == "conda" else ""
        yield f"the file name of {name}", filename, _FILENAME + suffix
        if package.md5:
            yield f"the hash of {name}", package.md5, r"[0-9a-f]{32}"
        if package.sha256 or not (package.kind == "conda" and package.md5):
            yield f"the hash of {name}", package.sha256 or "", r"[0-9a-f]{64}"


def _without_known_share(url: str) -> str:
    """Treat a file server as local if the user's own settings name it, such as a university's folder of wheels."""
    if not (share := re.match(r"file:(?://|////)([\w.-]+)/", url)):
        return url
    from envsmith.network.config import read_network_config  # slow to import, and `plan` and `run` rarely need it

    config = read_network_config()
    known = (config.index or "", *config.extra_indexes, *config.find_links, *config.conda.urls())
    servers = {found[1].lower() for link in known if (found := re.match(r"(?:file:)?[/\\]{2,}([\w.-]+)", link))}
    return f"file:///{url[share.end() :]}" if share[1].lower() in servers else url


def _target_fields(target: LockedPlatform) -> Iterator[_Field]:
    yield "the version of Python", target.python, r"\d+\.\d+"
    for locked in target.frameworks:
        yield "a framework's name", locked.framework, r"\w+"
        yield f"the version of {locked.framework}", locked.version, _VERSION
        yield f"the cell of {locked.framework}", locked.cell, rf"{_NAME}(/{_NAME})?"
    for name, value in target.variables.items():
        yield "a variable", name, "|".join(VARIABLES)
        yield f"the value of {name}", value, r"\w+"
    for requirement in (*target.specs, *target.wanted, *target.indexes):
        yield "a requirement", requirement, r"[^\x00-\x08\x0a-\x1f]+"  # a second line could name an index
