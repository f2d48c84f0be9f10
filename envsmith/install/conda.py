"""Installs conda packages with rattler, in a child process: its threads would go on writing after a Ctrl-C."""

import contextlib
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import msgspec

from envsmith import store
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.network.failures import hint_for_failure, was_interrupted
from envsmith.store.archives import MISMATCH_HINT
from envsmith.store.locks import using_cache
from envsmith.util.credentials import redact
from envsmith.util.processes import python_command, supervised
from envsmith.util.progress import meter

T = TypeVar("T")


class BrokenDownload(EnvsmithError):
    """rattler repeats a request that fails, but not a download that breaks off."""


class Job(Value, frozen=True):
    packages: tuple[LockedPackage, ...]
    prefix: str
    addresses: NetworkConfig
    native: bool


def link_conda(
    packages: Sequence[LockedPackage],
    prefix: Path,
    addresses: NetworkConfig,
    *,
    native: bool,
    progress: bool,
    python_record: Path | None = None,
) -> None:
    """`python_record` is that of a Python which is installed already, and decides where pure-Python files go."""
    with (
        _showing_only(python_record, prefix / "conda-meta"),
        linking_conda(packages, prefix, addresses, native=native, progress=progress),
    ):
        pass


@contextlib.contextmanager
def linking_conda(
    packages: Sequence[LockedPackage], prefix: Path, addresses: NetworkConfig, *, native: bool, progress: bool
) -> Iterator[None]:
    """The packages are installed while the block runs, and are in place after it."""
    command = python_command("from envsmith.install.conda_worker import work; work()")
    pipe, lines = subprocess.PIPE, []
    with (
        using_cache(),
        supervised() as marker,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, env=os.environ | marker) as child,
    ):
        assert child.stdin and child.stdout
        try:
            with contextlib.suppress(BrokenPipeError), child.stdin:  # if it died, it says why below
                child.stdin.write(msgspec.json.encode(Job(tuple(packages), str(prefix), addresses, native)))
            yield
            with meter("Installing conda packages", 0, progress) as advance:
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
        said = redact(b"".join(lines).decode(errors="replace")).strip()
        error = install_error(said or f"the installer stopped with status {child.returncode}", addresses)
        raise BrokenDownload(error.message, *error.hints) if was_interrupted(said) else error


def retry_broken_downloads(install: Callable[[], T], clean_up: Callable[[], object], addresses: NetworkConfig) -> T:
    """Start an install again after a broken download. The packages that arrived whole are in the cache by then."""
    for _ in range(addresses.retries):
        try:
            return install()
        except BrokenDownload:
            clean_up()
    return install()


@contextlib.contextmanager
def _showing_only(record: Path | None, meta: Path) -> Iterator[None]:
    """rattler manages every package that has a record, and those that a repair carried are not its to touch."""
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


def install_error(said: str, addresses: NetworkConfig | None = None) -> EnvsmithError:
    if store.is_full(said):
        hint = store.ROOM_HINT
    elif "hash mismatch" in said.lower():
        hint = MISMATCH_HINT
    elif "panicked" in said:
        hint = "This is a fault in envsmith or its installer. Try again, and report it if it stays"
    elif "post-link script" in said:
        hint = "Such a script may need a connection, or a path without spaces. Or leave that package out"
    elif "Permission denied" in said or "Read-only file system" in said:
        hint = "Check that the folder can be written to. ENVSMITH_HOME moves envsmith's own folders"
    elif addresses and addresses.offline:
        hint = "`envsmith fetch` stores all that a lock needs, where there is a connection"
    elif "Failed to build" in said:
        hint = "It is built from source, which may need a compiler. Its conda-forge package, if it has one, does not"
    else:
        hint = hint_for_failure(said)
    return EnvsmithError(f"A package cannot be installed: {said}", hint)
