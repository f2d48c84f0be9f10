"""Solves a plan's conda packages within what its wheels and its CUDA allow."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime

from packaging.specifiers import SpecifierSet

from envsmith.matrix.load import Matrix
from envsmith.model.lock import LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.preferences import SolverPreferences
from envsmith.planner.constraints import applicable
from envsmith.solver.conda import CondaSolver, needs_python
from envsmith.solver.errors import Conflict
from envsmith.solver.virtual_packages import cuda_ranges, planned_cuda, virtual_packages
from envsmith.util.versions import conda_range, version_numbers

_CUDA_VERSION = ("cuda-version", "cudatoolkit")  # conda-forge's CUDA builds all depend on one of these


def frameworks_from_wheels(matrix: Matrix, plan: Plan) -> dict[str, str]:
    """The conda names that would bring a second copy of a framework, with that framework's title."""
    return {
        conda_name: candidate.title
        for candidate in plan.candidates
        if candidate.build.provider != "conda"
        for name in matrix.of(candidate.framework).framework.distributions
        for conda_name in matrix.conda_names(name)
    }


def other_cuda(plan: Plan, packages: Sequence[LockedPackage]) -> str | None:
    """conda's CUDA, where its major version is not the frameworks'."""
    planned = planned_cuda(plan)
    found = (package.version for package in packages if package.manager == "conda" and package.name in _CUDA_VERSION)
    return next(
        (version for version in found if planned and version_numbers(version)[0] != version_numbers(planned)[0]), None
    )


class CondaSide:
    def __init__(
        self, matrix: Matrix, plan: Plan, conda: CondaSolver, keep: SolverPreferences, before: datetime | None
    ) -> None:
        self.matrix, self.plan, self.conda, self.keep, self.before = matrix, plan, conda, keep, before
        self.platform = subdir(plan.host.platform)

    def solve(
        self, python: str, specs: Sequence[str], ranges: list[tuple[str, str]], strict: bool
    ) -> list[LockedPackage]:
        """`ranges` are by distribution. With `strict`, the tested versions are required and not only preferred."""
        pins = self.plan.pins.conda if self.plan.pins else {}
        constraints = list(self._constraints(python, ranges, strict))

        def solve_with(more: Sequence[str]) -> list[LockedPackage]:
            return self.conda.solve(
                self.platform,
                specs,
                virtual=virtual_packages(self.matrix.gpus, self.plan),
                constraints=[*constraints, *more],
                preferred={} if strict else pins | self.keep.conda,
                files=self.keep.files,
                installed=self.keep.records,
                before=self.before,
            )

        packages = solve_with([])
        cuda = [package.version for package in packages if package.name in _CUDA_VERSION]
        installed = next((self.keep.conda[name] for name in _CUDA_VERSION if name in self.keep.conda), None)
        for allowed in cuda_ranges(self.matrix.gpus, self.plan, installed):
            if all(version in SpecifierSet(allowed) for version in cuda):
                break
            with suppress(Conflict):  # a package has no build for that CUDA
                return solve_with([f"{name} {allowed}" for name in _CUDA_VERSION])
        return packages

    def _constraints(self, python: str, ranges: list[tuple[str, str]], strict: bool) -> Iterator[str]:
        plan = self.plan
        if plan.candidate.build.provider != "conda":
            overridden = {entry.name for entry in applicable(plan.request.overrides, self.platform, python)}
            ranges = ranges + [(limit.name, limit.specifier) for limit in plan.declared if limit.name not in overridden]
        if strict and plan.pins:
            ranges = ranges + [(name, f"=={version}") for name, version in plan.pins.wheels.items()]
            yield from (f"{name} =={version}" for name, version in plan.pins.conda.items())
        yield from self._for_distributions(ranges)
        yield from (f"{name} <0.0a0" for name in frameworks_from_wheels(self.matrix, plan))
        for entry in applicable(plan.request.constraints, self.platform, python):
            if entry.manager == "conda" and entry.specifier:
                yield f"{entry.name} {conda_range(entry.specifier)}"
        if re.search(r"\d\.\d+\.\d", plan.request.python):
            yield f"python {conda_range(plan.request.python)}"

    def _for_distributions(self, ranges: list[tuple[str, str]]) -> Iterator[str]:
        """Only for the conda packages that are those distributions: conda's tk, zlib and ffmpeg are not PyPI's."""
        limited = [
            (conda_name, specifier)
            for name, specifier in ranges
            if specifier
            for conda_name in self.matrix.conda_names(name)
            if self.matrix.pypi_name(conda_name) == name
        ]
        records = self.conda.records(self.platform, {name for name, _ in limited})
        for name, specifier in limited:
            newest = max(records[name], key=lambda record: record.version, default=None)
            if needs_python(newest) if newest else name in self.keep.distributions:
                yield f"{name} {conda_range(specifier)}"
