"""Finds the changes to a request or a machine that make a plan possible."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from envsmith.backends.cuda import driver_floor, driver_reaches, generation
from envsmith.host.cards import driver_advice
from envsmith.matrix.load import Matrix
from envsmith.model.command import Command, FlagValue, repaired_path
from envsmith.model.host import Driver, Host
from envsmith.model.plan import Plan
from envsmith.model.request import Origin, Request
from envsmith.model.requirement import leading_name
from envsmith.model.resources import DEFAULT_FRAMEWORK
from envsmith.planner.cells import backends_for
from envsmith.planner.ranking import rank
from envsmith.util.versions import version_numbers

CREATE = Command("create")
_MACHINE_FLAGS = ("host", "platform", "driver", "card")


def suggest(matrix: Matrix, host: Host, request: Request, command: Command, on_cpu: bool = True) -> Iterator[str]:
    """Yield the changes that make a plan possible. Each is tried against the matrix first."""
    yield from _with_newer_driver(matrix, host, request)
    if request.needs_gpu and host.platform == "win-64":
        inside = rank(matrix, replace(host, platform="wsl", os_version=None), request).plan
        if inside:
            create = CREATE.with_options(request.as_options()).for_platform("wsl")
            yield f"Under WSL 2 (`wsl --install`), {inside.label} works: {create}."
    seen: set[tuple[str, str]] = set()
    verb = "fits, if your other packages allow it" if request.packages else "works"  # only a solve can tell
    for lead, other in _other_requests(matrix, host, request, on_cpu):
        plan = rank(matrix, host, other).plan
        if plan and (plan.label, plan.python) not in seen:
            seen.add((plan.label, plan.python))
            # A file's own TensorFlow and Python lines give way only to flags.
            python = f"=={plan.python}.*" if request.python and other.python != request.python else other.python
            line = command.with_options(replace(other, python=python).as_options()).for_platform(host.platform)
            lacks = _upgrade_note(matrix, request, plan)
            yield f"{lead}, {plan.label} with Python {plan.python} {verb}: {line}.{lacks}"
    if request.file and (plan := _without_pins(matrix, host, request)) and plan.label not in dict(seen):
        machine = {name: value for name, value in command.flags.items() if name in _MACHINE_FLAGS}
        release: dict[str, FlagValue] = {request.framework: plan.candidate.series, "gpu": True}
        output = str(repaired_path(request.file))
        repair = Command("repair", (request.file,), machine | release | {"output": output}).for_platform(host.platform)
        lacks = _upgrade_note(matrix, request, plan)
        yield f"With other versions of your packages, {plan.label} fits: {repair} writes a file for it.{lacks}"
    if request.needs_gpu and not host.cards:
        describe = Command("host", flags={"json": True})
        yield f"For another machine, give --card NAME, or --host FILE with what {describe} printed there."
    elif len({card.architecture for card in host.cards}) > 3:
        yield "If you know the card, give it with --card NAME."
    if host.avx is False and DEFAULT_FRAMEWORK in request.frameworks:
        yield "conda-forge's own builds need no AVX: `conda create -n tf -c conda-forge tensorflow-cpu`."


def _without_pins(matrix: Matrix, host: Host, request: Request) -> Plan | None:
    """Return the nearest plan on the GPU for a pinned release, if the other packages' versions may move."""
    if not (request.needs_gpu and request.packages and len(request.frameworks) == 1 and request.release):
        return None
    if request.options.names_project:  # `repair` takes no project
        return None
    nearest = nearest_release(matrix, host, replace(request, packages=(), constraints=(), python=""))
    return rank(matrix, host, nearest).plan if nearest else None


def _upgrade_note(matrix: Matrix, request: Request, plan: Plan) -> str:
    """Return what the user's code would miss in a suggested release."""
    notes = (
        matrix.of(member.framework).framework.upgrade_note(request.releases.get(member.framework, ""), member.version)
        for member in plan.candidates
    )
    return "".join(f" {note}" for note in notes if note)


