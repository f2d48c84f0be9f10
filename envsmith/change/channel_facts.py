"""What the conda channels know about the packages of a file."""

from functools import cached_property

from rattler import RepoDataRecord

from envsmith.matrix.load import Matrix
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.requirement import PackageFile, Requirement, leading_name
from envsmith.network.config import NetworkConfig
from envsmith.solver.conda import CondaSolver, needs_python
from envsmith.util.patterns import matches


class ChannelFacts:
    """The channels are read only when something is asked."""

    def __init__(self, matrix: Matrix, plan: Plan, file: PackageFile, network: NetworkConfig) -> None:
        self._matrix, self._file, self._network = matrix, file, network
        self.is_export = file.snapshot
        self._platform = subdir(plan.host.platform)
        self._channels = [name for name in plan.request.channels if not matches(name, matrix.names.replaced_channels)]

    @cached_property
    def _conda(self) -> CondaSolver:
        return CondaSolver(self._network, self._channels)

    @cached_property
    def _records(self) -> dict[str, list[RepoDataRecord]]:
        names = {
            requirement.name
            for requirement in self._file.entries
            if requirement.manager == "conda" and requirement.name
        }
        return self._conda.records(self._platform, sorted(names))

    @cached_property
    def _dependencies(self) -> set[str]:
        records = (record for records in self._records.values() for record in records)
        return set(map(leading_name, {need for record in records for need in record.depends}))

    def is_python_package(self, requirement: Requirement) -> bool:
        if requirement.manager == "pip" or requirement.named_by_pip:
            return True
        if builds := [line.build for line in self._file.entries if line.name == requirement.name and line.build]:
            return "py" in builds[0]
        return any(map(needs_python, self._records.get(requirement.name, ())))

    def has_no_build(self, name: str) -> bool:
        return name in self._records and not self._records[name]

    def is_exported_library(self, requirement: Requirement) -> bool:
        """Return whether an export lists a conda package only because another needed it, or the old system did."""
        if not self.is_export or self.is_python_package(requirement):
            return False
        return self.has_no_build(requirement.name) or requirement.name in self._dependencies

    def wheel_name(self, requirement: Requirement) -> str | None:
        """Return the distribution that a conda package holds. A wheel of the same name may be a stranger's project."""
        known = self._matrix.names.conda_to_pypi
        if requirement.name in known or requirement.name in known.values():
            return self._matrix.pypi_name(requirement.name)
        records = (
            self._records.get(requirement.name) or self._conda.records("linux-64", [requirement.name])[requirement.name]
        )
        if records:
            newest = max(records, key=lambda record: record.version)
            is_public = needs_python(newest) and not self._conda.is_private(newest)
            return self._conda.distribution_in(newest) if is_public else None
        # Only Anaconda's channels can have had it, and they keep the wheels' names.
        return (
            self._matrix.pypi_name(requirement.name)
            if self.is_python_package(requirement) and not self._channels
            else None
        )
