"""envsmith from Python. The command line is built on these functions, which never print.

Each takes the result of the one before: `create(lock(plan(Options(gpu=True))), "thesis")`. They raise
`EnvsmithError`, whose `exit_code` is the command's. `note` gets each remark that the command would print.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from envsmith import host as hosts
from envsmith.api import planning
from envsmith.api.options import Options
from envsmith.host import Host
from envsmith.matrix.load import load_matrix
from envsmith.model.command import Command
from envsmith.model.lock import Lock
from envsmith.model.plan import Plan
from envsmith.planner.choose import CREATE

if TYPE_CHECKING:
    from envsmith.explain import Explanation
    from envsmith.model.finding import Finding
    from envsmith.prefix.environment import Environment
    from envsmith.verify import Check, Proof


_DEFAULTS = Options()


def _unheard(text: str) -> None:
    pass


def detect() -> Host:
    """This machine: its system, cards and driver."""
    return hosts.resolve_host(None, None, (), None)


def plan(options: Options = _DEFAULTS, *, note: planning.Note = _unheard, command: Command = CREATE) -> Plan:
    """The best combination, with no network. `command` starts each suggestion where there is none."""
    return planning.plan_for(load_matrix(), options, command, note)


def lock(
    plans: Plan | Sequence[Plan],
    *,
    previous: Lock | None = None,
    folder: Path = Path(),
    with_conda: bool = True,
    refresh: bool = False,
    note: planning.Note = _unheard,
) -> Lock:
    """Every file, by hash, for one plan or for one of each platform.

    It keeps the versions of `previous` where it can. Its paths start at `folder`. `refresh` uses no earlier solve.
    """
    from envsmith.api.locking import lock_for

    plans = [plans] if isinstance(plans, Plan) else plans
    with_conda = with_conda and not plans[0].request.wheels_only
    return lock_for(
        load_matrix(), plans, note, previous=previous, folder=folder, with_conda=with_conda, refresh=refresh
    )


def read_lock(path: str | Path) -> Lock:
    from envsmith.formats import conda_lock

    return conda_lock.read_lock(Path(path))


def write_lock(lock: Lock, path: str | Path) -> None:
    from envsmith.formats.exports import FORMATS
    from envsmith.util.files import write_output

    write_output(Path(path), FORMATS["conda-lock"].text(lock, Path(path).parent))


def create(
    lock: Lock,
    place: str | Path,
    *,
    host: Host | None = None,
    offline: bool = False,
    index_options: Sequence[str] = (),
    variables: Mapping[str, str] = {},
    memory_growth: bool = True,
    progress: bool = False,
    note: planning.Note = _unheard,
) -> "Environment":
    """Install and wire a lock under a name or at a path, for `host` or else this machine. `verify` proves it.

    What `lock` returned brings its file's index options and variables; `index_options` and `variables` add to them.
    `progress` lets the installers draw their bars.
    """
    from msgspec.structs import replace

    from envsmith.api.locking import LockWithSettings
    from envsmith.install.create import install
    from envsmith.network.config import read_network_config
    from envsmith.planner.lock_fit import check_fit
    from envsmith.prefix import locate

    if isinstance(lock, LockWithSettings):
        index_options = (*lock.index_options, *index_options)
        variables = {name: str(value) for name, value in lock.variables.items()} | dict(variables)
    host = host or detect()
    check_fit(load_matrix(), lock, host)
    is_venv = not any(package.manager == "conda" for package in lock.packages)
    return install(
        load_matrix(),
        lock,
        host.platform,
        place.absolute() if isinstance(place, Path) else locate.new_environment_path(place, is_venv),
        replace(read_network_config(index_options), offline=offline),
        native=hosts.is_native(host),
        variables=variables,
        memory_growth=memory_growth,
        progress=progress,
        note=note,
    )


def verify(
    environment: "str | Path | Environment | None" = None,
    *,
    on_check: "Callable[[Check], None] | None" = None,
    timeout: float | None = None,
    kernel: bool = False,
    bench: bool = False,
    soak: float | None = None,
) -> "Proof":
    """Run kernels in any environment, by default the active one. `on_check` gets each check as it ends."""
    from envsmith import verify as checks
    from envsmith.prefix.environment import Environment
    from envsmith.prefix.locate import find_environment
    from envsmith.prefix.recorded_lock import recorded_target

    if not isinstance(environment, Environment):
        environment = find_environment(str(environment.absolute()) if isinstance(environment, Path) else environment)
    target = recorded_target(environment)
    backend = target.backend if target else None
    return checks.verify(
        environment,
        detect(),
        backend=backend,
        on_check=on_check,
        timeout=timeout,
        kernel=kernel,
        bench=bench,
        soak=soak,
    )


def diagnose(
    source: "str | Path | Environment | None" = None,
    options: Options = _DEFAULTS,
    *,
    deep: bool = False,
    note: planning.Note = _unheard,
) -> "list[Finding]":
    """What is wrong with an environment or a file of packages, the root cause first. `options` name the machine."""
    from envsmith.api.examination import examine, source_of

    return examine(source_of(source), options, deep=deep, note=note)[1]


def explain(log: str) -> "Explanation":
    """The `findings` in a log's text, the root cause first, and the errors that are `unexplained`."""
    from envsmith.explain import examine

    return examine(log)
