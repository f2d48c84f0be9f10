"""Works out the smallest change that mends an environment, and changes nothing."""

import os
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from envsmith.change.carry_files import CarriedFiles, files_to_carry
from envsmith.change.multi_framework import choose_target
from envsmith.change.package_changes import PackageChanges, package_changes
from envsmith.change.relax import solve_relaxing
from envsmith.change.requested import read_requested, recorded_requirements
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command
from envsmith.model.direct_urls import is_git, recorded_requirement
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.lock import Lock
from envsmith.model.options import RequestOptions
from envsmith.model.plan import Plan
from envsmith.model.platforms import Backend
from envsmith.model.preferences import SolverPreferences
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


class TargetState(Value, frozen=True):
    """What the new tree is, beyond its packages."""

    title: str
    host: Host
    python: str
    backend: Backend | None
    variables: dict[str, str]
    specs: tuple[str, ...]  # for conda's history


class Proposal(Value, frozen=True):
    environment: Environment
    goal: TargetState
    lock: Lock
    contents: InstalledMetadata
    split: PackageChanges
    cargo: CarriedFiles
    new_skeleton: bool  # a venv is made anew, on another Python
    fingerprint: tuple[int, ...]
    address_options: tuple[str, ...] = ()


class Edit(Value, frozen=True):
    """What a change to a healthy environment does besides adding. Names are those of distributions."""

    dropped: frozenset[str] = frozenset()
    freed: frozenset[str] = frozenset()  # they take the newest version that fits


def fingerprint(environment: Environment) -> tuple[int, ...]:
    """It differs once any installer has been at work."""
    folders = (environment.path, environment.path / "conda-meta", environment.find_site_packages())
    return tuple(os.stat(folder).st_mtime_ns for folder in folders if folder and folder.exists())


def propose(
    subject: FrameworkInstall,
    findings: Sequence[Finding],
    environment: Environment,
    wish: Request,
    host: Host,
    command: Command,
    edit: Edit | None = None,
) -> Proposal:
    """With an `edit`, no requirement gives way."""
    before, contents = fingerprint(environment), read_installed(subject.matrix, environment)
    wish = _with_recorded_indexes(subject, wish)
    aim = choose_target(subject, findings, replace(wish, wheels_only=False), host, command)
    if environment.kind == "venv" and aim.plan.conda:
        aim = choose_target(subject, findings, replace(wish, wheels_only=True), host, command)
    subject = aim.view(subject)
    matrix, recorded = subject.matrix, recorded_requirements(subject)
    addresses = read_network_config(aim.plan.address_options)
    asked = [with_name(entry, addresses) for entry in wish.packages]
    # A git requirement is upgraded by asking for its branch again.
    asked += [entry for entry in recorded.values() if edit and is_git(entry) and entry.name in edit.freed]
    dropped, freed = (edit.dropped, edit.freed) if edit else (frozenset[str](), frozenset[str]())
    wants = read_requested(subject, aim, environment, contents, addresses)
    # A version that is named replaces a copy from a folder or a repository.
    direct = {entry.name for entry in asked if entry.url or (entry.specifier and entry.name in wants.keep.fixed)}
    keep = _forgetting(matrix, wants.keep, freed, dropped | direct)
    wheels = tuple(wheel for wheel in aim.plan.wheels if wheel not in dropped)  # such as torchaudio
    aim = replace(aim, plan=replace(aim.plan, wheels=wheels, pins=None if freed else aim.plan.pins))
    decided = ("python", *matrix.framework.distributions)
    pinned = [entry for entry in wants.pinned if distribution_name(matrix, entry) not in decided]
    request = replace(
        aim.plan.request, wheels_only=environment.kind == "venv", constraints=(*wish.constraints, *pinned)
    )
    aim = replace(aim, plan=replace(aim.plan, request=request))
    named = {identity(matrix, entry) for entry in asked} | dropped | {f"conda:{name}" for name in dropped}
    entries = [*(entry for entry in wants.entries if identity(matrix, entry) not in named), *asked]
    solution = solve_relaxing(matrix, aim.plan, entries, wants.roots, keep, addresses, strict=bool(edit))
    assert solution.lock.record
    as_wheels = solution.lock.record.targets[0].as_wheels  # conda packages that the solve took from the wheel index
    asked = [as_solved(entry, as_wheels) for entry in asked]
    solution = replace(solution, entries=tuple(as_solved(entry, as_wheels) for entry in solution.entries))
    unmoved = {each.name for each in solution.lock.packages if each.kind == "git" and each in subject.inventory.locked}
    parts = package_changes(subject, aim, contents, solution, wants.stranded, dropped | direct - unmoved)
    wanted = [as_solved(entry, as_wheels) for entry in recorded.values() if identity(matrix, entry) not in named]
    wanted += asked
    overruled = [
        entry for entry in wants.pinned if entry not in pinned and _overruled(entry.name, entry.specifier, aim.plan)
    ]
    notes = tuple(
        f"{entry.origin} says {entry.text}, which the mended environment does not meet." for entry in overruled
    )
    notes += tuple(
        f"{wheel} is taken from the wheel index, since conda's {name} needs the framework, which comes as a wheel."
        for name, wheel in as_wheels.items()
    )
    other_python = not aim.keeps_python
    new_skeleton = environment.kind == "venv" and (other_python or not environment.python.exists())
    cargo = files_to_carry(environment, contents, parts, aim.plan.python if other_python else None, new_skeleton)
    parts = replace(parts, warnings=(*parts.warnings, *notes))
    plan = aim.plan
    specs = (f"python {plan.python}.*", *plan.conda, *(entry.spec for entry in asked if entry.manager == "conda"))
    goal = TargetState(plan.title, plan.host, plan.python, plan.candidate.backend, plan.variables, specs)
    lock = _own_lock(subject, solution.lock, parts, wanted, wish)
    return Proposal(environment, goal, lock, contents, parts, cargo, new_skeleton, before, plan.address_options)


