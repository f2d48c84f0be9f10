"""Where packages come from: the user's conda, pip and uv settings. No address is built in."""

import math
import os
import re
from collections.abc import Sequence
from itertools import takewhile
from urllib.parse import urlsplit

from envsmith.condarc import Condarc, read_condarc
from envsmith.credentials import redact, without_login
from envsmith.errors import UsageError
from envsmith.files import path_of
from envsmith.lock.certificates import bundle
from envsmith.lock.settings import is_true, read_layers
from envsmith.schema import Value

TIMEOUT_SECONDS = 60
RETRIES = 3

_PARTS = re.compile(r"(?P<scheme>\w+://)(?P<login>[^/]*@)?(?P<host>[^/]*)(?P<token>/t/[^/]+)?(?P<path>.*)", re.DOTALL)


class Addresses(Value, frozen=True):
    """These hold credentials. Pass any text made from them through `redact`."""

    conda: Condarc
    index: str | None  # None is uv's default
    extra_indexes: tuple[str, ...]
    find_links: tuple[str, ...]
    trusted_hosts: tuple[str, ...]
    certificates: str | None  # one file of them all
    proxy: str | None  # from a setting, where no variable names one
    offline: bool = False  # only the cache may be read
    no_index: bool = False  # wheels come from `find_links` alone
    timeout: int = TIMEOUT_SECONDS  # of silence
    retries: int = RETRIES

    def wheel_urls(self) -> list[str]:
        return [url for url in (self.index, *self.extra_indexes, *self.find_links) if url]

    def authorise(self, url: str) -> str:
        """Put back the credentials that a lock leaves out, from the nearest setting for the same server."""
        asked = _PARTS.fullmatch(url.removeprefix("git+"))
        if not asked or asked["login"]:
            return url
        settings = self._settings_for(asked)
        login = next((each["login"] for each in settings if each["login"]), "")
        # A token changes the path, so it is only for what lies under its own setting.
        under = next((each for each in settings if _shared(each, asked) or not each["path"].strip("/")), None)
        token = asked["token"] or (under and under["token"]) or ""
        return "git+" * url.startswith("git+") + asked["scheme"] + login + asked["host"] + token + asked["path"]

    def anonymous(self, url: str) -> str:
        """A wheel's URL as a lock holds it. /t/NAME may be a folder, so it goes only if `authorise` puts it back."""
        url = without_login(url)
        parts = _PARTS.fullmatch(url)
        bare = parts["scheme"] + parts["host"] + parts["path"] if parts and parts["token"] else url
        return bare if without_login(self.authorise(bare)) == url else url

    def _settings_for(self, asked: re.Match[str]) -> list[re.Match[str]]:
        known = filter(None, map(_PARTS.fullmatch, [*self.wheel_urls(), *self.conda.urls()]))
        return sorted((each for each in known if _server(each) == _server(asked)), key=lambda e: -_shared(e, asked))


def _server(url: re.Match[str]) -> str:
    scheme = url["scheme"].lower()
    return scheme + url["host"].lower().removesuffix(":443" if scheme == "https://" else ":80")


def _shared(one: re.Match[str], other: re.Match[str]) -> int:
    """How many folders two paths begin with."""
    pairs = zip(one["path"].split("/")[1:], other["path"].split("/")[1:], strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def read_addresses(pip_options: Sequence[str] = ()) -> Addresses:
    """`pip_options` are a requirements file's, and win over all settings."""
    layers, conda = read_layers(pip_options), read_condarc()

    def last(name: str) -> str | None:
        return next((layer[name][-1] for layer in reversed(layers) if layer.get(name)), None)

    def every(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for layer in layers for value in layer.get(name, ())))

    def number(name: str, condas: float | None, default: int) -> int:
        text = last(name) or str(default if condas is None else condas)
        if not re.fullmatch(r"\d{1,6}(\.\d*)?", text):
            raise UsageError(f"The {name} setting is {text!r}, not a number", "Correct pip's, uv's or conda's settings")
        return math.ceil(float(text))

    addresses = Addresses(
        conda=conda,
        index=last("index-url"),
        extra_indexes=tuple(filter(_exists, every("extra-index-url"))),
        find_links=tuple(filter(_exists, every("find-links"))),
        trusted_hosts=every("trusted-host"),
        certificates=bundle([path for path in (last("cert"), conda.ssl_verify) if path and isinstance(path, str)]),
        proxy=_proxy(last("proxy") or conda.proxy_servers.get("https") or conda.proxy_servers.get("http")),
        no_index=is_true(last("no-index")),
        timeout=number("timeout", conda.remote_read_timeout_secs, TIMEOUT_SECONDS) or TIMEOUT_SECONDS,
        retries=number("retries", conda.remote_max_retries, RETRIES),
    )
    for url in (*addresses.wheel_urls(), addresses.proxy or "", *conda.urls()):
        _check(url)
    return addresses


def _proxy(setting: str | None) -> str | None:
    if not setting or any(value for name, value in os.environ.items() if name.lower() in ("https_proxy", "all_proxy")):
        return None
    return setting if "://" in setting else f"http://{setting}"


def _check(url: str) -> None:
    if re.match(r"\w+://[^/@:\[]*:(?!\d+/)[^/@]*[/#?].*@", url):
        raise UsageError(
            f"The password in the address of {redact('://' + url.rpartition('@')[2])[3:]} has a /, # or ?",
            "Write those as %2F, %23 and %3F",
        )
    try:
        parts = urlsplit(url)
        valid = parts.scheme not in ("http", "https") or (
            parts.hostname and parts.port != 0 and " " not in parts.hostname
        )
    except ValueError:
        valid = False
    if not valid:
        raise UsageError(
            f"{redact(url.replace(' ', '%20'))} is not an address", "Correct pip's, uv's or conda's settings"
        )


def _exists(location: str) -> bool:
    """pip passes over a local folder that is not there, and uv stops at it."""
    if location.startswith("file:"):
        return os.path.exists(path_of(location))
    return "://" in location or os.path.exists(location)
