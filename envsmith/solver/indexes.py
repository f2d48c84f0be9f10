"""Settles which index each name comes from, so that a stranger's package never stands in for a private one."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from envsmith.model.errors import EnvsmithError, NoFitError, UsageError
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.platforms import markers
from envsmith.model.requirement import leading_name
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.network.index_priority import MAIN, Index, as_url, identity, indexes, ties, vendors
from envsmith.network.simple_api import File, digest, filename, read_files, write_page
from envsmith.util.credentials import redact
from envsmith.util.files import path_of


class Indexes:
    """The indexes of one solve. uv ties only direct requirements, so ties go to it as a local index searched first."""

    def __init__(self, plan: Plan, addresses: NetworkConfig, python: str, folder: Path) -> None:
        self.addresses, self.folder = addresses, folder
        every = indexes(addresses, None if addresses.no_index else uv.default_index(addresses))
        own_pages = set(map(identity, plan.links))
        self.all = [index for index in every if identity(index.url) not in own_pages]
        self.tied: dict[str, Index] = {}
        self._read: dict[tuple[Index, str], list[File]] = {}
        self._unreadable: dict[str, EnvsmithError] = {}
        planned = [leading_name(wheel) for wheel in plan.wheels]
        for name, place in ties(addresses, markers(plan.host.platform, python)).items():
            index = self._at(place)
            vendor = index.vendor
            # The matrix chooses a framework's build, whichever folder of its maker's index a file names.
            if not (vendor and vendor.has_builds_of(name) and any(map(vendor.has_builds_of, planned))):
                self._tie(name, index)

    def settings(self) -> dict[str, object]:
        return uv.index_settings(self.addresses, self.folder if self.tied else None, self.tied.values())

    def settle(self, names: Iterable[str]) -> bool:
        """Refuse a name that pip's options leave to chance. True if one was tied, so that uv must solve again."""
        if self.addresses.no_index or not any(index.priority == "pip" and not index.vendor for index in self.all):
            return False
        untied = sorted(set(names) - self.tied.keys())
        with ThreadPoolExecutor(8) as pool:
            fuller = {name: index for name, index in zip(untied, pool.map(self._fuller, untied), strict=True) if index}
        for name, index in fuller.items():
            self._tie(name, index)
        return bool(fuller)

    def tie_to_vendor(self, name: str, version: str | None = None) -> bool:
        """Take a name from a vendor's index that has its wheels. The public one often has only a stand-in sdist."""
        for index in self.all:
            if index.vendor and index.priority not in ("explicit", "main") and name not in self.tied:
                files = self._files(index, name)
                if any(file.name.endswith(".whl") and version in (None, str(file.version)) for file in files):
                    self._tie(name, index)
                    return True
        return False

    def tie_vendors_builds(self, requirements: Iterable[str]) -> None:
        """A pin such as 2.1.2+pt24cu121 names a build that the public index cannot hold."""
        for line in requirements:
            if build := re.fullmatch(r"([\w.-]+)(?:\[.*\])?==([\w.]+\+[\w.]+)(?: ;.*)?", line):
                self.tie_to_vendor(build[1], build[2])

    def check(self, package: LockedPackage) -> None:
        """uv goes past every index for the builds on PyTorch's own, and for `--torch-index`."""
        index = self.tied.get(package.name)
        if not index or not package.url:
            return
        if filename(package.url) not in (file.name for file in self._files(index, package.name)):
            raise NoFitError(
                f"{package.name} is tied to {index.shown}, which lacks {package.filename}",
                "Remove the tie, or give a mirror of PyTorch's index with --torch-index",
            )

    def explain(self, names: Iterable[str]) -> list[str]:
        """A line for each tied name in a conflict. If its index could not be read, that is the real error."""
        tied = sorted(self.tied.keys() & set(names))
        for name in tied:
            if name in self._unreadable:
                raise self._unreadable[name]
        return [f"{name} is tied to {self.tied[name].shown}." for name in tied]

    def _at(self, place: str) -> Index:
        for index in self.all:
            if index.priority == "main" if place == MAIN else identity(index.url) == identity(place):
                return index
        url = as_url(place)
        if url.startswith("file:") and not path_of(url).exists():
            hint = f"Tie it to an index's URL, a folder of wheels, or `{MAIN}` for the main index"
            raise UsageError(f"A package is tied to {redact(place)}, which is not there", hint)
        is_flat = url.endswith(".html") or (url.startswith("file:") and any(path_of(url).glob("*.whl")))
        return Index(url, "explicit", is_flat)

    def _tie(self, name: str, index: Index) -> None:
        self.tied[name] = index
        try:
            files = self._files(index, name)
        except EnvsmithError as error:  # it matters only if the name is needed
            self._unreadable[name], files = error, []
        write_page(self.folder, name, files)

    def _files(self, index: Index, name: str) -> list[File]:
        key = (index, "" if index.flat else name)
        if key not in self._read:
            self._read[key] = read_files(index, name, self.addresses)
        return [file for file in self._read[key] if file.project == name]

    def _fuller(self, name: str) -> Index | None:
        """The index with more of the name's releases than the one that uv takes it from, which mirrors a part."""

        def offers(*priorities: str) -> list[tuple[Index, list[File]]]:
            places = (index for index in self.all if index.priority in priorities and not index.vendor)
            return [(index, files) for index in places if (files := _less_vendors_builds(self._files(index, name)))]

        try:
            extra = offers("pip")
            if not extra or offers("first"):
                return None
            found = offers("main") + extra
        except EnvsmithError as error:
            message = f"It is not known which index {name} should come from: {error.message}"
            raise EnvsmithError(
                message, *error.hints, "Or take that index out of the file or pip's settings"
            ) from error
        fullest, its_files = max(found, key=lambda offer: len({file.version for file in offer[1]}))
        for index, files in found:
            if index != fullest and not self._mirrors(files, its_files):
                raise _ambiguous(name, [index for index, _ in found])
        return fullest if fullest != found[0][0] else None

    def _mirrors(self, part: list[File], whole: list[File]) -> bool:
        """Whether `part` has no release of its own, and the files that both have are the same, and there is one."""
        by_name = {file.name: file for file in whole}
        pairs = [(file, by_name[file.name]) for file in part if file.name in by_name]
        if not pairs or not {file.version for file in part} <= {file.version for file in whole}:
            return False
        # A file is downloaded for its hash only if nothing else can tell.
        at_hand = [pair for pair in pairs if all(file.sha256 or file.url.startswith("file:") for file in pair)]
        return all(self._sha256(one) == self._sha256(other) for one, other in at_hand or pairs[-1:])

    def _sha256(self, file: File) -> str:
        return file.sha256 or digest(file.url, self.addresses)


def names_in(account: str) -> set[str]:
    """The packages that uv's account of a conflict names."""
    named = r"(?:versions? of|depends? on|requires?) ([a-z0-9][a-z0-9-]*)|([a-z0-9][a-z0-9-]*)(?:\[.*?\])?[<>=!]"
    return {one or other for one, other in re.findall(named, account)}


def _less_vendors_builds(files: list[File]) -> list[File]:
    """A copy of a build such as torch 2.7.0+cpu is not a private package."""
    return [
        file
        for file in files
        if not (file.version.local and any(vendor.has_builds_of(file.project) for vendor in vendors()))
    ]


def _ambiguous(name: str, offering: list[Index]) -> UsageError:
    other = next(index for index in offering if index.priority != "main")
    place = str(path_of(other.url)) if other.flat and other.url.startswith("file:") else other.shown
    return UsageError(
        f"{name} is offered by {' and by '.join(index.shown for index in offering)}, with different files. "
        "One may be a stranger's package of the same name, so say which is meant",
        f"Add this line to the requirements file: # --index-for {name}={place}",
        f"Or set the variable ENVSMITH_INDEX_FOR to {name}={other.shown}",
        f"For the main index, write {name}={MAIN}",
    )
