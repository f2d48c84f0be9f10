"""Where packages come from: the user's conda, pip and uv settings. No address is built in."""

import math
import os
import re
from collections.abc import Sequence
from itertools import takewhile
from urllib.parse import urlsplit

from envsmith.model.errors import UsageError
from envsmith.model.schema import Value
from envsmith.network import placeholders
from envsmith.network.certificates import bundle
from envsmith.network.condarc import Condarc, read_condarc
from envsmith.network.netrc import with_default_login
from envsmith.network.settings import Settings, is_true, read_layers
from envsmith.util.credentials import redact, without_login
from envsmith.util.files import path_of
from envsmith.util.placeholders import hide, in_path

TIMEOUT_SECONDS = 60
RETRIES = 3

_PARTS = re.compile(r"(?P<scheme>\w+://)(?P<login>[^/]*@)?(?P<host>[^/]*)(?P<token>/t/[^/]+)?(?P<path>.*)", re.DOTALL)


class NetworkConfig(Value, frozen=True):
    """These hold credentials. Pass any text made from them through `redact`. Their paths may hold `${NAME}`."""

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
    with_credentials: tuple[str, ...] = ()  # other addresses of the user's, which supply logins and tokens
    layers: tuple[Settings, ...] = ()  # all the settings as read, for index priorities and ties

    def wheel_urls(self) -> list[str]:
        ties = (tie.partition("=")[2] for layer in self.layers for tie in layer.get("index-for", ()) if "://" in tie)
        return [url for url in (self.index, *self.extra_indexes, *self.find_links, *ties) if url]

    def authorise(self, url: str) -> str:
        """The address to connect to, with the credentials and the values of variables that a lock leaves out."""
        url = self.with_login(url)
        return url if self.offline else placeholders.expand(url)

    def with_login(self, url: str) -> str:
        """Put back a login, a conda token and a query from the nearest setting for the same server."""
        asked = _PARTS.fullmatch(url.removeprefix("git+"))
        if not asked or asked["login"]:
            return url
        settings = self._settings_for(asked)
        login = next((each["login"] for each in settings if each["login"]), "")
        # A token changes the path, so it is only for what lies under its own setting.
        under = next((each for each in settings if _shared(each, asked) or not each["path"].strip("/")), None)
        token = asked["token"] or (under and under["token"]) or ""
        path = asked["path"]
        if under and "?" in under["path"] and not re.search("[?#]", path):
            path += "?" + under["path"].partition("?")[2]
        return "git+" * url.startswith("git+") + asked["scheme"] + login + asked["host"] + token + path

    def has_secret_path(self, url: str) -> bool:
        """Whether there is a token in the address itself. uv hides a login, but records and prints the rest."""
        url = self.with_login(url)
        return bool(in_path(url)) or redact(url) != without_login(url)

    def anonymous(self, url: str) -> str:
        """A wheel's URL as a lock holds it. /t/NAME or a query goes only if `with_login` puts it back."""
        url = hide(without_login(url))
        address, mark, fragment = url.partition("#")
        for bare in (redact(address), address.partition("?")[0]):
            if without_login(self.with_login(bare)) == address and "?" not in bare:
                return bare + mark + fragment
        return url

    def _settings_for(self, asked: re.Match[str]) -> list[re.Match[str]]:
        known = filter(None, map(_PARTS.fullmatch, [*self.wheel_urls(), *self.conda.urls(), *self.with_credentials]))
        return sorted((each for each in known if _server(each) == _server(asked)), key=lambda e: -_shared(e, asked))


def _server(url: re.Match[str]) -> str:
    scheme = url["scheme"].lower()
    return scheme + url["host"].lower().removesuffix(":443" if scheme == "https://" else ":80")


def _shared(one: re.Match[str], other: re.Match[str]) -> int:
    """How many folders two paths begin with."""
    pairs = zip(one["path"].split("/")[1:], other["path"].split("/")[1:], strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def read_network_config(pip_options: Sequence[str] = ()) -> NetworkConfig:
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

    addresses = NetworkConfig(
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
        layers=tuple(layers),
        with_credentials=_with_credentials(conda),
    )
    placeholders.remember()
    for url in (*addresses.wheel_urls(), addresses.proxy or "", *conda.urls()):
        _check(url)
    return addresses


def _with_credentials(conda: Condarc) -> tuple[str, ...]:
    """A file's channels and direct URLs lose their `${NAME}` logins and conda tokens as they are read."""
    written = [url for url in placeholders.own_addresses() if re.match(r"https?://([^/]*@|[^/]*/t/)", url)]
    channels = [with_default_login(url) for url in conda.urls() if with_default_login(url) != url]
    return (*map(placeholders.expand_server, written), *channels)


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
