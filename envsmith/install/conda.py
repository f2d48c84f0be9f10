"""Installs conda packages with rattler, in a child process: its threads would go on writing after a Ctrl-C."""

import contextlib
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from envsmith import store
from envsmith.install.context import InstallContext
from envsmith.model.command import command
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure, was_interrupted
from envsmith.store.packages import MISMATCH_HINT
from envsmith.util.credentials import redact
from envsmith.util.processes import python_command, supervised
from envsmith.util.progress import meter

T = TypeVar("T")


class BrokenDownload(EnvsmithError):
    """rattler repeats a request that fails, but not a download that breaks off."""


class Job(Value, frozen=True):
    packages: tuple[LockedPackage, ...]
    prefix: str
    network: NetworkConfig
    native: bool


def install_conda(
    packages: Sequence[LockedPackage], prefix: Path, context: InstallContext, python_record: Path | None = None
) -> None:
    """`python_record` is that of a Python which is installed already, and decides where pure-Python files go."""
    with _hiding_other_records(python_record, prefix / "conda-meta"), installing_conda(packages, prefix, context):
        pass


@contextlib.contextmanager
def installing_conda(packages: Sequence[LockedPackage], prefix: Path, context: InstallContext) -> Iterator[None]:
    """Install the packages while the block runs. They are in place after it."""
    worker = python_command("from envsmith.install.conda_worker import work; work()")
    pipe, lines = subprocess.PIPE, []
    with (
        store.using_cache(),
        supervised() as marker,
        subprocess.Popen(worker, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env=os.environ | marker) as child,
    ):
        assert child.stdin and child.stdout
        try:
            with contextlib.suppress(BrokenPipeError), child.stdin:  # if it died, it says why below
                child.stdin.write(
                    msgspec.json.encode(Job(tuple(packages), str(prefix), context.network, context.native))
                )
            yield
            with meter("Installing conda packages", 0, context.progress) as advance:
                for line in child.stdout:
                    if line.strip().isdigit():
                        advance(int(line))
                    else:
                        lines.append(line)
        except BaseException:
            child.kill()
            child.wait()  # so that nothing is written after the clean-up
            raise
    if child.returncode:
        output = redact(b"".join(lines).decode(errors="replace")).strip()
        error = install_error(output or f"the installer stopped with status {child.returncode}", context.network)
        raise BrokenDownload(error.message, *error.hints) if was_interrupted(output) else error


def retry_broken_downloads(install: Callable[[], T], clean_up: Callable[[], object], network: NetworkConfig) -> T:
    """Start an install again after a broken download. The packages that arrived whole are in the cache by then."""
    for _ in range(network.retries):
        try:
            return install()
        except BrokenDownload:
            clean_up()
    return install()


@contextlib.contextmanager
def _hiding_other_records(record: Path | None, meta: Path) -> Iterator[None]:
    """Hide all records but this one, since rattler would remove the packages that a repair has kept."""
    content = record.read_bytes() if record else b""
    hidden = {path: path.rename(path.with_suffix(".hidden")) for path in meta.glob("*.json")}
    if record:
        meta.mkdir(parents=True, exist_ok=True)
        (meta / record.name).write_bytes(content)
    yield
    if record:
        (meta / record.name).unlink()
    for path, place in hidden.items():
        place.rename(path)


def install_error(output: str, network: NetworkConfig | None = None) -> EnvsmithError:
    """Return the error for what an installer printed, with the next step."""
    if store.is_full(output):
        hint = store.ROOM_HINT
    elif "hash mismatch" in output.lower():
        hint = MISMATCH_HINT
    elif "panicked" in output:
        hint = "This is a fault in envsmith or its installer. Try again, and report it if it stays"
    elif "post-link script" in output:
        hint = "Such a script may need a connection, or a path without spaces. Or leave that package out"
    elif "Permission denied" in output or "Read-only file system" in output:
        hint = "Check that the folder can be written to. ENVSMITH_HOME moves envsmith's own folders"
    elif network and network.offline:
        hint = f"{command('fetch')} stores all that a lock needs, where there is a connection"
    elif "Failed to build" in output:
        hint = "It is built from source, which may need a compiler. Its conda-forge package, if it has one, does not"
    else:
        hint = hint_for_failure(output)
    return EnvsmithError(f"A package cannot be installed: {output}", hint)
