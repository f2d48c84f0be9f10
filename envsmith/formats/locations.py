"""Paths and URLs of projects, and the names that they show without a build."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename

from envsmith.model.errors import UsageError

_REMOTE_OR_WINDOWS = re.compile(r"[a-z][a-z+]*:|\\\\", re.IGNORECASE)


def locate(location: str, folder: Path) -> str:
    """A local path made absolute. A URL, or a path with a drive, stays as it is."""
    if relative := re.match(r"file:(?://(?=\.))?(?![/\\]|[A-Za-z]:)([^#]*)", location):  # `file:../tool`
        location = unquote(relative[1])
    if _REMOTE_OR_WINDOWS.match(location):
        return location
    return os.path.abspath(folder / os.path.expanduser(location.replace("\\", "/")))


def repository_url(kind: str, address: str, revision: str | None, subdirectory: str | None) -> str:
    """As pip spells it."""
    address = re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", address.removeprefix(f"{kind}+"))
    return (
        f"{kind}+{address}"
        + (f"@{revision}" if revision else "")
        + (f"#subdirectory={subdirectory}" if subdirectory else "")
    )


def archive_project(location: str) -> tuple[str, str | None]:
    """The project and version in a wheel's or an sdist's file name."""
    filename = unquote(re.split(r"[/\\]", location.partition("#")[0])[-1])
    for parse in (parse_wheel_filename, parse_sdist_filename):
        with suppress(ValueError):
            name, version = parse(filename)[:2]
            return name, str(version)
    return "", None


def folder_project(location: str) -> str:
    """Of a path or a file: URL. Empty where only a build can tell, or the folder is on another machine."""
    if location.startswith("file:"):
        from urllib.request import url2pathname

        try:
            location = url2pathname(re.sub(r"^file:(?://(?:localhost)?(?=/))?|#.*", "", location))
        except OSError:  # it names another machine, or a drive that cannot be
            return ""
    for path in (Path(location, "pyproject.toml"), Path(location, "setup.cfg")):
        if os.path.isfile(path):
            status = path.stat()
            if name := _name_in(path, (status.st_mtime_ns, status.st_size)):
                return name
    return ""


@lru_cache
def _name_in(path: Path, version: object) -> str:
    """`version` is there for the cache, which spares a large file that many lines name."""
    import configparser

    from envsmith.formats.bounded_toml import Toml
    from envsmith.formats.pasted import read_pasted

    # The build reports a damaged file better than we can.
    with suppress(UsageError, configparser.Error, AttributeError, TypeError, ValueError):
        pasted = read_pasted(path)
        if path.suffix == ".toml":
            data = Toml(pasted, "").data
            name = data.get("project", {}).get("name") or data.get("tool", {}).get("poetry", {}).get("name")
        else:
            settings = configparser.ConfigParser(interpolation=None)
            settings.read_string(pasted.text)
            name = settings.get("metadata", "name")
        return canonicalize_name(name, validate=True)
    return ""
