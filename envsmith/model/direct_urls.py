"""Requirements that name a git repository, a URL or a path, and no index."""

import re
from pathlib import Path

from envsmith.model.requirement import Requirement
from envsmith.util.files import path_of


def is_git(entry: Requirement) -> bool:
    return entry.manager == "pip" and (entry.url or "").startswith("git+")


def local_path(entry: Requirement) -> Path | None:
    if entry.manager != "pip" or not entry.url or re.match(r"(?!file:)[a-z+]+://", entry.url):
        return None
    return (path_of(entry.url) if entry.url.startswith("file:") else Path(entry.url)).absolute()


def uv_requirement(entry: Requirement, url: str | None = None) -> str:
    """The entry as uv takes it, from `url` if that is given. Only a folder can be editable."""
    if not entry.url:
        return entry.spec
    path = local_path(entry)
    url = url or (path.as_uri() if path else without_egg(entry.url))
    extras = f"[{','.join(entry.extras)}]" if entry.extras else ""
    return "-e " * bool(entry.editable and path and path.is_dir()) + (
        f"{entry.name}{extras} @ {url}" if entry.name else url
    )


def without_egg(url: str) -> str:
    return re.sub(r"(?<=[#&])egg=[^&]*&?", "", url).rstrip("#&")


def recorded_requirement(entry: Requirement) -> str:
    """The entry as --with takes it, with no path of this machine."""
    if entry.manager == "conda":
        return f"{entry.channel or 'conda'}::{entry.spec}"
    return entry.name if local_path(entry) else uv_requirement(entry)
