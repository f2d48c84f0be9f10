"""Solves the wheel side of a plan with uv."""

import os
import re
import sys
import tempfile
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

import tomli_w
from msgspec.structs import replace
from packaging.tags import Tag
from packaging.utils import parse_wheel_filename

from envsmith.model.errors import EnvsmithError, NoFitError
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.preferences import StubWheel
from envsmith.model.requirement import leading_name
from envsmith.network import placeholders, uv
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure
from envsmith.network.simple_api import digest, filename
from envsmith.solver.errors import Conflict, UnknownPackage
from envsmith.solver.file_options import FileOptions
from envsmith.solver.hashes import Hashes, without_hash
from envsmith.solver.indexes import Indexes, names_in
from envsmith.solver.target_system import uv_target, wheel_tags
from envsmith.util.compat import tomllib

_STUB_TAG = "py30-none-any"  # every Python takes it, and prefers any real wheel


def solve_wheels(
    plan: Plan,
    addresses: NetworkConfig,
    python: str,
    requirements: Sequence[str],
    *,
    constraints: Sequence[str],
    supplied: Mapping[str, StubWheel],
    offered: Mapping[str, StubWheel],
    preferred: Mapping[str, str],
    from_source: Iterable[str],
    before: datetime | None,
) -> list[LockedPackage]:
    """`supplied` holds the distributions that come from elsewhere: they meet requirements and are not locked.

    One of `offered` is taken where the index has no wheel of its version, and then has no URL.
    """
    options, tags = FileOptions(addresses), {tag: rank for rank, tag in enumerate(wheel_tags(plan, python))}
    hashes = Hashes(plan, addresses, python, tags)
    lines = [line.removeprefix("-e ") for line in (*requirements, *options.overrides(plan.request))]
    direct = {leading_name(line) for line in lines if "://" in line}
    not_from_index = direct | supplied.keys()
    needs_source = {name for name in from_source if name in direct or not options.forbids_source(name)}
    with tempfile.TemporaryDirectory(prefix="envsmith-") as name:
        folder = Path(name)
        indexes = Indexes(plan, addresses, python, folder / "ties")
        indexes.tie_vendors_builds(lines)
        needs_source -= {name for name in needs_source - direct if indexes.tie_to_vendor(name)}
        needs_source |= options.from_source()
        # Before the solve too, since that runs the build of an sdist.
        indexes.settle({*map(leading_name, lines), *needs_source} - not_from_index)

        stubs = [f"{name} @ {_stub(folder / 'supplied', name, stub).as_uri()}" for name, stub in supplied.items()]
        links = [*plan.links, *{_stub(folder / "offered", name, stub).parent.name for name, stub in offered.items()}]
        (folder / "constraints.txt").write_text("\n".join([*constraints, *stubs]), encoding="utf-8")
        platform, variables = uv_target(plan)
        variables |= {"RUST_LOG": "uv_resolver=warn"}  # its only word on a wheel that it passes over
        arguments = ["pip", "compile", "requirements.txt", "-c", "constraints.txt", "-o", "pylock.toml"]
        arguments += ["--python", sys.executable, "--python-version", python, "--python-platform", platform]
        arguments += ["--only-binary", ":all:", *(f"--no-binary={name}" for name in sorted(needs_source))]
        arguments += [f"--no-emit-package={name}" for name in supplied]
        arguments += [f"--exclude-newer={before.isoformat()}"] if before else []
        if links:  # other users can read a command line, and these may hold a login
            variables |= {"UV_FIND_LINKS": ",".join(map(placeholders.expand, links))}
        if not plan.links:  # uv knows the address of PyTorch's index, and takes only PyTorch's own packages from it
            arguments += [f"--torch-backend={to}" for each in plan.candidates if (to := each.build.local_version)]

        def resolve(wanted: Sequence[str]) -> list[dict[str, Any]]:
            (folder / "requirements.txt").write_text("\n".join(map(without_hash, wanted)), encoding="utf-8")
            # uv prefers the versions in its output file.
            versions = [{"name": name, "version": version} for name, version in preferred.items()]
            output = folder / "pylock.toml"
            output.write_text(tomli_w.dumps({"lock-version": "1.0", "created-by": "envsmith", "packages": versions}))
            settings = indexes.settings() | options.uv_settings(plan)
            try:
                uv.run(
                    arguments,
                    addresses,
                    folder=folder,
                    variables=variables,
                    settings=settings,
                    on_stderr=_refuse_damage,
                )
            except uv.UvError as failure:
                error = _explained(failure.message)
                if not isinstance(error, Conflict):
                    raise error from failure
                names = names_in(error.message) - not_from_index
                if indexes.settle(names):
                    return resolve(wanted)
                causes = [*indexes.explain(names), *options.explain(error)]
                raise Conflict(" ".join([error.message, *causes])) from failure
            locked: list[dict[str, Any]] = tomllib.loads(output.read_text(encoding="utf-8")).get("packages", [])
            return resolve(wanted) if indexes.settle(map(_name, filter(_is_from_index, locked))) else locked

        packages = []
        for entry in resolve(requirements):
            files = _files(entry, subdir(plan.host.platform), tags, folder, addresses)
            package = hashes.choose(files) if files[0].url else files[0]
            if _is_from_index(entry):
                indexes.check(package)
            options.refuse_build_settings(package)
            if package.kind in ("wheel", "sdist") and package.url and not package.sha256:  # a plain list of links
                package = replace(package, sha256=digest(package.url, addresses))
            packages.append(package)
        if options.require_hashes:
            # The matrix may add a framework, or choose another build of it, which the file can have no hashes for.
            hashes.require(packages, exempt=set(map(_name, resolve(plan.wheels))))
        return packages


