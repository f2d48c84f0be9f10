"""Runs uv with the user's addresses and none of their other settings."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import tomli_w
from msgspec.structs import replace

from envsmith import store
from envsmith.children import supervised
from envsmith.credentials import redact, without_login
from envsmith.errors import EnvsmithError
from envsmith.files import write_file
from envsmith.lock.addresses import Addresses

_KEPT = re.compile(r"UV_(HTTP_CONNECT|CONCURRENT_|KEYRING_|CREDENTIALS_DIR|LINK_MODE|NO_PROGRESS|OFFLINE|SYSTEM_CERTS)")


class UvError(EnvsmithError):
    """uv stopped. The message is what it said."""


def run(
    arguments: Sequence[str | Path],
    addresses: Addresses,
    *,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    progress: bool = False,
) -> str:
    """Return uv's standard output. With `progress`, it draws its bars on the terminal."""
    from uv import find_uv_bin

    # uv masks a login in what it prints, but not a token in a path or a query.
    progress = progress and all(redact(url) == without_login(url) for url in addresses.wheel_urls())
    with tempfile.TemporaryDirectory(prefix="envsmith-") as private, supervised() as marker:
        settings = Path(private, "uv.toml")  # other users can read a command line, and addresses hold credentials
        settings.write_text(tomli_w.dumps(_settings(addresses)), encoding="utf-8")
        options = ["--config-file", settings, "--no-python-downloads", "--cache-dir", store.cache("uv")]
        options += ["--offline"] * addresses.offline
        result = subprocess.run(
            [find_uv_bin(), *arguments, *map(str, options)],
            cwd=folder,
            env=_environment(addresses) | dict(variables or {}) | marker,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if progress else subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    if result.returncode in (1, 2) and progress:
        # Only the terminal has the cause, and the next step depends on it. What was downloaded is not fetched again.
        return run(arguments, replace(addresses, retries=0), folder=folder, variables=variables)
    if result.returncode:
        raise UvError(redact(result.stderr or f"uv stopped with status {result.returncode}").strip())
    return result.stdout


def default_index(addresses: Addresses) -> str:
    """The user's index, or else uv's own, which each build of uv is asked for once."""
    from uv import find_uv_bin

    if addresses.index:
        return addresses.index
    answer = store.cache("uv") / f"default-index-{os.stat(find_uv_bin()).st_size}.txt"
    if not answer.exists():
        options = ["--emit-index-url", "--no-header", "--python", sys.executable]
        bare = replace(addresses, extra_indexes=(), find_links=(), offline=True)
        write_file(answer, run(["pip", "compile", "-", *options], bare).split()[1], durable=True)
    return answer.read_text(encoding="utf-8")


def _settings(addresses: Addresses) -> dict[str, object]:
    """uv takes a name from the first index that has it, so the main one leads and the others fill its gaps."""
    links: list[dict[str, object]] = [
        {"url": url if "://" in url else os.path.abspath(url), "format": "flat"} for url in addresses.find_links
    ]
    if addresses.no_index:
        return {"no-index": True, "find-links": [link["url"] for link in links]}
    others: list[dict[str, object]] = [{"url": url} for url in addresses.extra_indexes]
    others += links
    if not others and not addresses.index:
        return {}
    indexes: list[dict[str, object]] = [{"url": default_index(addresses)}, *others]
    indexes[-1]["default"] = True  # uv asks its default last
    return {"index": indexes}


def _environment(addresses: Addresses) -> dict[str, str]:
    ambient = ("UV_", "VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONPATH", "PYTHONHOME")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ambient) or _KEPT.match(name)}
    defaults = {
        "UV_SYSTEM_CERTS": "1",  # as pip does: a university's or an antivirus program's CA is in the system's store
        "WRAPT_INSTALL_EXTENSIONS": "false",  # an old wrapt is built from source, and users have no compiler
    }
    ours = {
        "UV_HTTP_TIMEOUT": str(addresses.timeout),
        "UV_HTTP_RETRIES": str(addresses.retries),
        "UV_NO_WRAP": "1",
        "UV_PREVIEW_FEATURES": "pylock",
        "UV_INSECURE_HOST": " ".join(addresses.trusted_hosts),
        "SSL_CERT_FILE": addresses.certificates,
        "HTTPS_PROXY": addresses.proxy,
        "HTTP_PROXY": addresses.proxy,
    }
    return defaults | kept | {name: value for name, value in ours.items() if value}
