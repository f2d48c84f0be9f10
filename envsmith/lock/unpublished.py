"""Requirements that come from a git repository or from this machine's disk, not from an index."""

import re
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace

from envsmith import uv
from envsmith.compat import tomllib
from envsmith.errors import EnvsmithError
from envsmith.files import path_of
from envsmith.inputs.model import Entry
from envsmith.lock.addresses import Addresses


def is_git(entry: Entry) -> bool:
    return entry.manager == "pip" and (entry.url or "").startswith("git+")


def local_path(entry: Entry) -> Path | None:
    if entry.manager != "pip" or not entry.url or re.match(r"(?!file:)[a-z+]+://", entry.url):
        return None
    return (path_of(entry.url) if entry.url.startswith("file:") else Path(entry.url)).absolute()


def uv_line(entry: Entry, url: str | None = None) -> str:
    """The entry as uv takes it, from `url` if that is given. Only a folder can be editable."""
    if not entry.url:
        return entry.spec
    path = local_path(entry)
    url = url or (path.as_uri() if path else re.sub(r"(?<=[#&])egg=[^&]*&?", "", entry.url).rstrip("#&"))
    extras = f"[{','.join(entry.extras)}]" if entry.extras else ""
    return "-e " * bool(entry.editable and path and path.is_dir()) + (
        f"{entry.name}{extras} @ {url}" if entry.name else url
    )


def with_name(entry: Entry, addresses: Addresses) -> Entry:
    """A URL or a path need not say which project is there, and then only its build backend knows."""
    if entry.name or not entry.url:
        return entry
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:
        Path(folder, "in.txt").write_text(uv_line(entry), encoding="utf-8")
        try:
            arguments = ["pip", "compile", "in.txt", "--no-deps", "-o", "pylock.toml", "--python", sys.executable]
            uv.run(arguments, addresses, folder=Path(folder))
        except uv.UvError as error:
            hint = "Check the address, or name the project: NAME @ URL"
            raise EnvsmithError(f"{entry.origin}: {entry.text} cannot be read: {error.message}", hint) from error
        (package,) = tomllib.loads(Path(folder, "pylock.toml").read_text(encoding="utf-8"))["packages"]
    return replace(entry, name=package["name"])


def as_wanted(entry: Entry) -> str:
    """The entry as --with takes it, with no path of this machine."""
    if entry.manager == "conda":
        return f"{entry.channel or 'conda'}::{entry.spec}"
    return entry.name if local_path(entry) else uv_line(entry)
