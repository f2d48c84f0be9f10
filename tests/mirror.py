"""A mirror on loopback, of wheels and of a conda channel, that can be made to fail. It is also its own proxy."""

import base64
import hashlib
import http.server
import io
import json
import os
import re
import select
import socket
import ssl
import subprocess
import sys
import tarfile
import threading
import time
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from index import Index
from trees import write

PYTHON = "{}.{}".format(*sys.version_info)
SECRET = "s3cret-Zq7"
LOGIN = f"me:{SECRET}"
BASIC = base64.b64encode(LOGIN.encode()).decode()


class Seen(NamedTuple):
    path: str
    headers: str


class _Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        mirror = self.server.mirror
        mirror.seen.append(Seen(self.path, str(self.headers)))
        path = unquote(urlsplit(self.path).path)
        if self._refused(path):
            return
        path = path.removeprefix(f"/t/{SECRET}")
        file = mirror.folder / (f"{path[1:]}index.html" if path.endswith("/") else path[1:])
        if not file.is_file():
            self._reply(404)
            return
        fault, body = mirror.take_fault(path), file.read_bytes()
        if isinstance(fault, int):
            self._reply(fault)
        elif fault in ("drop", "stall"):
            self._reply(200, body[: len(body) // 2], len(body))
        elif fault == "truncate":
            self._reply(200, body[: len(body) // 2], **{"Cache-Control": "max-age=600"})
        elif fault == "trickle":
            self._reply(200, b"", len(body))
            for part in range(10):
                self.wfile.write(body[len(body) * part // 10 : len(body) * (part + 1) // 10])
                time.sleep(0.4)
        elif fault and fault.startswith("http"):
            self._reply(302, Location=fault + path)
        elif not fault and mirror.ranges and (part := re.fullmatch(r"bytes=(\d+)-(\d*)", self.headers["Range"] or "")):
            start, end = int(part[1]), min(int(part[2] or len(body)), len(body) - 1)
            self._reply(206, body[start : end + 1], **{"Content-Range": f"bytes {start}-{end}/{len(body)}"})
        elif fault != "silence":
            mirror.downloads += [file.name] * (self.command == "GET")
            ranges = {"Accept-Ranges": "bytes"} if mirror.ranges else {}
            self._reply(200, body, ETag=f'"{hashlib.sha256(body).hexdigest()[:16]}"', **ranges)
        if fault in ("stall", "silence"):
            mirror.closed.wait()

    def _refused(self, path):
        needs = self.server.mirror.needs
        if needs == "proxy login" and self.headers["Proxy-Authorization"] != f"Basic {BASIC}":
            self._reply(407)
        elif (needs == "login" and self.headers["Authorization"] != f"Basic {BASIC}") or (
            needs == "token" and not path.startswith(f"/t/{SECRET}/")
        ):
            self._reply(401, **{"WWW-Authenticate": 'Basic realm="mirror"'})  # git sends a login only when asked
        else:
            return False
        return True

    def do_CONNECT(self):
        """Tunnels to the one server that the test named, whatever was asked for."""
        self.server.mirror.seen.append(Seen(self.path, str(self.headers)))
        if self._refused(""):
            return
        with socket.create_connection(("127.0.0.1", self.server.mirror.behind.port)) as far:
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
            other = {far: self.connection, self.connection: far}
            while data := (near := select.select(other, [], [])[0][0]).recv(1 << 16):
                other[near].sendall(data)

    def _reply(self, status, body=b"", length=None, **headers):
        self.send_response(status)
        kind = "text/html" if urlsplit(self.path).path.endswith(("/", ".html")) else "application/octet-stream"
        for name, value in ({"Content-Type": kind, "Content-Length": length or len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


class _Server(http.server.ThreadingHTTPServer):
    def handle_error(self, *_):  # a client that hangs up
        pass

    def verify_request(self, *_):
        self.mirror.connections += 1
        return True


class Mirror(Index):
    """Wheels are at /NAME/, and the channel is at /conda-forge/. It gives no upload times."""

    def __init__(self, folder, certificate=None):
        self.folder, self.seen, self.connections, self.closed = folder, [], 0, threading.Event()
        self.needs = None  # "login", "token" or "proxy login"
        self.ranges = False  # it can send a part of a file
        self.downloads = []  # the names of the files that it sent whole
        self.behind = None  # the mirror that it tunnels to
        self._fault = ("", None, 0)
        self.records = {}
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.mirror, self.port = self, self._server.server_port
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self._server.socket = context.wrap_socket(self._server.socket, True, do_handshake_on_connect=False)
        self.url = f"{'https' if certificate else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.closed.set()
        super().close()

    def fail(self, part, fault, times=1000):
        """For paths with `part`: a status, a URL to redirect to, or drop, stall, silence, trickle, truncate."""
        self._fault = (part, fault, times)

    def take_fault(self, path):
        part, fault, times = self._fault
        if part not in path or not times:
            return None
        self._fault = (part, fault, times - 1)
        return fault

    def add_conda(self, name, version, files, *depends, listed=None, index=None, members=()):
        """`listed` is its paths.json, by default the files. `members` are more tar headers, each with its content."""
        record = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": list(depends)}
        record |= {"subdir": "linux-64"} | (index or {})
        paths = [{"_path": path, "path_type": "hardlink"} for path in files if not path.startswith("info/")]
        info = {"index": record, "paths": {"paths_version": 1, "paths": paths if listed is None else listed}}
        texts = {f"info/{key}.json": json.dumps(value) for key, value in info.items()} | files
        archive = io.BytesIO()
        with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
            for header, text in [*((tarfile.TarInfo(path), text) for path, text in texts.items()), *members]:
                header.size, header.mode = len(text), 0o755
                tar.addfile(header, io.BytesIO(text.encode()))
        data, channel = archive.getvalue(), self.folder / "conda-forge"
        path = write(channel / "linux-64" / f"{name}-{version}-0.tar.bz2", data)
        hashes = {kind: hashlib.new(kind, data).hexdigest() for kind in ("md5", "sha256")}
        self.records[path.name] = record | hashes | {"size": len(data)}
        for subdir, records in (("linux-64", self.records), ("noarch", {})):
            write(channel / subdir / "repodata.json", json.dumps({"info": {"subdir": subdir}, "packages": records}))
        return path

    def stock(self):
        """Enough for `create --cpu`. Its Python is the one that runs the tests, under the environment's name."""
        real = os.path.realpath(sys.executable)
        python = {
            "bin/python": f'#!/bin/bash\nexec -a "$0" "{real}" "$@"\n',
            "pyvenv.cfg": f"home = {os.path.dirname(real)}\n",
            f"lib/python{PYTHON}/site-packages/README.txt": "",
        }
        self.add_conda("python", f"{PYTHON}.99", python)
        self.add_conda("pip", "25.0", {"share/pip.txt": "honest"})
        self.add("tensorflow-cpu", "2.22.0", "numpy", files={"tensorflow/__init__.py": "honest"})
        self.add("numpy", "2.1.0")
        return self

    def address(self, kind=None):
        """With the "login" or the "token" in it."""
        return {"login": self.url.replace("//", f"//{LOGIN}@"), "token": f"{self.url}/t/{SECRET}"}.get(kind, self.url)


def private_ca(folder):
    """Returns the CA's certificate, and a file with the key and certificate that it signed for loopback."""

    def make(name, *options):
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", f"{name}.key"]
        command = ["openssl", "req", "-x509", *key, "-subj", f"/CN={name}", "-out", f"{name}.pem", *options]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    make("ca", "-addext", "keyUsage=keyCertSign")
    names = "subjectAltName=IP:127.0.0.1,DNS:localhost"
    make("leaf", "-CA", "ca.pem", "-CAkey", "ca.key", "-addext", names, "-addext", "basicConstraints=CA:FALSE")
    both = (folder / "leaf.key").read_text() + (folder / "leaf.pem").read_text()
    return folder / "ca.pem", write(folder / "server.pem", both)


WISHES = ("--cpu", "--tensorflow", "2.22", "--python", PYTHON)


def point_at(monkeypatch, url):
    """Make `url` the only place for packages, with none of the developer's proxies or certificates and no retries."""
    for name in list(os.environ):
        if name.upper().endswith(("_PROXY", "_CA_BUNDLE")) or name.startswith(("SSL_", "RATTLER_", "NETRC")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SSL_CERT_FILE", "")  # so that it is put back, whatever envsmith sets
    monkeypatch.delenv("SSL_CERT_FILE")
    for name, value in {"PIP_INDEX_URL": url, "CONDA_CHANNEL_ALIAS": url, "PIP_RETRIES": "0"}.items():
        monkeypatch.setenv(name, value)


def secrets_in(*folders):
    """The files that hold the password or the token, in their name or content."""
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return [path for path in files if any(s.encode() in bytes(path) + path.read_bytes() for s in (SECRET, BASIC))]
