"""Turns plans into a lock: conda first, then wheels around what conda owns."""

import re
import sysconfig
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, time, timezone

from msgspec.structs import replace
from packaging.version import InvalidVersion, Version

from envsmith.host.merge import host_for_lock
from envsmith.matrix.load import Matrix
from envsmith.model.direct_urls import local_path, recorded_requirement
from envsmith.model.errors import NoFitError
from envsmith.model.lock import Lock, LockedFramework, LockedPackage, LockedPlatform, LockRecord
from envsmith.model.plan import Plan
from envsmith.model.platforms import subdir
from envsmith.model.preferences import SolverPreferences, StubWheel
from envsmith.model.repaired_path import repaired_path
from envsmith.model.requirement import Requirement
from envsmith.network.config import NetworkConfig
from envsmith.planner.build_plan import library_version
from envsmith.planner.constraints import applicable, distribution_name, identity
from envsmith.solver.conda import CondaSolver
from envsmith.solver.conda_side import CondaSide, frameworks_from_wheels, other_cuda
from envsmith.solver.direct_urls import solver_line, with_name
from envsmith.solver.errors import Conflict, UnknownPackage
from envsmith.solver.file_options import recorded_options
from envsmith.solver.framework_dependents import Dependent, DependentFinder
from envsmith.solver.hashes import Hashes
from envsmith.solver.source_builds import Sources
from envsmith.solver.wheels import solve_wheels
from envsmith.util.patterns import matches
from envsmith.util.shell import command_line

LARGE_BYTES = 5_000_000


def solve(
    matrix: Matrix,
    plans: Sequence[Plan],
    addresses: NetworkConfig,
    note: Callable[[str], None] = lambda text: None,
    *,
    with_conda: bool = True,
    keep: SolverPreferences | Mapping[str, SolverPreferences] | None = None,
    sources: Sources | None = None,
) -> Lock:
    """Lock one plan for each platform. Without conda the wheels stand alone, as a venv needs them.

    `keep` is for all the platforms, or for each by conda's name for it.
    """
    request = plans[0].request
    named = [entry.channel for plan in plans for entry in plan.request.packages if entry.channel]
    channels = [name for name in (*request.channels, *named) if not matches(name, matrix.names.replaced_channels)]
    conda = CondaSolver(addresses, channels) if with_conda else None

    def one(plan: Plan) -> tuple[LockedPlatform, list[LockedPackage]]:
        entries = tuple(with_name(entry, addresses) for entry in plan.request.packages)
        plan = replace(plan, request=replace(plan.request, packages=entries))
        view = matrix.of(plan.candidate.framework).joined(plan.backends)
        kept = (
            keep.get(subdir(plan.host.platform), SolverPreferences())
            if isinstance(keep, Mapping)
            else keep or SolverPreferences()
        )
        return _Solver(view, plan, addresses, conda, note, kept, sources or Sources(addresses)).run()

    sysconfig.get_config_vars()  # finding uv reads these, and their first reading is not safe in threads
    with ThreadPoolExecutor() as pool:  # a solve mostly waits for the indexes
        solved = list((pool.map if len(plans) > 1 else map)(one, plans))
    packages = (package for _, each in solved for package in each)
    return Lock(
        packages=tuple(sorted(packages, key=lambda package: (package.manager, package.name, package.platform))),
        platforms=tuple(subdir(plan.host.platform) for plan in plans),
        channels=tuple(conda.urls if conda else ()),
        sources=(request.file,) if request.file else (),
        record=LockRecord(request.options, tuple(target for target, _ in solved)),
    )


