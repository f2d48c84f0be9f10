"""Solves the wheel side of a plan with uv."""

import hashlib
import os
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import tomli_w
from packaging.tags import Tag
from packaging.utils import parse_wheel_filename

from envsmith import uv
from envsmith.compat import tomllib
from envsmith.credentials import without_login
from envsmith.errors import EnvsmithError, NoFitError
from envsmith.lock.addresses import Addresses
from envsmith.lock.conflict import Conflict, UnknownPackage
from envsmith.lock.keep import Stub
from envsmith.lock.model import Package
from envsmith.lock.system import uv_target, wheel_tags
from envsmith.matrix.plan import Plan
from envsmith.network import next_step
from envsmith.platforms import subdir

_STUB_TAG = "py30-none-any"  # every Python takes it, and prefers any real wheel


def solve_wheels(
    plan: Plan,
    addresses: Addresses,
    python: str,
    requirements: Sequence[str],
    *,
    constraints: Sequence[str],
    supplied: Mapping[str, Stub],
    offered: Mapping[str, Stub],
    preferred: Mapping[str, str],
    from_source: Iterable[str],
    before: datetime | None,
) -> list[Package]:
    """`supplied` holds the distributions that come from elsewhere: they meet requirements and are not locked.

    One of `offered` is taken where the index has no wheel of its version, and then has no URL.
    """
    platform, variables = uv_target(plan)
    with tempfile.TemporaryDirectory(prefix="envsmith-") as name:
        folder = Path(name)
        stubs = [f"{name} @ {_stub(folder / 'supplied', name, stub).as_uri()}" for name, stub in supplied.items()]
        links = [*plan.links, *{_stub(folder / "offered", name, stub).parent.name for name, stub in offered.items()}]
        (folder / "requirements.txt").write_text("\n".join(requirements), encoding="utf-8")
        (folder / "constraints.txt").write_text("\n".join([*constraints, *stubs]), encoding="utf-8")
        # uv prefers the versions in its output file.
        packages = [{"name": name, "version": version} for name, version in preferred.items()]
        output = folder / "pylock.toml"
        output.write_text(tomli_w.dumps({"lock-version": "1.0", "created-by": "envsmith", "packages": packages}))
        arguments = ["pip", "compile", "requirements.txt", "-c", "constraints.txt", "-o", output.name]
        arguments += ["--python", sys.executable, "--python-version", python, "--python-platform", platform]
        arguments += ["--only-binary", ":all:", *(f"--no-binary={name}" for name in from_source)]
        arguments += [f"--no-emit-package={name}" for name in supplied]
        arguments += [f"--exclude-newer={before.isoformat()}"] if before else []
        if links:  # other users can read a command line, and these may hold a login
            variables |= {"UV_FIND_LINKS": ",".join(links)}
        if not plan.links:  # uv knows the address of PyTorch's index, and takes only PyTorch's own packages from it
            arguments += [f"--torch-backend={to}" for each in plan.candidates if (to := each.build.local_version)]
        try:
            uv.run(arguments, addresses, folder=folder, variables=variables)
        except uv.UvError as error:
            raise _explained(error.message) from error
        locked = tomllib.loads(output.read_text(encoding="utf-8"))["packages"]
        tags = {tag: rank for rank, tag in enumerate(wheel_tags(plan, python))}
        return [_package(entry, subdir(plan.host.platform), tags, folder, addresses) for entry in locked]


def _stub(folder: Path, name: str, stub: Stub) -> Path:
    """An empty wheel, so that uv accepts a version that the index may have no wheel for."""
    stem = f"{name.replace('-', '_')}-{stub.version}"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {stub.version}"]
    folder.mkdir(exist_ok=True)
    path = folder / f"{stem}-{_STUB_TAG}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        requires = [f"Requires-Dist: {requirement}" for requirement in stub.requires]
        wheel.writestr(f"{stem}.dist-info/METADATA", "\n".join([*fields, *requires, ""]))
        wheel.writestr(f"{stem}.dist-info/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {_STUB_TAG}\n")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")
    return path


