"""Chooses what one broken framework should become: as close to what it is as can work."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import Command
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.inventory import InstalledPackage
from envsmith.model.matrix import CudaStack
from envsmith.model.plan import Constraint, Plan
from envsmith.model.platforms import Backend
from envsmith.model.request import Request
from envsmith.model.schema import Value
from envsmith.planner.choose import choose_plan, nearest_release
from envsmith.planner.ranking import rank
from envsmith.util.patterns import matches
from envsmith.util.versions import series_of

# Findings, by id, that no change of packages mends.
OUTSIDE = (
    "driver-*",
    "shadowed-by-*",
    "cards-hidden",
    "rosetta",
    "system-unsupported",
    "rule-crashed",
    "unfinished",
    "kernel-*",
)
_RUNTIME = {"old-libstdcxx", "cxx-runtime-missing"}
_AGAINST_FRAMEWORK = {"pip-over-conda", "two-frameworks", "cpu-only-build", "no-kernels", "no-framework"}
_AGAINST_STACK = {"cuda-version", "cudnn-version", "library-missing", "cudnn-parts-missing", "zlibwapi-missing"}
_AGAINST_STACK |= {"library-no-kernels"}


class RepairTarget(Value, frozen=True):
    plan: Plan
    keeps_python: bool
    keeps_framework: bool  # the installed distributions stay, from the installer that they came from
    keeps_stack: bool  # likewise the CUDA libraries
    cause: str  # why the framework changes, if it does
    intact: frozenset[str] = frozenset()  # the distributions of one framework that stay, though another's change

    def view(self, subject: FrameworkInstall) -> FrameworkInstall:
        """The subject for which the packages of all the plan's frameworks are the framework's."""
        names = [each.framework for each in self.plan.candidates]
        return FrameworkInstall(subject.matrix.of(names[0]).joined(names), subject.inventory, subject.host)


def is_external(finding: Finding, subject: FrameworkInstall) -> bool:
    in_venv = bool(subject.inventory.tree and subject.inventory.tree.kind == "venv")  # it cannot hold a C++ runtime
    return matches(finding.id, OUTSIDE) or (finding.id in _RUNTIME and in_venv)


def as_installed(members: Sequence[FrameworkInstall], plan: Plan) -> Plan:
    """What a framework usually brings is not added to an installation that does without."""
    absent = [
        name
        for each in members
        if each.framework
        for name in each.matrix.framework.brings
        if not each.inventory.named(name)
    ]
    wheels = tuple(wheel for wheel in plan.wheels if wheel not in absent)
    return replace(plan, proved=False, other_pythons=(), rejected=(), wheels=wheels)


def target_for_framework(
    subject: FrameworkInstall, findings: Sequence[Finding], wish: Request, host: Host, command: Command
) -> RepairTarget:
    ids = {finding.id for finding in findings}
    mismatched = {f"unmet-{name}" for name in subject.matrix.framework.distributions} & ids  # jax and jaxlib
    requests = list(_requests(subject, wish, host))
    plans = (rank(subject.matrix, host, request).plan for request in requests)
    plan = next(filter(None, plans), None) or choose_plan(subject.matrix, host, requests[0], command)
    plan = as_installed([subject], replace(plan, request=replace(plan.request, python=wish.python)))
    same_python = plan.python == series_of(subject.inventory.python or "")
    same_cell = plan.candidate.series == subject.series and plan.candidate.backend == subject.backend
    # The plain Linux wheel is a CUDA build that serves the CPU as well, and so does any once its plugin is gone.
    is_plain = bool(subject.plugin) or subject.backend in ("cpu", "cuda", "metal")
    serves_cpu = plan.candidate.backend == "cpu" and not subject.meant_for_gpu and is_plain
    same_release = not wish.release or subject.release_in(wish.release)
    keeps = bool(subject.inventory.tree and (same_cell or (serves_cpu and plan.candidate.series == subject.series)))
    keeps_framework = (
        keeps
        and same_release
        and not (ids & _AGAINST_FRAMEWORK or mismatched)
        and (same_python or not subject.from_conda)
    )
    if subject.from_conda and ids & _AGAINST_STACK:
        keeps_framework = False
    keeps_stack = (
        keeps and (keeps_framework or not subject.from_conda) and not ids & (_AGAINST_STACK | {"pip-over-conda"})
    )
    parts = tuple(f"companion-{name}" for name in subject.matrix.framework.gpu_parts)
    keeps_stack = keeps_stack and not any(matches(each, parts) for each in ids)
    keeps_stack = keeps_stack and (bool(subject.stack) or not plan.candidate.stack)
    if keeps_stack:
        plan = _without_stack(plan, compiler_for=subject.stack if "compiler-missing" in ids else None)
    if keeps_framework:
        plan = _with_installed(subject, plan)
    if ids & _RUNTIME:
        runtime = subject.matrix.names.cxx_runtimes["windows" if host.platform == "win-64" else "linux"]
        plan = replace(plan, conda=(*plan.conda, runtime))
    against = [each.summary for each in findings if each.id in _AGAINST_FRAMEWORK or each.id == "plugin-mismatch"]
    asked = ["it was asked for"] if wish.release or wish.device or wish.backend or wish.python else []
    cause = next(iter([*against, *asked, *(each.summary for each in findings)]), "it is the nearest that works")
    return RepairTarget(plan, same_python, keeps_framework, keeps_stack, cause)


def wanted_backend(subject: FrameworkInstall) -> Backend | None:
    """The GPU back end that the owner was after, if any."""
    if subject.backend not in ("cpu", "cuda"):
        return subject.backend
    return "cuda" if subject.meant_for_gpu else None


def _requests(subject: FrameworkInstall, wish: Request, host: Host) -> Iterator[Request]:
    """From the least change to the most. The GPU counts for more than the release, and that for more than Python."""
    own_python = f"=={series_of(subject.inventory.python)}.*" if subject.inventory.python else ""
    pythons = [wish.python] if wish.python else list(dict.fromkeys([own_python, ""]))
    own = [f"=={subject.version}", f"=={subject.series}.*"] if subject.version else [""]
    releases = [wish.release] if wish.release else own[subject.version == subject.series :] or [""]
    # A tested build comes before one from its makers' own index, unless the owner uses or names that.
    indexes = [False] if wish.release or wish.torch_index or wish.rocm_index or subject.local_version else [True, False]
    for device in (replace(each, default_indexes=only) for each in _devices(subject, wish) for only in indexes):
        for release in releases:
            yield from (replace(device.with_release(release), python=python) for python in pythons[:1])
        yield from (replace(device.with_release(releases[-1]), python=python) for python in pythons[1:])
        if not wish.release and subject.series:
            close = nearest_release(
                subject.matrix, host, replace(device.with_release(releases[-1]), python=wish.python)
            )
            if close and (close.python == wish.python):
                yield from (replace(close, python=python) for python in pythons)


def _devices(subject: FrameworkInstall, wish: Request) -> list[Request]:
    if wish.device or wish.backend:
        same = [replace(wish, backend=wanted_backend(subject))] if wish.device == "gpu" and not wish.backend else []
        return [*same, wish]
    on_cpu = replace(wish, device="cpu")
    if backend := wanted_backend(subject):
        return [replace(wish, device="gpu", backend=backend), replace(wish, device="gpu"), on_cpu]
    return [on_cpu] if subject.framework else [wish]


def _without_stack(plan: Plan, compiler_for: CudaStack | None) -> Plan:
    stack = plan.candidate.stack
    if not stack:
        return plan
    compiler = [f"nvidia-cuda-nvcc-cu{compiler_for.cuda.split('.')[0]}"] if compiler_for else []
    wheels = [
        wheel.replace(f"[{stack.extra}]", "")
        for wheel in plan.wheels
        if wheel not in stack.requirements(plan.candidate.version)
    ]
    conda = tuple(spec for spec in plan.conda if spec not in stack.conda)
    return replace(plan, wheels=(*wheels, *compiler), conda=conda)


def _with_installed(subject: FrameworkInstall, plan: Plan) -> Plan:
    family = subject.matrix.framework.distributions
    extra = plan.wheels[0].partition("[")[2].partition("]")[0] if plan.wheels else ""
    others = [wheel for wheel in plan.wheels if wheel.split("[")[0].split("=")[0] not in family]
    candidate = replace(plan.candidate, version=subject.version or plan.candidate.version)
    if subject.from_conda:
        specs = [f"{item.conda_name} =={item.version} {item.build}" for item in subject.frameworks if item.conda_name]
        only_wheels = {
            bound.requirement for bound in subject.matrix.framework.bounds if bound.wheels_only or not bound.severity
        }
        limits = tuple(limit for limit in plan.limits if str(limit) not in only_wheels)
        candidate = replace(candidate, build=replace(candidate.build, provider="conda"))
        return replace(
            plan,
            candidates=(candidate,),
            wheels=tuple(others),
            conda=tuple(specs),
            limits=limits,
            declared=(),
            pins=None,
        )
    # Only the plain name has the extra that brings CUDA.
    if extra and [item.name for item in subject.frameworks] != [subject.matrix.framework.name]:
        return plan
    own = [f"{item.name}{f'[{extra}]' * bool(extra)}=={item.version}" for item in subject.frameworks]
    return replace(plan, candidates=(candidate,), wheels=(*own, *others), limits=_harmful(subject, plan.limits))


def _harmful(subject: FrameworkInstall, limits: Collection[Constraint]) -> tuple[Constraint, ...]:
    """A bound that `doctor` does not report is no reason to move a package that is there."""
    quiet = {bound.requirement for bound in subject.matrix.framework.bounds if not bound.severity}

    def passed(limit: Constraint) -> bool:
        item: InstalledPackage | None = subject.inventory.current(limit.name)
        return bool(item and not subject.within(item, limit.specifier))

    return tuple(limit for limit in limits if not (str(limit) in quiet and passed(limit)))
