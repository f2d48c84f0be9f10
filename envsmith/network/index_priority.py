"""The order in which wheel indexes are searched, and the packages that are tied to one."""

import os
import posixpath
import re
from functools import cache
from pathlib import Path
from typing import Literal, get_args
from urllib.parse import unquote, urlsplit

from packaging.markers import Marker
from packaging.utils import canonicalize_name

from envsmith.model.errors import UsageError
from envsmith.model.resources import read_table
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.util.credentials import redact, without_login
from envsmith.util.patterns import matches

MAIN = "default"  # what a tie calls the main index

# In the order of search. "pip" is an index from pip's options, which give no order of their own.
# An explicit index serves only the packages that are tied to it.
Priority = Literal["first", "main", "pip", "supplemental", "explicit"]
_PRIORITIES: tuple[Priority, ...] = get_args(Priority)


class Vendor(Value, frozen=True):
    name: str
    places: tuple[str, ...]
    source: str
    builds: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    index: str = ""

    def has_builds_of(self, name: str) -> bool:
        return matches(name, self.builds)


class Index(Value, frozen=True):
    url: str  # with its login
    priority: Priority
    flat: bool = False  # one page or folder of files, as `find-links` names

    @property
    def shown(self) -> str:
        return redact(self.url)

    @property
    def vendor(self) -> Vendor | None:
        parts = urlsplit(self.url)
        location = f"{parts.hostname}{posixpath.normpath(unquote(parts.path) or '/')}/"
        return next((vendor for vendor in vendors() if location.startswith(vendor.places)), None)


@cache
def vendors() -> tuple[Vendor, ...]:
    return read_table("vendors.yaml", tuple[Vendor, ...])


def as_url(location: str) -> str:
    return location if "://" in location or location.startswith("file:") else Path(os.path.abspath(location)).as_uri()


def identity(location: str) -> str:
    """Return a key that is the same for two spellings of one location."""
    return without_login(as_url(location)).rstrip("/")


def indexes(network: NetworkConfig, main: str | None) -> list[Index]:
    """Return the indexes in the order of search. `main` is None under `no-index`."""

    def listed(priority: Priority) -> list[str]:
        return [identity(url) for layer in reversed(network.layers) for url in layer.get(f"{priority}-index", ())]

    def priority_of(url: str) -> Priority:
        priority: Priority = next((known for known in _PRIORITIES if identity(url) in listed(known)), "pip")
        # The matrix chooses a framework's build, so a vendor's index must not put another in its place.
        vendor = Index(url, priority).vendor
        return "supplemental" if priority == "first" and vendor and vendor.builds else priority

    def rank(index: Index) -> tuple[int, int]:
        position = listed("first").index(identity(index.url)) if index.priority == "first" else 0
        return _PRIORITIES.index(index.priority), position

    found = [Index(url, priority_of(url)) for url in map(as_url, network.extra_indexes) if main]
    found += [Index(url, priority_of(url), flat=True) for url in map(as_url, network.find_links)]
    if main:
        found.append(Index(as_url(main), "main"))
    unique: dict[tuple[str, bool], Index] = {}
    for index in sorted(found, key=rank):
        key = (identity(index.url), index.flat)
        earlier = unique.setdefault(key, index)
        if earlier.url == without_login(earlier.url):  # one setting may give the URL, and another its login
            unique[key] = Index(index.url, earlier.priority, index.flat)
    return list(unique.values())


def ties(network: NetworkConfig, environment: dict[str, str]) -> dict[str, str]:
    """Return the index that each tied package comes from, on a system with these marker values."""
    found: dict[str, str] = {}
    # The variable wins over a file or a lock, since it is the way to change an environment's tie.
    layers = (*network.layers[:-2], *reversed(network.layers[-2:]))
    for text in (text for layer in layers for text in layer.get("index-for", ())):
        try:
            if not (tie := re.fullmatch(r"([A-Za-z0-9][\w.-]*)(?:;([^=]+))?=(.+)", text)):
                raise ValueError(text)
            if not tie[2] or Marker(unquote(tie[2])).evaluate(environment):
                found[canonicalize_name(tie[1])] = tie[3]
        except (ValueError, KeyError) as error:
            hint = f"Write NAME=URL, or NAME={MAIN} for the main index"
            raise UsageError(f"The index-for setting {redact(text)!r} cannot be read", hint) from error
    return found
