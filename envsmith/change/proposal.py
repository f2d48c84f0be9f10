"""Works out the smallest change that repairs or edits an environment, without making it."""

from collections.abc import Sequence

from msgspec.structs import replace

from envsmith.change.carry_files import CarriedFiles, files_to_carry
from envsmith.change.multi_framework import choose_target
from envsmith.change.package_changes import PackageChanges, SolutionDiff
from envsmith.change.relax import RelaxingSolver
from envsmith.change.requested import Requested
from envsmith.change.target import upgrade_notes
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import Command
from envsmith.model.direct_urls import is_git, recorded_requirement
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.lock import Lock
from envsmith.model.options import RequestOptions
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement
from envsmith.model.schema import Value
from envsmith.network.config import read_network_config
from envsmith.planner.constraints import distribution_name, identity
from envsmith.prefix.contents import InstalledMetadata, read_installed
from envsmith.prefix.environment import Environment
from envsmith.solver.direct_urls import with_name
from envsmith.solver.framework_dependents import as_solved
from envsmith.util.versions import disjoint


class Proposal(Value, frozen=True):
    """A change that is solved and can be applied."""

    environment: Environment
    host: Host
    python: str
    specs: tuple[str, ...]  # for conda's history
    lock: Lock
    contents: InstalledMetadata
    packages: PackageChanges
    files: CarriedFiles
    fingerprint: tuple[int, ...]


class Edit(Value, frozen=True):
    """The distributions that a change to a healthy environment drops or upgrades."""

    dropped: frozenset[str] = frozenset()
    upgraded: frozenset[str] = frozenset()


def fingerprint(environment: Environment) -> tuple[int, ...]:
    """Return a value that changes whenever an installer works in the environment."""
    folders = (environment.path, environment.path / "conda-meta", environment.find_site_packages())
    return tuple(folder.stat().st_mtime_ns for folder in folders if folder and folder.exists())


def propose(
    install: FrameworkInstall,
    findings: Sequence[Finding],
    environment: Environment,
    request: Request,
    host: Host,
    command: Command,
    edit: Edit | None = None,
) -> Proposal:
    """Solve a change. A repair may loosen the user's requirements; an `edit` never does."""
    before, contents = fingerprint(environment), read_installed(install.matrix, environment)
    request, is_venv = _with_recorded_indexes(install, request), environment.kind == "venv"
    target = choose_target(install, findings, replace(request, wheels_only=False), host, command)
    if is_venv and target.plan.conda:
        target = choose_target(install, findings, replace(request, wheels_only=True), host, command)
    install, plan = target.view(install), target.plan
    matrix, network = install.matrix, read_network_config(plan.address_options)
    requested = Requested(install, target, environment, contents)
    dropped, upgraded = (edit.dropped, edit.upgraded) if edit else (frozenset[str](), frozenset[str]())

    asked = [with_name(requirement, network) for requirement in request.packages]
    # A git requirement is upgraded by asking for its branch again.
    asked += [old for old in requested.recorded.values() if is_git(old) and old.name in upgraded]
    # A version that is named replaces a copy from a folder or a repository.
    local = {wheel.name for wheel in contents.wheels if wheel.direct_url()} - set(matrix.framework.distributions)
    direct = {new.name for new in asked if new.url or (new.specifier and new.name in local)}
    named = {identity(matrix, new) for new in asked} | dropped | {f"conda:{name}" for name in dropped}
    planned = ("python", *matrix.framework.distributions)
    pins = [pin for pin in requested.pinned if distribution_name(matrix, pin) not in planned]
    requirements = (*(old for old in requested.requirements if identity(matrix, old) not in named), *asked)
    plan = replace(
        plan,
        request=replace(plan.request, wheels_only=is_venv, constraints=(*request.constraints, *pins)),
        wheels=tuple(wheel for wheel in plan.wheels if wheel not in dropped),  # such as torchaudio
        pins=None if upgraded else plan.pins,
    )
    solver = RelaxingSolver(matrix, plan, requested.preferences(upgraded, dropped | direct))
    solution = solver.solve_exactly(requirements) if edit else solver.solve_environment(requirements, requested.roots)

    unmoved = {new.name for new in solution.lock.packages if new.kind == "git" and new in install.inventory.locked}
    diff = SolutionDiff(install, target, solution)
    packages = diff.changes(contents, requested.irreplaceable, replaced=dropped | direct - unmoved)
    warnings = [
        f"{pin.origin} says {pin.text}, which the repaired environment does not meet."
        for pin in requested.pinned
        if pin not in pins
        and disjoint(pin.specifier, f"=={plan.python}.*" if pin.name == "python" else f"=={plan.candidate.version}")
    ]
    warnings += [
        f"{wheel} is taken from the wheel index, since conda's {name} needs the framework, which comes as a wheel."
        for name, wheel in solution.as_wheels.items()
    ]
    packages = replace(packages, warnings=(*packages.warnings, *warnings, *upgrade_notes(install, plan)))
    asked = [as_solved(new, solution.as_wheels) for new in asked]
    recorded = (old for old in requested.recorded.values() if identity(matrix, old) not in named)
    wanted = [*(as_solved(old, solution.as_wheels) for old in recorded), *asked]
    lock = _environment_lock(install, solution.lock, packages, wanted, request).with_settings(plan.address_options)
    specs = (f"python {plan.python}.*", *plan.conda, *(new.spec for new in asked if new.manager == "conda"))
    files = files_to_carry(environment, contents, packages.kept, None if target.keeps_python else plan.python)
    return Proposal(environment, plan.host, plan.python, specs, lock, contents, packages, files, before)


def _with_recorded_indexes(install: FrameworkInstall, request: Request) -> Request:
    """Use the indexes that the packages came from, unless the request names others."""
    if not (lock := install.inventory.lock) or not lock.record or not install.target:
        return request
    return replace(
        request,
        index_options=request.index_options or install.target.indexes,
        torch_index=request.torch_index or lock.record.request.torch_index,
        rocm_index=request.rocm_index or lock.record.request.rocm_index,
        nvidia_index=request.nvidia_index or lock.record.request.nvidia_index,
    )


def _environment_lock(
    install: FrameworkInstall, solved: Lock, changes: PackageChanges, wanted: Sequence[Requirement], request: Request
) -> Lock:
    """Return the lock to store. A package that is only on disk is left out, unless the old lock has its source."""
    assert solved.record
    downloadable = (new for new in solved.packages if new.url and (new.md5 or new.manager == "pip"))
    packages = {(new.manager, new.name): new for new in downloadable}
    for old in install.inventory.locked:
        is_kept = old.manager == "pip" and (old.name, "pip") in changes.kept
        now = install.inventory.current(old.name)
        if is_kept and now and (old.kind == "folder" or now.version == old.version):
            packages[old.manager, old.name] = old
    names = {name for _, name in packages}
    texts = tuple(recorded_requirement(requirement) for requirement in wanted if requirement.name in names)
    target = replace(solved.record.targets[0], wanted=texts)
    if install.target:
        target = replace(target, without_gpu=install.target.without_gpu and target.backend == "cpu")
    previous = install.inventory.lock
    options = previous.record.request if previous and previous.record else solved.record.request
    indexes = RequestOptions(
        torch_index=request.torch_index, rocm_index=request.rocm_index, nvidia_index=request.nvidia_index
    )
    options = options.edited(indexes.for_lock())
    record = replace(solved.record, request=options, targets=(target,))
    return replace(solved, packages=tuple(packages[key] for key in sorted(packages)), record=record)
