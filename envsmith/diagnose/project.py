"""Finds what will break in a project: its syntax, its dependency file, and where its code and that file disagree."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from envsmith.diagnose.doctor import diagnose
from envsmith.diagnose.inventory import file_inventory
from envsmith.formats.detect import read_package_file
from envsmith.matrix.load import Matrix
from envsmith.model.clue import Unresolved, sources_by_problem
from envsmith.model.command import Command, FlagValue
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.inventory import Inventory
from envsmith.model.plan import Plan
from envsmith.model.request import short_range
from envsmith.model.requirement import PackageFile
from envsmith.planner.cells import backends_for
from envsmith.planner.choose import group_rejections
from envsmith.planner.constraints import distribution_name
from envsmith.planner.suggestions import nearest_release, suggest
from envsmith.project.code import Need
from envsmith.project.demands import Demand, demands_of
from envsmith.project.imports import framework_named, imports_of
from envsmith.project.mending import with_mended_names
from envsmith.project.pins import with_known_releases
from envsmith.project.read import Project
from envsmith.util.versions import disjoint

MOST_SHOWN = 12


def diagnose_project(
    matrix: Matrix, project: Project, host: Host, plan: Plan | EnvsmithError, create: Command
) -> Iterator[Finding]:
    """`plan` is the one that `create` would take, or why there is none."""
    yield from _syntax(project)
    yield from _unreadable_files(project)
    if project.declared:
        yield from _file_lines(project.declared, create)
        yield from _old_pins(matrix, project.declared, project.is_python_2, create)
        yield from _file_versions(matrix, project.declared, host)
    yield from _demands(matrix, project, create)
    yield from _undeclared(matrix, project, plan if isinstance(plan, Plan) else None, create)
    if isinstance(plan, Plan):
        yield from _unusable_gpu(matrix, plan, create)
    else:
        summary, *evidence = (line.strip() for line in plan.message.splitlines())
        yield Finding("no-fit", "version-mismatch", "error", summary, _some(evidence), "\n".join(plan.hints))


def diagnose_active(
    project: Project, inventory: Inventory, unresolved: Sequence[Unresolved], create: Command
) -> Iterator[Finding]:
    """Judge the code against the active environment."""
    fix = f"{create} makes an environment for this code"
    if unresolved:
        lines = (f"{_first_of(sources)}: {problem}" for problem, sources in sources_by_problem(unresolved).items())
        summary = f"The code uses names that do not resolve in {inventory.origin}"
        yield Finding("unresolved-names", "version-mismatch", "error", summary, _some(lines), fix)
    if inventory.python and (
        refused := [
            f"{source.origin(syntax.line)} uses {syntax.what}, which needs Python {syntax.specifier}"
            for source in project.sources
            for syntax in source.code.syntax
            if disjoint(f"=={inventory.python}", syntax.specifier)
        ]
    ):
        summary = f"The Python {inventory.python} of {inventory.origin} refuses the code's syntax"
        yield Finding("python-refuses-syntax", "python-unsupported", "error", summary, _some(refused), fix)


def _syntax(project: Project) -> Iterator[Finding]:
    python_2, others = list[str](), list[str]()
    for source in project.sources:
        if source.code.error_line:
            (python_2 if source.code.is_python_2 else others).append(source.origin(source.code.error_line))
    if python_2:
        summary, fix = "Some code is Python 2, which envsmith cannot install", "Convert it, for example with 2to3"
        yield Finding("python-2", "python-unsupported", "error", summary, _some(python_2), fix)
    if others:
        fix = "Correct those lines, unless they are for a newer Python than envsmith runs on"
        yield Finding("unparsable", "user-code", "warning", "Some code does not parse", _some(others), fix)


def _unreadable_files(project: Project) -> Iterator[Finding]:
    if project.unreadable:
        summary, fix = "A dependency file cannot be read", "Correct it. Until then, envsmith does without it"
        yield Finding("unreadable-file", "user-code", "error", summary, _some(project.unreadable), fix)


def _file_lines(mended: PackageFile, create: Command) -> Iterator[Finding]:
    """Find the lines that envsmith mends, and that another installer would fail on."""
    fix = f"Correct those lines, or run {create}, which mends them"
    try:
        written = read_package_file(Path(mended.path))
    except UsageError:
        if mended.notes:  # with none, it only lists nothing without its extras
            summary = f"pip refuses {mended.path}"
            yield Finding("refused-lines", "user-code", "error", summary, _some(mended.notes), fix)
        return
    if notes := with_mended_names(replace(written, notes=())).notes:
        summary = f"{mended.path} has names that install the wrong package, or none"
        yield Finding("wrong-names", "user-code", "warning", summary, _some(notes), fix)


def _old_pins(matrix: Matrix, file: PackageFile, is_python_2: bool, create: Command) -> Iterator[Finding]:
    if notes := with_known_releases(matrix, replace(file, notes=()), is_python_2).notes:
        summary = f"{file.path} asks for a release that envsmith cannot install"
        fix = f"Move to a later one, as {create} does. The code may need changes"
        yield Finding("pin-too-old", "version-mismatch", "warning", summary, _some(notes), fix)


def _file_versions(matrix: Matrix, file: PackageFile, host: Host) -> Iterator[Finding]:
    """Run the rules for a file. The cards are left out, since they are judged against the release that is chosen."""
    inventory = file_inventory(matrix, file, host.platform)
    for view in matrix.present({package.name for package in inventory.items}):
        yield from diagnose(view, inventory, None)


def _demands(matrix: Matrix, project: Project, create: Command) -> Iterator[Finding]:
    by_name: dict[str, list[Demand]] = {}
    for demand in demands_of(project):
        by_name.setdefault(demand.distribution, []).append(demand)
    file = project.declared
    lines = [
        (framework_named(matrix, name := distribution_name(matrix, line)) or name, line)
        for line in ((*file.entries, *file.constraints) if file else ())
    ]
    for name, demands in by_name.items():
        own = [line for listed, line in lines if listed == name]
        # Lines with markers are alternatives, so the code fails only if it fits none.
        refused = [need for need in demands if own and all(disjoint(line.specifier, need.specifier) for line in own)]
        ceilings = [need for need in demands if _passes_ceiling(own[0].specifier if own else "", need.specifier)]
        if refused:
            summary = f"The code needs {name}{refused[0].specifier}, but {own[0].origin} has {own[0].text}"
            fix = f"Put {name}{refused[0].specifier} in its place, or change the code"
            yield Finding(f"code-needs-{name}", "version-mismatch", "error", summary, _uses(refused), fix)
        elif rivals := [need for need in demands if disjoint(need.specifier, demands[0].specifier)]:
            summary = f"No release of {name} has all the names that the code uses"
            fix = f"Change the code, or give each script an environment: {create.with_flags(file='SCRIPT')}"
            evidence = _uses([demands[0], *rivals])
            yield Finding(f"code-disagrees-{name}", "version-mismatch", "warning", summary, evidence, fix)
        elif ceilings:
            wanted = name + _narrowest(ceilings).specifier
            summary = f"The code needs {wanted}, and nothing says so: a fresh install may get a later release"
            fix = f"Run {create}, which keeps to it"
            fix += f", or put {wanted} in {file.path}" if file and name != "python" else ""
            yield Finding(f"unpinned-{name}", "dependency-too-new", "warning", summary, _uses(ceilings), fix)


def _passes_ceiling(declared: str, needed: str) -> bool:
    ceilings = (clause.version for clause in SpecifierSet(needed) if clause.operator == "<")
    return any(not disjoint(declared, f">={ceiling}") for ceiling in ceilings)


def _narrowest(demands: Sequence[Demand]) -> Demand:
    return min(demands, key=lambda need: sum(_passes_ceiling(need.specifier, other.specifier) for other in demands))


def _undeclared(matrix: Matrix, project: Project, plan: Plan | None, create: Command) -> Iterator[Finding]:
    file = project.declared
    lines = (*project.trusted, *((*file.entries, *file.constraints) if file else ()))  # a lock's are constraints
    lines += tuple(line for source in project.sources for line in source.named)  # a notebook installs them itself
    listed = {distribution_name(matrix, line) for line in lines}
    frameworks = {framework for name in listed if (framework := framework_named(matrix, name))}
    listed |= frameworks | {need.name for need in (plan.declared if plan and frameworks else ())}
    known, unknown = list[str](), list[str]()
    for found in imports_of(matrix, project.names):
        use = found.first
        if use.need != Need.ALWAYS or not listed.isdisjoint(found.distributions):
            continue
        if found.distributions:
            package = "" if found.distributions[0] == use.module else f", from {found.distributions[0]}"
            known.append(f"{use.origin} imports {use.module}{package}")
        elif not any(canonicalize_name(use.module) in name for name in listed):
            unknown.append(f"{use.origin} imports {use.module}")
    if known:
        where = f"{file.path} does not list" if file else "no dependency file lists"
        summary, fix = f"The code imports packages that {where}", f"List them, or run {create}, which adds them"
        yield Finding("undeclared-imports", "missing-library", "warning", summary, _some(known), fix)
    if unknown:
        summary = "The code imports modules that nothing lists, and whose packages envsmith does not know"
        fix = f"Check each package's name, and add it: {create.with_flags(extras='NAME')}"
        yield Finding("unknown-imports", "missing-library", "warning", summary, _some(unknown), fix)


def _unusable_gpu(matrix: Matrix, plan: Plan, create: Command) -> Iterator[Finding]:
    host, request = plan.host, plan.request
    wants_gpu = any(framework.backend != "cpu" for framework in request.frameworks.values())
    if not wants_gpu or set(plan.backends.values()) != {"cpu"} or len(backends_for(matrix, host, request)) < 2:
        return
    reasons = group_rejections([cell for cell in plan.rejected if cell.requested])
    titles = tuple(matrix.of(name).framework.title for name in request.frameworks)
    evidence = [str(clue) for clue in plan.clues if clue.fact.startswith(titles)]
    evidence += [f"{names}: {why}" for names, why in reasons[:3]]
    cards = " and ".join(dict.fromkeys(card.name for card in host.cards))
    summary = f"The project needs {plan.title}, which cannot use the {cards}"
    fix = "\n".join([f"{create} makes an environment for the CPU.", *_ways_to_gpu(matrix, plan, create)])
    yield Finding("gpu-unusable", "gpu-unsupported", "error", summary, tuple(evidence), fix)


def _ways_to_gpu(matrix: Matrix, plan: Plan, create: Command) -> list[str]:
    request = replace(plan.request, device="gpu")
    if (found := list(suggest(matrix, plan.host, request, Command("create"), on_cpu=False))) or len(plan.backends) > 1:
        return found
    # The project's other pins may rule out every release for the card.
    if not (nearest := nearest_release(matrix, plan.host, replace(request, packages=(), constraints=(), python=""))):
        return []
    flags: dict[str, FlagValue] = {"gpu": True, nearest.framework: short_range(nearest.release)}
    return [f"{create.with_flags(**flags)} takes the nearest release for the GPU. The code may need changes."]


def _uses(demands: Iterable[Demand]) -> tuple[str, ...]:
    return _some(f"{need.source}, which needs {need.distribution}{need.specifier}" for need in demands)


def _first_of(places: Sequence[str]) -> str:
    return places[0] + (f" and {len(places) - 1} more" if len(places) > 1 else "")


def _some(lines: Iterable[str]) -> tuple[str, ...]:
    every = list(lines)
    return (*every[:MOST_SHOWN], *([f"and {len(every) - MOST_SHOWN} more"] if len(every) > MOST_SHOWN else []))
