"""Takes credentials out of the URLs in a text."""

import re

from envsmith.util.placeholders import hide

_LOGIN = re.compile(r"(ssh)?://([^/\s]*)@", re.IGNORECASE)
_CONDA_TOKEN = re.compile(r"(://[^/\s]+)/t/[^/\s]+")
_QUERY = re.compile(r"(://(?:(?!://)[^\s?#;])*)(\?[^\s#;`)]*)")
_PLACEHOLDERS_ONLY = re.compile(r"(?:[?&][\w.-]+=\$\{\w+\})+")


def without_login(text: str) -> str:
    """For a URL that must still work: /t/ may be a folder, and a query part of the address. `git@` is no secret."""
    return _LOGIN.sub(lambda url: f"{url[1]}://{url[2].partition(':')[0]}@" if url[1] else "://", text)


def redact(text: str) -> str:
    """Drop each URL's user and password, conda token and query, and show `${NAME}` in the place of its value."""
    text = _CONDA_TOKEN.sub(r"\1", without_login(hide(text)))
    return _QUERY.sub(lambda url: url[0] if _PLACEHOLDERS_ONLY.fullmatch(url[2]) else url[1], text)