def _with_newer_driver(matrix: Matrix, host: Host, request: Request) -> Iterator[str]:
    if not request.needs_gpu or not any(card.vendor == "nvidia" for card in host.cards):
        return
    updated = replace(host, driver=Driver("ok"), wsl_version=None)
    plan = rank(matrix, updated, request).plan
    if not plan:
        return
    if not plan.candidate.stack or host.driver.state != "ok" or host.wsl_version == 1:
        yield f"With a working driver, {plan.label} works. {driver_advice(host)}"
        return
    floor, _ = driver_floor(matrix.gpus, plan.candidate, plan.cards)
    last = [generation(matrix.gpus, card.architecture).last_driver for card in plan.cards if card.architecture]
    if all(driver_reaches(driver, floor) for driver in last):
        yield f"With driver {floor} or later, {plan.label} works. {driver_advice(host)}"


def _other_requests(matrix: Matrix, host: Host, request: Request, on_cpu: bool) -> Iterator[tuple[str, Request]]:
    if request.python:
        yield "With another Python", replace(request, python="")
    if request.backend not in (None, "cpu"):
        yield "On another back end", replace(request, backend=None, device="gpu")
    yield from _other_releases(matrix, host, request)
    if request.wheels_only:
        yield "Without --venv", replace(request, wheels_only=False)
    if request.as_of:
        yield "Without --as-of", replace(request, as_of=None)
    if on_cpu and (request.needs_gpu or len(request.frameworks) > 1):
        cpu = replace(request, device="cpu", backend=None)
        yield "On the CPU", cpu if rank(matrix, host, cpu).plan else replace(cpu, python="")
    for package in request.packages:
        if package.from_flag and not rank(matrix, host, request).plan:
            rest = tuple(other for other in request.packages if other is not package)
            extras = tuple(text for text in request.options.extras if leading_name(text) != leading_name(package.text))
            yield (
                f"Without {package.text}",
                replace(request, packages=rest, options=replace(request.options, extras=extras)),
            )


def _other_releases(matrix: Matrix, host: Host, request: Request) -> Iterator[tuple[str, Request]]:
    if len(request.frameworks) == 1:
        if request.origin(request.framework) != Origin.NAMED:  # a flag also overrides the file's pins of companions
            companions = matrix.of(request.framework).framework.companions
            packages = (
                replace(line, specifier="", version=None) if line.name in companions and not line.from_flag else line
                for line in request.packages
            )
            request = replace(request, packages=tuple(packages))
        if request.release and (nearest := nearest_release(matrix, host, request)):
            yield "As the nearest release", nearest
        return
    for loosened in ([name] for name in reversed(request.releases)), [list(request.releases)]:
        requests = (request.naming(dict.fromkeys(names, "")) for names in loosened)
        plans = [plan for other in requests if (plan := rank(matrix, host, other).plan)]
        for plan in plans:
            yield (
                "As the nearest pair",
                request.naming({member.framework: f"=={member.series}.*" for member in plan.candidates}),
            )
        if plans:
            return


def nearest_release(matrix: Matrix, host: Host, request: Request) -> Request | None:
    """Return the request with the closest series that fits on the best back end, and the same Python if that can be."""
    order = list(matrix.of(request.framework).framework.releases)
    wanted = version_numbers(request.release.lstrip("<>=!~").split(",")[0])[:2]
    position = sum(version_numbers(series) < wanted for series in order)
    closest = sorted(order, key=lambda series: (abs(order.index(series) - position), -order.index(series)))
    # Code for one major version seldom runs on the next, so any GPU back end with the same one comes first.
    same_major = [series for series in closest if version_numbers(series)[:1] == wanted[:1]]
    if request.default_indexes:  # a build from its makers' own index comes before another major version
        closest = same_major
    backends = backends_for(matrix, host, request)
    searches = [(backend, same_major) for backend in backends if backend != "cpu"]
    for backend, choices in [*searches, *((backend, closest) for backend in backends)]:
        for series, python in product(choices, dict.fromkeys([request.python, ""])):
            other = replace(request.naming({request.framework: f"=={series}.*"}), python=python, untested=False)
            if rank(matrix, host, replace(other, backend=backend)).plan:
                return other
    return None
