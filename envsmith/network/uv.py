"""Runs uv with the user's addresses and none of their other settings."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

import tomli_w
from msgspec.structs import replace

from envsmith import store
from envsmith.model.errors import EnvsmithError
from envsmith.network import uv_access
from envsmith.network.config import NetworkConfig
from envsmith.network.index_priority import Index, as_url, indexes
from envsmith.network.netrc import without_default_login
from envsmith.util.credentials import redact
from envsmith.util.files import write_file
from envsmith.util.processes import supervised

_KEPT = re.compile(r"UV_(HTTP_CONNECT|CONCURRENT_|KEYRING_|CREDENTIALS_DIR|LINK_MODE|NO_PROGRESS|OFFLINE|SYSTEM_CERTS)")


class UvError(EnvsmithError):
    """uv stopped. The message is what it said."""


def run(
    arguments: Sequence[str | Path],
    addresses: NetworkConfig,
    *,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    progress: bool = False,
    reads_indexes: bool = True,
    settings: Mapping[str, object] | None = None,
    on_stderr: Callable[[str], None] = lambda text: None,
) -> str:
    """Return uv's standard output. With `progress`, it draws its bars on the terminal.

    `settings` are its whole uv.toml, in place of the one that `addresses` give.
    """
    from uv import find_uv_bin

    progress = progress and not uv_access.has_tokens(addresses)
    text = tomli_w.dumps(index_settings(addresses) if settings is None else settings)
    with (
        tempfile.TemporaryDirectory(prefix="envsmith-") as private,
        without_default_login() as netrc,
        supervised() as marker,
    ):
        file = Path(private, "uv.toml")  # other users can read a command line, and addresses hold credentials
        file.write_text(uv_access.with_values(text, addresses, reads_indexes), encoding="utf-8")
        cache = uv_access.cache_folder(addresses, reads_indexes)
        options = ["--config-file", file, "--no-python-downloads", "--cache-dir", cache]
        options += ["--offline"] if addresses.offline else []
        result = subprocess.run(
            [find_uv_bin(), *arguments, *map(str, options)],
            cwd=folder,
            env=_environment(addresses) | netrc | dict(variables or {}) | marker,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if progress else subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    if result.returncode in (1, 2) and progress:
        # Only the terminal has the cause, and the next step depends on it. What was downloaded is not fetched again.
        once = replace(addresses, retries=0)
        return run(arguments, once, folder=folder, variables=variables, reads_indexes=reads_indexes, settings=settings)
    on_stderr(redact(result.stderr or ""))
    if result.returncode:
        raise UvError(redact(result.stderr or f"uv stopped with status {result.returncode}").strip())
    return result.stdout


def default_index(addresses: NetworkConfig) -> str:
    """The user's index, or else uv's own, which each build of uv is asked for once."""
    from uv import find_uv_bin

    if addresses.index:
        return addresses.index
    answer = store.cache("uv") / f"default-index-{os.stat(find_uv_bin()).st_size}.txt"
    if not answer.exists():
        options = ["--emit-index-url", "--no-header", "--python", sys.executable]
        bare = replace(addresses, extra_indexes=(), find_links=(), offline=True)
        write_file(answer, run(["pip", "compile", "-", *options], bare, reads_indexes=False).split()[1], durable=True)
    return answer.read_text(encoding="utf-8")


def index_settings(addresses: NetworkConfig, ties: Path | None = None, tied: Iterable[Index] = ()) -> dict[str, object]:
    """uv takes a name from the first index that has it. `ties` is a local index of the names that are tied."""
    if addresses.no_index and not ties:
        return {"no-index": True, "find-links": list(map(as_url, addresses.find_links))}
    if not (ties or addresses.index or addresses.extra_indexes or addresses.find_links):
        return {}
    known = indexes(addresses, None if addresses.no_index else default_index(addresses))
    searched = [Index(ties.as_uri(), "first")] if ties else []
    searched += [index for index in known if index.priority != "explicit"]
    tables: list[dict[str, object]] = [
        {"url": index.url, "format": "flat" if index.flat else "simple"} for index in searched
    ]
    tables[-1]["default"] = True  # uv asks its default last
    # uv never searches these, but takes their logins for the files that `ties` links to.
    for number, index in enumerate(dict.fromkeys(index for index in tied if index not in searched)):
        tables.append({"name": f"tied-{number}", "url": addresses.with_login(index.url), "explicit": True})
    return {"index": tables}


def _environment(addresses: NetworkConfig) -> dict[str, str]:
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
