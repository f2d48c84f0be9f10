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
from envsmith.model.requirement import ALGORITHMS, Requirement
from envsmith.network.simple_api import digest
from envsmith.planner.constraints import applicable
from envsmith.solver.indexes import is_vendor_build
from envsmith.solver.problem import Problem

_IN_URL = re.compile(rf"(?<=[#&])({'|'.join(ALGORITHMS)})=(\w+)&?")


def without_hash(requirement: str) -> str:
    """Remove the hash from a URL, which uv would copy to its lock without checking."""
    return re.sub(r"[#&]$", "", _IN_URL.sub("", requirement))


class Hashes:
    def __init__(self, problem: Problem, python: str, tags: Collection[Tag] = ()) -> None:
        self.network, self.tags, request = problem.network, tags, problem.plan.request
        # A line that names no project has its name only among the packages.
        lines = [line for line in (*request.hashed, *request.packages) if line.hashes]
        for line in (*request.packages, *request.constraints):
            if in_url := _IN_URL.search(line.url or ""):
                lines.append(replace(line, hashes=(f"{in_url[1]}:{in_url[2].lower()}",)))
        self.lines: dict[str, list[Requirement]] = {}
        for line in applicable(lines, problem.platform, python):
            self.lines.setdefault(line.name, []).append(line)

    def choose(self, files: Sequence[LockedPackage]) -> LockedPackage:
        """Return the first of a release's files that has the hashes asked for."""
        lines = self.given_for(files[0])
        for file in files:
            if all(self._allows(line, file) for line in lines):
                return file
        file, line = files[0], next(line for line in lines if not self._allows(line, files[0]))
        if file.kind in ("git", "folder"):
            message = f"{line.origin}: {file.name} is a repository or a folder, which has no hash to check"
            raise EnvsmithError(message, "Remove the hash from that line")
        raise EnvsmithError(
            f"{line.origin}: {file.filename} does not match the hashes given for {file.name}. "
            f"Its hash is sha256:{file.sha256 or digest(file.url, self.network)}",
            "The file may have been replaced, or the hashes may be for another system or Python",
            "Add its hash only if you trust the file",
        )

    def require(self, packages: Sequence[LockedPackage], exempt: set[str]) -> None:
        checked = (package for package in packages if package.url and package.name not in exempt)
        if unhashed := [f"{package.name}=={package.version}" for package in checked if not self.given_for(package)]:
            raise UsageError(
                f"The file requires hashes, and has none for {', '.join(unhashed)}",
                "List each with its --hash, as `uv pip compile --generate-hashes` does, or remove --require-hashes",
            )

    def given_for(self, package: LockedPackage) -> list[Requirement]:
        return [line for line in self.lines.get(package.name, ()) if self._applies(line, package)]

    def _applies(self, line: Requirement, package: LockedPackage) -> bool:
        """Return whether a line's hashes are for this file. They are not if the plan chose another build."""
        if line.manager != package.manager:
            return False
        if package.filename in line.hashed_files:
            return True
        if package.manager == "conda" or (line.hashed_files and not any(map(self._fits, line.hashed_files))):
            return False
        if package.kind in ("git", "folder") or line.url or not line.specifier:
            return not line.hashed_files
        version = Version(package.version)
        if is_vendor_build(package.name, version):
            return package.version == line.version
        return SpecifierSet(line.specifier).contains(version, prereleases=True)

    def _fits(self, filename: str) -> bool:
        """Return whether a wheel is for this system and Python."""
        try:
            return any(tag in self.tags for tag in parse_wheel_filename(filename)[3])
        except InvalidWheelFilename:
            return False

    def _allows(self, line: Requirement, file: LockedPackage) -> bool:
        if file.kind in ("git", "folder"):
            return False
        known = {"sha256": file.sha256, "md5": file.md5}
        algorithms = {text.partition(":")[0] for text in line.hashes}
        # A hash that the index gave is checked against the file when that is installed.
        return any(
            f"{algorithm}:{known.get(algorithm) or digest(file.url, self.network, algorithm)}" in line.hashes
            for algorithm in sorted(algorithms, key=lambda algorithm: not known.get(algorithm))
        )