class _Solver:
    """One platform's solve."""

    def __init__(
        self,
        matrix: Matrix,
        plan: Plan,
        addresses: NetworkConfig,
        conda: CondaSolver | None,
        note: Callable[[str], None],
        keep: SolverPreferences,
        sources: Sources,
    ) -> None:
        self.matrix, self.plan, self.addresses, self.conda, self.note = matrix, plan, addresses, conda, note
        self.keep, self.sources = keep, sources
        self.platform = subdir(plan.host.platform)
        as_of = plan.request.as_of
        self.before = datetime.combine(as_of, time(23, 59, 59), timezone.utc) if as_of else None
        self.conda_pins = plan.pins.conda if plan.pins else {}
        self.wheel_pins = plan.pins.wheels if plan.pins else {}
        self.dependents: dict[str, list[Dependent]] = {}  # by Python

    def run(self) -> tuple[LockedPlatform, list[LockedPackage]]:
        """Try the tested versions, then the bounds alone, then the other Pythons, and last compiling."""
        plan = self.plan
        attempts = [(plan.python, True)] if plan.proved and plan.insists else []
        others = plan.other_pythons if plan.request.packages or not plan.proved else ()
        attempts += [(python, False) for python in (plan.python, *others)]
        conflicts = []
        for python, strict in attempts:
            try:
                packages = self._attempt(python, strict)
            except Conflict as conflict:
                conflicts += [] if strict else [conflict]
                continue
            except UnknownPackage as error:
                if found := self._dependents_named(python, error.message):
                    raise _no_wheel(found[0]) from error
                raise
            Hashes(plan, self.addresses, python).check_conda(packages)
            _refuse_shared_folders(packages)
            for dependent in self._dependents(python):
                self.note(f"{dependent.wheel.spec} is taken from the wheel index, since {dependent.reason}")
            if cuda := other_cuda(plan, packages):
                self.note(f"conda brings CUDA {cuda} too, since one of your packages has no build for the framework's")
            if python != plan.python:
                self.note(f"Python {python} is used, since {plan.python} does not fit: {conflicts[0].brief}")
            moved = list(self._moved(packages)) if plan.proved else []
            if moved:
                self.note(f"These differ from the tested versions, so the evidence is `locked`: {', '.join(moved)}")
            return self._target(python, packages, as_tested=plan.proved and not moved), packages
        if self.sources.held_back and not self.sources.may_compile:
            self.sources.may_compile = True
            self.note(f"No Python has a wheel for every package, so some are built from source: {conflicts[0].brief}")
            return self.run()
        raise self._no_fit(conflicts[0])

    def _dependents(self, python: str) -> list[Dependent]:
        """The conda requirements that need a framework, and so come as wheels too."""
        if python not in self.dependents:
            asked = applicable(self.plan.request.packages, self.platform, python)
            entries = [entry for entry in asked if entry.manager == "conda"]
            frameworks = frameworks_from_wheels(self.matrix, self.plan)
            self.dependents[python] = []
            if self.conda and entries and frameworks:
                finder = DependentFinder(self.matrix, self.conda, self.platform, python, self.keep, self.before)
                self.dependents[python] = finder.find(entries, frameworks)
        return self.dependents[python]

    def _dependents_named(self, python: str, account: str) -> list[Dependent]:
        """Those that a solver's account mentions."""
        words = re.findall(r"[\w.-]+", account.lower())
        return [dependent for dependent in self._dependents(python) if dependent.wheel.name in words]

    def _requirements(self, python: str) -> list[Requirement]:
        """The user's, each under the manager that will supply it."""
        wheels = {dependent.asked: dependent.wheel for dependent in self._dependents(python)}
        return [wheels.get(entry, entry) for entry in applicable(self.plan.request.packages, self.platform, python)]

    def _entries(self, python: str, manager: str) -> list[Requirement]:
        return [entry for entry in self._requirements(python) if entry.manager == manager]

    def _conda_specs(self, python: str) -> list[str]:
        wanted = [entry.spec for entry in self._entries(python, "conda")]
        # conda-lock and micromamba install a lock's wheels with the environment's own pip.
        return [f"python {python}.*", "pip", *self.plan.conda, *wanted]

    def _attempt(self, python: str, strict: bool) -> list[LockedPackage]:
        """Where a wheel cannot live with what conda chose, conda chooses again within the wheel's range."""
        learnt: list[tuple[str, str]] = []
        conda = self._solve_conda(python, strict, learnt)
        while True:
            version = next((package.version for package in conda if package.name == "python"), f"{python}.99")
            supplied = self._distributions(conda)
            try:
                return conda + self._solve_wheels(python, version, supplied, strict)
            except Conflict as conflict:
                unmet = [each for each in conflict.unmet(supplied) if each not in learnt]
                if strict or not unmet:
                    raise
                learnt.append(unmet[-1])
                try:
                    conda = self._solve_conda(python, strict, learnt)
                except Conflict as other:
                    raise Conflict(f"{conflict.message}\nconda cannot give way: {other.brief}") from other

    def _ranges(self, python: str) -> list[tuple[str, str]]:
        """The cell's bounds and the user's constraints, by distribution."""
        theirs = applicable(self.plan.request.constraints, self.platform, python)
        ours = [(limit.name, limit.specifier) for limit in self.plan.limits]
        return ours + [
            (distribution_name(self.matrix, entry), entry.specifier)
            for entry in theirs
            if entry.specifier and identity(self.matrix, entry) == distribution_name(self.matrix, entry)
        ]

    def _solve_conda(self, python: str, strict: bool, learnt: list[tuple[str, str]]) -> list[LockedPackage]:
        if not self.conda:
            return []
        ranges = self._ranges(python) + [(entry.name, entry.specifier) for entry in self._entries(python, "pip")]
        side = CondaSide(self.matrix, self.plan, self.conda, self.keep, self.before)
        return side.solve(python, self._conda_specs(python), ranges + learnt, strict)

    def _distributions(self, conda: Sequence[LockedPackage]) -> dict[str, str]:
        """The Python distributions among conda's packages."""
        found = {}
        for package in conda:
            name = self.keep.distributions.get(package.name) or self.matrix.pypi_name(package.name)
            if package.is_distribution:
                try:
                    found[name] = str(Version(package.version))
                except InvalidVersion:
                    found[name] = "0"
        return found

    def _solve_wheels(self, series: str, python: str, supplied: dict[str, str], strict: bool) -> list[LockedPackage]:
        plan, framework = self.plan, self.matrix.framework
        entries, dependents = self._entries(series, "pip"), self._dependents(series)
        lines = (
            solver_line(entry, self.addresses, self.keep.commits.get(recorded_requirement(entry)), self.before)
            for entry in entries
        )
        requirements = [*plan.wheels, *lines]
        if not requirements:
            return []
        # Packages ask for `tensorflow` whichever name it has here. A second copy would overwrite the first.
        installed = {re.split(r"[\[=]", wheel)[0] for wheel in plan.wheels}
        aliases = {
            name: candidate.version
            for candidate in plan.candidates
            for name in self.matrix.of(candidate.framework).framework.distributions
            if name not in installed
        }
        built = [entry.name for entry in entries if entry.url and not entry.url.partition("#")[0].endswith(".whl")]
        local = {entry.name for entry in entries if local_path(entry)}
        pins = {name: version for name, version in self.wheel_pins.items() if name not in supplied}
        constraints = [name + specifier for name, specifier in self._ranges(python)]
        constraints += [f"{name}=={version}" for name, version in pins.items() if strict]
        stubs = self.keep.fixed | {
            name: StubWheel(to) for name, to in ((aliases if entries else {}) | supplied).items()
        }
        kept = {
            dependent.wheel.name: self.keep.conda[dependent.asked.name]
            for dependent in dependents
            if re.fullmatch(r"\d+(\.\d+)*", self.keep.conda.get(dependent.asked.name, ""))
        } | self.keep.wheels
        while True:
            try:
                packages = solve_wheels(
                    plan,
                    self.addresses,
                    python,
                    requirements,
                    constraints=constraints,
                    supplied=stubs,
                    offered={name: stub for name, stub in self.keep.offered.items() if name not in stubs},
                    preferred=pins | {name: to for name, to in kept.items() if name not in stubs},
                    from_source=[*self.sources.names, *built],
                    before=self.before,
                )
                return [replace(package, local=package.name in local) for package in packages]
            except Conflict as conflict:
                if not self.sources.admit(conflict, framework.source_only, any_other=bool(entries)):
                    raise
                for dependent in dependents:
                    if dependent.compiled and dependent.wheel.name in self.sources.names:
                        raise _no_wheel(dependent) from conflict

    def _moved(self, packages: Sequence[LockedPackage]) -> Iterator[str]:
        for package in packages:
            was = (self.wheel_pins if package.manager == "pip" else self.conda_pins).get(package.name)
            if not was and package.is_distribution:  # the user's packages took it from pip to conda
                was = self.wheel_pins.get(self.matrix.pypi_name(package.name))
            if was and was != package.version:
                yield f"{package.name} {was} to {package.version}"

    def _target(self, python: str, packages: Sequence[LockedPackage], as_tested: bool) -> LockedPlatform:
        plan, candidate = self.plan, self.plan.candidate
        versions = {package.name: package.version for package in packages} if candidate.stack else {}
        return LockedPlatform(
            platform=plan.host.platform,
            frameworks=tuple(LockedFramework(built.framework, built.version, built.cell) for built in plan.candidates),
            backend=candidate.backend,
            python=python,
            cuda=library_version(versions, "cuda") or plan.cuda,
            cudnn=library_version(versions, "cudnn") or plan.cudnn,
            evidence=plan.evidence if as_tested or candidate.untested else "locked",
            cards=tuple(card.name for card in plan.cards),
            specs=tuple(self._conda_specs(python)) if self.conda else (),
            variables=plan.variables,
            sizes={p.name: p.size for p in sorted(packages, key=lambda p: p.name) if p.size and p.size > LARGE_BYTES},
            indexes=recorded_options(plan, self.addresses, packages),
            host=host_for_lock(plan.host),
            wanted=tuple(map(recorded_requirement, self._requirements(python))),
            as_wheels={dependent.asked.name: dependent.wheel.name for dependent in self._dependents(python)},
        )

    def _no_fit(self, conflict: Conflict) -> Conflict:
        """The solver's account, with the source of each requirement that it names."""
        plan = self.plan
        words = set(re.findall(r"[\w.-]+", conflict.message.lower()))
        subject = plan.title
        hints = [f"{subject} needs {limit}: {limit.why}" for limit in plan.limits if limit.name in words]
        theirs = [
            entry for entry in plan.request.packages if {entry.name, distribution_name(self.matrix, entry)} & words
        ]
        hints += [f"{entry.text} comes from {entry.origin}; loosen or drop it" for entry in theirs]
        hints += [
            f"{dependent.wheel.spec} is looked for on the wheel index, since {dependent.reason}"
            for dependent in self._dependents_named(plan.python, conflict.message)
        ]
        if theirs and plan.request.file:
            repair = ["envsmith", "repair", plan.request.file, "-o", str(repaired_path(plan.request.file))]
            repair += ["--platform", plan.host.platform, *([f"--{plan.request.device}"] if plan.request.device else [])]
            hints.append(f"`{command_line(repair)}` loosens what it must")
        if self.before:
            hints.append(f"--as-of leaves out files from after {plan.request.as_of}, and any with no upload time")
        head = f"The packages for {subject} on {self.platform} with Python {plan.python} do not fit together"
        return Conflict(
            f"{head}:\n{conflict.message}", *hints, f"Another release may fit: give --{plan.candidate.framework}"
        )


def _no_wheel(dependent: Dependent) -> NoFitError:
    entry, name = dependent.asked, dependent.wheel.name
    return NoFitError(
        f"{entry.origin}: {entry.text}: {dependent.reason}, and no index has a wheel of {name} for this machine",
        f"If its makers publish wheels, list {name} as a pip requirement, with their page as --find-links",
        f"Or leave it out, and build it against the environment's {dependent.framework} afterwards",
    )


def _refuse_shared_folders(packages: Sequence[LockedPackage]) -> None:
    """NVIDIA's wheels for two versions of CUDA can install into one folder, and the last one wins."""
    owners: dict[str, LockedPackage] = {}
    for package in packages:
        if found := re.fullmatch(r"(nvidia-.+)-cu\d+", package.name):
            if first := owners.get(found[1]):
                raise NoFitError(
                    f"{first.name} {first.version} and {package.name} {package.version} would overwrite each other",
                    "One of your packages brings another CUDA",
                    "If it needs PyTorch or JAX, name that with --torch or --jax, beside the other framework",
                )
            owners[found[1]] = package
