"""Requirements that name a git repository, a URL or a path, and no index."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from envsmith.model.requirement import Requirement
from envsmith.util.files import path_of


def is_git(requirement: Requirement) -> bool:
    return requirement.manager == "pip" and (requirement.url or "").startswith("git+")


def local_path(requirement: Requirement) -> Path | None:
    url = requirement.url
    if requirement.manager != "pip" or not url or re.match(r"(?!file:)[a-z+]+://", url):
        return None
    return (path_of(url) if url.startswith("file:") else Path(url)).absolute()


def locate(location: str, folder: Path) -> str:
    """Make a local path absolute. A URL, or a path with a drive, stays as it is."""
    if relative := re.match(r"file:(?://(?=\.))?(?![/\\]|[A-Za-z]:)([^#]*)", location):  # `file:../tool`
        location = unquote(relative[1])
    if re.match(r"[a-z][a-z+]*:|\\\\", location, re.IGNORECASE):
        return location
    return os.path.abspath(folder / os.path.expanduser(location.replace("\\", "/")))


def uv_requirement(requirement: Requirement, url: str | None = None) -> str:
    """Return the requirement as uv takes it, from `url` if that is given. Only a folder can be editable."""
    if not requirement.url:
        return requirement.spec
    path = local_path(requirement)
    url = url or (path.as_uri() if path else without_egg(requirement.url))
    extras = f"[{','.join(requirement.extras)}]" if requirement.extras else ""
    line = f"{requirement.name}{extras} @ {url}" if requirement.name else url
    return f"-e {line}" if requirement.editable and path and path.is_dir() else line


def without_egg(url: str) -> str:
    return re.sub(r"(?<=[#&])egg=[^&]*&?", "", url).rstrip("#&")


def recorded_requirement(requirement: Requirement) -> str:
    """Return the requirement as --with takes it, with no path of this machine."""
    if requirement.manager == "conda":
        return f"{requirement.channel or 'conda'}::{requirement.spec}"
    return requirement.name if local_path(requirement) else uv_requirement(requirement)
