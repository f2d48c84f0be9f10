"""Puts packages into a new environment, and does it again if the cache's copy of one had been changed."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from envsmith import store
from envsmith.install.cache_damage import find_faults
from envsmith.install.conda import linking_conda, retry_broken_downloads
from envsmith.install.disk_space import evict_from_cache
from envsmith.install.venv import make_venv
from envsmith.install.wheels import filed_under, link_wheels, unpack_wheels
from envsmith.matrix.load import Matrix
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.model.platforms import Platform
from envsmith.network.config import NetworkConfig
from envsmith.prefix.environment import Environment
from envsmith.prefix.locking import clear
from envsmith.store.receipts import receipt, write_receipt


class PackageInstaller(NamedTuple):
    matrix: Matrix
    environment: Environment
    platform: Platform
    python: str
    addresses: NetworkConfig
    native: bool
    progress: bool
    note: Callable[[str], None]

    def fill(self, packages: Sequence[LockedPackage]) -> None:
        """The caller has claimed the environment's path."""
        try:
            faults = retry_broken_downloads(
                lambda: self._link(packages), lambda: clear(self.environment.path), self.addresses
            )
            spoilt = [each for each, files in faults if (known := receipt(each)) and set(files) - set(known.odd)]
        except EnvsmithError as error:
            if not (spoilt := [each for each in packages if _was_unreadable(each, error)]):
                raise
        if spoilt:
            evict_from_cache(spoilt, self.addresses)
            self.note(
                f"Files of {', '.join(package.name for package in spoilt)} were edited or deleted in the cache, or in "
                "an environment that shares them. This one gets new copies."
            )
            clear(self.environment.path)
            faults = self._link(packages, spoilt)
        for package, files in faults:
            index = filed_under(package, self.addresses) if package.manager == "pip" else None
            write_receipt(package, index=index, odd=files)

    def _link(
        self, packages: Sequence[LockedPackage], anew: Sequence[LockedPackage] = ()
    ) -> list[tuple[LockedPackage, tuple[str, ...]]]:
        """Returns each package that was installed, with its files that are not as it lists them."""
        conda = [package for package in packages if package.manager == "conda"]
        wheels = [package for package in packages if package.manager == "pip"]
        path = self.environment.path
        if conda:
            new = [package for package in wheels if package.kind == "wheel" and not receipt(package)]
            with linking_conda(conda, path, self.addresses, native=self.native, progress=self.progress):
                unpack_wheels(new, self.platform, self.python, self.addresses, progress=self.progress)
        else:
            make_venv(path, self.python, self.platform, self.addresses, self.progress)
        owned = self.environment.distributions()
        for wheel in wheels:
            if wheel.name in owned and not anew:
                self.note(
                    f"conda supplies {wheel.name} {owned[wheel.name]}, so its wheel ({wheel.version}) is left out."
                )
        wheels = [wheel for wheel in wheels if wheel.name not in owned]
        # With nothing to download there is nothing to watch, and an error is better read than drawn.
        shown = self.progress and any(not receipt(each) and (not conda or each.kind != "wheel") for each in wheels)
        foreign = None if self.native else self.platform
        link_wheels(wheels, self.environment, self.addresses, foreign=foreign, progress=shown)
        installed = [*conda, *wheels]
        return list(zip(installed, find_faults(self.matrix, self.environment, installed, anew), strict=True))


def _was_unreadable(package: LockedPackage, error: EnvsmithError) -> bool:
    """uv stops at an unpacked wheel that has lost its metadata."""
    named = re.search(rf"Failed to install: \S+ \({re.escape(package.name)}==", error.message)
    return bool(named and receipt(package)) and not store.is_full(error.message)
