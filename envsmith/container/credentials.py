"""Takes credentials out of the copies of a project's files."""

import codecs
import re
from pathlib import Path

from envsmith.util.credentials import without_secrets
from envsmith.util.patterns import matches

MAX_BYTES = 20_000_000

_SETTINGS = ("*.yml", "*.yaml", "*.toml", "*.cfg", "*.ini", "*.conf", ".gitmodules")
_REQUIREMENTS = ("*req*.txt", "*constraint*.txt", "setup.py", "*.lock", "*.in", "*.pip", "pipfile")
# These may hold code or data, so only their lines that install something are changed.
_OTHERS = ("*.txt", "*.py", "*.ipynb", "*.sh", "*.bat", "*.ps1", "*.md", "*.rst", "*.json", "*dockerfile*", "makefile")
_INSTALLS = re.compile(
    r"\b(pip3?|uv|conda|(micro)?mamba|poetry)\b|index.url|find.links"
    r"|git\+|git clone|^\s*-[if]|\w @ |\.(whl|tar\.bz2)\b",
    re.IGNORECASE,
)
_VARIABLES = re.compile(r"^variables:.*(\n([ \t#].*|\r?(?=\n)))*\n?", re.MULTILINE)


def without_credentials(path: Path) -> bytes | None:
    """Return the file's content with no login or token in its URLs, or None if it has none."""
    name = path.name.lower()
    every_line = matches(name, (*_SETTINGS, *_REQUIREMENTS))
    if not (every_line or matches(name, _OTHERS)) or path.is_symlink() or path.stat().st_size > MAX_BYTES:
        return None
    content = path.read_bytes()
    # PowerShell writes UTF-16. Latin-1 keeps every byte of any other encoding.
    utf_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
    encoding = utf_16.get(content[:2], "latin-1") if len(content) % 2 == 0 else "latin-1"
    text = content.decode(encoding, "surrogatepass")
    cleaned = "\n".join(
        without_secrets(line) if "://" in line and (every_line or _INSTALLS.search(line)) else line
        for line in text.split("\n")
    )
    if matches(name, ("*env*.yml", "*env*.yaml", "conda*.yml", "conda*.yaml")) and "dependencies:" in text:
        cleaned = _VARIABLES.sub("", cleaned)  # they may be secret, so an image holds none
    return None if cleaned == text else cleaned.encode(encoding, "surrogatepass")
