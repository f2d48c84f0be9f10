"""`${NAME}` in an address: stored and shown as written, and replaced by its value only to connect.

A variable goes only to a server that the user named it for, in their settings, a dependency file or a flag.
A lock may hold a placeholder, but cannot allow it.
"""

import contextlib
import hashlib
import os
import re
from pathlib import Path
from urllib.parse import unquote

from envsmith import store
from envsmith.model.errors import UsageError
from envsmith.util.credentials import server_of
from envsmith.util.files import write_file
from envsmith.util.placeholders import PLACEHOLDER, URL, filled, hide_later, urls_with_placeholders

ALLOW = "ENVSMITH_ALLOW_VARIABLES"


# Every message passes through `hide`, so what this process has read is kept here and not handed around.
allowed: set[tuple[str, str]] = set()  # a variable, and the server that may have it
named_by_locks: set[str] = set()
own_addresses: dict[str, None] = {}  # in the order they were read


def allow(text: str) -> None:
    """Take the addresses in `text` as the user's own. Never pass it text from a lock."""
    for address in urls_with_placeholders(text):
        allowed.update((name, _server(address)) for name in PLACEHOLDER.findall(address[0]))
        own_addresses[address[0]] = None
        hide_later(address)


def allow_unless_from_lock(text: str) -> None:
    """Allow a flag's or an option's variables, unless a lock names them: it may have recorded the option."""
    if named_by_locks.isdisjoint(PLACEHOLDER.findall(text)):
        allow(text)


def note_lock(text: str) -> None:
    """Record the variables that a lock's text names. Quotes are ignored, since options are unquoted before use."""
    named_by_locks.update(PLACEHOLDER.findall(re.sub(r"""["'\\]""", "", unquote(text))))
    for address in urls_with_placeholders(text):
        hide_later(address)


def remember() -> None:
    """Let later commands, which may have only the lock, send the same variables to the same servers."""
    for name, server in tuple(allowed):
        if name in os.environ:
            with contextlib.suppress(OSError):  # later commands then ask for approval
                write_file(_approval_file(name, server), f"{name}={server}\n")


def check_allowed(text: str) -> None:
    """Raise if `text` would send a variable to a server that the user did not name it for."""
    for address in urls_with_placeholders(text):
        server = _server(address)
        for name in PLACEHOLDER.findall(address[0]):
            if not _is_allowed(name, server):
                raise UsageError(
                    f"The lock would send your variable {name} to {server}, and none of your files or settings do",
                    f"If that server should have it, set {ALLOW} to {name}={server}",
                )


def expand(text: str) -> str:
    """Return `text` with the variables in its addresses replaced by their values, for connecting."""
    check_allowed(text)
    for address in urls_with_placeholders(text):
        for name in PLACEHOLDER.findall(address["rest"]):
            if not os.environ.get(name):
                raise UsageError(
                    f"The variable {name} is not set, and an address on {_server(address)} needs it",
                    f"Set {name}, and run the command again",
                )
        hide_later(address)
    return URL.sub(lambda address: _expand_head(address) + filled(address["rest"]), text)


def expand_server(address: str) -> str:
    """Fill in the server and its login, or a variable that is the whole address. Path and query stay as written."""
    found = URL.match(address)
    if not found or not PLACEHOLDER.search(address):
        return address
    head = _expand_head(found)
    if head + found["rest"] != found[0]:
        check_allowed(found[0])
        allow(head + found["rest"])
    return head + address[found.start("rest") :]


def _server(address: re.Match[str]) -> str:
    """Return the server as written, with any placeholder that it has."""
    return address["whole"] or server_of(address["scheme"], address["host"])


def _expand_head(address: re.Match[str]) -> str:
    """Expand the part before the path. An unset variable stays, as in pip: the cache or .netrc may be enough."""
    head = address[0][: address.start("rest") - address.start()]
    return PLACEHOLDER.sub(lambda found: os.environ.get(found[1], found[0]), head)


def _is_allowed(name: str, server: str) -> bool:
    listed = (pair.rstrip("/") for pair in os.environ.get(ALLOW, "").replace(",", " ").split())
    return (name, server) in allowed or f"{name}={server}" in listed or os.path.exists(_approval_file(name, server))


def _approval_file(name: str, server: str) -> Path:
    return store.data("allowed-variables") / hashlib.sha256(f"{name}={server}".encode()).hexdigest()
