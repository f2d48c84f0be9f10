"""Holds the files of a solve to the hashes that the user's file gives."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.tags import Tag
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.requirement import ALGORITHMS, Requirement
from envsmith.network.config import NetworkConfig
from envsmith.network.index_priority import vendors
from envsmith.network.simple_api import digest
from envsmith.planner.constraints import applicable

_IN_URL = re.compile(rf"(?<=[#&])({'|'.join(ALGORITHMS)})=(\w+)&?")


def without_hash(requirement: str) -> str:
    """uv would copy the hash in a URL to its lock without checking it."""
    return re.sub(r"[#&]$", "", _IN_URL.sub("", requirement))


class Hashes:
    def __init__(self, plan: Plan, addresses: NetworkConfig, python: str, tags: Collection[Tag] = ()) -> None:
        request = plan.request
        self.addresses, self.tags = addresses, tags
        # A line that names no project has its name only among the packages.
        entries = [entry for entry in (*request.hashed, *request.packages) if entry.hashes]
        for entry in (*request.packages, *request.constraints):
            if in_url := _IN_URL.search(entry.url or ""):
                entries.append(replace(entry, hashes=(f"{in_url[1]}:{in_url[2].lower()}",)))
        self.entries: dict[str, list[Requirement]] = {}
        for entry in applicable(entries, plan.host.platform, python):
            self.entries.setdefault(entry.name, []).append(entry)

    def choose(self, files: Sequence[LockedPackage]) -> LockedPackage:
        """The first of a release's files that has the hashes asked for."""
        entries = self.given_for(files[0])
        for file in files:
            if all(self._allows(entry, file) for entry in entries):
                return file
        file, entry = files[0], next(entry for entry in entries if not self._allows(entry, files[0]))
        if file.kind in ("git", "folder"):
            message = f"{entry.origin}: {file.name} is a repository or a folder, which has no hash to check"
            raise EnvsmithError(message, "Remove the hash from that line")
        raise EnvsmithError(
            f"{entry.origin}: {file.filename} does not match the hashes given for {file.name}. "
            f"Its hash is sha256:{file.sha256 or digest(file.url, self.addresses)}",
            "The file may have been replaced, or the hashes may be for another system or Python",
            "Add its hash only if you trust the file",
        )

    def check_conda(self, packages: Sequence[LockedPackage]) -> None:
        for package in packages:
            if package.manager == "conda":
                self.choose([package])

    def require(self, packages: Sequence[LockedPackage], exempt: set[str]) -> None:
        unhashed = [p for p in packages if p.url and p.name not in exempt and not self.given_for(p)]
        if unhashed:
            raise UsageError(
                f"The file requires hashes, and has none for {', '.join(f'{p.name}=={p.version}' for p in unhashed)}",
                "List each with its --hash, as `uv pip compile --generate-hashes` does, or remove --require-hashes",
            )

    def given_for(self, package: LockedPackage) -> list[Requirement]:
        return [entry for entry in self.entries.get(package.name, ()) if self._applies(entry, package)]

    def _applies(self, entry: Requirement, package: LockedPackage) -> bool:
        """Not where another release or build was chosen, which the plan says."""
        if entry.manager != package.manager:
            return False
        if package.filename in entry.hashed_files:
            return True
        if package.manager == "conda" or (entry.hashed_files and not any(map(self._fits, entry.hashed_files))):
            return False
        if package.kind in ("git", "folder") or entry.url or not entry.specifier:
            return not entry.hashed_files
        version = Version(package.version)
        if version.local and any(vendor.has_builds_of(package.name) for vendor in vendors()):
            return package.version == entry.version
        return SpecifierSet(entry.specifier).contains(version, prereleases=True)

    def _fits(self, filename: str) -> bool:
        """A lock for another system or Python says nothing of the wheels for this one."""
        try:
            return any(tag in self.tags for tag in parse_wheel_filename(filename)[3])
        except InvalidWheelFilename:
            return False

    def _allows(self, entry: Requirement, file: LockedPackage) -> bool:
        if file.kind in ("git", "folder"):
            return False
        known = {"sha256": file.sha256, "md5": file.md5}
        algorithms = {text.partition(":")[0] for text in entry.hashes}
        # A hash that the index gave is checked against the file when that is installed.
        return any(
            f"{algorithm}:{known.get(algorithm) or digest(file.url, self.addresses, algorithm)}" in entry.hashes
            for algorithm in sorted(algorithms, key=lambda algorithm: not known.get(algorithm))
        )
