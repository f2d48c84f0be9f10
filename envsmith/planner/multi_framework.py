"""Chooses for several frameworks in one environment, where they share a Python and one set of NVIDIA's libraries."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, combinations, compress, permutations, product

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.backends.hardware import cards_for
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
from envsmith.planner.constraints import declared_constraints, matrix_bounds
from envsmith.planner.ranking import Ranking, RejectedCell, Standing, backends_for, judge_cells, with_forced
from envsmith.util.versions import disjoint, version_numbers

_SHOWN = 4  # of the better combinations that clash


def rank_combinations(matrix: Matrix, host: Host, request: Request) -> Ranking:
    """The best GPU back end first, with as many frameworks on it as can share it, and the others on the CPU."""
    search = _Search(matrix, host, request)
    for backend in backends_for(matrix, host, request):
        able = [name for name in _by_claim_on_gpu(matrix, request) if backend != "cpu" and search.fits(name, backend)]
        required = {name for name in request.releases if _must_use_gpu(request, name, name in able)}
        for flags in product((True, False), repeat=len(able)):
            on_gpu = set(compress(able, flags))
            if required <= on_gpu and (on_gpu or backend == "cpu") and (plan := search.best(backend, on_gpu)):
                return Ranking(plan, tuple(search.losers))
        if required & set(able):  # it could use this back end alone, so the next best would be a surprise
            break
    return Ranking(None, tuple(search.losers))


def _by_claim_on_gpu(matrix: Matrix, request: Request) -> list[str]:
    """Where not all can have the GPU, the earlier one gets it."""

    def claim(name: str) -> tuple[int, ...]:
        priority = matrix.of(name).framework.gpu_priority
        return request.origin(name), priority, bool(request.releases[name]), name != DEFAULT_FRAMEWORK

    return sorted(request.releases, key=claim, reverse=True)


def _must_use_gpu(request: Request, name: str, is_able: bool) -> bool:
    if backend := request.frameworks[name].backend:
        return backend != "cpu"
    return request.origin(name) == Origin.NAMED and (is_able or request.needs_gpu)


class _Search:
    """Tries combinations of candidates, and keeps the reasons why some lost."""

    def __init__(self, matrix: Matrix, host: Host, request: Request) -> None:
        self.matrix, self.host, self.request = matrix, host, request
        self.losers: list[RejectedCell] = []
        self._fitting: dict[tuple[str, Backend], list[tuple[Standing, Candidate]]] = {}
        self._clashes: dict[tuple[str, str], str | None] = {}

    def fits(self, name: str, backend: Backend) -> list[tuple[Standing, Candidate]]:
        """The cells of one framework that fit by themselves."""
        if (name, backend) not in self._fitting:
            view, alone = self.matrix.of(name), self.request.only(name)
            allowed = backend == "cpu" or backend in backends_for(view, self.host, alone)
            found = with_forced(view, candidates(view, self.host.platform, backend), alone) if allowed else []
            outcomes = list(judge_cells(view, self.host, alone, cards_for(view, self.host, backend), found))
            fitting = self._fitting[name, backend] = [each for each in outcomes if not isinstance(each, RejectedCell)]
            lost = [
                outcome for outcome in outcomes if isinstance(outcome, RejectedCell) and outcome.asked and not fitting
            ]
            self.losers += [_titled(view, loser) for loser in lost[:_SHOWN]]
        return self._fitting[name, backend]

    def best(self, backend: Backend, on_gpu: Collection[str]) -> Plan | None:
        """The better tested first, then by the first framework's release, then by the next one's."""
        names = sorted(self.request.releases, key=lambda name: name not in on_gpu)
        choices = [self.fits(name, backend if name in on_gpu else "cpu") for name in names]
        reasons: list[str] = []
        for combination in sorted(
            product(*choices), key=lambda choice: [-standing for standing in sorted(pair[0] for pair in choice)]
        ):
            members = [candidate for _, candidate in combination]
            if not (why := self._clash(members)):
                plan = merge_plans(_drafts(self.matrix, self.host, self.request, members), self.request)
                warnings = (*self._off_gpu(plan), *plan.warnings)
                return replace(plan, warnings=warnings, rejected=tuple(loser.rejection for loser in self.losers))
            if len(reasons) < _SHOWN and all(loser.rejection.why != why for loser in self.losers):
                reasons.append(why)
                label = " with ".join(f"{member.title} {member.label}" for member in members)
                self.losers.append(RejectedCell(members[0].version, Rejection(label, why)))
        return None

    def _clash(self, members: Sequence[Candidate]) -> str | None:
        for first, second in combinations(members, 2):
            if (key := (first.cell, second.cell)) not in self._clashes:
                reasons = chain(
                    library_conflicts(first, _as_installed(self.matrix, second)),
                    _package_clashes(self.matrix, self.host, self.request, first, second),
                )
                self._clashes[key] = next(reasons, None)
            if self._clashes[key]:
                return self._clashes[key]
        return None if _pythons(self.matrix, self.request, members) else "they have no Python in common"

    def _off_gpu(self, plan: Plan) -> Iterator[str]:
        """A warning for each framework that stays on the CPU though nobody asked for that."""
        backend = plan.candidate.backend
        winners = " and ".join(member.title for member in plan.candidates if member.backend != "cpu")
        for member in plan.candidates if backend != "cpu" else ():
            if member.backend == "cpu" and self.request.frameworks[member.framework].backend != "cpu":
                why = f"none of its {BACKEND_TITLES[backend]} builds fits this request and machine"
                if self.fits(member.framework, backend):
                    why = "they cannot share one set of GPU libraries"
                yield f"{winners} gets the GPU, and {member.title} runs on the CPU: {why}."


def _titled(matrix: Matrix, loser: RejectedCell) -> RejectedCell:
    label = f"{matrix.framework.title} {loser.rejection.candidate}"
    return replace(loser, rejection=replace(loser.rejection, candidate=label))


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
    if not first.stack or not second.stack:
        return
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


def _package_clashes(
    matrix: Matrix, host: Host, request: Request, first: Candidate, second: Candidate
) -> Iterator[str]:
    def limits(candidate: Candidate, python: str) -> list[Constraint]:
        view = matrix.of(candidate.framework)
        cards = cards_for(view, host, candidate.backend)
        return [*matrix_bounds(view, candidate, cards, sharing=True), *declared_constraints(view, candidate, python)]

    for python in _pythons(matrix, request, (first, second))[-1:]:  # the oldest has the lowest floors
        for ours, theirs in product(limits(first, python), limits(second, python)):
            if ours.name == theirs.name and disjoint(ours.specifier, theirs.specifier):
                yield f"{first.named} needs {ours} ({ours.why}), and {second.named} {theirs}"


def _pythons(matrix: Matrix, request: Request, members: Sequence[Candidate]) -> list[str]:
    first, *others = (pythons_for(matrix.of(each.framework), each, request) for each in members)
    return [python for python in first if all(python in each for each in others)]


def _drafts(matrix: Matrix, host: Host, request: Request, members: Sequence[Candidate]) -> list[Plan]:
    """Each alone, and then with what it takes to share."""
    pythons = _pythons(matrix, request, members)
    with_libraries = sum(bool(_as_installed(matrix, member).stack) for member in members)
    plans = []
    for candidate in members:
        shared = replace(candidate, wheel=replace(candidate.wheel, pythons=" ".join(reversed(pythons))))
        view = matrix.of(candidate.framework)
        plan = build_plan(view, host, request.only(view.name), shared, cards_for(view, host, candidate.backend))
        (own, _), (sharing, _) = (
            candidate_requirements(candidate),
            candidate_requirements(candidate, sharing=with_libraries > 1),
        )
        limits = plan.limits
        if with_libraries > 1 and candidate.stack and not candidate.stack.pinned:
            cudnn = f"nvidia-cudnn-cu{candidate.stack.cuda.partition('.')[0]}"
            limits += (Constraint(cudnn, f">={candidate.cudnn}", "it was built against that"),)
        plans.append(
            replace(
                plan,
                wheels=(*sharing, *plan.wheels[len(own) :]),
                limits=limits,
                pins=None if own != sharing else plan.pins,
            )
        )
    return plans


def merge_plans(plans: Sequence[Plan], request: Request) -> Plan:
    """One plan with the packages and the bounds of all. Their tested versions are only preferences."""
    plans = sorted(plans, key=lambda plan: plan.candidate.backend == "cpu")
    first = plans[0]
    on_cuda = [plan for plan in plans if plan.candidate.stack] or plans
    lead = next((plan for plan in plans if plan.candidate.stack and plan.candidate.stack.pinned), on_cuda[-1])
    python = min((plan.python for plan in plans), key=version_numbers)
    pythons = [each for each in (first.python, *first.other_pythons) if each != python]
    sets = [plan.pins for plan in (*plans, lead) if plan.pins]
    wheels = {name: version for pins in sets for name, version in pins.wheels.items()}
    names = " and ".join(plan.candidate.named for plan in plans)
    warnings = (text for plan in plans for text in plan.warnings if " was not tested with " not in text)
    return replace(
        first,
        request=request,
        candidates=tuple(plan.candidate for plan in plans),
        python=python,
        other_pythons=tuple(pythons),
        cuda=lead.cuda,
        cudnn=lead.cudnn,
        evidence="documented",
        wheels=tuple(dict.fromkeys(each for plan in plans for each in plan.wheels)),
        conda=tuple(dict.fromkeys(each for plan in plans for each in plan.conda)),
        limits=tuple(dict.fromkeys(each for plan in plans for each in plan.limits)),
        declared=tuple(dict.fromkeys(each for plan in plans for each in plan.declared)),
        pins=PinSet(python, "documented", {}, wheels),
        proved=False,
        packages={plan.candidate.build.distribution: plan.candidate.version for plan in plans},
        variables={name: value for plan in plans for name, value in plan.variables.items()},
        warnings=(*dict.fromkeys(warnings), f"{names} were not tested together. `verify` runs both."),
    )