def _name(entry: dict[str, Any]) -> str:
    return str(entry["name"])


def _is_from_index(entry: dict[str, Any]) -> bool:
    return "wheels" in entry or "sdist" in entry


def _refuse_damage(log: str) -> None:
    """uv would go on to an older version. A wheel that its author packed wrongly is another matter, and is passed."""
    for name, version, why in re.findall(r"WARN `([\w.-]+)==(\S+)` (.*)", log):
        if re.search(r"zip|Metadata field Name not found|parse|header", why, re.IGNORECASE):
            raise EnvsmithError(
                f"What the index sent for {name} {version} is not a wheel: it {why}",
                "The network may want you to sign in, or the mirror's copy is bad. Run it again, or use another mirror",
                f"To do without that release, ask for {name}!={version}",
            )


def _stub(folder: Path, name: str, stub: StubWheel) -> Path:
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
    text = re.sub(r"(?m)^\s*(warning:.*|WARN .*|[\xd7\u2500-\u25ff]+|error:|cause:|Caused by:)", "", output)
    text, _, hints = " ".join(text.split()).partition("hint:")
    if re.search("40[13] (Unauthorized|Forbidden)", text + hints):
        refusal = hints.strip().partition(", but uv")[0] or text  # the rest is advice on uv's own settings
        return EnvsmithError(f"An index refused the request: {refusal}", hint_for_failure(refusal))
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
        return EnvsmithError(f"The wheels cannot be solved: {text}", hint_for_failure(text))
    if missing := re.search(r"(\S+) was not found in the (package registry|provided package locations)", text):
        return UnknownPackage(
            f"No index has a package called {missing[1]}",
            f"Check the spelling. For a conda package, write conda-forge::{missing[1]}",
        )
    return Conflict(re.sub(r"No solution found when resolving dependencies:? *", "", text))


def _files(
    entry: dict[str, Any], platform: str, tags: Mapping[Tag, int], folder: Path, addresses: NetworkConfig
) -> list[LockedPackage]:
    """The files of one release that fit the system, the best first."""

    def location(file: dict[str, Any]) -> str:
        return str(file["url"]) if "url" in file else (folder / file["path"]).resolve().as_uri()

    def rank(wheel: dict[str, Any]) -> int:
        return min(tags.get(tag, len(tags)) for tag in parse_wheel_filename(filename(location(wheel)))[3])

    if folder_named := entry.get("directory"):
        url = Path(os.path.abspath(folder / folder_named["path"])).as_uri().rstrip("/") + "/"
        editable = folder_named.get("editable", False)
        return [LockedPackage("pip", entry["name"], entry.get("version", "0"), platform, url, None, editable=editable)]
    if git := entry.get("vcs"):
        inner = f"#subdirectory={git['subdirectory']}" if git.get("subdirectory") else ""
        url = f"git+{addresses.anonymous(git['url'])}@{git['commit-id']}{inner}"
        return [LockedPackage("pip", entry["name"], entry.get("version", "0"), platform, url, None)]
    fitting = sorted((wheel for wheel in entry.get("wheels", []) if rank(wheel) < len(tags)), key=rank)
    files = fitting or [entry[key] for key in ("archive", "sdist") if key in entry]
    if not files:
        raise Conflict(f"{entry['name']} {entry['version']} has no wheel for this system")
    packages = []
    for file in files:
        url = addresses.anonymous(location(file)).partition("#")[0]
        if url.endswith(_STUB_TAG + ".whl"):
            packages.append(LockedPackage("pip", entry["name"], entry["version"], platform, "", None))
        else:
            sha256 = file.get("hashes", {}).get("sha256")
            packages.append(
                LockedPackage("pip", entry["name"], entry["version"], platform, url, sha256, size=file.get("size"))
            )
    return packages
