"""Runs git with the user's proxy, certificates and credentials."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from envsmith.model.errors import EnvsmithError
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure
from envsmith.network.netrc import without_default_login
from envsmith.util.credentials import redact
from envsmith.util.processes import supervised


def run(*arguments: str | Path, variables: Mapping[str, str] = {}, check: bool = True) -> bytes:
    """Run git and return its standard output."""
    try:
        with without_default_login() as netrc, supervised() as marker:
            environment = os.environ | netrc | dict(variables) | marker
            result = subprocess.run(["git", *arguments], env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    except FileNotFoundError:
        raise EnvsmithError("A package comes from git, and git is not installed", "Install git") from None
    if check and result.returncode:
        output = redact(result.stderr.decode(errors="replace")).strip()
        raise EnvsmithError(f"git stopped: {output}", hint_for_failure(output))
    return result.stdout


def connection(url: str, network: NetworkConfig) -> dict[str, str]:
    """Return the variables with which git reaches `url`."""
    authorised = network.authorise(url)
    # A rule for the whole URL would win over the user's own rule for a mirror.
    variables = redirected({url: authorised} if authorised != url else {}) | {"GIT_TERMINAL_PROMPT": "0"}
    settings = {"https_proxy": network.proxy, "GIT_SSL_CAINFO": network.certificates}
    return variables | {name: value for name, value in settings.items() if value and name not in os.environ}


def redirected(urls: dict[str, str]) -> dict[str, str]:
    """Return the variables that redirect git to other URLs, which then appear in no command line or stored file."""
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    variables = {"GIT_CONFIG_COUNT": str(first + len(urls))}
    for number, (old, new) in enumerate(urls.items(), first):
        variables |= {f"GIT_CONFIG_KEY_{number}": f"url.{new}.insteadOf", f"GIT_CONFIG_VALUE_{number}": old}
    return variables
