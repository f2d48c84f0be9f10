"""Chooses for several frameworks in one environment, where they share a Python and one set of NVIDIA's libraries."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, combinations, compress, permutations, product
from typing import TypeVar

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.backends import SUPPORT
from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Host
from envsmith.model.matrix import PinSet
from envsmith.model.plan import Constraint, Plan, Rejection
from envsmith.model.platforms import BACKEND_TITLES, Backend, system
from envsmith.model.request import Origin, Request
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.planner.build_plan import build_plan, candidate_requirements, pythons_for
from envsmith.planner.cells import Cells, Ranking, Standing, backends_for
from envsmith.planner.constraints import declared_constraints, matrix_bounds
from envsmith.util.versions import disjoint, version_numbers

T = TypeVar("T")

_SHOWN = 4  # of the better combinations that conflict


def rank_combinations(matrix: Matrix, host: Host, request: Request, legacy: bool) -> Ranking:
    """Try the best GPU back end first, with as many frameworks on it as can share it and the others on the CPU."""
    search = _Search(matrix, host, request, legacy)
    for backend in backends_for(matrix, host, request):
        able = [name for name in _by_claim_on_gpu(matrix, request) if backend != "cpu" and search.fits(name, backend)]
        required = {name for name in request.frameworks if _must_use_gpu(request, name, name in able)}
        for chosen in product((True, False), repeat=len(able)):
            on_gpu = set(compress(able, chosen))
            if required <= on_gpu and (on_gpu or backend == "cpu") and (plan := search.best(backend, on_gpu)):
                return Ranking(plan, tuple(search.rejected))
        if required & set(able):  # it could use this back end alone, so the next best would be a surprise
            break
    return Ranking(None, tuple(search.rejected))


def _by_claim_on_gpu(matrix: Matrix, request: Request) -> list[str]:
    """Sort the frameworks. Where not all can have the GPU, the earlier one gets it."""

    def claim(name: str) -> tuple[int, ...]:
        priority = matrix.of(name).framework.gpu_priority
        return request.origin(name), priority, bool(request.releases[name]), name != DEFAULT_FRAMEWORK

    return sorted(request.frameworks, key=claim, reverse=True)


def _must_use_gpu(request: Request, name: str, is_able: bool) -> bool:
    if backend := request.frameworks[name].backend:
        return backend != "cpu"
    return request.origin(name) == Origin.NAMED and (is_able or request.needs_gpu)


class _Search:
    """Tries combinations of candidates, and keeps the reasons why some were rejected."""

    def __init__(self, matrix: Matrix, host: Host, request: Request, legacy: bool) -> None:
        self.matrix, self.host, self.request, self.legacy = matrix, host, request, legacy
        self.rejected: list[Rejection] = []
        self._fitting: dict[tuple[str, Backend, bool], list[tuple[Standing, Candidate]]] = {}
        self._conflicts: dict[tuple[str, ...], str | None] = {}
        self._known_constraints: dict[tuple[str, ...], list[Constraint]] = {}

    def fits(self, name: str, backend: Backend, every_patch: bool = False) -> list[tuple[Standing, Candidate]]:
        """Return the builds of one framework that fit by themselves."""
        if (key := (name, backend, every_patch)) not in self._fitting:
            view, own = self.matrix.of(name), self.request.only(name)
            cells = Cells(view, self.host, own, backend, self.legacy)
            allowed = backend == "cpu" or backend in backends_for(view, self.host, own)
            self._fitting[key] = list(cells.fitting(every_patch)) if allowed else []
            if not self._fitting[key] and not every_patch:
                for cell in [cell for cell in cells.rejected if cell.requested][:_SHOWN]:
                    self.rejected.append(replace(cell, candidate=f"{view.framework.title} {cell.candidate}"))
        return self._fitting[key]

    def best(self, backend: Backend, on_gpu: Collection[str]) -> Plan | None:
        """Prefer the better tested, then the first framework's newer release, then the next one's."""
        names = sorted(self.request.frameworks, key=lambda name: name not in on_gpu)
        most_rejected = len(self.rejected) + _SHOWN
        # Requirements change within a series, so an earlier patch release may fit where the last does not.
        for every_patch in (False, True):
            choices = [self.fits(name, backend if name in on_gpu else "cpu", every_patch) for name in names]
            if not all(choices):
                break
            for choice in sorted(product(*choices), key=lambda fits: sorted(fit[0] for fit in fits), reverse=True):
                members = [candidate for _, candidate in choice]
                if not (why := self._conflict(members)):
                    plan = merge_plans(_shared_plans(self.matrix, self.host, self.request, members), self.request)
                    return replace(plan, warnings=(*self._off_gpu(plan), *plan.warnings), rejected=tuple(self.rejected))
                if len(self.rejected) < most_rejected and all(cell.why != why for cell in self.rejected):
                    self.rejected.append(Rejection(" with ".join(f"{one.title} {one.label}" for one in members), why))
        return None

    def _conflict(self, members: Sequence[Candidate]) -> str | None:
        for first, second in combinations(members, 2):
            if (key := (first.cell, first.version, second.cell, second.version)) not in self._conflicts:
                reasons = chain(
                    library_conflicts(first, _as_installed(self.matrix, second)) if first.stack else (),
                    self._package_conflicts(first, second),
                )
                self._conflicts[key] = next(reasons, None)
            if self._conflicts[key]:
                return self._conflicts[key]
        return None if _pythons(self.matrix, self.request, members) else "they have no Python in common"

    def _package_conflicts(self, first: Candidate, second: Candidate) -> Iterator[str]:
        for python in _pythons(self.matrix, self.request, (first, second))[-1:]:  # the oldest has the lowest floors
            for one, other in product(self._constraints(first, python), self._constraints(second, python)):
                if one.name == other.name and disjoint(one.specifier, other.specifier):
                    yield f"{first.named} needs {one} ({one.why}), and {second.named} {other}"

    def _constraints(self, candidate: Candidate, python: str) -> list[Constraint]:
        if (key := (candidate.cell, candidate.version, python)) not in self._known_constraints:
            view = self.matrix.of(candidate.framework)
            bounds = matrix_bounds(view, candidate, SUPPORT[candidate.backend](view, self.host).cards, sharing=True)
            self._known_constraints[key] = [*bounds, *declared_constraints(view, candidate, python)]
        return self._known_constraints[key]

    def _off_gpu(self, plan: Plan) -> Iterator[str]:
        """Yield a warning for each framework that stays on the CPU though nobody asked for that."""
        backend = plan.candidate.backend
        winners = " and ".join(member.title for member in plan.candidates if member.backend != "cpu")
        for member in plan.candidates if backend != "cpu" else ():
            if member.backend == "cpu" and self.request.frameworks[member.framework].backend != "cpu":
                why = f"none of its {BACKEND_TITLES[backend]} builds fits this request and machine"
                if self.fits(member.framework, backend):
                    why = "they cannot share one set of GPU libraries"
                yield f"{winners} gets the GPU, and {member.title} runs on the CPU: {why}."


def _as_installed(matrix: Matrix, candidate: Candidate) -> Candidate:
    """PyTorch's Linux wheel installs its CUDA libraries even for the CPU, where they meet another framework's."""
    if candidate.backend != "cpu" or system(candidate.platform) != "linux":
        return candidate
    same_wheel = (
        other
        for other in candidates(matrix.of(candidate.framework), candidate.platform, "cuda")
        if other.version == candidate.version and other.build.provider == "wheel" and other.stack and other.stack.pinned
    )
    return next(same_wheel, candidate)


def library_conflicts(first: Candidate, second: Candidate) -> Iterator[str]:
    if not (first.stack and first.stack.opens and second.stack and second.stack.opens):
        return  # a build that holds its own CUDA opens none of the other's libraries
    if first.stack.opens["cudart"] != second.stack.opens["cudart"]:
        yield f"{first.named} needs CUDA {first.stack.cuda}, and {second.named} CUDA {second.stack.cuda}"
    if first.stack.opens["cudnn"] != second.stack.opens["cudnn"]:
        yield f"{first.named} needs cuDNN {first.cudnn}, and {second.named} cuDNN {second.cudnn}"
    for one, other in permutations((first, second)):
        assert one.stack and other.stack and one.cudnn
        if one.stack.pinned:
            continue
        if one.stack.shared is None:
            yield f"{one.title} {one.label} cannot share its CUDA libraries on {one.platform}"
        elif other.stack.pinned and version_numbers(other.stack.cudnn) < version_numbers(one.cudnn):
            yield f"{other.named} pins cuDNN {other.stack.cudnn}, and {one.named} needs {one.cudnn} or later"
        elif other.stack.pinned and other.stack.cuda not in SpecifierSet(one.stack.accepts):
            yield f"{other.named} pins CUDA {other.stack.cuda}, and {one.named} needs {one.stack.accepts}"


def _pythons(matrix: Matrix, request: Request, members: Sequence[Candidate]) -> list[str]:
    first, *others = (pythons_for(matrix.of(member.framework), member, request) for member in members)
    return [python for python in first if all(python in pythons for pythons in others)]


def _shared_plans(matrix: Matrix, host: Host, request: Request, members: Sequence[Candidate]) -> Iterator[Plan]:
    """Yield each framework's plan, with the Pythons and NVIDIA's libraries left open for the others."""
    pythons = " ".join(reversed(_pythons(matrix, request, members)))
    stacks = [_as_installed(matrix, member).stack for member in members]
    sharing = sum(bool(stack and stack.opens) for stack in stacks) > 1
    for candidate in members:
        view, shared = (
            matrix.of(candidate.framework),
            replace(candidate, wheel=replace(candidate.wheel, pythons=pythons)),
        )
        plan = build_plan(
            view, host, request.only(view.name), shared, SUPPORT[candidate.backend](view, host).cards, alone=False
        )
        own, together = candidate_requirements(candidate)[0], candidate_requirements(candidate, sharing)[0]
        constraints = plan.constraints
        if sharing and candidate.stack and not candidate.stack.pinned:
            cudnn = f"nvidia-cudnn-cu{candidate.stack.cuda.partition('.')[0]}"
            constraints += (Constraint(cudnn, f">={candidate.cudnn}", "it was built against that"),)
        wheels, pins = (*together, *plan.wheels[len(own) :]), plan.pins if own == together else None
        yield replace(plan, wheels=wheels, constraints=constraints, pins=pins)


def merge_plans(separate: Iterable[Plan], request: Request) -> Plan:
    """Return one plan with the packages and the bounds of all. Their tested versions become preferences."""
    plans = sorted(separate, key=lambda plan: plan.candidate.backend == "cpu")
    first, on_cuda = plans[0], [plan for plan in plans if plan.candidate.stack] or plans
    # A build that holds its own CUDA says nothing of the libraries that are installed for another.
    on_cuda = [plan for plan in on_cuda if plan.candidate.stack and plan.candidate.stack.opens] or on_cuda
    decides_cuda = next((plan for plan in on_cuda if plan.candidate.stack and plan.candidate.stack.pinned), on_cuda[-1])
    python = min((plan.python for plan in plans), key=version_numbers)
    pins = {name: to for plan in (*plans, decides_cuda) if plan.pins for name, to in plan.pins.wheels.items()}
    warnings = _union(plan.warnings for plan in plans)
    names = " and ".join(plan.candidate.named for plan in plans)
    return replace(
        first,
        request=request,
        candidates=tuple(plan.candidate for plan in plans),
        python=python,
        other_pythons=tuple(other for other in (first.python, *first.other_pythons) if other != python),
        cuda=decides_cuda.cuda,
        cudnn=decides_cuda.cudnn,
        evidence="documented",
        wheels=_union(plan.wheels for plan in plans),
        conda=_union(plan.conda for plan in plans),
        constraints=_union(plan.constraints for plan in plans),
        declared=_union(plan.declared for plan in plans),
        pins=PinSet(python, "documented", {}, pins),
        proved=False,
        packages={plan.candidate.build.distribution: plan.candidate.version for plan in plans},
        preferred={name: version for plan in plans for name, version in plan.preferred.items()},
        variables={name: value for plan in plans for name, value in plan.variables.items()},
        warnings=(*warnings, f"{names} were not tested together. `verify` runs both."),
    )


def _union(groups: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(chain.from_iterable(groups)))
