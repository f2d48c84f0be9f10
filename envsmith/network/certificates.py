"""Makes one file of the certificates that the user trusts, since uv and rattler each take only one."""

import hashlib
import os
import re
from collections.abc import Sequence
from pathlib import Path

import certifi

from envsmith import store
from envsmith.model.errors import UsageError
from envsmith.util.files import write_file

_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def bundle(settings: Sequence[str]) -> str | None:
    """Return the file of trusted certificates, or None for the system's store.

    A variable's file replaces that store. A setting's file adds to the public authorities, because it is for one
    tool's mirror, and the other tool's packages may come from a public server.
    """
    # A variable often outlives the conda environment that set it, and uv too ignores it then.
    replacing = [path for name in _VARIABLES if os.path.isfile(path := os.environ.get(name, ""))]
    if settings and not replacing:
        replacing = [certifi.where()]
    paths = list(dict.fromkeys(os.path.abspath(os.path.expanduser(path)) for path in (*replacing, *settings)))
    if len(paths) < 2:
        return paths[0] if paths else None
    text = "\n".join(map(_read_certificates, paths))
    joined = store.cache("certificates") / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.pem"
    if not joined.exists():
        write_file(joined, text)
    return str(joined)


def _read_certificates(location: str) -> str:
    """Return the certificates in a file or a folder, without any private key that is stored beside them."""
    path = Path(location)
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    text = "".join(file.read_text(encoding="ascii", errors="ignore") for file in files if file.is_file())
    certificates = re.findall(r"(?s)-----BEGIN CERTIFICATE-----.*?-----END CERTIFICATE-----\n?", text)
    if not certificates:
        raise UsageError(
            f"{path} {'holds no certificate in PEM form' if path.exists() else 'is not there'}",
            "Correct pip's `cert`, .condarc's `ssl_verify`, or the variable that names it",
        )
    return "\n".join(certificates)
