"""Removes credentials from the URLs in a text."""

import re

from envsmith.util.placeholders import hide

_LOGIN = re.compile(r"(ssh)?://([^/\s]*)@", re.IGNORECASE)
_CONDA_TOKEN = re.compile(r"(://[^/\s]+)/t/[^/\s]+")
_QUERY = re.compile(r"(://(?:(?!://)[^\s?#;])*)(\?[^\s#;`)]*)")
_PLACEHOLDERS_ONLY = re.compile(r"(?:[?&][\w.-]+=\$\{\w+\})+")

_HTTP_URL = re.compile(r"""https?://[^\s"'`\\]+""", re.IGNORECASE)
_SECRETS = (
    re.compile(r"(?<=://)(?:[^/:]*:)?(?P<secret>[^/]+?)(?::|:x-oauth-basic)?@(?![^/]*@)"),
    re.compile(r"/t/(?P<secret>[^/]{8,})(?=/|$)"),
    re.compile(r"(?<=[?&])[\w-]*(?:token|key|secret|password|signature|sig)=(?P<secret>[^&#]*)&?", re.IGNORECASE),
)
_TEMPLATE = re.compile(r"\$\w+|.*\{.*\}.*|%s|%\w+%|<.*>")  # a placeholder, which is no secret


def server_of(scheme: str, host: str) -> str:
    """Return the server that a credential belongs to, without a default port. `scheme` ends in `://`."""
    scheme = scheme.lower()
    if "$" not in host:  # a variable's name keeps its case
        host = host.lower()
    return scheme + host.removesuffix(":443" if scheme == "https://" else ":80")


def without_login(text: str) -> str:
    """Remove each URL's user and password, and leave an address that still works.

    `/t/NAME` may be a folder and a query may be part of the address, so both stay. So does ssh's `git@`.
    """
    return _LOGIN.sub(lambda url: f"{url[1]}://{url[2].partition(':')[0]}@" if url[1] else "://", text)


def redact(text: str) -> str:
    """Return text that is safe to show: no login, conda token or query, and `${NAME}` in place of its value."""
    text = _CONDA_TOKEN.sub(r"\1", without_login(hide(text)))
    return _QUERY.sub(lambda url: url[0] if _PLACEHOLDERS_ONLY.fullmatch(url[2]) else url[1], text)


def without_secrets(text: str) -> str:
    """Remove literal passwords and tokens from a user's file. Placeholders and harmless query fields stay."""

    def clean(match: re.Match[str]) -> str:
        url = match[0]
        for pattern in _SECRETS:
            url = pattern.sub(lambda part: part[0] if _TEMPLATE.fullmatch(part["secret"]) else "", url)
        return url if url == match[0] else url.rstrip("?&")

    return _HTTP_URL.sub(clean, text)
