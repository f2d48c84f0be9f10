"""Decides which index each name comes from, so that a public package never replaces a private one."""

import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec.structs import replace
from packaging.version import Version

from envsmith.model.errors import EnvsmithError, NoFitError, UsageError
from envsmith.model.lock import LockedPackage
from envsmith.model.platforms import markers
from envsmith.model.requirement import leading_name
from envsmith.network import uv
from envsmith.network.index_priority import MAIN, Index, as_url, identity, indexes, ties, vendors
from envsmith.network.simple_api import METADATA_KEYS, File, digest, filename, read_files, set_md5, write_page
from envsmith.network.unhashed import earlier_download
from envsmith.solver.problem import Problem
from envsmith.util.credentials import redact
from envsmith.util.files import path_of, remove_tree

_INDEX_OPTIONS = ("index-url", "extra-index-url", "find-links")


class Indexes:
    """The indexes of one solve. uv ties only direct requirements, so ties go to it as a local index searched first."""

    def __init__(self, problem: Problem, python: str, folder: Path) -> None:
        plan, network = problem.plan, problem.network
        self.network, self.folder = network, folder
        every = indexes(network, None if network.no_index else uv.default_index(network))
        own_pages = set(map(identity, plan.links))
        self.all = [index for index in every if identity(index.url) not in own_pages]
        self.tied: dict[str, Index] = {}
        self.copies: dict[str, str] = {}  # the URL of each file that uv reads from the cache, by its hash
        self._torch_index = plan.request.torch_index
        self.links = [page for page in plan.links if page != self._torch_index]  # uv reads these for any name
        self._md5s: set[str] = set()  # that uv has reported
        self._read = problem.sources.listings
        self._unreadable: dict[str, EnvsmithError] = {}
        planned = [leading_name(wheel) for wheel in plan.wheels]
        for name, place in ties(network, markers(plan.host.platform, python)).items():
            index = self._index_at(place)
            vendor = index.vendor
            # The matrix chooses a framework's build, whichever folder of its maker's index a file names.
            if not (vendor and vendor.has_builds_of(name) and any(map(vendor.has_builds_of, planned))):
                self.tie(name, index)

    def settings(self) -> dict[str, object]:
        # A mirror of PyTorch's index is among the pages only for its login.
        pages = tuple(page for page in self.network.find_links if page != self._torch_index)
        logins = (*self.network.login_urls, *self.network.find_links)
        network = replace(self.network, find_links=pages, login_urls=logins)
        return uv.index_settings(network, self.folder if self.tied else None, self.tied.values())

    def settle(self, names: Iterable[str]) -> bool:
        """Refuse a name that pip's options leave ambiguous. Return whether one was tied, so uv must run again."""
        if self.network.no_index or not any(index.priority == "pip" and not index.vendor for index in self.all):
            return False
        untied = sorted(set(names) - self.tied.keys())
        with ThreadPoolExecutor(8) as pool:
            found = dict(zip(untied, pool.map(self._complete_index, untied), strict=True))
        for name, index in found.items():
            if index:
                self.tie(name, index)
        return any(found.values())

    def tie(self, name: str, index: Index, files: Iterable[File] | None = None) -> None:
        """Offer uv only that index's files for the name, or else only `files` of them."""
        self.tied[name] = index
        try:
            files = self.listing(index, name) if files is None else files
        except EnvsmithError as error:  # it matters only if the name is needed
            self._unreadable[name], files = error, []
        write_page(self.folder, name, map(self._cached, files))

    def correct_hash(self, output: str) -> bool:
        """Return whether uv should run again, since a build installed a wheel and uv checked its made-up hash."""
        found = re.search(r"Hash mismatch for `([\w.-]+)==[^`]+`\W+Expected:\W+md5:\w+\W+Computed:\W+md5:(\w+)", output)
        if not found or found[1] not in self.tied or found[2] in self._md5s:
            return False
        self._md5s.add(found[2])
        return set_md5(self.folder, found[1], found[2])

    def untie(self, name: str) -> Index:
        remove_tree(self.folder / name)
        return self.tied.pop(name)

    def listing(self, index: Index, name: str) -> list[File]:
        key = (index, "" if index.flat else name)
        if key not in self._read:
            self._read[key] = read_files(index, name, self.network)
        return [file for file in self._read[key] if file.project == name]

    def check(self, package: LockedPackage) -> None:
        """Refuse a file that its tied index lacks. uv adds the plan's own pages to any tie."""
        index = self.tied.get(package.name)
        if not index or not package.url:
            return
        if filename(package.url) not in (file.name for file in self.listing(index, package.name)):
            raise NoFitError(
                f"{package.name} is tied to {index.shown}, which lacks {package.filename}", "Remove the tie"
            )

    def files(self, name: str) -> list[File]:
        """Return a project's files on the first index that has it."""
        searched = [index for index in self.all if index.priority != "explicit"]
        listings = (self.listing(index, name) for index in ([self.tied[name]] if name in self.tied else searched))
        return next(filter(None, listings), [])

    def source_archive(self, name: str, version: str) -> File | None:
        sources = (file for file in self.files(name) if not file.name.endswith(".whl"))
        return next((file for file in sources if file.version == Version(version)), None)

    def explain(self, names: Iterable[str]) -> list[str]:
        """Return a line for each tied name in a conflict. If its index could not be read, raise that error."""
        tied = sorted(self.tied.keys() & set(names))
        for name in tied:
            if name in self._unreadable:
                raise self._unreadable[name]
        return [f"{name} is tied to {self.tied[name].shown}" for name in tied]

    def _index_at(self, place: str) -> Index:
        for index in self.all:
            if index.priority == "main" if place == MAIN else identity(index.url) == identity(place):
                return index
        url = as_url(place)
        if url.startswith("file:") and not path_of(url).exists():
            hint = f"Tie it to an index's URL, a folder of wheels, or `{MAIN}` for the main index"
            raise UsageError(f"A package is tied to {redact(place)}, which is not there", hint)
        is_flat = url.endswith(".html") or (url.startswith("file:") and any(path_of(url).glob("*.whl")))
        return Index(url, "explicit", is_flat)

    def _cached(self, file: File) -> File:
        """Return the cache's copy of a file, if it has one, so that uv reads the metadata from there."""
        url = self.network.anonymous(file.url)
        if not (known := earlier_download(url, self.network)) or file.sha256 not in (None, known.sha256):
            return file
        self.copies[known.sha256] = url
        attributes = {key: value for key, value in file.attributes.items() if key not in METADATA_KEYS}
        return replace(file, page="", href=known.path.as_uri(), sha256=known.sha256, attributes=attributes)

    def _complete_index(self, name: str) -> Index | None:
        """Return the index with all of a name's releases, if uv would use a partial mirror or must hash them."""

        def offers(*priorities: str) -> list[tuple[Index, list[File]]]:
            places = (index for index in self.all if index.priority in priorities and not index.vendor)
            return [(index, files) for index in places if (files := _without_vendor_builds(self.listing(index, name)))]

        try:
            extra = offers("pip")
            if not extra or offers("first"):
                return None
            found = offers("main") + extra
        except EnvsmithError as error:
            message = f"It is not known which index {name} should come from: {error.message}"
            hint = "Or take that index out of the file or pip's settings"
            raise EnvsmithError(message, *error.hints, hint) from error
        fullest, its_files = max(found, key=lambda offer: len({file.version for file in offer[1]}))
        for index, files in found:
            if index != fullest and not self._mirrors(files, its_files):
                raise self._ambiguous(name, [index for index, _ in found])
        is_unhashed = fullest.priority == "pip" and not any(file.sha256 or not file.page for file in its_files)
        return fullest if fullest != found[0][0] or is_unhashed else None

    def _ambiguous(self, name: str, offering: list[Index]) -> UsageError:
        """Return the error for a name that several indexes offer. Its hints name the likeliest private one."""
        in_file = {identity(url) for key in _INDEX_OPTIONS for url in self.network.file_option(key)}
        public = identity(uv.default_index(replace(self.network, index=None)))

        def rank(index: Index) -> tuple[bool, ...]:
            return identity(index.url) == public, identity(index.url) not in in_file, index.priority == "main"

        private = min(offering, key=rank)
        place = path_of(private.url) if private.flat and private.url.startswith("file:") else private.shown
        return UsageError(
            f"{name} is offered by {' and by '.join(index.shown for index in offering)}, with different files. "
            "One may be someone else's package of the same name, so say which one you mean",
            f"Add this line to the requirements file: # --index-for {name}={place}",
            f"Or set the variable ENVSMITH_INDEX_FOR to {name}={private.shown}",
            f"For the main index, write {name}={MAIN}",
        )

    def _mirrors(self, part: list[File], whole: list[File]) -> bool:
        """Return whether `part` has no release of its own, and shares at least one file, all of them identical."""
        by_name = {file.name: file for file in whole}
        pairs = [(file, by_name[file.name]) for file in part if file.name in by_name]
        if not pairs or not {file.version for file in part} <= {file.version for file in whole}:
            return False
        # A file is downloaded for its hash only if nothing else can tell.
        cheap = [pair for pair in pairs if all(file.sha256 or file.url.startswith("file:") for file in pair)]
        return all(self._sha256(one) == self._sha256(other) for one, other in cheap or pairs[-1:])

    def _sha256(self, file: File) -> str:
        return file.sha256 or digest(file.url, self.network)


def _without_vendor_builds(files: list[File]) -> list[File]:
    """Leave out builds such as torch 2.7.0+cpu, since a copy of one is not a private package."""
    return [file for file in files if not is_vendor_build(file.project, file.version)]


def is_vendor_build(name: str, version: Version) -> bool:
    return bool(version.local) and any(vendor.has_builds_of(name) for vendor in vendors())
