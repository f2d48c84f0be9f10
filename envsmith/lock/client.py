"""rattler's connection, with the user's proxy and certificates."""

import os

import rattler
import tomli_w
from rattler.networking import AddHeadersMiddleware

from envsmith import store
from envsmith.lock.addresses import Addresses


def client(addresses: Addresses) -> rattler.Client:
    if addresses.offline:
        return rattler.Client([AddHeadersMiddleware(_refuse)])
    if addresses.certificates:
        os.environ.setdefault("SSL_CERT_FILE", addresses.certificates)  # rattler has no argument for it
    settings: dict[str, object] = {"tls-no-verify": addresses.conda.ssl_verify is False}
    if addresses.proxy:
        settings["proxy-config"] = {"https": addresses.proxy, "http": addresses.proxy}
    return rattler.Client.from_config(rattler.Config.from_toml(tomli_w.dumps(settings)))


def gateway(addresses: Addresses) -> rattler.Gateway:
    """Offline, it takes what it last read of a channel, however old."""
    source = rattler.SourceConfig(cache_action="force-cache-only" if addresses.offline else "cache-or-fetch")
    return rattler.Gateway(store.cache("repodata"), source, client=client(addresses))


def _refuse(host: str, path: str) -> None:
    """rattler has no offline switch, but asks for headers before it connects."""
    raise ConnectionError("it is not in the cache, and the network is disabled")
