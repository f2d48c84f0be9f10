"""Fills in the plan for a candidate that fits: its Python, packages, pins and warnings."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from envsmith.backends import SUPPORT
from envsmith.backends.cuda import needs_ptx
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Card, Host
from envsmith.model.matrix import PinSet
from envsmith.model.plan import Constraint, Plan
from envsmith.model.request import Request
from envsmith.planner.constraints import (
    applicable,
    companions,
    companions_from_conda,
    constraints_for,
    covers,
    declared_constraints,
    distribution_name,
    requirement_conflicts,
)
from envsmith.util.versions import allows, disjoint, series_of

JIT_CACHE_BYTES = 4 << 30  # the driver's maximum. Its default is too small to keep a framework's kernels


def pythons_for(matrix: Matrix, candidate: Candidate, request: Request) -> list[str]:
    """Return the Pythons that both allow, the newest first."""
    release = matrix.framework.releases.get(candidate.series)
    known = matrix.framework.pythons.keys() - set(release.without if release else ())
    pythons = [python for python in reversed(candidate.pythons) if python in known]
    allowed = [python for python in pythons if not request.python or not disjoint(f"=={python}.*", request.python)]
    if request.as_of:
        return [python for python in allowed if matrix.framework.pythons.get(python, request.as_of) <= request.as_of]
    return allowed


def fitting_pythons(matrix: Matrix, candidate: Candidate, cards: Sequence[Card], request: Request) -> list[str]:
    """Leave out the newest Pythons where the user's packages clash, as NumPy's floor rises with Python."""

    def clashes(python: str) -> bool:
        return any(requirement_conflicts(matrix, candidate, cards, request, python))

    return list(dropwhile(clashes, pythons_for(matrix, candidate, request)))


def build_plan(
    matrix: Matrix, host: Host, request: Request, candidate: Candidate, cards: tuple[Card, ...], alone: bool = True
) -> Plan:
    """A plan that is not `alone` is merged with another framework's, and so was not tested in any case."""
    pythons = fitting_pythons(matrix, candidate, cards, request) or pythons_for(matrix, candidate, request)
    recorded = None if request.as_of or candidate.untested else matrix.pins(candidate.cell)
    sets = recorded.sets if recorded else ()
    python = next((pins.python for pins in sets if pins.python in pythons), pythons[0])
    requirements = applicable(request.packages, candidate.platform, python)
    constraints = constraints_for(matrix, candidate, cards, requirements)
    suitable = [pins for pins in sets if pins_satisfy(pins, constraints)]
    pins = min(suitable, key=lambda pins: pins.python != python, default=None)
    proved = bool(recorded and pins and pins.python == python and recorded.version == candidate.version)
    # What it brings, and a companion's needs, such as tf-keras for tensorflow-probability.
    needs = companions(matrix, candidate, requirements).keys() - {
        distribution_name(matrix, requirement) for requirement in requirements
    }
    wheels, conda = candidate_requirements(candidate)
    from_conda = companions_from_conda(matrix, candidate, requirements)
    conda += [f"{name} * *cuda*" for name in from_conda]
    packages = _packages(wheels, pins, proved)
    cuda_packages = packages if candidate.stack else {}  # a CPU cell may have to bring CUDA's libraries
    compiles_ptx = any(needs_ptx(candidate.kernels, card) for card in cards)
    tested, of_its_time = candidate.evidence, matrix.framework.contemporaries.items()
    return Plan(
        host=host,
        request=request,
        candidates=(candidate,),
        cards=cards,
        python=python,
        other_pythons=tuple(other for other in pythons if other != python),
        cuda=library_version(cuda_packages, "cuda") or (candidate.stack.cuda if candidate.stack else None),
        cudnn=library_version(cuda_packages, "cudnn") or (candidate.stack.cudnn if candidate.stack else None),
        evidence="untested" if candidate.untested else pins.level if pins and proved else "documented",
        wheels=(*wheels, *sorted(needs.difference(from_conda)), *matrix.framework.also),
        conda=tuple(conda),
        constraints=tuple(constraints),
        declared=tuple(declared_constraints(matrix, candidate, python)),
        pins=pins,
        proved=proved,
        packages={candidate.build.distribution: candidate.version} | packages,
        variables={"CUDA_CACHE_MAXSIZE": str(JIT_CACHE_BYTES)} if compiles_ptx else {},
        preferred=next((versions for last, versions in of_its_time if allows(f"<={last}", candidate.version)), {}),
        warnings=(
            *(note.text for note in matrix.framework.notes if covers(note, candidate)),
            *_machine_warnings(host, cards),
            *SUPPORT[candidate.backend](matrix, host, cards).warnings(candidate),
            *(
                []
                if proved or (not alone and tested and tested.level != "documented")
                else _evidence_warnings(matrix, request, candidate, python)
            ),
            *([f"This cell failed a test: {tested.stopped}"] if tested and tested.stopped and pins else []),
        ),
    )


