"""Downloads a repair's fresh packages before anything changes, and makes sure that the cache's copies are whole."""

from collections.abc import Sequence
from pathlib import Path

from envsmith.change.proposal import TargetState
from envsmith.install.conda import link_conda, retry_broken_downloads
from envsmith.install.disk_space import evict_from_cache
from envsmith.install.wheels import lay_out_wheels
from envsmith.matrix.load import Matrix
from envsmith.model.lock import LockedPackage
from envsmith.network.archives import check_cached
from envsmith.network.config import NetworkConfig
from envsmith.prefix.contents import read_installed
from envsmith.prefix.environment import Environment
from envsmith.prefix.integrity import find_damage
from envsmith.util.files import remove_tree, write_file


def prefetch(
    matrix: Matrix,
    fresh: Sequence[LockedPackage],
    goal: TargetState,
    python_record: Path | None,
    scratch: Path,
    addresses: NetworkConfig,
    progress: bool,
) -> set[str]:
    """`python_record` is that of a conda Python that stays. Returns the paths that conda's packages install."""
    conda = [package for package in fresh if package.manager == "conda"]
    # A source archive is built by the environment's own Python, when that is there.
    wheels = [package for package in fresh if package.kind == "wheel"]
    check_cached(fresh, addresses)

    def with_conda_packages() -> Environment:
        environment = _bare_tree(scratch, goal)
        if conda:
            link_conda(conda, scratch, addresses, native=False, progress=progress, python_record=python_record)
        return environment

    # Twice at most: some archives disagree with their own list of files, and a new copy has passed the lock's hash.
    for _ in range(2):
        try:
            environment = retry_broken_downloads(with_conda_packages, lambda: remove_tree(scratch), addresses)
            lay_out_wheels(
                wheels, environment.site_packages, goal.host.platform, f"{goal.python}.99", addresses, progress=progress
            )
            contents = read_installed(matrix, environment)
            damaged = {(each.owner, each.manager) for each in find_damage(environment, contents, deep=True)}
        finally:
            if scratch.exists():
                remove_tree(scratch)
        if not damaged:
            break
        # An edit in place reached the cache through a hard link.
        evict_from_cache([package for package in fresh if (package.name, package.manager) in damaged], addresses)
    return {name.replace("\\", "/") for record in contents.records for name in record.files}


def _bare_tree(path: Path, goal: TargetState) -> Environment:
    windows = goal.host.platform == "win-64"
    (path / ("Lib" if windows else f"lib/python{goal.python}") / "site-packages").mkdir(parents=True)
    if windows:
        write_file(path / "Scripts" / "python.exe", "")  # what marks a tree as Windows'
    return Environment(path, "conda")
