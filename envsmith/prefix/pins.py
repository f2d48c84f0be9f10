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
_MARKED_BLOCK = re.compile(rf"(?ms)^{BEGIN}$.*?^{END}$\n?")


def write_pins(matrix: Matrix, environment: Environment, lock: Lock) -> None:
    """Write the pins for the environment's own lock, which is for one platform."""
    for name, text in pin_files(matrix, environment, lock, _present(environment)).items():
        write_file(environment.path / name, text)


def pin_files(matrix: Matrix, environment: Environment, lock: Lock, present: Mapping[str, str] = {}) -> dict[str, str]:
    """Return the text of each file by its path in the environment. What the user wrote in `present` stays."""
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
        users_pins = without_ours(present.get("conda-meta/pinned", ""))
        files["conda-meta/pinned"] = users_pins + _marked(f"python {target.python}.*", *pins)
    return files


def without_ours(text: str) -> str:
    """Return a file's text without the block that envsmith wrote."""
    user_text = _MARKED_BLOCK.sub("", text)
    return user_text if not user_text or user_text.endswith("\n") else user_text + "\n"


def _conda_names(matrix: Matrix, name: str) -> list[str]:
    return [conda for conda in matrix.conda_names(name) if not conda.startswith("nvidia")]  # those are wheels only


def _marked(*lines: str) -> str:
    return "\n".join([BEGIN, *lines, END, ""])


def _with_setting(user_text: str, url: str) -> str:
    """Add the constraints file to pip's settings. pip refuses a repeated key, but one key takes several files."""
    user_text = re.sub(CONSTRAINTS_URL, "", user_text)  # `pip config set` drops the comments around ours
    setting = f"constraint = {url}"
    # [install] overrides [global], and no other section applies.
    for name in ("install", "global"):
        if own := re.search(rf"(?m)^\[{name}\].*\n(?:(?!\[).*\n)*?constraint\s*[=:].*\n", user_text):
            return user_text[: own.end()] + _marked(f"    {url}") + user_text[own.end() :]
    if section := re.search(r"(?m)^\[install\].*\n", user_text):
        return user_text[: section.end()] + _marked(setting) + user_text[section.end() :]
    return user_text + _marked("[install]", setting)


def _present(environment: Environment) -> dict[str, str]:
    paths: dict[str, Path] = {name: environment.path / name for name in ("pip.conf", "pip.ini", "conda-meta/pinned")}
    return {name: path.read_text("utf-8", "surrogateescape") for name, path in paths.items() if path.is_file()}
