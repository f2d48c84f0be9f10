"""Installs locked wheels with uv, and has it build those that are locked as sources."""

import os
import sys
import tempfile
from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

import tomli_w
from msgspec.structs import replace

from envsmith import store
from envsmith.formats.exports import pylock_entry
from envsmith.install.conda import install_error
from envsmith.install.fetch import CONNECTIONS
from envsmith.install.sources import clone, repository, tools_folder
from envsmith.model.lock import LockedPackage
from envsmith.model.platforms import Platform
from envsmith.network import git, uv
from envsmith.network.archives import download_archive
from envsmith.network.config import NetworkConfig
from envsmith.prefix.environment import Environment
from envsmith.solver.target_system import uv_platform
from envsmith.store.archives import archive_path
from envsmith.store.locks import using_cache
from envsmith.store.receipts import receipt
from envsmith.util.credentials import redact
from envsmith.util.placeholders import encoded


def link_wheels(
    packages: Sequence[LockedPackage],
    environment: Environment,
    addresses: NetworkConfig,
    *,
    foreign: Platform | None,
    progress: bool,
) -> None:
    """For a `foreign` platform the files are only laid out: its Python cannot run here."""
    if foreign:
        python = environment.conda_packages()["python"][0]
        lay_out_wheels(packages, environment.site_packages, foreign, python, addresses, progress=progress)
    else:
        path = os.pathsep.join([*map(str, environment.program_folders), *os.get_exec_path()])  # for a build's tools
        _install(packages, ["--python", str(environment.python)], {"PATH": path}, addresses, progress)


def lay_out_wheels(
    packages: Sequence[LockedPackage],
    folder: Path,
    platform: Platform,
    python: str,
    addresses: NetworkConfig,
    *options: str,
    progress: bool,
) -> None:
    target = ["--python", sys.executable, "--python-version", python, "--python-platform", uv_platform(platform)]
    any_macos = {"MACOSX_DEPLOYMENT_TARGET": "99.0"}  # the lock has chosen the files
    _install(packages, [*target, "--target", str(folder), *options], any_macos, addresses, progress)


def unpack_wheels(
    packages: Sequence[LockedPackage], platform: Platform, python: str, addresses: NetworkConfig, *, progress: bool
) -> None:
    """Into the cache, before there is a Python to install them for. uv does that only on its way to a folder."""
    scratch = store.cache("scratch")
    # A cache on a network's disk is slow to take thousands of links, and the temporary folder is local.
    local = os.name != "nt" and os.stat(tempfile.gettempdir()).st_dev != scratch.stat().st_dev
    with tempfile.TemporaryDirectory(prefix="envsmith-", dir=None if local else scratch) as folder:
        options = ["--link-mode=symlink"] * local
        lay_out_wheels(packages, Path(folder), platform, python, addresses, *options, progress=progress)


def filed_under(package: LockedPackage, addresses: NetworkConfig) -> str | None:
    """The index that uv keeps a package's download under. None where it is taken from a fetched archive."""
    known = receipt(package)
    earlier = known.index if known else None
    if archive_path(package).exists() and (addresses.offline or not earlier or _is_secret(package, addresses)):
        return None
    return (earlier if addresses.offline else None) or redact(uv.default_index(addresses))


def _is_secret(package: LockedPackage, addresses: NetworkConfig) -> bool:
    """uv records a download's address in its cache and in direct_url.json, so it is not given one with a token."""
    return not package.path and addresses.has_secret_path(package.url)


def _fetch_secret(packages: Sequence[LockedPackage], addresses: NetworkConfig) -> None:
    def one(package: LockedPackage) -> None:
        if package.kind == "git":
            clone(package, addresses)
        else:
            download_archive(package, archive_path(package), addresses, lambda count: None)

    wanted = [package for package in packages if _is_secret(package, addresses) and not archive_path(package).exists()]
    if wanted and not addresses.offline:
        with ThreadPool(CONNECTIONS) as pool:
            pool.map(one, wanted)


def _clones(packages: Sequence[LockedPackage]) -> dict[str, str]:
    """The variables that make git read these from the cache."""
    commits = [package for package in packages if package.kind == "git"]
    urls = {encoded(repository(package)["url"]): archive_path(package).as_uri() for package in commits}
    return git.redirected(urls) if urls else {}


def _install(
    packages: Sequence[LockedPackage],
    target: list[str],
    variables: dict[str, str],
    addresses: NetworkConfig,
    progress: bool,
) -> None:
    if os.environ.get("UV_LINK_MODE") == "symlink":  # an environment must outlive the cache
        variables = variables | {"UV_LINK_MODE": "hardlink"}
    sources = [package for package in packages if package.kind != "wheel"]
    fetched = [package for package in sources if addresses.offline and archive_path(package).exists()]
    with using_cache():
        _fetch_secret(packages, addresses)
        _run([package for package in packages if package.kind == "wheel"], target, variables, addresses, progress)
        online = [package for package in sources if package not in fetched]
        clones = _clones([package for package in online if _is_secret(package, addresses)])
        _run(online, target, variables | clones, addresses, progress)
        if fetched:
            tools = ["--no-index", "--find-links", str(tools_folder())]
            alone = replace(addresses, extra_indexes=(), find_links=())
            _run(fetched, [*target, *tools], variables | _clones(fetched), alone, progress)


def _entry(package: LockedPackage, addresses: NetworkConfig) -> dict[str, Any]:
    if package.kind == "git" and _is_secret(package, addresses):
        return pylock_entry(package, encoded(package.url))
    if package.kind in ("git", "folder"):
        return pylock_entry(package, addresses.authorise(package.url))
    # uv looks in its cache only for wheels of an index that it knows, and downloads any other again.
    if index := filed_under(package, addresses):
        return pylock_entry(package, addresses.authorise(package.url)) | {"index": index}
    return pylock_entry(package, archive_path(package).as_uri())


def _run(
    packages: Sequence[LockedPackage],
    options: list[str],
    variables: dict[str, str],
    addresses: NetworkConfig,
    progress: bool,
) -> None:
    if not packages:
        return
    # uv would take its last build of a folder for as long as pyproject.toml stays the same.
    anew = [f"--reinstall-package={package.name}" for package in packages if package.kind == "folder"]
    entries = [_entry(package, addresses) for package in packages]
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:
        document = {"lock-version": "1.0", "created-by": "envsmith", "packages": entries}
        Path(folder, "pylock.toml").write_text(tomli_w.dumps(document), encoding="utf-8")
        try:
            uv.run(
                ["pip", "install", "-r", "pylock.toml", "--no-deps", *anew, *options],
                addresses,
                folder=Path(folder),
                variables=variables,
                progress=progress,
                reads_indexes=any(package.kind != "wheel" for package in packages),
            )
        except uv.UvError as error:
            raise install_error(error.message, addresses) from error