def _with_recorded_indexes(subject: FrameworkInstall, wish: Request) -> Request:
    """Packages come from where they came before, unless other places are named."""
    if not (lock := subject.inventory.lock) or not lock.record or not subject.target:
        return wish
    return replace(
        wish,
        index_options=wish.index_options or subject.target.indexes,
        torch_index=wish.torch_index or lock.record.request.torch_index,
        rocm_index=wish.rocm_index or lock.record.request.rocm_index,
    )


def _forgetting(
    matrix: Matrix, keep: SolverPreferences, freed: Collection[str], gone: Collection[str]
) -> SolverPreferences:
    def stays(conda_name: str) -> bool:
        return not {conda_name, keep.distributions.get(conda_name) or matrix.pypi_name(conda_name)} & {*freed, *gone}

    return replace(
        keep,
        records=tuple(path for path in keep.records if stays(os.path.basename(path).rsplit("-", 2)[0])),
        conda={name: version for name, version in keep.conda.items() if stays(name)},
        wheels={name: version for name, version in keep.wheels.items() if stays(name)},
        offered={name: stub for name, stub in keep.offered.items() if name not in gone},
        fixed={name: stub for name, stub in keep.fixed.items() if name not in gone},
    )


def _own_lock(
    subject: FrameworkInstall,
    solved: Lock,
    parts: PackageChanges,
    wanted: Sequence[Requirement],
    wish: Request,
) -> Lock:
    """What is only on disk has no place in a lock, unless the old lock said where it came from."""
    assert solved.record
    packages = {
        (each.manager, each.name): each for each in solved.packages if each.url and (each.md5 or each.manager == "pip")
    }
    for old in subject.inventory.locked:
        now = subject.inventory.current(old.name) if old.manager == "pip" and old.name in parts.kept_wheels else None
        if now and (old.kind == "folder" or now.version == old.version):
            packages[old.manager, old.name] = old
    previous = subject.inventory.lock
    names = {name for _, name in packages}
    texts = tuple(recorded_requirement(entry) for entry in wanted if entry.name in names)
    target = replace(solved.record.targets[0], wanted=texts)
    if was := subject.target:
        target = replace(target, without_gpu=was.without_gpu and target.backend == "cpu")
    request = previous.record.request if previous and previous.record else solved.record.request
    request = request.edited(RequestOptions(torch_index=wish.torch_index, rocm_index=wish.rocm_index).for_lock())
    record = replace(solved.record, request=request, targets=(target,))
    return replace(solved, packages=tuple(packages[key] for key in sorted(packages)), record=record)


def _overruled(name: str, specifier: str, plan: Plan) -> bool:
    return disjoint(specifier, f"=={plan.python}.*" if name == "python" else f"=={plan.candidate.version}")
