"""Reads a URL with the user's proxy, certificates and credentials."""

from collections.abc import Iterator, Mapping
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests

from envsmith.errors import EnvsmithError
from envsmith.lock.addresses import NETWORK_HINT, Addresses, redact

_CHUNK = 1 << 20


def chunks(url: str, addresses: Addresses, headers: Mapping[str, str] | None = None) -> Iterator[bytes]:
    try:
        if url.startswith("file:"):
            with open(url2pathname(urlsplit(url).path), "rb") as file:
                yield from iter(lambda: file.read(_CHUNK), b"")
            return
        if addresses.offline:
            raise EnvsmithError(redact(f"{url} cannot be read offline"), "Run it again with a connection")
        with requests.get(
            addresses.authorise(url),
            headers=headers,
            verify=addresses.certificates or True,
            proxies={"https": addresses.proxy, "http": addresses.proxy} if addresses.proxy else None,
            stream=True,
            timeout=60,
        ) as response:
            response.raise_for_status()
            yield from response.iter_content(_CHUNK)
    except OSError as error:  # requests' errors among them
        raise EnvsmithError(redact(f"{url} cannot be read: {error}"), NETWORK_HINT) from error


def exists(url: str, addresses: Addresses) -> bool:
    try:
        return bool(next(chunks(url, addresses), b""))
    except EnvsmithError:
        return False
