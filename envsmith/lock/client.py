"""rattler's connection, with the user's proxy and certificates."""

import os

import rattler
import tomli_w

from envsmith.lock.addresses import Addresses


def client(addresses: Addresses) -> rattler.Client:
    if addresses.certificates:
        os.environ.setdefault("SSL_CERT_FILE", addresses.certificates)  # rattler has no argument for it
    settings: dict[str, object] = {"tls-no-verify": addresses.conda.ssl_verify is False}
    if addresses.proxy:
        settings["proxy-config"] = {"https": addresses.proxy, "http": addresses.proxy}
    return rattler.Client.from_config(rattler.Config.from_toml(tomli_w.dumps(settings)))
