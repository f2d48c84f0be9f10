"""Checks out the commit of an editable git requirement inside an environment, where pip would."""

from pathlib import Path

from msgspec.structs import replace

from envsmith.install.fetch import clone, repository
from envsmith.model.lock import LockedPackage
from envsmith.network import git
from envsmith.network.config import NetworkConfig
from envsmith.store.packages import archive_path


def check_out(package: LockedPackage, folder: Path, network: NetworkConfig) -> LockedPackage:
    """Return the package as an editable folder."""
    source = repository(package)
    clone(package, network)
    git.run("clone", "--quiet", "--no-checkout", "--no-hardlinks", "--", archive_path(package), folder)
    git.run("-C", folder, "checkout", "--quiet", "--detach", source["commit-id"])
    git.run("-C", folder, "remote", "set-url", "--", "origin", source["url"])
    if (folder / ".gitmodules").exists() and not network.offline:
        connection = git.connection(source["url"], network)
        git.run("-C", folder, "submodule", "--quiet", "update", "--init", "--recursive", variables=connection)
    return replace(package, url=f"{(folder / source.get('subdirectory', '')).absolute().as_uri()}/")
