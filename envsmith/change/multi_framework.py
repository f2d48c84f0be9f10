"""Chooses which of an environment's frameworks are mended, and one aim that suits them all."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from msgspec.structs import replace

from envsmith.change.target import RepairTarget, as_installed, target_for_framework
from envsmith.diagnose.doctor import own_findings
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.rules.multi_framework import clash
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


def choose_target(
    subject: FrameworkInstall, findings: Sequence[Finding], wish: Request, host: Host, command: Command
) -> RepairTarget:
    """`host` is the machine to mend it for, with a card assumed where a GPU is meant and none is known."""
    # The driver is the owner's to mend, and no reason to move the framework unless they ask.
    too_old = any(finding.id.startswith("driver-too-old") for finding in findings)
    if host.driver.state != "ok" or (too_old and not any(wish.releases.values())):
        host = replace(host, driver=Driver("ok"))
    members = _members(subject, wish)
    if len(members) == 1 and members[0] is subject and not subject.others:
        aim = target_for_framework(subject, findings, wish.only(subject.matrix.name), host, command)
        return replace(aim, plan=replace(aim.plan, limits=(*aim.plan.limits, *_unmet_pairs(subject))))
    aims = [
        target_for_framework(each, own_findings(each), wish.only(each.matrix.name), host, command) for each in members
    ]
    return aims[0] if len(aims) == 1 else _aim_at_all(members, aims, wish, host, command)


def _unmet_pairs(subject: FrameworkInstall) -> Iterator[Constraint]:
    """The ceiling for a jaxlib that is newer than its jax, where JAX is an ordinary package."""
    for view in subject.matrix.each():
        if view.framework.paired and view.name != subject.matrix.name:
            package, binaries = map(subject.inventory.current, view.framework.paired)
            if package and package.version and binaries and not subject.within(binaries, f"<={package.version}"):
                yield Constraint(binaries.name, f"<={package.version}", f"{package.name} refuses a newer one")


def _members(subject: FrameworkInstall, wish: Request) -> list[FrameworkInstall]:
    """The frameworks that are mended. Another that works, and has no part in the GPU, is a package like any other."""
    known = {each.matrix.name: each for each in (subject, *subject.others)}
    names = {name for name, release in wish.named_releases.items() if release or name not in known}
    names |= {member.framework for member in (subject.target.frameworks if subject.target else ())} & known.keys()
    for name, each in known.items():
        broken = each is not subject and any(finding.severity == "error" for finding in own_findings(each))
        shares = each.candidate and each.backend == subject.backend == "cuda" and (each.stack or subject.stack)
        if each.framework and (each is subject or broken or shares):
            names.add(name)
    ordered = sorted(names, key=FRAMEWORKS.index) or [subject.matrix.name]
    return [
        known.get(name) or FrameworkInstall(subject.matrix.of(name), subject.inventory, subject.host)
        for name in ordered
    ]


def _aim_at_all(
    members: Sequence[FrameworkInstall], aims: Sequence[RepairTarget], wish: Request, host: Host, command: Command
) -> RepairTarget:
    matrix, first = members[0].matrix, aims[0]
    together = wish.with_releases({each.matrix.name: wish.releases.get(each.matrix.name, "") for each in members})
    clashing = any(clash(one, other) for one, other in combinations(members, 2))
    if not clashing and all(aim.keeps_python and aim.keeps_framework and aim.keeps_stack for aim in aims):
        return replace(first, plan=merge_plans([aim.plan for aim in aims], together))
    requests = list(_joint_requests(members, aims, together))
    plans = (rank(matrix, host, request).plan for request in requests)
    plan = next(filter(None, plans), None) or choose_plan(matrix, host, requests[-1], command)
    plan = as_installed(members, replace(plan, request=replace(plan.request, python=wish.python)))
    same = {(each.framework, each.version) for each in plan.candidates}
    intact = [
        each
        for each, aim in zip(members, aims, strict=True)
        if aim.keeps_framework and (each.matrix.name, each.version) in same
    ]
    cause = next((aim.cause for aim in aims if not aim.keeps_framework), first.cause)
    same_python = plan.python == series_of(members[0].inventory.python or "")
    return RepairTarget(
        plan, same_python, False, False, cause, frozenset(item.name for each in intact for item in each.frameworks)
    )


def _joint_requests(
    members: Sequence[FrameworkInstall], aims: Sequence[RepairTarget], wish: Request
) -> Iterator[Request]:
    """From the least change to the most: each stays at what it would be alone, or else takes any release."""
    ranges = []
    for member, aim in zip(members, aims, strict=True):
        own = [f"=={aim.plan.candidate.version}"] if member.framework else []
        ranges.append([asked] if (asked := wish.releases[member.matrix.name]) else [*own, ""])
    present = [aim.plan for member, aim in zip(members, aims, strict=True) if member.framework] or [aims[0].plan]
    backends = {plan.candidate.framework: plan.candidate.backend for plan in present}
    backend = min(backends.values(), key=BACKENDS.index)  # a new framework uses the GPU only where an old one does
    pythons = [wish.python] if wish.python else [f"=={present[0].python}.*", ""]
    for default, releases, python in product((True, False), product(*ranges), pythons):
        request = wish.with_releases(dict(zip(wish.releases, releases, strict=True)))
        yield replace(request.with_backends(backends), backend=backend, python=python, default_indexes=default)
