"""The order in which wheel indexes are searched, and the packages that are tied to one."""

import os
import posixpath
import re
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Literal
from urllib.parse import unquote, urlsplit

from packaging.markers import Marker
from packaging.utils import canonicalize_name

from envsmith.model.errors import UsageError
from envsmith.model.resources import read_table
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.util.credentials import redact, without_login

MAIN = "default"  # what a tie calls the main index

# "pip" is a place from pip's options, which give no order. An explicit one serves only the names tied to it.
Priority = Literal["first", "main", "pip", "supplemental", "explicit"]


class Vendor(Value, frozen=True):
    name: str
    places: tuple[str, ...]
    source: str
    builds: tuple[str, ...] = ()

    def has_builds_of(self, name: str) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in self.builds)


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
        place = f"{parts.hostname}{posixpath.normpath(unquote(parts.path) or '/')}/"
        return next((vendor for vendor in vendors() if place.startswith(vendor.places)), None)


@cache
def vendors() -> tuple[Vendor, ...]:
    return read_table("vendors.yaml", tuple[Vendor, ...])


def as_url(location: str) -> str:
    return location if "://" in location or location.startswith("file:") else Path(os.path.abspath(location)).as_uri()


def identity(location: str) -> str:
    """The same for two spellings of one place."""
    return without_login(as_url(location)).rstrip("/")


def indexes(addresses: NetworkConfig, main: str | None) -> list[Index]:
    """In the order of search. `main` is None under `no-index`."""

    def listed(key: str) -> list[str]:
        return [identity(url) for layer in reversed(addresses.layers) for url in layer.get(key, ())]

    def with_priority(url: str, flat: bool) -> Index:
        index = Index(as_url(url), "pip", flat)
        if identity(url) in first:
            # The matrix chooses a framework's build, so a maker's index must not put another in its place.
            priority: Priority = "supplemental" if index.vendor and index.vendor.builds else "first"
        elif identity(url) in listed("supplemental-index"):
            priority = "supplemental"
        elif identity(url) in listed("explicit-index"):
            priority = "explicit"
        else:
            return index
        return Index(index.url, priority, flat)

    first = listed("first-index")
    others = [with_priority(url, False) for url in addresses.extra_indexes if main]
    others += [with_priority(url, True) for url in addresses.find_links]
    ahead = sorted((index for index in others if index.priority == "first"), key=lambda i: first.index(identity(i.url)))
    behind = [
        index for priority in ("pip", "supplemental", "explicit") for index in others if index.priority == priority
    ]
    unique: dict[tuple[str, bool], Index] = {}
    for index in (*ahead, *([Index(as_url(main), "main")] if main else []), *behind):
        kept = unique.get((identity(index.url), index.flat))
        if not kept:
            unique[identity(index.url), index.flat] = index
        elif kept.url == without_login(kept.url):  # one setting may give the place, and another its login
            unique[identity(index.url), index.flat] = Index(index.url, kept.priority, index.flat)
    return list(unique.values())


def ties(addresses: NetworkConfig, environment: dict[str, str]) -> dict[str, str]:
    """The place that each tied name comes from, on a system with these marker values."""
    found: dict[str, str] = {}
    # The variable wins over a file or a lock, since it is the way to change an environment's tie.
    layers = (*addresses.layers[:-2], *reversed(addresses.layers[-2:]))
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
