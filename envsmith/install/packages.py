"""Puts packages into a new environment, and does it again if the cache's copy of one had been changed."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from envsmith import store
from envsmith.install.cache_damage import Faults, find_faults
from envsmith.install.conda import installing_conda, retry_broken_downloads
from envsmith.install.context import InstallContext
from envsmith.install.disk_space import evict_from_cache
from envsmith.install.venv import create_venv
from envsmith.install.wheels import cached_index, install_wheels, unpack_wheels
from envsmith.matrix.load import Matrix
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.prefix.environment import Environment
from envsmith.prefix.locking import clear
from envsmith.store.receipts import receipt, write_receipt


class PackageInstaller(NamedTuple):
    matrix: Matrix
    environment: Environment
    python: str
    context: InstallContext
    note: Callable[[str], None]

    def fill(self, packages: Sequence[LockedPackage]) -> None:
        """Install the packages at the environment's path, which the caller has reserved."""
        network, start_again = self.context.network, partial(clear, self.environment.path)
        try:
            faults = retry_broken_downloads(lambda: self._install(packages), start_again, network)
            damaged = [package for package, files in faults if _has_new_faults(package, files)]
        except EnvsmithError as error:
            if not (damaged := [package for package in packages if _was_unreadable(package, error)]):
                raise
        if damaged:
            evict_from_cache(damaged, network)
            self.note(
                f"Files of {', '.join(package.name for package in damaged)} were edited or deleted in the cache, or in "
                "an environment that shares them. This one gets new copies."
            )
            start_again()
            faults = self._install(packages, damaged)
        for package, files in faults:
            write_receipt(
                package, index=cached_index(package, network) if package.manager == "pip" else None, odd=files
            )

    def _install(self, packages: Sequence[LockedPackage], replaced: Sequence[LockedPackage] = ()) -> Faults:
        conda = [package for package in packages if package.manager == "conda"]
        wheels = [package for package in packages if package.manager == "pip"]
        uncached = [package for package in wheels if not receipt(package)]
        if conda:
            with installing_conda(conda, self.environment.path, self.context):
                unpack_wheels([package for package in uncached if package.kind == "wheel"], self.python, self.context)
            uncached = [package for package in uncached if package.kind != "wheel"]
        else:
            create_venv(self.environment.path, self.python, self.context)
        owned = self.environment.distributions()
        for wheel in wheels:
            if wheel.name in owned and not replaced:
                self.note(
                    f"conda supplies {wheel.name} {owned[wheel.name]}, so its wheel ({wheel.version}) is left out."
                )
        wheels = [wheel for wheel in wheels if wheel.name not in owned]
        # With nothing to download there is no progress to show, and uv's errors are clearer without it.
        progress = self.context.progress and any(wheel in uncached for wheel in wheels)
        install_wheels(wheels, self.environment, replace(self.context, progress=progress))
        return find_faults(self.matrix, self.environment, [*conda, *wheels], replaced)


def _has_new_faults(package: LockedPackage, files: Sequence[str]) -> bool:
    known = receipt(package)
    return bool(known and set(files) - set(known.odd))


def _was_unreadable(package: LockedPackage, error: EnvsmithError) -> bool:
    """Return whether uv stopped at this unpacked wheel, as it does when the wheel has lost its metadata."""
    named = re.search(rf"Failed to install: \S+ \({re.escape(package.name)}==", error.message)
    return bool(named and receipt(package)) and not store.is_full(error.message)
