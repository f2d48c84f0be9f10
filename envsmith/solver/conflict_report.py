"""Words a failed solve for the user: their lines, the steps to the cause, and what to do."""

from envsmith.model.command import command, repaired_path
from envsmith.planner.constraints import distribution_name
from envsmith.solver.errors import Cause, Conflict
from envsmith.solver.problem import Problem

MOST_STEPS = 6


def report_conflict(problem: Problem, cause: Cause) -> Conflict:
    plan, request = problem.plan, problem.plan.request
    involved = {*cause.names, *cause.related, *cause.constraints}
    asked = [
        requirement
        for requirement in (*request.packages, *request.constraints)
        if involved & {requirement.name, distribution_name(problem.matrix, requirement)}
    ]
    lines = [f"{requirement.origin} asks for {requirement.text}" for requirement in asked]
    lines += [
        f"{dependent.wheel.spec} is looked for on the wheel index, since {dependent.reason}"
        for dependent in problem.dependents
        if dependent.wheel.name in involved
    ]
    if len(cause.steps) > MOST_STEPS:
        lines += [*cause.steps[:2], f"({len(cause.steps) - MOST_STEPS + 1} more steps)", *cause.steps[3 - MOST_STEPS :]]
    else:
        lines += cause.steps
    bounds = [(bound.name, f"{plan.title} needs {bound}: {bound.why}") for bound in plan.constraints]
    for name, allowed in cause.constraints.items():
        reasons = [reason for bounded, reason in bounds if bounded == name]
        if framework := problem.wheel_frameworks.get(name):
            reasons = [f"conda's {name} cannot be used, since {framework} comes as a wheel"]
        lines += reasons or [f"{plan.title} and your other lines allow only {allowed}"]

    # uv may have merged a bound into another range, where it cannot be recognised.
    unrecognised = involved - cause.constraints.keys() if cause.manager == "pip" else set()
    hints = [reason for name, reason in bounds if name in unrecognised]
    if asked:
        hints.append(f"Loosen or remove {' or '.join(requirement.text for requirement in asked)}")
    if request.file and set(asked) & set(request.packages):
        repair = command("repair", request.file, output=str(repaired_path(request.file)), platform=plan.host.platform)
        repair = repair.with_flags(gpu=request.device == "gpu", cpu=request.device == "cpu")
        hints.append(f"{repair} writes a copy of the file with the fewest changes that fit")
    if request.as_of:
        hints.append(f"--as-of leaves out files from after {request.as_of}, and any with no upload time")
    hints.append(f"Another release or Python may fit: give --{plan.candidate.framework} or --python")
    heading = f"The packages for {plan.title} on {problem.platform} with Python {plan.python} do not fit together:"
    return Conflict("\n  ".join([heading, *lines]), *hints, cause=cause)
