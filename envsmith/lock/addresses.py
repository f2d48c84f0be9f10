"""Where packages come from: the user's conda, pip and uv settings. No address is built in."""

import configparser
import os
import re
import shlex
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from envsmith.compat import tomllib
from envsmith.condarc import Condarc, read_condarc
from envsmith.credentials import redact as redact
from envsmith.credentials import without_login as without_login
from envsmith.errors import UsageError
from envsmith.inputs.text import read_text
from envsmith.schema import Value

NETWORK_HINT = "Check the connection. A mirror, a proxy or a certificate goes in .condarc or in pip's settings"

Settings = dict[str, list[str]]  # by the name of pip's option


class Addresses(Value, frozen=True):
    """These hold credentials. Pass any text made from them through `redact`."""

    conda: Condarc
    index: str | None  # None is uv's default
    extra_indexes: tuple[str, ...]
    find_links: tuple[str, ...]
    trusted_hosts: tuple[str, ...]
    certificates: str | None
    proxy: str | None
    offline: bool = False  # only the cache may be read

    def authorise(self, url: str) -> str:
        """Put back the credentials that a lock leaves out, from a setting for the same server."""
        for known in (self.index or "", *self.extra_indexes, *self.find_links, *self.conda.urls()):
            secret = re.match(r"\w+://([^/]*@)?[^/]+(/t/[^/]+)?", known)
            if secret and secret[0] != redact(secret[0]) and url.startswith(f"{redact(secret[0])}/"):
                return secret[0] + url.removeprefix(redact(secret[0]))
        return url


def read_addresses(pip_options: Sequence[str] = ()) -> Addresses:
    """Read the settings. Later layers win: pip's files, uv's, their variables, then a requirements file's options."""
    layers = [*map(_pip_file, _pip_files()), *map(_uv_file, _uv_files()), _variables(), _options(pip_options)]

    def last(name: str) -> str | None:
        return next((layer[name][-1] for layer in reversed(layers) if layer.get(name)), None)

    def every(name: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for layer in layers for value in layer.get(name, ())))

    conda = read_condarc()
    conda_bundle = conda.ssl_verify if isinstance(conda.ssl_verify, str) and os.path.isfile(conda.ssl_verify) else None
    bundles = [last("cert"), os.environ.get("REQUESTS_CA_BUNDLE"), os.environ.get("CURL_CA_BUNDLE"), conda_bundle]
    addresses = Addresses(
        conda=conda,
        index=last("index-url"),
        extra_indexes=tuple(filter(_exists, every("extra-index-url"))),
        find_links=tuple(filter(_exists, every("find-links"))),
        trusted_hosts=every("trusted-host"),
        certificates=os.environ.get("SSL_CERT_FILE") or next(filter(None, bundles), None),
        proxy=last("proxy") or conda.proxy_servers.get("https") or conda.proxy_servers.get("http"),
    )
    for url in (
        addresses.index or "",
        addresses.proxy or "",
        *addresses.extra_indexes,
        *addresses.find_links,
        *conda.urls(),
    ):
        if re.match(r"\w+://[^/@:]*:(?!\d+/)[^/@]*[/#?].*@", url):
            raise UsageError(
                f"The password in the address of {url.rpartition('@')[2]} has a /, # or ?",
                "Write those as %2F, %23 and %3F",
            )
    return addresses


def _exists(location: str) -> bool:
    """pip passes over a local folder that is not there, and uv stops at it."""
    from urllib.request import url2pathname

    if location.startswith("file:"):
        return os.path.exists(url2pathname(urlsplit(location).path))
    return "://" in location or os.path.exists(location)


def _pip_files() -> list[Path]:
    import platformdirs

    named = os.environ.get("PIP_CONFIG_FILE")
    if named == os.devnull:
        return []
    name, legacy = ("pip.ini", "pip") if os.name == "nt" else ("pip.conf", ".pip")
    folders: list[str | Path] = [
        *platformdirs.site_config_dir("pip", appauthor=False, multipath=True).split(os.pathsep),
        "/etc",
        Path.home() / legacy,
        Path.home() / ".config" / "pip",
        platformdirs.user_config_dir("pip", appauthor=False, roaming=True),
        sys.prefix,
    ]
    return _present([*(Path(folder, name) for folder in folders), *([Path(named)] if named else [])])


def _uv_files() -> list[Path]:
    if named := os.environ.get("UV_CONFIG_FILE"):
        return _present([Path(named)])
    if os.environ.get("UV_NO_CONFIG"):
        return []
    user = os.environ.get("APPDATA" if os.name == "nt" else "XDG_CONFIG_HOME") or Path.home() / ".config"
    return _present([Path(os.environ.get("PROGRAMDATA", "/etc"), "uv", "uv.toml"), Path(user, "uv", "uv.toml")])


def _present(paths: Iterable[Path]) -> list[Path]:
    return [path for path in paths if os.path.isfile(path) and os.access(path, os.R_OK)]


def _pip_file(path: Path) -> Settings:
    parser = configparser.RawConfigParser(strict=False)
    try:
        parser.read_string(read_text(path), str(path))
    except configparser.Error as error:
        raise UsageError(f"pip's settings cannot be read: {redact(str(error))}", f"Correct {path}") from error
    items = [item for section in ("global", "install") if section in parser for item in parser.items(section)]
    return {key.replace("_", "-"): [value] if key == "cert" else value.split() for key, value in items}


def _uv_file(path: Path) -> Settings:
    try:
        table = tomllib.loads(read_text(path))
        table |= table.get("pip", {})
        indexes = [index for index in table.get("index", []) if not index.get("explicit")]
        default = [index["url"] for index in indexes if index.get("default")]
        return {
            "index-url": default or ([table["index-url"]] if "index-url" in table else []),
            "extra-index-url": [i["url"] for i in indexes if not i.get("default")] + table.get("extra-index-url", []),
            "find-links": table.get("find-links", []),
            "trusted-host": table.get("allow-insecure-host", []),
        }
    except (tomllib.TOMLDecodeError, KeyError, TypeError, AttributeError) as error:
        raise UsageError(f"uv's settings in {path} cannot be read: {redact(str(error))}", "Correct the file") from error


def _variables() -> Settings:
    names = {
        "index-url": ("PIP_INDEX_URL", "UV_INDEX_URL", "UV_DEFAULT_INDEX"),
        "extra-index-url": ("PIP_EXTRA_INDEX_URL", "UV_EXTRA_INDEX_URL", "UV_INDEX"),
        "find-links": ("PIP_FIND_LINKS", "UV_FIND_LINKS"),
        "trusted-host": ("PIP_TRUSTED_HOST", "UV_INSECURE_HOST"),
        "proxy": ("PIP_PROXY",),
    }
    found = {
        option: [re.sub(r"^[\w.-]+=", "", word) for name in variables for word in os.environ.get(name, "").split()]
        for option, variables in names.items()
    }
    return found | {"cert": [os.environ["PIP_CERT"]] if os.environ.get("PIP_CERT") else []}


def _options(options: Sequence[str]) -> Settings:
    found: Settings = {}
    for option in options:
        option = re.sub(r"\$\{(\w+)\}", lambda name: os.environ.get(name[1], name[0]), option)  # as pip does
        flag, *values = shlex.split(option.replace("\\", "\\\\"))
        found.setdefault({"-i": "index-url", "-f": "find-links"}.get(flag, flag.lstrip("-")), []).extend(values)
    return found