def library_version(packages: dict[str, str], library: str) -> str | None:
    """Return the major and minor version of "cuda" or "cudnn" among some packages."""
    names = {
        "cuda": ("nvidia-cuda-runtime", "nvidia-cuda-runtime-cu", "cudatoolkit", "cuda-version"),
        "cudnn": ("nvidia-cudnn-cu", "cudnn"),
    }[library]
    return next((series_of(version) for name, version in packages.items() if name.rstrip("0123456789") in names), None)


def pins_satisfy(pins: PinSet, constraints: Sequence[Constraint]) -> bool:
    return not any(constraint.excludes(pins.conda | pins.wheels) for constraint in constraints)


def candidate_requirements(candidate: Candidate, sharing: bool = False) -> tuple[list[str], list[str]]:
    """Return its wheels and its conda packages. `sharing` leaves NVIDIA's libraries open for another framework."""
    build, stack, version = candidate.build, candidate.stack, candidate.version
    wheels = stack.requirements(candidate.binaries, sharing) if stack else []
    conda = [*(stack.conda if stack else ()), *build.conda]
    others = list(filter(None, [f"{build.alias}=={version}" if build.alias else None, build.plugin]))
    if candidate.conda_spec:
        return [*others, *wheels], [candidate.conda_spec, *conda]
    extra = f"[{stack.extra}]" if stack and stack.extra and not sharing else ""
    local = build.local_version and f"+{build.local_version}"
    return [f"{build.distribution}{extra}=={candidate.binaries}{local}", *others, *wheels], conda


def _packages(wheels: Sequence[str], pins: PinSet | None, proved: bool) -> dict[str, str]:
    """Return the versions that are known without solving."""
    exact = {name.split("[")[0]: version for name, _, version in (wheel.partition("==") for wheel in wheels)}
    if pins and proved:
        return exact | pins.conda | pins.wheels
    preferred = pins.wheels if pins else {}
    return {name: version for name, version in preferred.items() if name.startswith("nvidia-")} | exact


def _machine_warnings(host: Host, cards: Sequence[Card]) -> Iterator[str]:
    for card in host.cards if cards else ():
        if card not in cards:
            kind = "too old" if card.vendor == cards[0].vendor else "of another make"
            kind = "integrated" if card.integrated else kind
            yield f"The {card.name} is left out: it is {kind} beside the {cards[-1].name}."
    if host.rosetta:
        yield "This Python runs under Rosetta. The new environment is native to Apple silicon, as it must be."


def _evidence_warnings(matrix: Matrix, request: Request, candidate: Candidate, python: str) -> Iterator[str]:
    tested = candidate.evidence
    if candidate.untested:
        yield f"{candidate.version} is newer than the matrix and is untested. It inherits the newest release's bounds."
    elif not tested or tested.level == "documented":
        yield f"{candidate.label} on {candidate.platform} is not tested: it is only documented."
    elif request.as_of:
        yield f"As of {request.as_of} the tested versions do not apply. The bounds still do."
    elif tested.version != candidate.version:
        yield f"{candidate.version} inherits the bounds of its series. The tested release is {tested.version}."
    else:
        pins = matrix.pins(candidate.cell)
        pythons = sorted({pin_set.python for pin_set in pins.sets}) if pins else []
        differs = (
            "with these bounds" if python in pythons else f"with Python {python}, only with {' and '.join(pythons)}"
        )
        yield f"{candidate.label} was not tested {differs}."
