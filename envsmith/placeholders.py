"""`${NAME}` in an address: stored and shown as written, and replaced by its value only to connect.

A variable goes only to a server that the user named it for, in their settings, a dependency file or a flag.
A lock may hold a placeholder, but cannot allow it.
"""

import contextlib
import hashlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote

from envsmith import store
from envsmith.errors import UsageError

ALLOW = "ENVSMITH_ALLOW_VARIABLES"
# uv and rattler percent-encode the braces.
PLACEHOLDER = re.compile(r"\$(?:\{|%7[Bb])(\w+)(?:\}|%7[Dd])", re.ASCII)

_ADDRESS = re.compile(
    r"""(?:(?P<scheme>\b[a-z]{3,5}://)(?P<login>[^/\s"']*@)?(?P<host>[^/?#\s"']*)|(?P<whole>\$\{\w+\}))"""
    r"""(?P<rest>(?:(?!,[a-z]{3,5}://)[^\s"'])*)""",
    re.IGNORECASE,
)
_SHORTEST_TOKEN = 8  # a shorter value, such as a version, may be in another address by chance

# Every message passes through `hide`, so what this process has read is kept here and not handed around.
_allowed: set[tuple[str, str]] = set()  # a variable, and the server that may have it
_named_by_locks: set[str] = set()
_own_addresses: dict[str, None] = {}  # in the order they were read
_all_addresses: dict[str, None] = {}


def allow(text: str) -> None:
    """Take the addresses in `text` as the user's own. Never pass it text from a lock."""
    for address in _addresses(text):
        _allowed.update((name, _server(address)) for name in PLACEHOLDER.findall(address[0]))
        _own_addresses[address[0]] = None
        _hide_later(address)


def allow_unless_from_lock(text: str) -> None:
    """For a flag or an option, which the user may have typed or a lock may have recorded."""
    if _named_by_locks.isdisjoint(PLACEHOLDER.findall(text)):
        allow(text)


def note_lock(text: str) -> None:
    """`text` is all of a lock. Quotes and escapes are removed, since options are unquoted before they are used."""
    _named_by_locks.update(PLACEHOLDER.findall(re.sub(r"""["'\\]""", "", unquote(text))))
    for address in _addresses(text):
        _hide_later(address)


def own_addresses() -> list[str]:
    return list(_own_addresses)


def remember() -> None:
    """Let later commands, which may have only the lock, send the same variables to the same servers."""
    for name, server in tuple(_allowed):
        if name in os.environ:
            with contextlib.suppress(OSError):  # they then ask for it
                _mark(name, server).parent.mkdir(parents=True, exist_ok=True)
                _mark(name, server).write_text(f"{name}={server}\n", encoding="utf-8")


def forget() -> None:
    """Drop what this process has read."""
    for known in (_allowed, _named_by_locks, _own_addresses, _all_addresses):
        known.clear()


def check_allowed(text: str) -> None:
    for address in _addresses(text):
        server = _server(address)
        for name in PLACEHOLDER.findall(address[0]):
            if not _is_allowed(name, server):
                raise UsageError(
                    f"The lock would send your variable {name} to {server}, and none of your files or settings do",
                    f"If that server should have it, set {ALLOW} to {name}={server}",
                )


def expand(text: str) -> str:
    """`text` with the values in its addresses, to connect with."""
    check_allowed(text)
    for address in _addresses(text):
        for name in PLACEHOLDER.findall(address["rest"]):
            if not os.environ.get(name):
                raise UsageError(
                    f"The variable {name} is not set, and an address on {_server(address)} needs it",
                    f"Set {name}, and run the command again",
                )
        _hide_later(address)
    return _ADDRESS.sub(lambda address: _head(address) + _filled(address["rest"]), text)


def expand_server(address: str) -> str:
    """Fill in the server and its login, or a variable that is the whole address. Path and query stay as written."""
    found = _ADDRESS.match(address)
    if not found or not PLACEHOLDER.search(address):
        return address
    head = _head(found)
    if head + found["rest"] != found[0]:
        check_allowed(found[0])
        allow(head + found["rest"])
    return head + address[found.start("rest") :]