def _explained(output: str) -> EnvsmithError:
    text = re.sub(r"(?m)^\s*(warning:.*|[\xd7\u2500-\u25ff]+|error:|cause:|Caused by:)", "", output)
    text, _, hints = " ".join(text.split()).partition("hint:")
    if re.search("40[13] (Unauthorized|Forbidden)", text + hints):
        refusal = hints.strip().partition(", but uv")[0] or text  # the rest is advice on uv's own settings
        return EnvsmithError(f"An index refused the request: {refusal}", next_step(refusal))
    for name in re.findall(r"([\w.]+)-\S+ is missing an upload date", output):
        if re.search(rf"no versions? of {re.sub('[_.]', '[_.-]', name)}[ =]", text, re.IGNORECASE):
            return NoFitError(
                f"The index gives no upload times for {name.replace('_', '-')}, so --as-of can take none of its files",
                "Leave --as-of out, or use an index that gives them",
            )
    if "Git operation failed" in text:
        return EnvsmithError(
            f"A git requirement cannot be fetched: {text}", "Check its address, its branch, and that git is installed"
        )
    if broken := re.search(r"Failed to (?:download and )?build `([\w.-]+) @", text):
        return EnvsmithError(
            f"The project {broken[1]} does not build: {text[-1500:]}", "`pip install` it to see the whole error"
        )
    if unbuilt := re.search(r"Failed to (?:download and )?build `([\w.-]+)", text):
        return Conflict(
            f"{unbuilt[1]} has no wheel, and its source does not build here; conda-forge::{unbuilt[1]} may do"
        )
    if "No solution found" not in text:
        return EnvsmithError(f"The wheels cannot be solved: {text}", next_step(text))
    if missing := re.search(r"(\S+) was not found in the (package registry|provided package locations)", text):
        return UnknownPackage(
            f"No index has a package called {missing[1]}",
            f"Check the spelling. For a conda package, write conda-forge::{missing[1]}",
        )
    return Conflict(re.sub(r"No solution found when resolving dependencies:? *", "", text))


def _package(
    entry: dict[str, Any], platform: str, tags: Mapping[Tag, int], folder: Path, addresses: Addresses
) -> Package:
    def location(file: dict[str, Any]) -> str:
        return str(file["url"]) if "url" in file else (folder / file["path"]).resolve().as_uri()

    def rank(wheel: dict[str, Any]) -> int:
        filename = unquote(urlsplit(location(wheel)).path.rpartition("/")[2])
        return min(tags.get(tag, len(tags)) for tag in parse_wheel_filename(filename)[3])

    if folder_named := entry.get("directory"):
        url = Path(os.path.abspath(folder / folder_named["path"])).as_uri().rstrip("/") + "/"
        editable = folder_named.get("editable", False)
        return Package("pip", entry["name"], entry.get("version", "0"), platform, url, None, editable=editable)
    if git := entry.get("vcs"):
        inner = f"#subdirectory={git['subdirectory']}" if git.get("subdirectory") else ""
        url = f"git+{without_login(git['url'])}@{git['commit-id']}{inner}"
        return Package("pip", entry["name"], entry.get("version", "0"), platform, url, None)
    fitting = sorted((wheel for wheel in entry.get("wheels", []) if rank(wheel) < len(tags)), key=rank)
    file = fitting[0] if fitting else entry.get("archive") or entry.get("sdist")
    if not file:
        raise Conflict(f"{entry['name']} {entry['version']} has no wheel for this system")
    url = addresses.anonymous(location(file)).partition("#")[0]
    if url.endswith(_STUB_TAG + ".whl"):
        return Package("pip", entry["name"], entry["version"], platform, "", None)
    sha256 = file.get("hashes", {}).get("sha256") or _sha256(url, addresses)
    return Package("pip", entry["name"], entry["version"], platform, url, sha256, size=file.get("size"))


def _sha256(url: str, addresses: Addresses) -> str:
    """Hash a file whose index gives no hash, as a plain list of links does not."""
    from envsmith.download import chunks

    digest = hashlib.sha256()
    for chunk in chunks(url, addresses):
        digest.update(chunk)
    return digest.hexdigest()
