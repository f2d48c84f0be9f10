"""What the index knows of a library's releases: their days, their Pythons, and whether they have a name."""

import io
import re
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import cache

from packaging.version import Version

from envsmith.model.errors import EnvsmithError
from envsmith.model.resources import FRAMEWORKS
from envsmith.network.config import NetworkConfig
from envsmith.network.download import read_chunks
from envsmith.network.simple_api import File, default_index_files
from envsmith.util.versions import allows

MAX_WHEEL_BYTES = 60_000_000  # a larger one is not searched
MAX_MEMBER_BYTES = 200_000_000


class ReleaseHistory:
    """`versions` has those that can be installed, the newest first. It is empty if the index cannot be read."""

    def __init__(self, distribution: str, network: NetworkConfig) -> None:
        self._network, self._files = network, dict[Version, list[File]]()
        self.may_have = cache(self._may_have)
        with suppress(EnvsmithError):
            for file in default_index_files(distribution, network):
                if not file.version.is_prerelease and not file.is_yanked:
                    self._files.setdefault(file.version, []).append(file)
        with_wheel = (file.version for files in self._files.values() for file in files if file.name.endswith(".whl"))
        # The matrix knows how to install a framework, and jax had no wheels for four years.
        self.versions = sorted(self._files if distribution in FRAMEWORKS else set(with_wheel), reverse=True)

    def day(self, version: Version) -> date | None:
        return min(filter(None, (file.uploaded for file in self._files.get(version, ()))), default=None)

    def newest_on(self, day: date) -> Version | None:
        return next((version for version in self.versions if (self.day(version) or date.max) <= day), None)

    def series_before(self, version: Version) -> list[Version]:
        """Return the last release of each earlier series, the newest first."""
        last = {other.release[:2]: other for other in reversed(self.versions)}
        return [other for series, other in reversed(last.items()) if series < version.release[:2]]

    def nearest_python(self, specifier: str, pythons: Sequence[str]) -> str | None:
        """Return the first of `pythons` for which the newest release in a range needs no compiler."""
        releases = [self._files[version] for version in self.versions if allows(specifier, str(version))]
        wheels = [file for files in releases[:1] for file in files if file.name.endswith(".whl")]
        for python in pythons:
            tags = rf"-(none|abi3|cp{python.replace('.', '')}m?)-"
            usable = (file for file in wheels if file.is_usable(f"{python}.99", None))
            if not wheels or any(re.search(tags, file.name) for file in usable):
                return python
        return None

    def _may_have(self, version: Version, name: str) -> bool:
        """Return False only if the name is nowhere in the release's wheel. That is far quicker than to install it."""
        wheels = [file for file in self._files.get(version, ()) if file.name.endswith(".whl")]
        wheel = min(wheels, key=lambda file: file.size or 0, default=None)
        if not name or not wheel or (wheel.size or 0) > MAX_WHEEL_BYTES:
            return True
        word, data = re.compile(rb"\b%s\b" % re.escape(name).encode()), io.BytesIO()
        with suppress(EnvsmithError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
            for chunk in read_chunks(wheel.url, self._network):
                if data.write(chunk) and data.tell() > MAX_WHEEL_BYTES:
                    return True
            archive = zipfile.ZipFile(data)
            # RECORD has the names of the modules, and METADATA may tell of names that are gone.
            members = (member for member in archive.infolist() if not member.filename.endswith("/METADATA"))
            for member in sorted(members, key=lambda member: member.file_size):
                if member.file_size > MAX_MEMBER_BYTES:
                    return True
                if name.encode() in (content := archive.read(member)) and word.search(content):
                    return True
            return False
        return True
