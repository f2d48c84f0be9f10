"""Clones a project, and reads its date."""

import re
import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timezone
from pathlib import Path

from envsmith.model.errors import EnvsmithError, UsageError
from envsmith.network import git
from envsmith.network.config import read_network_config
from envsmith.util.credentials import without_login

_CODE_AND_DEPENDENCIES = ("*.py", "*.ipynb", "*requirements*.txt", "*environment*.y*ml", "pyproject.toml", "*.lock")
_FIRST_YEAR = 2015  # earlier times are placeholders, such as 1980 in a reproducible archive
_URL = re.compile(r"(?:git\+)?(\w+://[^/]*/[^@]*?|[\w.-]+@[\w.-]+:[^@]+?)/?(?:@(\w[^@]*))?")


def last_change(path: Path) -> date | None:
    """Return the day of the last commit that touched a file, or a folder's code or dependencies."""
    folder, names = (path, _CODE_AND_DEPENDENCIES) if path.is_dir() else (path.parent, (f":(literal){path.name}",))
    if not any((parent / ".git").exists() for parent in (folder.absolute(), *folder.absolute().parents)):
        return None
    try:
        # Unlike `log` and `status`, `rev-list` starts no program that the repository's settings name.
        arguments = ("-C", str(folder), "rev-list", "-1", "--timestamp", "HEAD", "--", *names)
        output = git.run(*arguments, variables={"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""})
        return datetime.fromtimestamp(int(output.partition(b" ")[0]), timezone.utc).date()
    except (EnvsmithError, ValueError, OverflowError, OSError):  # no git, or no such commit
        return None


def archive_date(files: Sequence[Path]) -> date | None:
    """Return the day of a download such as GitHub's ZIP, in which every file has the time of the last commit."""
    with suppress(OSError, ValueError, OverflowError):
        for seconds, count in Counter(int(file.stat().st_mtime) for file in files).most_common(1):
            day = datetime.fromtimestamp(seconds, timezone.utc).date()
            if count > max(1, len(files) / 2) and day.year >= _FIRST_YEAR:
                return day
    return None


def clone(url: str, parent: Path) -> Path:
    """Clone URL or URL@REVISION into a new folder. An earlier clone of it there is used as it is."""
    found = _URL.fullmatch(url)
    name = found and re.split("[/:]", found[1])[-1].removesuffix(".git")
    if not found or not name or name.startswith("."):
        raise UsageError(f"{without_login(url)} is not the address of a repository", "Give what `git clone` takes")
    address, revision, folder = found[1], found[2], parent / name
    stored = without_login(address) if address.startswith("http") else address
    if folder.exists():
        origin = git.run("config", "--file", folder / ".git" / "config", "remote.origin.url", check=False)
        if revision or origin.decode(errors="replace").strip().removesuffix(".git") != stored.removesuffix(".git"):
            raise UsageError(f"{folder} exists already", f"To use it as it is, give -f {folder}. Or move it away")
        return folder
    variables = git.connection(address, read_network_config())
    if stored != address:  # the login stays out of the clone's settings
        variables |= git.redirected({stored: address})
    try:
        git.run("clone", "--quiet", "--", stored, folder, variables=variables)
        if revision:
            git.run("-C", folder, "checkout", "--quiet", revision, "--")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder
