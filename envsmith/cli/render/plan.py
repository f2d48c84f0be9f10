"""Shows a plan."""

from envsmith.cli.render.console import facts, say, warn
from envsmith.host import Host
from envsmith.model.plan import Plan
from envsmith.model.platforms import BACKEND_TITLES
from envsmith.planner.choose import group_rejections

_MEANINGS = {
    "untested": "newer than the matrix",
    "documented": "this exact combination was not tested",
    "locked": "its packages solve together",
    "linked": "its binaries were read, and fit together",
}


def plan_json(plan: Plan) -> dict[str, object]:
    return {
        "frameworks": [
            {"name": candidate.framework, "version": candidate.version, "backend": candidate.backend}
            for candidate in plan.candidates
        ],
        "platform": plan.host.platform,
        "backend": plan.candidate.backend,
        "python": plan.python,
        "cuda": plan.cuda,
        "cudnn": plan.cudnn,
        "evidence": plan.evidence,
        "cards": [card.name for card in plan.cards],
        "packages": plan.packages,
        "bounds": [{"requirement": str(limit), "why": limit.why} for limit in plan.limits],
        "assumptions": plan.assumptions,
        "warnings": plan.warnings,
        "rejected": plan.rejected,
    }


def describe_machine(host: Host) -> str:
    cards = ", ".join(card.name for card in host.cards) or "no GPU"
    return f"{host.platform}; {cards}" + (f"; driver {host.driver.version}" if host.driver.version else "")


def show_plan(plan: Plan, *, reasons: bool, err: bool = False) -> None:
    candidate = plan.candidate
    backend = f"CUDA {plan.cuda}, cuDNN {plan.cudnn}" if plan.cuda else BACKEND_TITLES[candidate.backend]
    say((f"{plan.title}, Python {plan.python}, {backend}", "bold"), err=err)
    meaning = _MEANINGS.get(plan.evidence) or (candidate.evidence.how if candidate.evidence else "")
    rows = [("Machine", describe_machine(plan.host)), ("Evidence", f"{plan.evidence}: {meaning}")]
    if len(set(plan.backends.values())) > 1:
        places = (f"{member.title} on the {'CPU' if member.backend == 'cpu' else 'GPU'}" for member in plan.candidates)
        rows.insert(1, ("Runs", ", ".join(places)))
    if reasons:
        rows.append(("Installs", "; ".join([*plan.wheels, *plan.conda])))
        rows += [("" if index else "Bounds", f"{limit}: {limit.why}") for index, limit in enumerate(plan.limits)]
    lost = group_rejections(plan.rejected) if reasons else []
    rows += [("" if index else "Not chosen", f"{names}: {why}") for index, (names, why) in enumerate(lost)]
    facts(rows, err=err)
    for warning in plan.warnings:
        warn(warning)
