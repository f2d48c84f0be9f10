"""Adapts the lines for libraries that are tied to CUDA or to a framework, once the plan has chosen those."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from envsmith.matrix.tied import Runtime, tied_library
from envsmith.model.plan import Constraint, Plan
from envsmith.model.requirement import Requirement, with_specifier
from envsmith.util.versions import disjoint


def runtime_of(plan: Plan) -> Runtime:
    return Runtime({candidate.framework: candidate.version for candidate in plan.candidates}, plan.cuda, plan.cudnn)


def with_asked_builds(plan: Plan, note: Callable[[str], None] = lambda text: None) -> Plan:
    """A file's line for another CUDA gives way, as its lines for CUDA do. A flag's version stays."""
    lines, constraints = [], []
    for line in plan.request.packages:
        library = tied_library(line.name) if line.manager == "pip" and not (line.url or line.hashes) else None
        if library and (build := library.build_for(runtime_of(plan))):
            fits = not disjoint(line.specifier, build.specifier)
            if (fits and line.name != build.name) or (not fits and library.follows_cuda and not line.from_flag):
                old, line = line, with_specifier(replace(line, name=build.name), line.specifier if fits else "")
                note(f"{old.origin}: {old.text}: {line.text if fits else build} is taken, to fit {build.why}")
            if build.specifier and not disjoint(line.specifier, build.specifier) and not line.version:
                constraints.append(build)
        lines.append(line)
    return with_bounds(plan, lines, constraints)


def with_bounds(plan: Plan, lines: Sequence[Requirement], builds: Sequence[Constraint]) -> Plan:
    bounds = (replace(build, why=f"only that fits {build.why}") for build in builds if build.specifier)
    return replace(plan, request=replace(plan.request, packages=tuple(lines)), constraints=(*plan.constraints, *bounds))
