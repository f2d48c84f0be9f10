"""Requirements that come from a git repository or from this machine's disk, not from an index."""

import functools
import re
import sys
import tempfile
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from envsmith.model.direct_urls import is_git, local_path, uv_requirement, without_egg
from envsmith.model.errors import EnvsmithError, NoFitError
from envsmith.model.requirement import Requirement
from envsmith.network import git, placeholders, uv
from envsmith.network.config import NetworkConfig
from envsmith.util.compat import tomllib


def solver_line(
    entry: Requirement, addresses: NetworkConfig, kept: str | None = None, before: datetime | None = None
) -> str:
    """`uv_line` to connect with, and never to store. `kept` is the commit's URL in an earlier lock.

    uv's own cut-off date leaves git out, so a branch is pinned here to its last commit from `before`.
    """
    if not entry.url or local_path(entry):
        return uv_requirement(entry, kept)
    placeholders.allow_unless_from_lock(entry.url)
    url = without_egg(entry.url)
    if before and is_git(entry):
        kept = (kept and _commit_before(kept, before, addresses)) or _commit_before(url, before, addresses)
        if not kept:
            raise NoFitError(
                f"{entry.origin}: {entry.text} is from after {before.date()}, so --as-of cannot take it",
                "Name an older commit, tag or branch, or give a later date",
            )
    placeholders.check_allowed(kept or url)  # uv would expand any variable
    return uv_requirement(entry, addresses.authorise(kept or url))


def _commit_before(url: str, before: datetime, addresses: NetworkConfig) -> str | None:
    """`url` at a branch's last commit up to that time. A tag or a commit cannot move, so a later one gives None."""
    address, mark, fragment = url.removeprefix("git+").partition("#")
    parts = re.fullmatch(r"(\w+://[^/]*/[^@]*)(?:@(.+))?", address)
    if not parts:
        return url  # uv says what is wrong with it
    if addresses.offline and not address.startswith("file:"):
        raise EnvsmithError(f"--as-of cannot read the history of {url} offline", "Run it again with a connection")
    variables = git.connection(parts[1], addresses)
    revision = placeholders.expand(address).rpartition("@")[2] if parts[2] else "HEAD"
    commit = _find_commit(parts[1], revision, before, tuple(variables.items()))
    return commit and f"git+{parts[1]}@{commit}{mark}{fragment}"


@functools.cache  # a solve has several attempts
def _find_commit(
    repository: str, revision: str, before: datetime, connection: tuple[tuple[str, str], ...]
) -> str | None:
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:

        def run(*arguments: str, check: bool = True) -> str:
            return git.run("--git-dir", folder, *arguments, variables=dict(connection), check=check).decode().strip()

        git.run("clone", "--bare", "--quiet", "--filter=tree:0", "--", repository, folder, variables=dict(connection))
        name = run(
            "rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", revision, check=False
        )
        tip = run("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}", check=False)
        if not tip:  # a clone lacks what is on no branch, such as a pull request
            run("fetch", "--quiet", "origin", "--", f"{revision}:refs/envsmith")
            name, tip = revision, run("rev-parse", "refs/envsmith^{commit}")
        # A commit on a side branch may be older than the date, and merged after it.
        commit = run("rev-list", "-1", "--first-parent", f"--min-age={int(before.timestamp())}", tip)
        return commit if commit == tip or (commit and name.startswith(("refs/heads/", "refs/pull/"))) else None


def with_name(entry: Requirement, addresses: NetworkConfig) -> Requirement:
    """A URL or a path need not say which project is there, and then only its build backend knows."""
    if entry.name or not entry.url:
        return entry
    with tempfile.TemporaryDirectory(prefix="envsmith-") as folder:
        Path(folder, "in.txt").write_text(solver_line(entry, addresses), encoding="utf-8")
        try:
            arguments = ["pip", "compile", "in.txt", "--no-deps", "-o", "pylock.toml", "--python", sys.executable]
            uv.run(arguments, addresses, folder=Path(folder))
        except uv.UvError as error:
            hint = "Check the address, or name the project: NAME @ URL"
            raise EnvsmithError(f"{entry.origin}: {entry.text} cannot be read: {error.message}", hint) from error
        (package,) = tomllib.loads(Path(folder, "pylock.toml").read_text(encoding="utf-8"))["packages"]
    return replace(entry, name=package["name"])
