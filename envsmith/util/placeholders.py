"""Finds `${NAME}` in URLs, and puts it back in place of its value in any text."""

import os
import re
from urllib.parse import quote, unquote

# uv and rattler percent-encode the braces.
PLACEHOLDER = re.compile(r"\$(?:\{|%7[Bb])(\w+)(?:\}|%7[Dd])", re.ASCII)
URL = re.compile(
    r"""(?:(?P<scheme>\b[a-z]{3,5}://)(?P<login>[^/\s"']*@)?(?P<host>[^/?#\s"']*)|(?P<whole>\$\{\w+\}))"""
    r"""(?P<rest>(?:(?!,[a-z]{3,5}://)[^\s"'])*)""",
    re.IGNORECASE,
)

_SHORTEST_TOKEN = 8  # a shorter value, such as a version, may be in another address by chance

seen_urls: dict[str, None] = {}  # the URLs with placeholders that this process has read, in order


def in_path(text: str) -> list[str]:
    """Return the variables in the paths and queries of the addresses in `text`."""
    return [name for address in urls_with_placeholders(text) for name in PLACEHOLDER.findall(address["rest"])]


def any_in_paths() -> bool:
    """Return whether a child process may be given an address with a variable's value in its path."""
    return any(map(in_path, tuple(seen_urls)))


def hide(text: str) -> str:
    """Put the placeholders back where `expand` put their values."""
    if "$" in text:
        text = PLACEHOLDER.sub(r"${\1}", text)
    for written in tuple(seen_urls):
        for address in urls_with_placeholders(written):
            text = _hide_values(text, address)
    return text


def encoded(url: str) -> str:
    """Return the URL with its placeholders percent-encoded, as uv writes them."""
    return PLACEHOLDER.sub(r"$%7B\1%7D", url)


def hide_later(address: re.Match[str]) -> None:
    """Record an address for `hide`, up to its last placeholder's folder, so that one index counts once."""
    seen_urls[re.sub(r"(\}[^/$?]*/)[^$]*$", r"\1", address[0])] = None


def _hide_values(text: str, address: re.Match[str]) -> str:
    path, _, query = PLACEHOLDER.sub(r"${\1}", address["rest"]).partition("#")[0].partition("?")
    # A file's name and a git revision are no secret, and a lock needs them as they are.
    path = re.sub(r"/[^/]*(@.*|\.(whl|zip|gz|bz2|conda|git))$", "", path)
    if folders := re.match(r".*\}[^/]*", path):
        host = re.escape(filled(address["host"] or "").rpartition("@")[2].removesuffix(":443"))
        pattern = rf"((?i:{host})(?::443)?){re.escape(filled(folders[0]))}(?![\w.%~+-])"
        text = re.sub(pattern, lambda found: found[1] + folders[0], text)
    for field in query.split("&"):
        if PLACEHOLDER.search(field):
            text = re.sub(rf"(?<=[?&]){re.escape(filled(field))}(?![\w.%~+-])", field.replace("\\", "%5C"), text)
    # An index may link to files under another path that has the same token.
    for name in PLACEHOLDER.findall(path + query):
        if len(value := filled(f"${{{name}}}")) >= _SHORTEST_TOKEN:
            token = f"(?:{re.escape(value)}|{re.escape(quote(unquote(value), safe=''))})"
            pattern = rf"(://[^/\s]+(?:/\S*?)??)(?:(/){token}(?=/)|(=){token}(?![\w.%~+-]))"
            text = re.sub(pattern, rf"\1\2\3${{{name}}}", text)
    return text


def urls_with_placeholders(text: str) -> list[re.Match[str]]:
    return [url for url in URL.finditer(text) if PLACEHOLDER.search(url[0])] if "$" in text else []


def filled(text: str) -> str:
    """Replace each placeholder whose variable is set with its percent-encoded value."""

    def value(found: re.Match[str]) -> str:
        return quote(os.environ[found[1]].strip(), safe="/%+=:@~!*") if os.environ.get(found[1]) else found[0]

    return PLACEHOLDER.sub(value, text)
