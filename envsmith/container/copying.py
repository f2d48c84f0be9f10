"""Copies the user's own files into a context, without clutter and credentials."""

import os
import shutil
import subprocess
from collections.abc import Collection, Iterator
from pathlib import Path

from envsmith.container.credentials import without_credentials
from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import LockedPackage
from envsmith.prefix.environment import environment_at
from envsmith.util.files import path_of
from envsmith.util.patterns import matches

CLUTTER = (".git", ".venv", ".envsmith*", ".pixi", ".tox", "__pycache__", ".*_cache", ".ipynb_checkpoints")
SECRETS = (".env", ".env.*", ".netrc", "_netrc", ".pypirc", ".condarc", "pip.conf", "pip.ini", ".git-credentials")
KEYS = (".ssh", "id_rsa", "id_ecdsa", "id_ed25519", ".aws", ".kaggle", "kaggle.json", ".huggingface", ".pgpass")
LEFT_OUT = (*CLUTTER, *SECRETS, *KEYS, ".envrc", ".mambarc", "condarc", ".npmrc", "auth.toml")


def excluded_paths(folder: Path, outputs: Collection[Path] = ()) -> set[Path]:
    """Return what git ignores in a folder, the environments in it, and `outputs`."""
    found = {*outputs, *(folder / name for name in _ignored_by_git(folder))}
    for parent, children in _folders(folder, found):
        found.update(parent / name for name in children if environment_at(parent / name))
    return found


def copy_folder(source: Path, target: Path, outputs: Collection[Path]) -> list[Path]:
    """Return the files that were copied without their credentials. A link stays a link, so no data set is copied."""
    skipped = excluded_paths(source := source.resolve(), outputs)
    cleaned = _cleaned_files(source, skipped)
    skipped.update(cleaned)

    def ignore(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if not _is_wanted(Path(parent, name), skipped)]

    shutil.copytree(source, target, symlinks=True, ignore=ignore)
    return _write_copies(cleaned, source, target)


def copy_only_cleaned(source: Path, target: Path, outputs: Collection[Path]) -> list[Path]:
    """For a folder that the build reads in place: copy just the files that have credentials, without them."""
    return _write_copies(_cleaned_files(source, excluded_paths(source, outputs)), source, target)


def _cleaned_files(folder: Path, skipped: Collection[Path]) -> dict[Path, bytes]:
    files = (path for parent, _ in _folders(folder, skipped) for path in parent.iterdir())
    return {
        path: content
        for path in files
        if _is_wanted(path, skipped) and path.is_file() and (content := without_credentials(path)) is not None
    }


def _write_copies(contents: dict[Path, bytes], source: Path, target: Path) -> list[Path]:
    for path, content in contents.items():
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
        shutil.copymode(path, copy)
    return sorted(contents)


def copy_package(package: LockedPackage, target: Path, outputs: Collection[Path]) -> list[Path]:
    source = package.path or path_of(package.url.rpartition("@")[0])
    if not source.exists():
        raise UsageError(
            f"The lock takes {package.name} from {source}, which is not there", "Put it back, or lock again"
        )
    target.parent.mkdir(parents=True, exist_ok=True)
    if package.kind == "folder":
        return copy_folder(source, target, outputs)
    if package.kind != "git":
        shutil.copyfile(source, target)
    elif _git(target.parent, "clone", "--bare", "--no-local", "--", str(source), target.name) is None:
        raise EnvsmithError(f"git cannot copy {source}", "Check that git is installed, and that this is a repository")
    return []


def _is_wanted(path: Path, skipped: Collection[Path]) -> bool:
    ordinary = path.is_symlink() or path.is_file() or path.is_dir()
    return ordinary and path not in skipped and not matches(path.name, LEFT_OUT)


def _folders(root: Path, skipped: Collection[Path]) -> Iterator[tuple[Path, list[str]]]:
    for parent, children, _ in os.walk(root):
        yield Path(parent), children
        children[:] = [name for name in children if _is_wanted(Path(parent, name), skipped)]


def _ignored_by_git(folder: Path) -> list[str]:
    listed = _git(folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory") or ""
    return [name for name in listed.split("\0") if name not in ("", "./")]


def _git(folder: Path, *arguments: str) -> str | None:
    if not shutil.which("git"):
        return None
    command = ["git", "-c", "core.fsmonitor=false", *arguments]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    return None if done.returncode else os.fsdecode(done.stdout)
