"""envsmith from Python. The command line is built on these functions, which never print.

Each takes the result of the one before: `create(lock(plan(Options(gpu=True))), "thesis")`. They raise
`EnvsmithError`, whose `exit_code` is the command's. `note` gets each remark that the command would print.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from envsmith.api.options import Options

if TYPE_CHECKING:
    from envsmith.prefix.environment import Environment
    from envsmith.verify import Check, Proof


_DEFAULTS = Options()


def _unheard(text: str) -> None:
    pass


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
        _DEFAULTS.machine(),
        backend=backend,
        on_check=on_check,
        timeout=timeout,
        kernel=kernel,
        bench=bench,
        soak=soak,
    )
