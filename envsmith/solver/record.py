"""Describes a solved platform for the lock's record."""

import re
import shlex
from collections.abc import Sequence

from envsmith.formats.requirements_txt import quoted
from envsmith.host.merge import host_for_lock
from envsmith.model.direct_urls import recorded_requirement
from envsmith.model.lock import LockedFramework, LockedPackage, LockedPlatform
from envsmith.planner.build_plan import library_version
from envsmith.planner.file_options import LASTING_OPTIONS, override_lines
from envsmith.solver.problem import Problem
from envsmith.util.credentials import redact

LARGE_BYTES = 5_000_000
_LOCATION_OPTIONS = re.compile(r"--((extra-)?index-url|find-links|index-name|(first|supplemental|explicit|no)-index)")


def locked_platform(problem: Problem, packages: Sequence[LockedPackage], as_tested: bool) -> LockedPlatform:
    plan, candidate = problem.plan, problem.plan.candidate
    versions = {package.name: package.version for package in packages} if candidate.stack else {}
    sizes = {package.name: package.size for package in packages if package.size and package.size > LARGE_BYTES}
    return LockedPlatform(
        platform=plan.host.platform,
        frameworks=tuple(LockedFramework(built.framework, built.version, built.cell) for built in plan.candidates),
        backend=candidate.backend,
        python=problem.python,
        cuda=library_version(versions, "cuda") or plan.cuda,
        cudnn=library_version(versions, "cudnn") or plan.cudnn,
        evidence=plan.evidence if as_tested or candidate.untested else "locked",
        cards=tuple(card.name for card in plan.cards),
        specs=tuple(problem.conda_specs()) if problem.conda else (),
        variables=plan.variables,
        sizes=dict(sorted(sizes.items())),
        indexes=_recorded_options(problem, packages),
        host=host_for_lock(plan.host),
        wanted=tuple(map(recorded_requirement, problem.requirements())),
        as_wheels={dependent.asked.name: dependent.wheel.name for dependent in problem.dependents},
    )


def _recorded_options(problem: Problem, packages: Sequence[LockedPackage]) -> tuple[str, ...]:
    """Return the options that later changes to an environment must still obey, without credentials."""
    request = problem.plan.request
    # A path of this machine is recorded only in a lock that needs such paths anyway.
    uses_folder = any(package.path and not package.local for package in packages)

    def is_recorded(option: str) -> bool:
        flag = option.partition(" ")[0]
        lasts = uses_folder if _LOCATION_OPTIONS.fullmatch(flag) else flag in (*LASTING_OPTIONS, "--index-for")
        return lasts or bool(re.search("https?://", option))

    # The ties in pip's files come first, then the file's own, then the variable's.
    *files, variables, _ = problem.network.layers
    options = [f"--index-for {quoted(redact(tie))}" for layer in files for tie in layer.get("index-for", ())]
    options += map(redact, filter(is_recorded, request.index_options))
    options += [f"--index-for {quoted(redact(tie))}" for tie in variables.get("index-for", ())]
    options += [f"--override {shlex.quote(line)}" for line in override_lines(request)]
    return tuple(reversed(dict.fromkeys(reversed(options))))
