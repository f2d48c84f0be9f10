"""Copies the user's own files into a context, without clutter and credentials."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Collection
from pathlib import Path

from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.model.lock import LockedPackage
from envsmith.model.text import decode
from envsmith.prefix.environment import environment_at
from envsmith.util.credentials import without_secrets
from envsmith.util.files import path_of
from envsmith.util.patterns import matches

CLUTTER = (".git", ".venv", ".envsmith*", ".pixi", ".tox", "__pycache__", ".*_cache", ".ipynb_checkpoints")
SECRETS = (".env", ".env.*", ".netrc", "_netrc", ".pypirc", ".condarc", "pip.conf", "pip.ini", ".git-credentials")
KEYS = (".ssh", "id_rsa", "id_ecdsa", "id_ed25519", ".aws", ".kaggle", "kaggle.json", ".huggingface", ".pgpass")
LEFT_OUT = (*CLUTTER, *SECRETS, *KEYS, ".envrc", ".mambarc", "condarc", ".npmrc", "auth.toml")

_MAX_BYTES = 20_000_000

_SETTINGS = ("*.yml", "*.yaml", "*.toml", "*.cfg", "*.ini", "*.conf", ".gitmodules")
_REQUIREMENTS = ("*req*.txt", "*constraint*.txt", "setup.py", "*.lock", "*.in", "*.pip", "pipfile")
# These may hold code or data, so only their lines that install something are changed.
_OTHERS = ("*.txt", "*.py", "*.ipynb", "*.sh", "*.bat", "*.ps1", "*.md", "*.rst", "*.json", "*dockerfile*", "makefile")
_INSTALLS = re.compile(
    r"\b(pip3?|uv|conda|(micro)?mamba|poetry)\b|index.url|find.links"
    r"|git\+|git clone|^\s*-[if]|\w @ |\.(whl|tar\.bz2)\b",
    re.IGNORECASE,
)
_VARIABLES = re.compile(r"^variables:.*(\n([ \t#].*|\r?(?=\n)))*\n?", re.MULTILINE)


def list_files(folder: Path, outputs: Collection[Path]) -> tuple[list[Path], set[Path]]:
    """Return the paths in a folder that an image gets, and those that it does not although their names are fine.

    The latter are what git ignores, environments, and `outputs`.
    """
    ignored = _git(folder, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory") or ""
    excluded = {*outputs, *(folder / name for name in ignored.split("\0") if name not in ("", "./"))}
    wanted = []
    for parent, children, files in os.walk(folder):
        excluded.update(Path(parent, name) for name in children if environment_at(Path(parent, name)))
        children[:] = [name for name in children if _is_wanted(Path(parent, name), excluded)]
        wanted += [Path(parent, name) for name in (*children, *files) if _is_wanted(Path(parent, name), excluded)]
    return wanted, excluded


def copy_folder(source: Path, target: Path, outputs: Collection[Path], only_cleaned: bool = False) -> list[Path]:
    """Return the files that were copied without their credentials. A link stays a link, so no data set is copied."""
    source, cleaned = source.resolve(), []
    target.mkdir(parents=True)
    for path in list_files(source, outputs)[0]:
        copy = target / path.relative_to(source)
        if (content := _without_credentials(path)) is not None:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            shutil.copymode(path, copy)
            cleaned.append(path)
        elif only_cleaned:
            continue
        elif path.is_dir() and not path.is_symlink():
            copy.mkdir()
        else:
            shutil.copy2(path, copy, follow_symlinks=False)
    return sorted(cleaned)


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


def _without_credentials(path: Path) -> bytes | None:
    """Return a file's content, in its own encoding, with no login or token in its URLs, or None if it has none."""
    name = path.name.lower()
    every_line = matches(name, (*_SETTINGS, *_REQUIREMENTS))
    is_text = (every_line or matches(name, _OTHERS)) and path.is_file() and not path.is_symlink()
    if not is_text or path.stat().st_size > _MAX_BYTES:
        return None
    text = decode(data := path.read_bytes(), keep_bytes=True)
    cleaned = "\n".join(
        without_secrets(line) if "://" in line and (every_line or _INSTALLS.search(line)) else line
        for line in text.split("\n")
    )
    if matches(name, ("*env*.yml", "*env*.yaml", "conda*.yml", "conda*.yaml")) and "dependencies:" in text:
        cleaned = _VARIABLES.sub("", cleaned)  # they may be secret, so an image holds none
    return None if cleaned == text else cleaned.encode(json.detect_encoding(data), "surrogateescape")


def _git(folder: Path, *arguments: str) -> str | None:
    if not shutil.which("git"):
        return None
    command = ["git", "-c", "core.fsmonitor=false", *arguments]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    return None if done.returncode else os.fsdecode(done.stdout)
