"""Reads which files an index offers for a project, and writes such a list for uv."""

import html
import os
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import msgspec
import requests
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.tags import Tag
from packaging.utils import parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from envsmith.model.errors import EnvsmithError
from envsmith.model.schema import Value
from envsmith.network import placeholders, uv
from envsmith.network.config import NetworkConfig
from envsmith.network.download import exists, page, read_chunks
from envsmith.network.index_priority import Index, as_url
from envsmith.network.unhashed import download
from envsmith.util.files import file_digest, path_of

METADATA_KEYS = ("data-core-metadata", "data-dist-info-metadata")

_ACCEPT = {"Accept": "application/vnd.pypi.simple.v1+json, text/html;q=0.1"}
# For a pylock.toml, uv downloads each wheel that has no hash, and keeps none for the install. Only sha256 is read back.
_NO_HASH = "#md5=" + "0" * 32

_Link = tuple[str, dict[str, str], int | None]  # its href, its data attributes, and the size of the file


class File(Value, frozen=True):
    """A wheel or a source archive that an index lists."""

    project: str
    version: Version
    name: str
    page: str
    href: str
    sha256: str | None
    attributes: dict[str, str]  # of its link, such as data-requires-python
    size: int | None = None

    @property
    def url(self) -> str:
        return urljoin(self.page, self.href)

    @property
    def has_metadata(self) -> bool:
        """Whether the index serves its metadata as a file of its own."""
        return not self.attributes.keys().isdisjoint(METADATA_KEYS)

    @property
    def is_yanked(self) -> bool:
        return "data-yanked" in self.attributes

    def fits(self, tags: Collection[Tag]) -> bool:
        """Return whether it is a wheel with one of these tags."""
        with suppress(ValueError):
            return not parse_wheel_filename(self.name)[3].isdisjoint(tags)
        return False

    @property
    def uploaded(self) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(self.attributes.get("data-upload-time", "")[:10])
        return None

    def is_usable(self, python: str, as_of: date | None) -> bool:
        """Return whether it existed by that day, is not yanked, and allows that Python."""
        if self.is_yanked or (as_of and (self.uploaded or date.max) > as_of):
            return False
        with suppress(InvalidSpecifier):  # installers ignore a malformed range
            return python in SpecifierSet(self.attributes.get("data-requires-python", ""))
        return True


class _JsonFile(msgspec.Struct, rename="kebab"):
    url: str
    hashes: dict[str, str] = {}
    requires_python: str | None = None
    upload_time: str | None = None
    core_metadata: bool | dict[str, str] | None = None
    yanked: bool | str | None = None
    size: int | None = None


class _JsonPage(msgspec.Struct):
    files: list[_JsonFile]