def in_path(text: str) -> list[str]:
    """The variables in the paths and queries of the addresses in `text`."""
    return [name for address in _addresses(text) for name in PLACEHOLDER.findall(address["rest"])]


def any_in_paths() -> bool:
    """Whether a program that this process starts may be given an address with a value in its path."""
    return any(map(in_path, tuple(_all_addresses)))


def hide(text: str) -> str:
    """Put the placeholders back where `expand` put their values."""
    if "$" in text:
        text = PLACEHOLDER.sub(r"${\1}", text)
    for written in tuple(_all_addresses):
        for address in _addresses(written):
            text = _hide_one(text, address)
    return text


def encoded(url: str) -> str:
    """As uv spells it."""
    return PLACEHOLDER.sub(r"$%7B\1%7D", url)


def _hide_later(address: re.Match[str]) -> None:
    """Only up to its last placeholder's folder, so that all the files of one index count as one address."""
    _all_addresses[re.sub(r"(\}[^/$?]*/)[^$]*$", r"\1", address[0])] = None


def _hide_one(text: str, address: re.Match[str]) -> str:
    path, _, query = PLACEHOLDER.sub(r"${\1}", address["rest"]).partition("#")[0].partition("?")
    # A file's name and a git revision are no secret, and a lock needs them as they are.
    path = re.sub(r"/[^/]*(@.*|\.(whl|zip|gz|bz2|conda|git))$", "", path)
    if folders := re.match(r".*\}[^/]*", path):
        host = re.escape(_filled(address["host"] or "").rpartition("@")[2].removesuffix(":443"))
        pattern = rf"((?i:{host})(?::443)?){re.escape(_filled(folders[0]))}(?![\w.%~+-])"
        text = re.sub(pattern, lambda found: found[1] + folders[0], text)
    for field in query.split("&"):
        if PLACEHOLDER.search(field):
            text = re.sub(rf"(?<=[?&]){re.escape(_filled(field))}(?![\w.%~+-])", field.replace("\\", "%5C"), text)
    # An index may link to files under another path that has the same token.
    for name in PLACEHOLDER.findall(path + query):
        if len(value := _filled(f"${{{name}}}")) >= _SHORTEST_TOKEN:
            token = f"(?:{re.escape(value)}|{re.escape(quote(unquote(value), safe=''))})"
            pattern = rf"(://[^/\s]+(?:/\S*?)??)(?:(/){token}(?=/)|(=){token}(?![\w.%~+-]))"
            text = re.sub(pattern, rf"\1\2\3${{{name}}}", text)
    return text


def _addresses(text: str) -> Iterator[re.Match[str]]:
    if "$" in text:
        for address in _ADDRESS.finditer(text):
            if PLACEHOLDER.search(address[0]):
                yield address


def _server(address: re.Match[str]) -> str:
    """As written, so with any placeholder that it has."""
    if address["whole"]:
        return address["whole"]
    scheme, host = address["scheme"].lower(), address["host"]
    return scheme + (host if "$" in host else host.lower()).removesuffix(":443" if scheme == "https://" else ":80")


def _head(address: re.Match[str]) -> str:
    """An unset variable stays, as in pip: the cache or .netrc may make a login needless."""
    head = address[0][: address.start("rest") - address.start()]
    return PLACEHOLDER.sub(lambda found: os.environ.get(found[1], found[0]), head)


def _filled(text: str) -> str:
    def value(found: re.Match[str]) -> str:
        return quote(os.environ[found[1]].strip(), safe="/%+=:@~!*") if os.environ.get(found[1]) else found[0]

    return PLACEHOLDER.sub(value, text)


def _is_allowed(name: str, server: str) -> bool:
    listed = (pair.rstrip("/") for pair in os.environ.get(ALLOW, "").replace(",", " ").split())
    return (name, server) in _allowed or f"{name}={server}" in listed or os.path.exists(_mark(name, server))


def _mark(name: str, server: str) -> Path:
    return store.data("allowed-variables") / hashlib.sha256(f"{name}={server}".encode()).hexdigest()
