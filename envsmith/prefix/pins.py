"""Tells conda and pip the ranges that an environment's frameworks need, so that neither breaks them by accident."""

import re
from collections.abc import Mapping
from pathlib import Path

from envsmith.matrix.load import Matrix
from envsmith.model.lock import Lock
from envsmith.planner.locked_ranges import pinned_ranges
from envsmith.prefix.environment import Environment
from envsmith.util.files import write_file
from envsmith.util.versions import conda_range

BEGIN, END = "# envsmith writes from here", "# to here"
CONSTRAINTS = "etc/envsmith/constraints.txt"
CONSTRAINTS_URL = rf"(file:\S+)/{CONSTRAINTS}"
_OURS = re.compile(rf"(?ms)^{BEGIN}$.*?^{END}$\n?")


def write_pins(matrix: Matrix, environment: Environment, lock: Lock) -> None:
    """`lock` is the environment's own, of one platform."""
    for name, text in pin_files(matrix, environment, lock, _present(environment)).items():
        write_file(environment.path / name, text)


def pin_files(matrix: Matrix, environment: Environment, lock: Lock, present: Mapping[str, str] = {}) -> dict[str, str]:
    """The text of each file, by its path from the environment. What the owner wrote in `present` stays."""
    if not lock.record:
        return {name: without_ours(text) for name, text in present.items()}
    target, ranges = lock.record.targets[0], pinned_ranges(matrix, lock)
    by_conda = {package.name: package for package in lock.packages if package.manager == "conda"}
    wheels = {name: to for name, to in ranges.items() if name not in by_conda or "python" in by_conda[name].depends}
    files = {CONSTRAINTS: "".join(f"{name}{to}\n" for name, to in wheels.items())}
    # pip splits this setting at spaces, which a URL has none of.
    url = (environment.path / CONSTRAINTS).as_uri()
    name = "pip.ini" if target.platform == "win-64" else "pip.conf"
    files[name] = _with_setting(without_ours(present.get(name, "")), url)
    if environment.kind == "conda":
        pins = [f"{conda} {conda_range(to)}" for name, to in ranges.items() for conda in _conda_names(matrix, name)]
        files["conda-meta/pinned"] = without_ours(present.get("conda-meta/pinned", "")) + _marked(
            f"python {target.python}.*", *pins
        )
    return files


def without_ours(text: str) -> str:
    theirs = _OURS.sub("", text)
    return theirs if not theirs or theirs.endswith("\n") else theirs + "\n"


def _conda_names(matrix: Matrix, name: str) -> list[str]:
    return [each for each in matrix.conda_names(name) if not each.startswith("nvidia")]  # those are wheels only


def _marked(*lines: str) -> str:
    return "\n".join([BEGIN, *lines, END, ""])


def _with_setting(theirs: str, url: str) -> str:
    """pip refuses a section or a key that is there twice, and takes several files for one key."""
    theirs = re.sub(CONSTRAINTS_URL, "", theirs)  # `pip config set` drops the comments around ours
    setting = f"constraint = {url}"
    # [install] overrides [global], and no other section applies.
    for name in ("install", "global"):
        if own := re.search(rf"(?m)^\[{name}\].*\n(?:(?!\[).*\n)*?constraint\s*[=:].*\n", theirs):
            return theirs[: own.end()] + _marked(f"    {url}") + theirs[own.end() :]
    if section := re.search(r"(?m)^\[install\].*\n", theirs):
        return theirs[: section.end()] + _marked(setting) + theirs[section.end() :]
    return theirs + _marked("[install]", setting)


def _present(environment: Environment) -> dict[str, str]:
    paths: dict[str, Path] = {name: environment.path / name for name in ("pip.conf", "pip.ini", "conda-meta/pinned")}
    return {name: path.read_text("utf-8", "surrogateescape") for name, path in paths.items() if path.is_file()}
