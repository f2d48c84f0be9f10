"""Deletes an environment or its snapshots, and nothing else."""

import re
import sys
from pathlib import Path

from envsmith.model.errors import UsageError
from envsmith.network.condarc import conda_root
from envsmith.prefix import kernelspec
from envsmith.prefix.environment import Environment, environment_at
from envsmith.prefix.journal import discard_snapshot, is_half_made, kept_trees
from envsmith.prefix.locate import unregister
from envsmith.prefix.locking import added_to_unfinished, discard, is_unfinished
from envsmith.prefix.moved import former_paths
from envsmith.prefix.path_rules import path_problem
from envsmith.prefix.processes import check_unused
from envsmith.prefix.unowned import describe_files, is_same_file, outside_layout, unowned_files, unowned_in_unfinished
from envsmith.util.files import walk

_OURS = re.compile(r"snapshot\.json|\..*\.partial|\.DS_Store")  # beside a snapshot's tree


def protection(environment: Environment) -> str | None:
    """Why an environment must not be changed, if it must not."""
    # conda's packages would get the path unquoted. So would a venv's old scripts, if it was moved there.
    is_venv = environment.kind == "venv"
    rewrites = not is_venv or former_paths(environment.path, environment.path)
    unsafe = path_problem(str(environment.path), is_venv) if rewrites else None
    return _why_kept(environment) or unsafe


def _why_kept(environment: Environment) -> str | None:
    path = environment.path
    if any(path.resolve() == Path(prefix).resolve() for prefix in (sys.prefix, sys.base_prefix)):
        return f"envsmith itself runs from {path}"
    if is_base(path):
        return f"{path} is conda's base environment"
    return f"{path} is marked as frozen" if (path / "conda-meta" / "frozen").exists() else None


def is_base(path: Path) -> bool:
    holds_conda = any(path.glob("conda-meta/conda-[0-9]*.json")) and (path / "pkgs").is_dir()
    return path == conda_root() or holds_conda or any(path.glob("envs/*/conda-meta"))


def check_removable(environment: Environment) -> list[str]:
    """Returns the files of no package that would go with it, by their paths from the folder above it."""
    path = environment.path
    if path.is_symlink():
        raise UsageError(f"{path} is a link to {path.resolve()}", "Give that path to delete the environment itself")
    if why := _why_kept(environment):
        raise UsageError(f"{why}, so it is not deleted", "If you mean it, use the tool that made it")
    unowned = added_to_unfinished(path) if is_unfinished(path) else unowned_files(path)
    # The folder may be a project's, so no flag deletes these.
    if outside_layout(path, unowned):
        names = [f"{path.name}/{name}" for name in unowned] + only_in_snapshots(path)
        raise UsageError(
            f"{path} is not only an environment. These files in {path.parent} belong to no package:\n"
            + describe_files(names),
            "Move them out first",
        )
    check_unused(path)
    return [f"{path.name}/{name}" for name in unowned] + only_in_snapshots(path)


def only_in_snapshots(path: Path) -> list[str]:
    """The snapshots' files of no package that the environment has no copy of, by their paths from its parent."""
    environment = environment_at(path)
    site = environment.find_site_packages() if environment else None
    lib = site.parent.relative_to(path).as_posix() if site else "lib"
    found = []
    for folder in kept_trees(path):
        tree = folder / "tree"
        files = [folder / name for name, _ in walk(folder, skip=["tree"]) if not _OURS.fullmatch(name)]
        if tree.is_dir():
            names = unowned_in_unfinished(tree, path) if is_half_made(folder) else unowned_files(tree)
            # A change of Python carries files to another folder.
            places = {name: (name, re.sub(r"^lib/python[^/]+", lib, name)) for name in names}
            files += [
                tree / name for name in names if not any(is_same_file(tree / name, path / p) for p in places[name])
            ]
        found += [file.relative_to(path.parent).as_posix() for file in files]
    return found


def remove(environment: Environment) -> None:
    """The caller holds its lock."""
    kernelspec.unregister(environment)
    for snapshot in kept_trees(environment.path):
        discard_snapshot(snapshot)
    discard(environment.path)
    environment.path.rmdir()
    unregister(environment)
