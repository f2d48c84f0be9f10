"""Deletes an environment, and nothing else."""

import re
import sys
from pathlib import Path

from envsmith.condarc import conda_root
from envsmith.errors import UsageError
from envsmith.files import walk
from envsmith.inventory.integrity import recorded_files
from envsmith.inventory.owners import read_contents
from envsmith.matrix.load import Matrix
from envsmith.prefix import kernelspec
from envsmith.prefix.claim import discard, is_unfinished
from envsmith.prefix.environment import VENV_SKELETON, Environment
from envsmith.prefix.journal import discard_snapshot, kept_trees
from envsmith.prefix.locate import unregister
from envsmith.prefix.use import check_unused

# What installers and their tools leave that no record lists.
_UNLISTED = (
    r"(?i:.*\.pyc|cachedir\.tag|(.*/)?\.(gitignore|lock|ds_store|messages\.txt)"
    r"|etc/envsmith/.*|pip\.(conf|ini)|.*/site-packages/.*)"
)
_UNLISTED_BY_CONDA = r"(bin|lib|Lib|Library|Scripts|include|share|etc|var|conda-meta)/.*"


def protection(environment: Environment) -> str | None:
    """Why an environment must not be changed or deleted, if it must not."""
    path = environment.path
    if any(path.resolve() == Path(prefix).resolve() for prefix in (sys.prefix, sys.base_prefix)):
        return f"envsmith itself runs from {path}"
    holds_conda = any(path.glob("conda-meta/conda-[0-9]*.json")) and (path / "pkgs").is_dir()
    if path == conda_root() or holds_conda or any(path.glob("envs/*/conda-meta")):
        return f"{path} is conda's base environment"
    return f"{path} is marked as frozen" if (path / "conda-meta" / "frozen").exists() else None


def check_removable(matrix: Matrix, environment: Environment) -> None:
    path = environment.path
    if path.is_symlink():
        raise UsageError(f"{path} is a link to {path.resolve()}", "Give that path to delete the environment itself")
    if why := protection(environment):
        raise UsageError(f"{why}, so it is not deleted", "If you mean it, use the tool that made it")
    if not is_unfinished(path) and (others := _other_files(matrix, environment)):
        raise UsageError(
            f"{path} also holds files that no package installed: {', '.join(others[:5])}", "Move them out first"
        )
    check_unused(path)


def remove(environment: Environment) -> None:
    """The caller holds its lock."""
    kernelspec.unregister(environment)
    for snapshot in kept_trees(environment.path):
        discard_snapshot(snapshot)
    discard(environment.path)
    environment.path.rmdir()
    unregister(environment)


def _other_files(matrix: Matrix, environment: Environment) -> list[str]:
    """`python -m venv .` puts a venv among a project's own files, even in its scripts and lib."""
    expected = re.compile(f"{_UNLISTED}|{_UNLISTED_BY_CONDA if environment.kind == 'conda' else VENV_SKELETON.pattern}")
    others = {name for name, _ in walk(environment.path) if not expected.fullmatch(name)}
    recorded = recorded_files(environment, read_contents(matrix, environment)).values() if others else ()
    owned = {file.path for files in recorded for file in files}
    folders = {path.partition("/")[0] for path in owned} if environment.kind == "conda" else ()
    return sorted(name for name in others - owned if "/" not in name or name.partition("/")[0] not in folders)
