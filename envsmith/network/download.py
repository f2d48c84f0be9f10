"""Reads a URL with the user's proxy, certificates and credentials."""

import ssl
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

import requests
from requests.adapters import HTTPAdapter

from envsmith.model.errors import EnvsmithError
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure
from envsmith.network.netrc import machine_login
from envsmith.util.credentials import redact, without_login
from envsmith.util.files import path_of

_CHUNK = 1 << 20
_BUSY = (408, 429, 500, 502, 503, 504)
_LONGEST_WAIT_SECONDS = 60


def read_chunks(
    url: str,
    addresses: NetworkConfig,
    headers: Mapping[str, str] | None = None,
    on_response: Callable[[str], None] = lambda url: None,
) -> Iterator[bytes]:
    """A download that breaks off goes on from where it was. `on_response` gets the URL that answered."""
    try:
        if url.startswith("file:"):
            with path_of(url).open("rb") as file:
                yield from iter(lambda: file.read(_CHUNK), b"")
        elif addresses.offline:
            raise EnvsmithError(redact(f"{url} cannot be read offline"), "Run it again with a connection")
        else:
            yield from _persist(url, addresses, headers or {}, on_response)
    except (OSError, ValueError) as error:  # requests' errors among them
        said = _first_cause(error)
        raise EnvsmithError(redact(f"{url} cannot be read: {said}"), hint_for_failure(said)) from error


def page(url: str, addresses: NetworkConfig, headers: Mapping[str, str] | None = None) -> tuple[str, bytes]:
    """The URL after any redirects, as a lock would hold it, and the body."""
    urls = [url]
    body = b"".join(read_chunks(url, addresses, headers, urls.append))
    return addresses.anonymous(urls[-1]), body


def exists(url: str, addresses: NetworkConfig) -> bool:
    try:
        return bool(next(read_chunks(url, addresses), b""))
    except EnvsmithError:
        return False


def _persist(
    url: str, addresses: NetworkConfig, headers: Mapping[str, str], on_response: Callable[[str], None]
) -> Iterator[bytes]:
    done = failures = 0
    while True:
        # An offset counts the file's own bytes, so the rest must come unpacked.
        rest = {"Range": f"bytes={done}-", "Accept-Encoding": "identity"} if done else {}
        try:
            with _get(url, addresses, {**headers, **rest}) as response:
                if not response.ok:
                    raise requests.HTTPError(f"{response.status_code} {response.reason}", response=response)
                on_response(response.url)
                place = done if response.status_code == 206 else 0
                for chunk in response.iter_content(_CHUNK):
                    place += len(chunk)
                    if place > done:
                        yield chunk[done - place :]
                        done, failures = place, 0
            return
        except requests.RequestException as error:
            if failures >= addresses.retries or not _may_pass(error):
                raise
            asked = error.response.headers.get("Retry-After", "") if error.response is not None else ""
            time.sleep(min(int(asked) if asked.isdecimal() else 2**failures / 2, _LONGEST_WAIT_SECONDS))
            failures += 1


def _may_pass(error: requests.RequestException) -> bool:
    if error.response is not None:
        return error.response.status_code in _BUSY
    return not isinstance(error, ValueError) and "CERTIFICATE_VERIFY_FAILED" not in str(error)


def _get(url: str, addresses: NetworkConfig, headers: Mapping[str, str]) -> requests.Response:
    url = addresses.authorise(url)
    parts = urlsplit(url)
    # requests sends Latin-1, so this keeps the bytes as they are.
    user, password = (unquote_to_bytes(part or "").decode("latin-1") for part in (parts.username, parts.password))
    trusted = parts.hostname in addresses.trusted_hosts or f"{parts.hostname}:{parts.port}" in addresses.trusted_hosts
    trusted |= addresses.conda.ssl_verify is False and parts.path.endswith((".conda", ".tar.bz2"))
    proxy = addresses.proxy if not requests.utils.should_bypass_proxies(url, None) else None
    with _Session() as session, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Unverified HTTPS")  # the user asked for it
        if not trusted and not addresses.certificates:
            session.mount("https://", _SystemCertificates())
        return session.get(
            without_login(url),
            headers=headers,
            # With no `auth`, requests would read .netrc itself, and send its `default` login.
            auth=(user, password) if user or password else machine_login(url) or (lambda request: request),
            verify=not trusted and (addresses.certificates or requests.utils.DEFAULT_CA_BUNDLE_PATH),
            proxies={"https": proxy, "http": proxy} if proxy else None,
            stream=True,
            timeout=addresses.timeout,
        )


class _Session(requests.Session):
    def rebuild_auth(self, prepared_request: requests.PreparedRequest, response: requests.Response) -> None:
        """After a redirect, as requests does it but without .netrc's `default` login."""
        url = prepared_request.url or ""
        if self.should_strip_auth(response.request.url or "", url):  # type: ignore[no-untyped-call]
            prepared_request.headers.pop("Authorization", None)
        if "Authorization" not in prepared_request.headers and (login := machine_login(url)):
            prepared_request.prepare_auth(login)


class _SystemCertificates(HTTPAdapter):
    """requests knows only the public authorities, and uv and rattler also those of the system."""

    def build_connection_pool_key_attributes(self, *arguments: Any, **options: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*arguments, **options)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.load_default_certs()
        return host, {**pool, "ssl_context": context}


def _first_cause(error: BaseException) -> str:
    """requests' own account repeats the path, with any token in it."""
    while not isinstance(error, requests.HTTPError) and (cause := error.__cause__ or error.__context__):
        error = cause
    return str(error)
