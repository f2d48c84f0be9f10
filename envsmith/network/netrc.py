"""Reads the user's .netrc, and holds back its `default` login, which requests, uv and git would send to any server."""

import contextlib
import netrc
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, urlsplit

from envsmith.util.files import readable_files

Login = tuple[str, str]


def machine_login(url: str) -> Login | None:
    """Return the login that .netrc has for this very host."""
    return _read_logins().get(urlsplit(url).hostname or "") if urlsplit(url).hostname != "default" else None


def with_default_login(url: str) -> str:
    """Add the `default` login to a URL from the user's own settings, which is the server that it was meant for."""
    found = re.match(r"https://([\w.-]+)(:\d+)?(/|$)", url)
    logins = _read_logins() if found else {}
    if not found or "default" not in logins or found[1].lower() in logins:
        return url
    return url.replace("://", "://{}:{}@".format(*(quote(part, safe="") for part in logins["default"])), 1)


@contextlib.contextmanager
def without_default_login() -> Iterator[dict[str, str]]:
    """Yield the variables that make uv and git read .netrc without that login. rattler ignores it anyway."""
    if not any(re.search(rb"(?i)\bdefault\b", path.read_bytes()) for path in _paths()):
        yield {}
        return
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:
        machines = "".join(
            f"machine {host} login {_quoted(user)} password {_quoted(password)}\n"
            for host, (user, password) in _read_logins().items()
            if host != "default"
        )
        home = Path(folder)
        for name in (".netrc", "_netrc"):
            (home / name).write_text(machines, encoding="utf-8")
        # git's curl looks only in HOME, so it gets one with links to all the rest.
        for path in _home().glob("*"):
            with contextlib.suppress(OSError):
                (home / path.name).symlink_to(path)
        if not os.path.lexists(home / ".gitconfig"):  # Windows may allow no links
            gitconfig = (_home() / ".gitconfig").as_posix().replace('"', '\\"')
            (home / ".gitconfig").write_text(f'[include]\npath = "{gitconfig}"\n', encoding="utf-8")
        yield {"NETRC": str(home / ".netrc"), "HOME": folder}


def _home() -> Path:
    return Path(os.environ.get("HOME") or Path.home())


def _paths() -> list[Path]:
    named = [Path(os.path.expanduser(os.environ["NETRC"]))] if os.environ.get("NETRC") else []
    return readable_files([*named, *(home / name for home in (Path.home(), _home()) for name in (".netrc", "_netrc"))])


def _read_logins() -> dict[str, Login]:
    """Return the logins by host. Like pip, ignore a file that cannot be parsed."""
    try:
        hosts = netrc.netrc(str(paths[0])).hosts if (paths := _paths()) else {}
    except (netrc.NetrcParseError, OSError, ValueError):
        return {}
    return {host.lower(): (user or account or "", password or "") for host, (user, account, password) in hosts.items()}


def _quoted(word: str) -> str:
    return word if re.fullmatch(r'[^\s"\\]+', word) else '"{}"'.format(re.sub(r'(["\\])', r"\\\1", word))
