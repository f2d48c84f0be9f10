"""Makes one file of the certificates that the user trusts, since uv and rattler each take only one."""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from envsmith import store
from envsmith.model.errors import UsageError
from envsmith.util.files import write_file

_VARIABLES = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")


def bundle(settings: Sequence[str]) -> str | None:
    """None is the system's store. A variable's file replaces that, and a setting's adds to the public authorities.

    A setting is for one tool's mirror, and the other's packages may come from a public server.
    """
    # A variable often outlives the conda environment that set it, and uv too passes over it.
    replacing = [path for name in _VARIABLES if os.path.isfile(path := os.environ.get(name, ""))]
    if settings and not replacing:
        import certifi

        replacing = [certifi.where()]
    paths = list(dict.fromkeys(os.path.abspath(os.path.expanduser(path)) for path in (*replacing, *settings)))
    if len(paths) < 2:
        return paths[0] if paths else None
    text = "\n".join(map(_read, paths))
    joined = store.cache("certificates") / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.pem"
    if not joined.exists():
        write_file(joined, text)
    return str(joined)


def _read(path: str) -> str:
    found = re.findall(r"(?s)-----BEGIN CERTIFICATE-----.*?-----END CERTIFICATE-----\n?", "".join(_texts(Path(path))))
    if not found:
        raise UsageError(
            f"{path} {'holds no certificate in PEM form' if os.path.exists(path) else 'is not there'}",
            "Correct pip's `cert`, .condarc's `ssl_verify`, or the variable that names it",
        )
    return "\n".join(found)  # and not a private key that is in the same file


def _texts(path: Path) -> Iterator[str]:
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        if file.is_file():
            yield file.read_text(encoding="ascii", errors="ignore")
