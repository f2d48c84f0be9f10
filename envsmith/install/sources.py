"""Fetches what building a source archive, a git commit or a folder takes, so that the target can do it offline."""

import tarfile
import tempfile
import zipfile
from pathlib import Path

from envsmith import store
from envsmith.formats.pylock import pylock_entry
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.model.platforms import Platform
from envsmith.network import git, uv
from envsmith.network.archives import download_archive
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure
from envsmith.solver.pylock import compile_pylock, file_url
from envsmith.solver.target_system import uv_platform
from envsmith.store.archives import archive_path
from envsmith.util.compat import tomllib
from envsmith.util.files import write_file


def tools_folder() -> Path:
    """Return the folder that holds the wheels of build back ends."""
    return store.cache("archives/tools")


def repository(package: LockedPackage) -> dict[str, str]:
    """Return a git package's `url`, `commit-id` and perhaps `subdirectory`."""
    return dict(pylock_entry(package, package.url)["vcs"])


def clone(package: LockedPackage, network: NetworkConfig) -> None:
    source, place = repository(package), archive_path(package)
    if place.exists():
        return
    variables = git.connection(source["url"], network)
    with tempfile.TemporaryDirectory(dir=store.cache("scratch")) as folder:
        bare = Path(folder, "git")
        git.run("clone", "--bare", "--no-local", "--quiet", "--", source["url"], bare, variables=variables)
        # A commit on no branch, such as that of a pull request, comes only when it is asked for.
        pin = f"{source['commit-id']}:refs/heads/envsmith-locked"
        fetch = ["fetch", "--quiet", "--no-write-fetch-head", "origin", "--", pin]
        git.run("--git-dir", bare, *fetch, variables=variables)
        place.parent.mkdir(parents=True, exist_ok=True)
        if not place.exists():  # or another fetch was first
            bare.rename(place)


def fetch_tools(package: LockedPackage, platform: Platform, python: str, network: NetworkConfig) -> None:
    """Fetch the build tools of a source that is in the cache. `python` is the target's version."""
    options = ["--only-binary", ":all:", "--python-version", python, "--python-platform", uv_platform(platform, 28)]
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:
        try:
            tools = compile_pylock(_build_requirements(package), options, network, Path(folder))
        except uv.UvError as error:
            message = f"The tools that build {package.name} cannot be fetched: {error.message}"
            raise EnvsmithError(message, hint_for_failure(error.message)) from error
        for tool in tools:
            for wheel in tool.get("wheels", ()):
                url, sha256 = file_url(wheel, Path(folder)), wheel.get("hashes", {}).get("sha256")
                file = LockedPackage("pip", tool["name"], "", platform, url, sha256)
                if not (path := tools_folder() / archive_path(file).name).exists():
                    download_archive(file, path, network)
    if package.kind == "folder":
        write_file(archive_path(package), "")


def _build_requirements(package: LockedPackage) -> list[str]:
    try:
        system = tomllib.loads(_pyproject(package).decode()).get("build-system", {})
    except (ValueError, tarfile.TarError) as error:
        raise EnvsmithError(f"The pyproject.toml of {package.name} cannot be read: {error}") from error
    requires = list(map(str, system.get("requires", ["setuptools>=40.8"])))
    # A back end asks for these only once it runs.
    backend = system.get("build-backend", "setuptools")
    later = ["wheel"] if backend.startswith("setuptools") else []
    return requires + later + (["editables~=0.3"] if package.editable and backend.startswith("hatchling") else [])


def _pyproject(package: LockedPackage) -> bytes:
    """Return the source's pyproject.toml, or nothing if it has none."""
    place = archive_path(package)
    if package.kind == "folder":
        path = Path(package.path or "", "pyproject.toml")
        return path.read_bytes() if path.is_file() else b""
    if package.kind == "git":
        source = repository(package)
        name = Path(source.get("subdirectory", ""), "pyproject.toml").as_posix()
        return git.run("--git-dir", place, "cat-file", "blob", f"envsmith-locked:{name}", check=False)
    if zipfile.is_zipfile(place):
        with zipfile.ZipFile(place) as zipped:
            return next((zipped.read(name) for name in zipped.namelist() if _is_pyproject(name)), b"")
    with tarfile.open(place) as tar:
        file = next((tar.extractfile(member) for member in tar if _is_pyproject(member.name)), None)
        return file.read() if file else b""


def _is_pyproject(name: str) -> bool:
    return name.removeprefix("./").partition("/")[2] == "pyproject.toml"
