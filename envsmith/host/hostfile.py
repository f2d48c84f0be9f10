"""Reads what `envsmith host --json` printed on another machine."""

import json
import re
from pathlib import Path

from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.host import HOST_FORMAT, Host
from envsmith.model.schema import convert
from envsmith.model.text import read_text

_OPENING = re.compile(r"^[ \t]*\{", re.MULTILINE)
_HINT = f"Make the file on that machine with `{command('host', json=True).line} > host.json`"


def read_host_file(path: Path) -> Host:
    data = _read_json_object(path)
    file_format = data.get("format") if isinstance(data, dict) else None
    if isinstance(file_format, int) and file_format > HOST_FORMAT:
        raise UsageError(
            f"{path} has host format {file_format}, and this envsmith reads up to format {HOST_FORMAT}",
            "Update envsmith here, or describe that machine with --platform, --card and --driver",
        )
    try:
        host = convert(data, Host, str(path), _HINT)
    except UnicodeError as error:
        raise UsageError(f"{path} holds text that is not valid Unicode", _HINT) from error
    _check_versions(host, path)
    return host


def _read_json_object(path: Path) -> object:
    """Return the file's one JSON object. A job's log, a login banner or a chat's code fence may surround it."""
    try:
        text = read_text(path)
    except UsageError as error:
        raise UsageError(error.message, _HINT) from error
    start = _OPENING.search(text)
    try:
        data, end = json.JSONDecoder().raw_decode(text, start.end() - 1 if start else 0)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not a host file, because it is not JSON: {error}", _HINT) from error
    if _OPENING.search(text, end):
        raise UsageError(f"{path} describes more than one machine", "Keep one in each file; with srun, give --ntasks 1")
    return data


def _check_versions(host: Host, path: Path) -> None:
    """Reject malformed versions: people edit these files, and later steps compare the versions as numbers."""
    dotted = r"[0-9]{1,9}(\.[0-9]{1,9})*"
    fields = [
        ("glibc", host.glibc, dotted, "2.35"),
        ("os_version", host.os_version, dotted, "14.5"),
        ("rocm", host.rocm, dotted, "6.0.2"),
        ("driver.version", host.driver.version, dotted, "535.183.01"),
        ("driver.cuda", host.driver.cuda, dotted, "12.2"),
        *(("compute_capability", card.compute_capability, r"[0-9]{1,2}\.[0-9]", "8.6") for card in host.cards),
    ]
    for key, value, pattern, example in fields:
        if value is not None and not re.fullmatch(pattern, value):
            raise UsageError(f"{path}: {key} is {value!r}, not a version such as {example}", _HINT)
