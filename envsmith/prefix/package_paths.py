"""Refuses a conda package whose files would land outside the environment. uv does the same for wheels."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path

from envsmith.model.errors import EnvsmithError
from envsmith.prefix.contents import listed_paths
from envsmith.util.files import walk

_ESCAPES = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\. *([/\\]|$)")
_IN_INFO = re.compile(r"(\./+)*info/", re.IGNORECASE)


class Confinement:
    """Checks each unpacked package of one environment before it is linked. Their order does not matter."""

    def __init__(self) -> None:
        self._links: set[str] = set()
        self._folders: set[str] = set()  # those that hold a link, at any depth

    def admit(self, name: str, unpacked: Path) -> None:
        if problem := next(self._problems(unpacked), None):
            raise EnvsmithError(f"{name} would write outside the environment: {problem}")

    def _problems(self, unpacked: Path) -> Iterator[str]:
        listed = listed_paths(unpacked)
        yield from (f"it lists {path!r}" for path in listed if _ESCAPES.search(path))
        # Links under info/ are a recipe's or a test's, and as a rule are not installed.
        files = walk(unpacked, skip=() if any(map(_IN_INFO.match, listed)) else ["info"])
        for path in (name for name, status in files if stat.S_ISLNK(status.st_mode)):
            if _leads_out(path, target := os.readlink(unpacked / path)):
                yield f"{path!r} is a link to {target!r}"
            # A pure-Python package's files go under lib/pythonX.Y, and a Mac ignores case.
            parts = re.sub(r"^lib/(python[^/]*/)?(?=site-packages)", "", path.lower()).split("/")
            self._links.add("/".join(parts))
            self._folders.update("/".join(parts[:depth]) for depth in range(1, len(parts)))
        # Under another link, one is not where it seems to be, and its .. could lead anywhere.
        yield from (f"a link lies under the link {path!r}" for path in self._links & self._folders)


def _leads_out(path: str, target: str) -> bool:
    if os.path.isabs(target):  # some packages have one into the folder that they were built in, which leads nowhere
        return ".." in target or os.path.exists(os.path.dirname(target.rstrip("/")) or "/")
    parts = [part for part in re.split(r"[/\\]", target) if part not in ("", ".")]
    ups = parts.count("..")
    return ups > path.count("/") or parts[:ups] != [".."] * ups  # a later .. may follow a link
