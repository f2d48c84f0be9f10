"""Refuses a conda package whose files would land outside the environment. uv does the same for wheels."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from envsmith.model.errors import EnvsmithError

_ESCAPES = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\. *([/\\]|$)")
_IN_INFO = re.compile(r"(\./+)*info/", re.IGNORECASE)


class _Entry(msgspec.Struct):
    path: str = msgspec.field(name="_path")


class _Listing(msgspec.Struct):
    paths: list[_Entry]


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
        for path, target in _links(unpacked, with_info=any(map(_IN_INFO.match, listed))):
            if _leads_out(path, target):
                yield f"{path!r} is a link to {target!r}"
            # A pure-Python package's files go under lib/pythonX.Y, and a Mac ignores case.
            parts = re.sub(r"^lib/(python[^/]*/)?(?=site-packages)", "", path.lower()).split("/")
            self._links.add("/".join(parts))
            self._folders.update("/".join(parts[:depth]) for depth in range(1, len(parts)))
        # Under another link, one is not where it seems to be, and its .. could lead anywhere.
        yield from (f"a link lies under the link {path!r}" for path in self._links & self._folders)


def listed_paths(unpacked: Path) -> list[str]:
    info = unpacked / "info"
    if (info / "paths.json").exists():
        return [entry.path for entry in msgspec.json.decode((info / "paths.json").read_bytes(), type=_Listing).paths]
    return [line.strip() for line in (info / "files").read_text(encoding="utf-8", errors="replace").splitlines()]


def _links(root: Path, with_info: bool) -> Iterator[tuple[str, str]]:
    pending = [""]
    while pending:
        folder = pending.pop()
        for entry in os.scandir(root / folder):
            if entry.is_symlink():
                yield folder + entry.name, os.readlink(entry)
            elif entry.is_dir() and (with_info or folder + entry.name != "info"):
                pending.append(f"{folder}{entry.name}/")


def _leads_out(path: str, target: str) -> bool:
    if os.path.isabs(target):  # some packages have one into the folder that they were built in, which leads nowhere
        return ".." in target or os.path.exists(os.path.dirname(target.rstrip("/")) or "/")
    parts = [part for part in re.split(r"[/\\]", target) if part not in ("", ".")]
    ups = parts.count("..")
    return ups > path.count("/") or parts[:ups] != [".."] * ups  # a later .. may follow a link
