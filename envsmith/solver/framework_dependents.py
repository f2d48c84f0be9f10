"""Finds the conda packages that need a framework which comes as a wheel, and the wheels that stand for them."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace
from packaging.version import InvalidVersion, Version
from rattler import RepoDataRecord, VersionSpec
from rattler import Version as CondaVersion

from envsmith.matrix.load import Matrix
from envsmith.model.errors import NoFitError
from envsmith.model.preferences import SolverPreferences
from envsmith.model.requirement import Requirement, leading_name
from envsmith.model.schema import Value
from envsmith.solver.conda import CondaSolver, installed_records, match_spec, needs_python


class Dependent(Value, frozen=True):
    """A conda requirement that is met by a wheel."""

    asked: Requirement
    wheel: Requirement
    framework: str  # its title
    compiled: bool  # its source would have to be built against the framework

    @property
    def reason(self) -> str:
        return f"conda's {self.asked.name} needs {self.framework}, which comes as a wheel"


def as_wheel(entry: Requirement, name: str, specifier: str | None = None) -> Requirement:
    """The same requirement, for the distribution `name` on a wheel index."""
    specifier = entry.specifier if specifier is None else specifier
    return replace(
        entry, manager="pip", name=name, specifier=specifier, spec=name + specifier, build=None, channel=None, url=None
    )


def as_solved(entry: Requirement, as_wheels: Mapping[str, str]) -> Requirement:
    """The requirement as a lock meets it, given its target's `as_wheels`."""
    return as_wheel(entry, as_wheels[entry.name]) if entry.manager == "conda" and entry.name in as_wheels else entry


class DependentFinder:
    """Follows the channels' dependencies, through the version of each package that a solve would try first.

    Banning conda's copy of the framework is not enough: the solver would fail, or go back years to a release that
    did not declare it.
    """

    def __init__(
        self,
        matrix: Matrix,
        conda: CondaSolver,
        platform: str,
        python: str,
        keep: SolverPreferences,
        before: datetime | None,
    ) -> None:
        self.matrix, self.conda, self.platform, self.before = matrix, conda, platform, before
        self.pythons = [CondaVersion(f"{python}.0"), CondaVersion(f"{python}.99")]
        self.preferred = keep.conda
        self.installed = installed_records(keep.records)
        self.records: dict[str, list[RepoDataRecord]] = {}  # by name
        self.builds: dict[str, list[RepoDataRecord]] = {}  # by match spec

    def find(self, entries: Sequence[Requirement], frameworks: Mapping[str, str]) -> list[Dependent]:
        """`frameworks` gives the framework's title for each of its conda names."""
        self._read([entry.spec for entry in entries], stop_at={"python", "python_abi", *frameworks})
        titles = dict(frameworks)
        needing = {spec: titles[name] for spec in self.builds if (name := _name(spec)) in titles}
        asked = {entry.spec for entry in entries}
        size = -1
        while size != len(needing):
            size = len(needing)
            for spec, builds in self.builds.items():
                found = [next((needing[need] for need in build.depends if need in needing), "") for build in builds]
                if title := titles.get(_name(spec)) or (found and all(found) and found[0]):
                    needing[spec] = title
                    if spec in asked:  # it becomes a wheel, so whatever needs any version of it must follow
                        titles[_name(spec)] = title
        return [self._dependent(entry, needing[entry.spec]) for entry in entries if entry.spec in needing]

    def _read(self, specs: Collection[str], stop_at: Collection[str]) -> None:
        while specs:
            names = {_name(spec) for spec in specs} - {*stop_at, *self.records}
            self.records |= self.conda.records(self.platform, [name for name in names if not name.startswith("__")])
            self.builds |= {spec: self._first_choice(spec) for spec in specs}
            needs = {need for spec in specs for build in self.builds[spec] for need in build.depends}
            specs = sorted(needs - self.builds.keys())

    def _matching(self, spec: str) -> list[RepoDataRecord]:
        records = self.records.get(_name(spec), [])
        return list(filter(match_spec(spec).matches, records)) if records else []

    def _first_choice(self, spec: str) -> list[RepoDataRecord]:
        """The builds of the installed version, or else of the locked one, or else of the newest."""
        name = _name(spec)
        if name not in self.records:
            return []
        if name in self.installed and match_spec(spec).matches(self.installed[name]):
            return [self.installed[name]]
        records = self._matching(spec)
        if self.before:
            records = [record for record in records if not record.timestamp or record.timestamp <= self.before]
        if name in self.preferred:
            records = [record for record in records if str(record.version) == self.preferred[name]] or records
        records.sort(key=lambda record: record.version, reverse=True)
        first = next(filter(self._fits_python, records), records[0] if records else None)
        same = [record for record in records if first and record.version == first.version]
        same = list(filter(self._fits_python, same)) or same
        last_build = max((record.build_number for record in same), default=0)
        return [record for record in same if record.build_number == last_build]

    def _fits_python(self, record: RepoDataRecord) -> bool:
        ranges = [match_spec(need).version for need in record.depends if _name(need) == "python"]
        return all(any(map(VersionSpec(text).matches, self.pythons)) for text in ranges if text)

    def _dependent(self, entry: Requirement, framework: str) -> Dependent:
        builds = self.builds[entry.spec]
        if not builds:  # one of the framework's own names
            return Dependent(entry, as_wheel(entry, self.matrix.pypi_name(entry.name)), framework, compiled=False)
        record = builds[0]
        found = Dependent(entry, entry, framework, compiled=record.subdir != "noarch")
        if self.conda.is_private(record):
            raise NoFitError(
                f"{entry.origin}: {entry.text}: {found.reason}, so {entry.name} must be a wheel too",
                "It is from your own channel, and a wheel of that name on a public index may be someone else's",
                "List its wheel as a pip requirement, with the index that has it",
            )
        name = self.conda.distribution_in(record)
        if not name and not needs_python(record):
            raise NoFitError(
                f"{entry.origin}: {entry.text}: {found.reason}, and it holds no Python package that could be a wheel",
                "List the Python packages that you want from it in its place",
            )
        # Some conda ranges, such as 1.0|1.2, have no PEP 440 form. And where the archive does not name its
        # distribution, only the versions tell it from another project of the same name.
        has_range = match_spec(entry.spec).version not in (None, "*")
        specifier = entry.specifier if name and (entry.specifier or not has_range) else self._range(entry)
        return replace(found, wheel=as_wheel(entry, name or self.matrix.pypi_name(entry.name), specifier))

    def _range(self, entry: Requirement) -> str:
        """The channels' versions that the entry allows, in PEP 440's syntax."""
        allowed = _versions(self._matching(entry.spec))
        if not allowed:
            return entry.specifier
        low, high = min(allowed), max(allowed)
        gaps = sorted(version for version in _versions(self.records[entry.name]) - allowed if low < version < high)
        return ",".join([f">={low}", f"<={high}", *(f"!={version}" for version in gaps)])


def _name(spec: str) -> str:
    return leading_name(spec).lower()


def _versions(records: Sequence[RepoDataRecord]) -> set[Version]:
    versions = set()
    for record in records:
        with suppress(InvalidVersion):
            versions.add(Version(Version(str(record.version)).public))
    return versions
