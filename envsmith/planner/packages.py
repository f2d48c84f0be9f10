"""Adapts the lines that name no framework to an environment whose framework comes from the matrix."""

import re
from collections.abc import Sequence

from msgspec.structs import replace
from packaging.specifiers import Specifier, SpecifierSet

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.matrix import Framework
from envsmith.model.platforms import Platform
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement, local_path
from envsmith.planner.cells import allows_release
from envsmith.planner.constraints import declared_constraints, distribution_name
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint, version_numbers

# In a freeze, these show only which Python it was made with.
_COME_WITH_PYTHON = ("pip", "setuptools", "wheel", "wincertstore", "appnope", "mkl-service", "intel-openmp")


def adapt_package(
    matrix: Matrix, request: Request, platform: Platform, line: Requirement, in_snapshot: bool
) -> tuple[Requirement | None, str]:
    """Return the requirement to solve, or None if the line is left out, and a note if that needs one."""
    name = distribution_name(matrix, line)
    is_part = matches(name, matrix.framework.parts)
    is_runtime = line.manager == "conda" and matches(line.name, matrix.names.runtime)
    if request.frameworks and matches(line.name, matrix.names.cuda_packages):
        return None, "envsmith chooses CUDA and cuDNN"
    if in_snapshot and (is_runtime or name in _COME_WITH_PYTHON):
        return None, "left out, since the new Python brings its own"
    if in_snapshot and is_part and (framework := _installed_by(matrix, request, platform, name)):
        return None, f"{framework} brings its own"
    if line.manager == "pip":
        if why := _cannot_be_locked(line):
            return None, f"left out, since {why}; install it with pip afterwards"
        if is_part and "+" in line.specifier:
            public = line.specifier.partition("+")[0]
            spec = line.spec.replace(line.specifier, public)
            return replace(line, specifier=public, spec=spec, version=None), "envsmith chooses its build"
        return line, ""
    wheel = replace(line, manager="pip", name=name, spec=name + line.specifier, build=None, channel=None)
    if is_part or request.wheels_only:
        why = "as the framework is" if is_part else "since a venv holds no conda packages"
        return wheel, f"taken from the wheel index, {why}"
    if in_snapshot and line.build:  # a build string belongs to one platform and one channel
        return replace(line, spec=f"{line.name} =={line.version}", build=None), ""
    return wheel if line.named_by_pip else line, ""


def without_binaries_pin(matrix: Matrix, lines: Sequence[Requirement]) -> tuple[list[Requirement], list[str]]:
    """The line for jax names the release. Return the lines with any other pin of jaxlib opened, and notes."""
    kept, notes = list(lines), []
    for package, binaries in filter(None, (view.framework.paired for view in matrix.all_views())):
        pins = [line.specifier for line in lines if line.name == package]
        for index, line in enumerate(lines):
            asked = (line.specifier or (f"=={line.version}" if line.version else "")).partition("+")[0]
            if line.name == binaries and pins and all(disjoint(asked, pin) for pin in pins):
                kept[index] = replace(line, specifier="", version=None, url=None, spec=binaries, text=binaries)
                notes.append(f"{line.origin}: {line.text}: its version follows that of {package}")
    return kept, notes


def release_of_their_time(framework: Framework, lines: Sequence[Requirement]) -> tuple[str, Requirement] | None:
    """Return the release that goes with the newest pinned library, such as flax, unless that is a recent one."""
    rows = framework.contemporaries
    known = {name for versions in rows.values() for name in versions if matches(name, framework.needed_by)}
    found = []
    for line in (line for line in lines if line.name in known and line.version):
        pin = version_numbers(line.version or "")
        had_it = (last for last, versions in rows.items() if version_numbers(versions.get(line.name, "0")) >= pin)
        if not (release := next(had_it, None)):
            return None
        found.append((release, line))
    return max(found, key=lambda pair: version_numbers(pair[0]), default=None)


def paired_requirement(framework: Framework, lines: Sequence[Requirement]) -> list[Requirement]:
    """Return the missing half of a pair. Before 0.4.29 jax does not ask for jaxlib, yet refuses a newer one."""
    pinned = [line for line in lines if line.name in (framework.paired or ()) and line.specifier]
    if not framework.paired or len({line.name for line in pinned}) != 1:
        return []
    (package, binaries), line = framework.paired, pinned[0]
    if line.name == binaries:
        name, specifier = package, line.specifier.partition("+")[0]
    else:
        name, specifier = binaries, ",".join(filter(None, map(_ceiling, SpecifierSet(line.specifier))))
    return [Requirement(line.manager, name, name + specifier, line.origin, specifier, spec=name + specifier)]


def _ceiling(clause: Specifier) -> str:
    if clause.operator == "==" and "*" not in clause.version:
        return f"<={clause.version}"
    return str(clause) if clause.operator in ("==", "~=", "<", "<=") else ""


def _installed_by(matrix: Matrix, request: Request, platform: Platform, name: str) -> str | None:
    """Return the title of the framework that installs a package by itself, in the release that is asked for."""
    if name in matrix.framework.companions or name.startswith("tensorflow-"):
        return None
    for view in map(matrix.of, request.frameworks):
        own = request.only(view.name)
        newest = next(
            (build for build in candidates(view, platform, "cpu") if allows_release(own, build.version)), None
        )
        declared = declared_constraints(view, newest, newest.pythons[-1]) if newest else []
        if matches(name, (*view.framework.internal, *(constraint.name for constraint in declared))):
            return view.framework.title
    return None


def _cannot_be_locked(line: Requirement) -> str | None:
    """Return why a requirement from a repository or a folder cannot be locked, if it cannot."""
    if not line.url:
        return "the list does not say where its folder is" if line.editable else None
    if re.match(r"(hg|svn|bzr)\+", line.url):
        return "a lock can hold only git repositories"
    path = local_path(line)
    if not path or path.is_file() or any((path / name).exists() for name in ("pyproject.toml", "setup.py")):
        return None
    if line.from_flag:
        raise UsageError(f"{path} is not a wheel, an archive or a Python project", "Check the path")
    return f"there is no project at {path}"
