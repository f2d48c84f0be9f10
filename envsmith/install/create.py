"""Builds an environment from a lock."""

import json
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from envsmith import store
from envsmith.install.bytecode import compile_bytecode
from envsmith.install.context import InstallContext
from envsmith.install.disk_space import check_disk
from envsmith.install.fetch import locked_python
from envsmith.install.packages import PackageInstaller
from envsmith.install.unshare import unshare
from envsmith.matrix.load import Matrix
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.platforms import subdir
from envsmith.network.archives import check_cached
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import register
from envsmith.prefix.locking import reserve
from envsmith.prefix.recorded_lock import store_lock
from envsmith.prefix.unowned import note_install
from envsmith.prefix.wiring import MEMORY_GROWTH, wire
from envsmith.util.files import write_file


def install(
    matrix: Matrix,
    lock: Lock,
    path: Path,
    context: InstallContext,
    *,
    variables: Mapping[str, str] = {},
    memory_growth: bool = True,
    bytecode: bool = True,
) -> Environment:
    """Install and wire one platform of a lock. On any failure the path is left as it was."""
    platform, native = context.platform, context.native
    lock.require(platform)
    lock, target = lock.only(platform), lock.target(platform)
    conda = lock.of(subdir(platform), "conda")
    python = locked_python(lock, platform, allow_venv=native and not conda)
    environment = Environment(path, "conda" if conda else "venv")
    with store.using_cache():
        check_cached(lock.packages, context.network)
        check_disk(lock, platform, path)
        with reserve(path, venv=not conda):
            PackageInstaller(matrix, environment, python, context).fill(lock.packages)
            if conda:
                write_history(environment, "create", conda, target.specs if target else ())
            growth = MEMORY_GROWTH if memory_growth and (not target or target.cards) else {}
            wire(matrix, environment, growth | (target.variables if target else {}) | dict(variables))
            if conda and variables:
                write_file(path / "conda-meta" / "state", json.dumps({"env_vars": variables}))
            store_lock(matrix, environment, lock)
            note_install(environment)
            if native and bytecode and not compile_bytecode(environment):
                context.note("Not all bytecode could be stored, so the first import is slower. Is the disk full?")
            unshare(path, within_budget=True)
    if native:
        register(environment)
    return environment


def write_history(
    environment: Environment,
    command: str,
    added: Sequence[LockedPackage],
    specs: Sequence[str],
    removed: Sequence[str] = (),
    dropped_specs: Sequence[str] = (),
) -> None:
    """Record what was asked for in conda's history. Without that, conda may remove or change any package."""
    path = environment.path / "conda-meta" / "history"
    lines = path.read_text(encoding="utf-8", errors="surrogateescape").splitlines() if path.exists() else []
    # conda matches a removal to the line that added the package, channel and all.
    known = {line.rpartition("::")[2]: line[1:] for line in lines if line.startswith("+")}
    lines += [time.strftime("==> %Y-%m-%d %H:%M:%S <=="), f"# cmd: envsmith {command}"]
    lines += [f"-{known.get(stem, stem)}" for stem in removed]
    lines += [f"+{new.url.rpartition('/')[0]}::{new.name}-{new.version}-{new.build}" for new in added]
    lines += [f"# remove specs: {list(dropped_specs)!r}"] if dropped_specs else []
    write_file(path, "\n".join([*lines, f"# update specs: {list(specs)!r}", ""]))
