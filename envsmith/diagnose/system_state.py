"""Reads what this machine adds to an environment: variables, system libraries and user site-packages."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from packaging.utils import canonicalize_name

from envsmith.model.inventory import Shadow
from envsmith.model.schema import Value
from envsmith.prefix.contents import python_metadata
from envsmith.prefix.environment import Environment


class SystemState(Value, frozen=True):
    """The default value stands for another machine, of which nothing is known."""

    known: bool = False
    variables: dict[str, str] = {}
    system_libraries: dict[str, str] = {}  # Linux's ld.so.cache
    system_folders: tuple[str, ...] = ()
    system_cuda: str | None = None  # where XLA looks last


def read_system_state() -> SystemState:
    if os.name == "nt":
        root = os.environ.get("SYSTEMROOT", r"C:\Windows")
        return SystemState(True, dict(os.environ), {}, (rf"{root}\System32", root), os.environ.get("CUDA_PATH"))
    folders = ("/lib64", "/usr/lib64", "/lib", "/usr/lib")
    return SystemState(True, dict(os.environ), _loader_cache(), folders, "/usr/local/cuda")


def _loader_cache() -> dict[str, str]:
    try:
        listing = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True, errors="replace", timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(reversed(re.findall(r"(?m)^\s+(\S+) \([^)]*64[^)]*\) => (.+)$", listing.stdout)))


def find_shadows(environment: Environment, python: str, variables: Mapping[str, str]) -> Iterator[Shadow]:
    """Yield the modules that come before the environment's own on sys.path."""
    site = environment.site_packages
    own = _modules(site)
    for entry in filter(None, variables.get("PYTHONPATH", "").split(os.pathsep)):
        if os.path.isdir(entry) and not os.path.samefile(entry, site):
            yield from _shadows_in(Path(entry), own, "PYTHONPATH")
    if (user := _user_site(environment, python, variables)) and user.is_dir():
        yield from _shadows_in(user, own, "user site-packages")


def _user_site(environment: Environment, python: str, variables: Mapping[str, str]) -> Path | None:
    # A venv that lets the user's packages in still puts its own first.
    if variables.get("PYTHONNOUSERSITE") or environment.kind == "venv":
        return None
    major, minor = python.split(".")[:2]
    if environment.windows:
        base = variables.get("PYTHONUSERBASE") or Path(variables.get("APPDATA", ""), "Python")
        return Path(base, f"Python{major}{minor}", "site-packages")
    base = variables.get("PYTHONUSERBASE") or Path(variables.get("HOME", ""), ".local")
    return Path(base, "lib", f"python{major}.{minor}", "site-packages")


def _modules(folder: Path) -> set[str]:
    """Return what can be imported from a folder. A namespace package hides nothing, so its children count."""
    found = set()
    for entry in os.scandir(folder):
        if entry.name.endswith(".py") or os.path.exists(f"{entry.path}/__init__.py"):
            found.add(entry.name.removesuffix(".py"))
    return found | ({"google/protobuf"} if (folder / "google" / "protobuf").is_dir() else set())


def _shadows_in(folder: Path, own: set[str], through: Literal["PYTHONPATH", "user site-packages"]) -> Iterator[Shadow]:
    versions = {metadata.name: metadata.version for metadata in python_metadata(folder)[0]}
    for module in sorted((_modules(folder) & own) - {"test", "tests", "docs", "examples"}):
        name = canonicalize_name(module.rpartition("/")[2])
        yield Shadow(name, versions.get(name), str(folder / module), through)
