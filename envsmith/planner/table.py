"""The matrix as a table, with a row for each cell."""

from collections.abc import Sequence
from itertools import product

from envsmith.backends import SUPPORT
from envsmith.backends.cuda import capability, card_range
from envsmith.backends.rocm import rocm_versions
from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.host import Host
from envsmith.model.platforms import BACKENDS, PLATFORMS, Backend, Platform
from envsmith.model.request import Request
from envsmith.model.schema import Value
from envsmith.planner.build_plan import library_version, pythons_for
from envsmith.planner.cells import allows_release

HEADER = ("Platform", "Back end", "Release", "Python", "With", "Cards", "Evidence")


class Row(Value, frozen=True):
    cell: str
    platform: Platform
    backend: Backend
    version: str
    pythons: tuple[str, ...]
    stack: str
    cards: str
    evidence: str
    how: str
    stopped: str
    framework: str

    def texts(self) -> tuple[str, ...]:
        pythons = "-".join(dict.fromkeys([self.pythons[0], self.pythons[-1]]))
        evidence = self.evidence + (" (Wine)" if "Wine" in self.how and self.evidence == "cpu-run" else "")
        return self.platform, self.backend, self.version, pythons, self.stack, self.cards, evidence


def select(
    matrix: Matrix, request: Request, platforms: Sequence[Platform] = (), host: Host | None = None
) -> list[Candidate]:
    """The newest release of each cell that the request allows and, if there is a host, that runs on it."""
    found: dict[str, Candidate] = {}
    for platform, backend in product(platforms or PLATFORMS, BACKENDS):
        if request.backend not in (None, backend) or request.device == ("gpu" if backend == "cpu" else "cpu"):
            continue
        support = SUPPORT[backend](matrix, host) if host else None
        for candidate in candidates(matrix, platform, backend):
            runs = not support or ((support.cards or backend == "cpu") and not support.problems(candidate))
            if runs and allows_release(request, candidate.version) and pythons_for(matrix, candidate, request):
                found.setdefault(candidate.cell, candidate)  # WSL shares most cells with Linux
    return list(found.values())


def row(matrix: Matrix, candidate: Candidate) -> Row:
    tested = candidate.evidence if candidate.evidence and candidate.evidence.version == candidate.version else None
    return Row(
        cell=candidate.cell,
        platform=candidate.platform,
        backend=candidate.backend,
        version=candidate.version,
        pythons=tuple(candidate.pythons),
        stack=_stack(matrix, candidate),
        cards="-".join(map(capability, card_range(candidate))) if candidate.stack else "",
        evidence=tested.level if tested else "documented",
        how=tested.how if tested else "",
        stopped=tested.stopped if tested else "",
        framework=candidate.framework,
    )


def _stack(matrix: Matrix, candidate: Candidate) -> str:
    build, stack = candidate.build, candidate.stack
    origin = candidate.origin and f", from {candidate.origin}"
    if stack:
        pins = matrix.pins(candidate.cell)
        tested = [versions.conda | versions.wheels for versions in pins.sets] if pins else [{}]
        cudnn = " or ".join(dict.fromkeys(library_version(versions, "cudnn") or stack.cudnn for versions in tested))
        return f"CUDA {library_version(tested[0], 'cuda') or stack.cuda}, cuDNN {cudnn}{origin}"
    if candidate.backend == "rocm":
        return f"ROCm {', '.join(rocm_versions(matrix, candidate))}{origin}"
    return build.plugin.replace("==", " ") if build.plugin else build.distribution
