"""Chooses for several frameworks in one environment, where they share a Python and one set of NVIDIA's libraries."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet

from envsmith.host.model import Card, Host
from envsmith.matrix.cells import Candidate, candidates
from envsmith.matrix.choose import Loser, Ranking, backends_for, judged
from envsmith.matrix.draft import draft, pythons_for, requirements
from envsmith.matrix.hardware import cards_for, numbers
from envsmith.matrix.limits import bounds, declared, disjoint
from envsmith.matrix.load import Matrix
from envsmith.matrix.model import PinSet
from envsmith.matrix.plan import Limit, Plan, Rejection
from envsmith.request import Request

_SHOWN = 4  # of the better combinations that clash


def rank_together(matrix: Matrix, host: Host, request: Request) -> Ranking:
    """The better tested first, then by the first framework's release, then by the next one's."""
    losers: list[Loser] = []
    for backend in backends_for(matrix, host, request):
        cards = cards_for(matrix, host, backend)
        choices = []
        for name in request.releases:
            view = matrix.of(name)
            outcomes = list(judged(view, host, request.alone(name), cards, candidates(view, host.platform, backend)))
            choices.append([each for each in outcomes if not isinstance(each, Loser)])
            lost = [each for each in outcomes if isinstance(each, Loser) and each.asked and not choices[-1]]
            losers += [_titled(view, each) for each in lost[:_SHOWN]]
        known: dict[tuple[str, str], str | None] = {}
        clashing: list[Loser] = []
        for combination in sorted(
            product(*choices), key=lambda each: [-standing for standing in sorted(standing for standing, _ in each)]
        ):
            members = [candidate for _, candidate in combination]
            if not (why := _clash(matrix, request, cards, members, known)):
                plan = join(_drafts(matrix, host, request, members, cards), request)
                rejected = tuple(each.rejection for each in (*losers, *clashing))
                return Ranking(replace(plan, rejected=rejected), (*losers, *clashing))
            if len(clashing) < _SHOWN and all(each.rejection.why != why for each in clashing):
                label = " with ".join(f"{each.title} {each.label}" for each in members)
                clashing.append(Loser(members[0].version, Rejection(label, why)))
        losers += clashing
        if clashing:  # each could use this back end, so the next best would be a surprise
            break
    return Ranking(None, tuple(losers))


def _titled(matrix: Matrix, loser: Loser) -> Loser:
    label = f"{matrix.framework.title} {loser.rejection.candidate}"
    return replace(loser, rejection=replace(loser.rejection, candidate=label))


def _clash(
    matrix: Matrix,
    request: Request,
    cards: Sequence[Card],
    members: Sequence[Candidate],
    known: dict[tuple[str, str], str | None],
) -> str | None:
    for first, second in combinations(members, 2):
        if (key := (first.cell, second.cell)) not in known:
            reasons = library_clashes(first, second), _package_clashes(matrix, request, cards, first, second)
            known[key] = next((why for each in reasons for why in each), None)
        if known[key]:
            return known[key]
    return None if _pythons(matrix, request, members) else "they have no Python in common"


def library_clashes(first: Candidate, second: Candidate) -> Iterator[str]:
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
        elif other.stack.pinned and numbers(other.stack.cudnn) < numbers(one.cudnn):
            yield f"{other.named} pins cuDNN {other.stack.cudnn}, and {one.named} needs {one.cudnn} or later"
        elif other.stack.pinned and other.stack.cuda not in SpecifierSet(one.stack.accepts):
            yield f"{other.named} pins CUDA {other.stack.cuda}, and {one.named} needs {one.stack.accepts}"


def _package_clashes(
    matrix: Matrix, request: Request, cards: Sequence[Card], first: Candidate, second: Candidate
) -> Iterator[str]:
    def limits(candidate: Candidate, python: str) -> list[Limit]:
        view = matrix.of(candidate.framework)
        return [*bounds(view, candidate, cards, sharing=True), *declared(view, candidate, python)]

    for python in _pythons(matrix, request, (first, second))[-1:]:  # the oldest has the lowest floors
        for ours, theirs in product(limits(first, python), limits(second, python)):
            if ours.name == theirs.name and disjoint(ours.specifier, theirs.specifier):
                yield f"{first.named} needs {ours} ({ours.why}), and {second.named} {theirs}"


def _pythons(matrix: Matrix, request: Request, members: Sequence[Candidate]) -> list[str]:
    first, *others = (pythons_for(matrix.of(each.framework), each, request) for each in members)
    return [python for python in first if all(python in each for each in others)]


def _drafts(
    matrix: Matrix, host: Host, request: Request, members: Sequence[Candidate], cards: tuple[Card, ...]
) -> list[Plan]:
    """Each alone, and then with what it takes to share."""
    pythons = _pythons(matrix, request, members)
    plans = []
    for candidate in members:
        shared = replace(candidate, wheel=replace(candidate.wheel, pythons=" ".join(reversed(pythons))))
        plan = draft(matrix.of(candidate.framework), host, request.alone(candidate.framework), shared, cards)
        (own, _), (sharing, _) = requirements(candidate), requirements(candidate, sharing=True)
        limits = plan.limits
        if candidate.stack and not candidate.stack.pinned:
            cudnn = f"nvidia-cudnn-cu{candidate.stack.cuda.partition('.')[0]}"
            limits += (Limit(cudnn, f">={candidate.cudnn}", "it was built against that"),)
        plans.append(
            replace(
                plan,
                wheels=(*sharing, *plan.wheels[len(own) :]),
                limits=limits,
                pins=None if own != sharing else plan.pins,
            )
        )
    return plans


def join(plans: Sequence[Plan], request: Request) -> Plan:
    """One plan with the packages and the bounds of all. Their tested versions are only preferences."""
    first = plans[0]
    lead = next((plan for plan in plans if plan.candidate.stack and plan.candidate.stack.pinned), plans[-1])
    python = min((plan.python for plan in plans), key=numbers)
    pythons = [each for each in (first.python, *first.other_pythons) if each != python]
    sets = [plan.pins for plan in (*plans, lead) if plan.pins]
    wheels = {name: version for pins in sets for name, version in pins.wheels.items()}
    names = " and ".join(plan.candidate.named for plan in plans)
    warnings = (text for plan in plans for text in plan.warnings if " was not tested with " not in text)
    return replace(
        first,
        request=request,
        beside=tuple(plan.candidate for plan in plans[1:]),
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