class _HtmlPage(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.links: list[_Link] = []
        self.base = ""
        self.has_form = False
        self.feed(text)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        href = dict(attrs).get("href")
        if tag == "a" and href:
            self.links.append((href, {key: value or "" for key, value in attrs if key.startswith("data-")}, None))
        elif tag == "base" and href:
            self.base = href
        elif tag == "form":
            self.has_form = True


def filename(url: str) -> str:
    return unquote(urlsplit(url).path.rpartition("/")[2])


def digest(url: str, network: NetworkConfig, algorithm: str = "sha256") -> str:
    """Return a file's hash. It is downloaded unless the cache has it."""
    if algorithm == "sha256" and not url.startswith("file:"):
        return download(network.anonymous(url), filename(url), network).sha256
    return file_digest(on_disk(url, network), algorithm)


def on_disk(url: str, network: NetworkConfig) -> Path:
    """Return the file itself, or its copy in the cache."""
    if not url.startswith("file:"):
        return download(network.anonymous(url), filename(url), network).path
    next(read_chunks(url, network), None)  # raises the usual error if it cannot be read
    return path_of(url)


def read_files(index: Index, project: str, network: NetworkConfig) -> list[File]:
    """Return a project's files, or none if the index lacks it. A flat index gives those of all its projects."""
    parts = urlsplit(index.url)
    url = index.url if index.flat else parts._replace(path=f"{parts.path.rstrip('/')}/{project}/").geturl()
    if url.startswith("file:"):
        path = path_of(url) if index.flat else path_of(url) / "index.html"
        if path.is_dir():
            return list(_files("", ((file.as_uri(), {}, None) for file in sorted(path.iterdir()))))
        if not os.path.isfile(path):
            return []
        url = path.as_uri()
    try:
        url, body = page(url, network, _ACCEPT)
    except EnvsmithError as error:
        response = error.__cause__.response if isinstance(error.__cause__, requests.HTTPError) else None
        status = response.status_code if response is not None else None
        # A storage bucket answers 403 for what it lacks. One that refuses the login refuses its front page too.
        if status in (404, 410) or (status == 403 and exists(index.url.rstrip("/") + "/", network)):
            return []
        raise
    try:
        return list(_files(url, map(_link, msgspec.json.decode(body, type=_JsonPage).files)))
    except msgspec.DecodeError:
        parsed = _HtmlPage(body.decode(errors="replace"))
    files = list(_files(urljoin(url, parsed.base), parsed.links))
    if parsed.has_form and not files:
        raise EnvsmithError(
            f"{index.shown} answered with a form in place of its list of files",
            "It may want you to sign in. Put the login in its URL, or in .netrc",
        )
    return files


def default_index_files(project: str, network: NetworkConfig) -> list[File]:
    """Return the files that the user's main index has for a project."""
    return read_files(Index(as_url(uv.default_index(network)), "main"), project, network)


def _link(file: _JsonFile) -> _Link:
    attributes = {
        "data-requires-python": file.requires_python,
        "data-upload-time": file.upload_time,
        "data-core-metadata": "true" if file.core_metadata else None,
        "data-yanked": str(file.yanked) if file.yanked else None,
    }
    fragment = f"#sha256={file.hashes['sha256']}" if "sha256" in file.hashes else ""
    return file.url.partition("#")[0] + fragment, {key: value for key, value in attributes.items() if value}, file.size


def _files(base: str, links: Iterable[_Link]) -> Iterator[File]:
    """Yield the wheels and source archives. A large project has 10,000, so URLs are joined only when used."""
    for href, attributes, size in links:
        href, _, fragment = href.partition("#")
        name = unquote(href.partition("?")[0].rpartition("/")[2])
        # The wheels of a release differ only after their second hyphen.
        release = _parse_release("-".join(name.split("-")[:2]) + ".zip" if name.endswith(".whl") else name)
        if release:
            sha256 = fragment.removeprefix("sha256=").lower() if fragment.startswith("sha256=") else None
            yield File(*release, name, base, href, sha256, attributes, size)


@lru_cache(maxsize=1000)
def _parse_release(sdist: str) -> tuple[str, Version] | None:
    try:
        return parse_sdist_filename(sdist)
    except ValueError:
        return None


def write_page(index_folder: Path, project: str, files: Iterable[File]) -> None:
    """Add a project to a local index. uv looks no further for it, even if it has no files."""
    lines = []
    for file in files:
        is_remote_wheel = file.name.endswith(".whl") and not file.url.startswith("file:")
        fragment = f"#sha256={file.sha256}" if file.sha256 else _NO_HASH if is_remote_wheel else ""
        attributes = file.attributes | {"href": placeholders.expand(file.url) + fragment}
        lines.append("<a " + " ".join(f'{key}="{html.escape(value)}"' for key, value in attributes.items()) + "></a>")
    (index_folder / project).mkdir(parents=True, exist_ok=True)
    (index_folder / project / "index.html").write_text("\n".join(lines), encoding="utf-8")


def set_md5(index_folder: Path, project: str, md5: str) -> bool:
    """Replace the hash that `write_page` made up for a project's wheels. Return whether it had made up any."""
    path = index_folder / project / "index.html"
    text, count = re.subn(r"#md5=\w+", f"#md5={md5}", path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    return count > 0
