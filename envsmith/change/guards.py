"""Says which environments must not be changed or deleted, and locks the others while they are."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.network.condarc import conda_root
from envsmith.prefix import journal
from envsmith.prefix.environment import Environment, open_environment
from envsmith.prefix.locate import path_problem, short_name
from envsmith.prefix.locking import lock_environment
from envsmith.prefix.moved import former_paths
from envsmith.prefix.processes import check_unused


@contextlib.contextmanager
def locked(path: Path, note: Callable[[str], None], dry_run: bool = False) -> Iterator[Environment]:
    """Lock an environment and recover it from an interrupted change. A dry run only opens it."""
    with contextlib.nullcontext() if dry_run else lock_environment(path):
        if not dry_run and (recovered := journal.recover(path)):
            note(recovered)
        yield open_environment(path)


def check_changeable(environment: Environment) -> None:
    """Refuse an environment that must not be changed in place, or that is in use."""
    # conda's packages would get the path unquoted. So would a venv's old scripts, if it was moved there.
    path, is_venv = environment.path, environment.kind == "venv"
    unsafe_path = path_problem(str(path), is_venv) if not is_venv or former_paths(path, path) else None
    if why := why_protected(environment) or unsafe_path:
        copy = command("repair", short_name(environment), into="NEW")
        raise UsageError(f"{why}, so it is not changed in place", f"{copy} builds a copy that you can change")
    check_unused(path)


def why_protected(environment: Environment) -> str | None:
    path = environment.path
    if any(path.resolve() == Path(prefix).resolve() for prefix in (sys.prefix, sys.base_prefix)):
        return f"envsmith itself runs from {path}"
    if is_base(path):
        return f"{path} is conda's base environment"
    return f"{path} is marked as frozen" if (path / "conda-meta" / "frozen").exists() else None


def is_base(path: Path) -> bool:
    holds_conda = any(path.glob("conda-meta/conda-[0-9]*.json")) and (path / "pkgs").is_dir()
    return path == conda_root() or holds_conda or any(path.glob("envs/*/conda-meta"))
