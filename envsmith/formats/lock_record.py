"""Encodes and decodes envsmith's record in a lock file. Any migration of it belongs here."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from envsmith.model.command import command
from envsmith.model.errors import NewerFormatError, UsageError
from envsmith.model.lock import LockedFramework, LockedPlatform, LockRecord
from envsmith.model.options import SWITCHES, VALUED, RequestOptions
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value, convert

RECORD_FORMAT = 2
WRITE_AGAIN = f"{command('lock', replace=True, file='FILE')} writes a new one"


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
    first, *others = stored.pop("frameworks")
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
    first = {key: stored.pop(key, None) for key in LockedFramework.__struct_fields__}
    others = stored.pop("beside", [])
    frameworks = [first, *others] if isinstance(others, list) else None
    target = convert(stored | {"frameworks": frameworks}, LockedPlatform, str(path), WRITE_AGAIN)
    for locked in target.frameworks:
        if locked.framework not in FRAMEWORKS:
            raise NewerFormatError(f"{path} is for {locked.framework!r}, which this envsmith does not know")
    return target


def _options(flags: Sequence[str], path: Path) -> RequestOptions:
    """Parse the recorded flags."""
    values: dict[str, Any] = {"extras": (), "releases": {}}
    words = iter(flags)
    for word in words:
        name = word.removeprefix("--").replace("-", "_")
        if name in SWITCHES:
            values[name] = True
        elif name in VALUED:
            values[name] = next(words, "")
        elif name in FRAMEWORKS:
            values["releases"][name] = next(words, "")
        elif word == "--with":
            values["extras"] += (next(words, ""),)
        elif word == "-f":
            values["file"] = Path(next(words, "").replace("\0", ""))
        else:
            raise NewerFormatError(f"{path} was made with {word!r}, which this envsmith does not know")
    return RequestOptions(**values)
