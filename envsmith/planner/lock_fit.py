"""Whether a lock runs on a machine, and the part of it that a machine with no GPU needs."""

from collections.abc import Iterator

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.backends.hardware import cards_for, driver_problems, hardware_problems
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command, command
from envsmith.model.errors import NoFitError
from envsmith.model.host import Host
from envsmith.model.lock import Lock, LockedPackage, LockedPlatform
from envsmith.model.platforms import subdir
from envsmith.model.requirement import leading_name
from envsmith.planner.constraints import matrix_bounds
from envsmith.planner.locked_ranges import locked_candidate
from envsmith.util.patterns import matches


def check_fit(matrix: Matrix, lock: Lock, host: Host) -> list[str]:
    """Refuse a lock for another platform, or one that no driver makes run there. Returns warnings of the driver."""
    lock.require(host.platform)
    if not (target := lock.target(host.platform)):
        return []
    warnings = []
    for member in target.frameworks:
        view = matrix.of(member.framework)
        if not (candidate := locked_candidate(matrix, target, member)):
            continue
        backend = target.backend_of(member.framework)
        cards = cards_for(view, host, backend)
        candidate = replace(candidate, platform=host.platform, backend=backend if cards else "cpu")
        reasons = [*hardware_problems(view, candidate, host, cards), *_without_kernels(view, lock, target, host)]
        if reasons:
            raise NoFitError(
                f"The lock's {candidate.named} cannot run on this machine: {reasons[0]}",
                f"{_lock_for_this(lock, host)} makes a lock that can",
                "To install it for another machine, name that with --host FILE or --platform"
                + (". --cpu installs it without the GPU's libraries" if cards else ""),
            )
        warnings += [f"The GPU will not work yet: {why}." for why in driver_problems(view, candidate, host, cards)]
    return warnings


def _lock_for_this(lock: Lock, host: Host) -> Command:
    relock = command("lock", replace=True, card=[card.name for card in host.cards[:1]])
    return relock.with_options(lock.record.request) if lock.record else relock


def _without_kernels(matrix: Matrix, lock: Lock, target: LockedPlatform, host: Host) -> Iterator[str]:
    versions = {package.name: package.version for package in lock.of(subdir(host.platform), "pip")}
    member = next(locked for locked in target.frameworks if locked.framework == matrix.name)
    if candidate := locked_candidate(matrix, target, member):
        general = matrix_bounds(matrix, candidate, ())
        for constraint in matrix_bounds(matrix, candidate, cards_for(matrix, host, target.backend_of(matrix.name))):
            if constraint not in general and versions.get(constraint.name, "0") not in SpecifierSet(
                constraint.specifier
            ):
                locked = f"{constraint.name} {versions[constraint.name]}"
                yield f"it has {locked}, and needs {constraint.specifier}: {constraint.why}"


def for_cpu(matrix: Matrix, lock: Lock) -> Lock:
    """Return the lock without the GPU's libraries and plugins, except those that a framework needs to import."""
    targets, packages = [], list(lock.packages)
    for target in lock.record.targets if lock.record else ():
        candidates = (locked_candidate(matrix, target, member) for member in target.frameworks)
        if not any(candidate and candidate.stack and candidate.stack.pinned for candidate in candidates):
            packages = _without_gpu_parts(matrix, packages, subdir(target.platform))
        targets.append(replace(target, backend="cpu", cuda=None, cudnn=None, cards=(), variables={}, without_gpu=True))
    for platform in lock.platforms if not lock.record else ():
        packages = _without_gpu_parts(matrix, packages, platform)
    names = {package.name for package in packages}
    targets = [
        replace(target, specs=tuple(spec for spec in target.specs if leading_name(spec).lower() in names))
        for target in targets
    ]
    return replace(lock, packages=tuple(packages), record=lock.record and replace(lock.record, targets=tuple(targets)))


def _without_gpu_parts(matrix: Matrix, packages: list[LockedPackage], platform: str) -> list[LockedPackage]:
    frameworks = [view.framework for view in matrix.all_views()]
    patterns = (
        *matrix.names.cuda_packages,
        *(name for framework in frameworks for name in (*framework.plugins, *framework.gpu_parts)),
    )
    own = [package for package in packages if package.platform == platform]
    going = {package.name for package in own if matches(package.name, patterns)}
    while needed := going & {name for package in own if package.name not in going for name in package.depends}:
        going -= needed
    return [package for package in packages if package.platform != platform or package.name not in going]
