"""Handles the paths and URLs of projects, and finds a project's name without building it."""

import configparser
import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename

from envsmith.formats.bounded_toml import Toml
from envsmith.formats.pasted import read_pasted
from envsmith.model.errors import UsageError

_REMOTE_OR_WINDOWS = re.compile(r"[a-z][a-z+]*:|\\\\", re.IGNORECASE)


def locate(location: str, folder: Path) -> str:
    """Make a local path absolute. A URL, or a path with a drive, stays as it is."""
    if relative := re.match(r"file:(?://(?=\.))?(?![/\\]|[A-Za-z]:)([^#]*)", location):  # `file:../tool`
        location = unquote(relative[1])
    if _REMOTE_OR_WINDOWS.match(location):
        return location
    return os.path.abspath(folder / os.path.expanduser(location.replace("\\", "/")))


def repository_url(kind: str, address: str, revision: str | None, subdirectory: str | None) -> str:
    """Return a repository's URL as pip spells it."""
    address = re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", address.removeprefix(f"{kind}+"))
    return with_subdirectory(f"{kind}+{address}@{revision}" if revision else f"{kind}+{address}", subdirectory)


def with_subdirectory(url: str, subdirectory: str | None) -> str:
    return f"{url}#subdirectory={subdirectory}" if subdirectory else url


def archive_project(location: str) -> tuple[str, str | None]:
    """Return the project and version in the file name of a wheel or an sdist."""
    filename = unquote(re.split(r"[/\\]", location.partition("#")[0])[-1])
    for parse in (parse_wheel_filename, parse_sdist_filename):
        with suppress(ValueError):
            name, version = parse(filename)[:2]
            return name, str(version)
    return "", None


def folder_project(location: str) -> str:
    """Return the name of the project at a path or file: URL, or nothing if only a build can tell it."""
    if location.startswith("file:"):
        from urllib.request import url2pathname  # slow to import, and `plan` rarely needs it

        try:
            location = url2pathname(re.sub(r"^file:(?://(?:localhost)?(?=/))?|#.*", "", location))
        except OSError:  # it names another machine, or a drive that cannot be
            return ""
    for path in (Path(location, "pyproject.toml"), Path(location, "setup.cfg")):
        if os.path.isfile(path):
            status = path.stat()
            if name := _name_in(path, (status.st_size, status.st_mtime_ns)):
                return name
    return ""


@lru_cache
def _name_in(path: Path, size_and_time: object) -> str:
    """Return the project name in a file. It is cached, since many lines may name the same large file."""
    # The build reports a damaged file better than we can.
    with suppress(UsageError, configparser.Error, AttributeError, TypeError, ValueError):
        pasted = read_pasted(path)
        if path.suffix == ".toml":
            data = Toml(pasted).data
            name = data.get("project", {}).get("name") or data.get("tool", {}).get("poetry", {}).get("name")
        else:
            settings = configparser.ConfigParser(interpolation=None)
            settings.read_string(pasted.text)
            name = settings.get("metadata", "name")
        return canonicalize_name(name, validate=True)
    return ""
