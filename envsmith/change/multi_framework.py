"""Chooses which of an environment's frameworks to repair, and one target that suits them all."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from msgspec.structs import replace

from envsmith.change.target import RepairTarget, as_installed, target_for_framework
from envsmith.diagnose.doctor import own_findings
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.rules.cuda import clash
from envsmith.model.command import Command
from envsmith.model.finding import Finding
from envsmith.model.host import Driver, Host
from envsmith.model.plan import Constraint
from envsmith.model.platforms import BACKENDS
from envsmith.model.request import Request
from envsmith.model.resources import FRAMEWORKS
from envsmith.planner.choose import choose_plan
from envsmith.planner.multi_framework import merge_plans
from envsmith.planner.ranking import rank
from envsmith.util.versions import series_of

_Targets = dict[FrameworkInstall, RepairTarget]  # what each framework would become if it were alone


def choose_target(
    install: FrameworkInstall, findings: Sequence[Finding], request: Request, host: Host, command: Command
) -> RepairTarget:
    """Choose the target for `host`, which has an assumed card where a GPU is meant and none is known."""
    # The user must fix the driver. It is no reason to move the framework unless they ask for that.
    too_old = any(finding.id.startswith("driver-too-old") for finding in findings)
    if host.driver.state != "ok" or (too_old and not any(request.releases.values())):
        host = replace(host, driver=Driver("ok"))
    members = _frameworks_to_repair(install, request)
    if members == [install] and not install.others:
        target = target_for_framework(install, findings, request.only(install.matrix.name), host, command)
        return replace(
            target, plan=replace(target.plan, constraints=(*target.plan.constraints, *_unmet_pairs(install)))
        )
    targets = {
        member: target_for_framework(member, own_findings(member), request.only(member.matrix.name), host, command)
        for member in members
    }
    return targets[members[0]] if len(members) == 1 else _joint_target(targets, request, host, command)


def _unmet_pairs(install: FrameworkInstall) -> Iterator[Constraint]:
    """Yield the range for a jaxlib that its jax refuses, where JAX is an ordinary package."""
    for view in install.matrix.all_views():
        if view.framework.paired and view.name != install.matrix.name:
            package, binaries = map(install.inventory.current, view.framework.paired)
            accepted = view.framework.accepted_binaries(package.version) if package and package.version else ""
            if binaries and not install.within(binaries, accepted):
                yield Constraint(binaries.name, accepted, f"{view.name} refuses any other")


def _frameworks_to_repair(install: FrameworkInstall, request: Request) -> list[FrameworkInstall]:
    """List the frameworks to plan for. One that works and does not share CUDA counts as an ordinary package."""
    known = {member.matrix.name: member for member in install.group}
    names = {name for name, release in request.named_releases.items() if release or name not in known}
    if install.target:
        names |= {locked.framework for locked in install.target.frameworks} & known.keys()
    for name, member in known.items():
        is_broken = member is not install and any(finding.severity == "error" for finding in own_findings(member))
        shares_cuda = member.backend == install.backend == "cuda" and (member.stack or install.stack)
        if member.framework and (member is install or is_broken or (member.candidate and shares_cuda)):
            names.add(name)
    return [
        known.get(name) or FrameworkInstall(install.matrix.of(name), install.inventory, install.host)
        for name in sorted(names, key=FRAMEWORKS.index) or [install.matrix.name]
    ]


def _joint_target(targets: _Targets, request: Request, host: Host, command: Command) -> RepairTarget:
    members, alone = list(targets), list(targets.values())
    matrix, names = members[0].matrix, [member.matrix.name for member in members]
    request = request.with_releases({name: request.releases.get(name, "") for name in names})
    clashing = any(clash(first, second) for first, second in combinations(members, 2))
    if not clashing and all(target.keeps_python and target.keeps_framework and target.keeps_stack for target in alone):
        return replace(alone[0], plan=merge_plans([target.plan for target in alone], request))
    requests = list(_joint_requests(targets, request))
    plans = (rank(matrix, host, option).plan for option in requests)
    plan = next(filter(None, plans), None) or choose_plan(matrix, host, requests[-1], command)
    chosen = {(candidate.framework, candidate.version) for candidate in plan.candidates}
    intact = frozenset(
        package.name
        for member, target in targets.items()
        if target.keeps_framework and (member.matrix.name, member.release) in chosen
        for package in member.frameworks
    )
    cause = next((target.cause for target in alone if not target.keeps_framework), alone[0].cause)
    keeps_python = plan.python == series_of(members[0].inventory.python or "")
    return RepairTarget(as_installed(members, plan, request.python), keeps_python, False, False, cause, intact)


def _joint_requests(targets: _Targets, request: Request) -> Iterator[Request]:
    """Yield requests from the least change to the most. A framework keeps its own target or takes any release."""
    ranges = []
    for member, target in targets.items():
        asked = request.releases[member.matrix.name]
        ranges.append([asked] if asked or not member.framework else [f"=={target.plan.candidate.version}", ""])
    plans = [target.plan for member, target in targets.items() if member.framework]
    plans = plans or [next(iter(targets.values())).plan]
    backends = {plan.candidate.framework: plan.candidate.backend for plan in plans}
    backend = min(backends.values(), key=BACKENDS.index)  # a new framework uses the GPU only where an old one does
    pythons = [request.python] if request.python else [f"=={plans[0].python}.*", ""]
    for default_indexes, releases, python in product((True, False), product(*ranges), pythons):
        option = request.with_releases(dict(zip(request.releases, releases, strict=True))).with_backends(backends)
        yield replace(option, backend=backend, python=python, default_indexes=default_indexes)
