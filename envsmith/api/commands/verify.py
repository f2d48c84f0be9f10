"""The workflow of `verify`."""

from collections.abc import Callable
from pathlib import Path

from envsmith import verify as verification
from envsmith.api.reporter import SILENT, Reporter
from envsmith.host import resolve_host
from envsmith.model.schema import Value
from envsmith.prefix.environment import Environment as Environment
from envsmith.prefix.locate import find_environment
from envsmith.prefix.recorded_lock import recorded_target
from envsmith.verify import Check as Check
from envsmith.verify import Proof as Proof
from envsmith.verify import Timing as Timing


class VerificationStarted(Value, frozen=True):
    path: Path


def verify(
    environment: str | Path | Environment | None = None,
    *,
    reporter: Reporter = SILENT,
    on_check: Callable[[Check], None] | None = None,
    timeout: float | None = None,
    kernel: bool = False,
    bench: bool = False,
    soak: float | None = None,
) -> Proof:
    """Run kernels in any environment, by default the active one.

    The reporter is shown a `VerificationStarted`, each `Check` as it ends, and the `Proof`. `on_check` gets the checks
    in its place.
    """
    if not isinstance(environment, Environment):
        environment = find_environment(str(environment.absolute()) if isinstance(environment, Path) else environment)
    reporter.show(VerificationStarted(environment.path))
    if soak:
        reporter.note(f"after the checks, each framework trains for {soak:g} s")
    target = recorded_target(environment)
    proof = verification.verify(
        environment,
        resolve_host(None, None, (), None),
        backend=target.backend if target else None,
        on_check=on_check or reporter.show,
        timeout=timeout,
        kernel=kernel,
        bench=bench,
        soak=soak,
    )
    reporter.show(proof)
    return proof
