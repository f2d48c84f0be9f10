"""Fetches what building a source archive, a git commit or a folder takes, so that the target can do it offline."""

import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from envsmith import store
from envsmith.formats.exports import pylock_entry
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.model.platforms import Platform
from envsmith.network import git, uv
from envsmith.network.archives import download_archive
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure
from envsmith.solver.target_system import uv_platform
from envsmith.store.archives import archive_path
from envsmith.util.compat import tomllib
from envsmith.util.files import write_file


def tools_folder() -> Path:
    """Wheels of build back ends, as a folder of links."""
    return store.cache("archives/tools")


def repository(package: LockedPackage) -> dict[str, str]:
    """Its `url`, `commit-id` and perhaps `subdirectory`."""
    return dict(pylock_entry(package, package.url)["vcs"])


def clone(package: LockedPackage, addresses: NetworkConfig) -> None:
    where, place = repository(package), archive_path(package)
    if place.exists():
        return
    variables = git.connection(where["url"], addresses)
    with tempfile.TemporaryDirectory(dir=store.cache("scratch")) as folder:
        bare = Path(folder, "git")
        git.run("clone", "--bare", "--no-local", "--quiet", "--", where["url"], bare, variables=variables)
        # A commit on no branch, such as that of a pull request, comes only when it is asked for.
        pin = f"{where['commit-id']}:refs/heads/envsmith-locked"
        git.run(
            "--git-dir", bare, "fetch", "--quiet", "--no-write-fetch-head", "origin", "--", pin, variables=variables
        )
        place.parent.mkdir(parents=True, exist_ok=True)
        if not place.exists():  # or another fetch was first
            bare.rename(place)


def fetch_tools(package: LockedPackage, platform: Platform, python: str, addresses: NetworkConfig) -> None:
    """The source itself is in the cache already. `python` is the target's version."""
    options = ["--python", sys.executable, "--python-version", python, "--python-platform", uv_platform(platform, 28)]
    with tempfile.TemporaryDirectory(prefix="envsmith-") as name:
        folder = Path(name)
        (folder / "tools.txt").write_text("\n".join(_build_requirements(package)), encoding="utf-8")
        arguments = ["pip", "compile", "tools.txt", "-o", "pylock.toml", "--only-binary", ":all:", *options]
        try:
            uv.run(arguments, addresses, folder=folder)
        except uv.UvError as error:
            raise EnvsmithError(
                f"The tools that build {package.name} cannot be fetched: {error.message}",
                hint_for_failure(error.message),
            ) from error
        for entry in tomllib.loads((folder / "pylock.toml").read_text(encoding="utf-8")).get("packages", ()):
            for wheel in entry.get("wheels", ()):
                url = wheel.get("url") or (folder / wheel["path"]).resolve().as_uri()
                tool = LockedPackage("pip", entry["name"], "", platform, url, wheel.get("hashes", {}).get("sha256"))
                if not (path := tools_folder() / archive_path(tool).name).exists():
                    download_archive(tool, path, addresses, lambda count: None)
    if package.kind == "folder":
        write_file(archive_path(package), "")


def _build_requirements(package: LockedPackage) -> list[str]:
    try:
        system = tomllib.loads(_pyproject(package).decode()).get("build-system", {})
    except (ValueError, tarfile.TarError) as error:
        raise EnvsmithError(f"The pyproject.toml of {package.name} cannot be read: {error}") from error
    requires = [str(each) for each in system.get("requires", ["setuptools>=40.8"])]
    # A back end asks for these only once it runs.
    backend = system.get("build-backend", "setuptools")
    later = ["wheel"] if backend.startswith("setuptools") else []
    return requires + later + (["editables~=0.3"] if package.editable and backend.startswith("hatchling") else [])


def _pyproject(package: LockedPackage) -> bytes:
    """Empty where there is none."""
    place = archive_path(package)
    if package.kind == "folder":
        path = Path(package.path or "", "pyproject.toml")
        return path.read_bytes() if path.is_file() else b""
    if package.kind == "git":
        where = repository(package)
        name = Path(where.get("subdirectory", ""), "pyproject.toml").as_posix()
        return git.run("--git-dir", place, "cat-file", "blob", f"envsmith-locked:{name}", check=False)
    if zipfile.is_zipfile(place):
        with zipfile.ZipFile(place) as zipped:
            return next((zipped.read(name) for name in zipped.namelist() if _is_pyproject(name)), b"")
    with tarfile.open(place) as tar:
        file = next((tar.extractfile(member) for member in tar if _is_pyproject(member.name)), None)
        return file.read() if file else b""


def _is_pyproject(name: str) -> bool:
    return name.removeprefix("./").partition("/")[2] == "pyproject.toml"
