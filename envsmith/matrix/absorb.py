"""Adds a user's packages to a request, and says what it put in place of what."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from envsmith.data import DEFAULT_FRAMEWORK
from envsmith.errors import UsageError
from envsmith.inputs.model import Entry, PackageFile
from envsmith.matrix.cells import series_of
from envsmith.matrix.limits import applying, disjoint, distribution
from envsmith.matrix.load import Matrix, matches
from envsmith.matrix.wishes import parse_python, parse_release
from envsmith.platforms import Platform
from envsmith.request import Request, shorten


def absorb(
    matrix: Matrix,
    request: Request,
    platform: Platform,
    file: PackageFile | None,
    extras: Sequence[Entry],
    *,
    adopt: bool = True,
) -> tuple[Request, list[str]]:
    """Also returns a line for each substitution. With `adopt`, a line for a second framework makes it one."""
    if not file and not extras:
        return request, []
    flags, entries = request, file.entries if file else ()
    names = _frameworks(matrix, flags, entries, extras, adopt)
    request = request.with_releases(dict.fromkeys(names, "") | flags.said)
    views, family = list(map(matrix.of, names)), matrix.of(request.framework).joined(request.beside)
    request, notes = _with_settings(request, file, views) if file else (request, [])
    python = _likely_python(family, request, platform, entries)
    overridden = {distribution(matrix, entry) for entry in extras} - {""}
    kept = []
    for entry in (*(entry for entry in entries if distribution(matrix, entry) not in overridden), *extras):
        name = distribution(matrix, entry)
        view = next((view for view in views if matches(name, view.framework.own_names)), None)
        if view or name == "python":
            if not applying([entry], platform, python):
                continue
            view = view or views[0]
            own, note = _as_request(view, request.alone(view.name), flags.alone(view.name), entry, name, platform)
            request = own.with_releases(request.releases | own.releases)
        elif matches(entry.name, matrix.names.cuda_packages):
            note = "the matrix chooses CUDA and cuDNN"
        else:
            entry_kept, note = _as_package(
                family, entry, name, bool(file and file.snapshot and entry not in extras), flags
            )
            kept += [entry_kept] if entry_kept else []
        if note:
            notes.append(f"{entry.origin}: {entry.text}: {note}")
    notes += [
        f"{entry.origin}: {entry.text}: not in the matrix, so it is a mere package beside {family.framework.title}"
        for entry in kept
        for view in matrix.each()
        if entry.name == view.name and not view.framework.incidental and not _is_known(view, [entry])
    ]
    return replace(request, packages=tuple(kept)), notes


def _frameworks(
    matrix: Matrix, flags: Request, listed: Sequence[Entry], extras: Sequence[Entry], adopt: bool
) -> list[str]:
    """Those of the flags, or else the file's first, or else the default; and then the others that are listed."""

    def among(entries: Sequence[Entry], more: Sequence[str] = ()) -> list[str]:
        names = {*more, *(distribution(matrix, entry) for entry in entries)}
        names |= {f"{entry.name}-{extra}-plugin" for entry in entries for extra in entry.extras}  # jax[cuda12]
        names |= {view.name for view in matrix.each() if names.intersection(view.framework.brings)}
        return [view.name for view in matrix.present(names) if _is_known(view, entries)]

    # A file that has Keras or a plugin, and no line for the default framework, still needs it.
    default = matrix.of(DEFAULT_FRAMEWORK).framework
    signs = [distribution(matrix, entry) for entry in listed if not entry.name.startswith("tensorboard")]
    implied = [default.name] * any(matches(name, (*default.parts, *default.plugins)) for name in signs)
    first = list(flags.said) or among(listed, implied)[:1] or [DEFAULT_FRAMEWORK]
    return list(dict.fromkeys([*first, *(among([*listed, *extras], first) if adopt else ())]))


def _is_known(matrix: Matrix, entries: Sequence[Entry]) -> bool:
    """A release that the matrix lacks, such as torch 1.13, is a package like any other."""
    own = [entry for entry in entries if distribution(matrix, entry) in matrix.framework.distributions]
    try:
        for entry in own if matrix.name != DEFAULT_FRAMEWORK else ():
            parse_release(matrix, entry.specifier or None)
    except UsageError:
        return False
    return matrix.name == DEFAULT_FRAMEWORK or not any(entry.url for entry in own)


def _with_settings(request: Request, file: PackageFile, views: Sequence[Matrix]) -> tuple[Request, list[str]]:
    replaced = {channel for view in views for channel in view.framework.channels}
    variables = {name: value for name, value in file.variables.items() if not finds_cuda(name, value)}
    notes = [
        f"{file.path}: {name}: left out, since the environment finds its CUDA by itself"
        for name in file.variables
        if name not in variables
    ]
    return replace(
        request,
        file=file.path,
        name=file.name,
        constraints=file.constraints,
        overrides=file.overrides,
        channels=tuple(channel for channel in file.channels if channel not in replaced),
        index_options=file.index_options,
        variables=variables,
    ), notes


def _likely_python(matrix: Matrix, request: Request, platform: Platform, entries: Sequence[Entry]) -> str:
    """What to read a file's markers against: the newest Python that it allows and names a release for."""
    asked = request.python or next((entry.specifier for entry in entries if entry.name == "python"), "")
    allowed = [each for each in reversed(matrix.framework.pythons) if not disjoint(f"=={each}.*", asked)]
    own = [entry for entry in entries if distribution(matrix, entry) in matrix.framework.distributions]
    return next((each for each in allowed if applying(own, platform, each)), next(iter(allowed), "3"))


def finds_cuda(name: str, value: str) -> bool:
    """Whether a variable is someone's way to point the framework at CUDA, which would now point it away."""
    return "xla_gpu_cuda_data_dir" in value or (
        name == "LD_LIBRARY_PATH" and bool(re.search("CONDA_PREFIX|cud[an]", value))
    )


def _as_request(
    matrix: Matrix, request: Request, flags: Request, entry: Entry, name: str, platform: Platform
) -> tuple[Request, str]:
    """A line for Python, the framework or a plugin."""
    if name in matrix.framework.plugins:
        backend = matrix.framework.plugins[name]
        exists = any(backend in build.backends and build.on(platform) for build in matrix.framework.builds)
        if exists and not flags.backend and flags.device != "cpu":
            return replace(request, backend=backend, device=flags.device), "the matrix chooses the plugin's version"
        return request, "left out, since another back end is used"
    if matches(name, matrix.framework.gpu_parts):
        return request, f"the matrix chooses the build of {matrix.framework.title}"
    specifier = entry.specifier or _from_wheel_name(entry)
    if name == "python":
        if flags.python or not specifier:
            return request, "--python takes its place" if flags.python else ""
        # conda-forge lacks many old patch releases, and any patch runs the same wheels.
        specifier = f"=={series_of(entry.version)}.*" if entry.version else specifier
        python = parse_python(matrix, specifier, entry.origin)
        return replace(request, python=python), f"taken as --python {shorten(specifier)}"
    if name == "tensorflow-cpu" and not request.device and not request.backend:
        request = replace(request, device="cpu")
    if flags.release:
        return request, f"--{matrix.name} takes its place"
    if not specifier:
        return request, f"the matrix chooses the build of {matrix.framework.title}"
    release = parse_release(matrix, specifier, entry.origin, request.untested)
    if request.release and disjoint(request.release, release):
        return request, f"left out, since {shorten(request.release)} is asked for before it"
    merged = ",".join(dict.fromkeys(filter(None, [request.release, release])))
    return replace(request, release=merged), f"taken as --{matrix.name} {shorten(release)}"


def _as_package(matrix: Matrix, entry: Entry, name: str, snapshot: bool, flags: Request) -> tuple[Entry | None, str]:
    is_part = matches(name, matrix.framework.parts)
    if snapshot and (matches(entry.name, matrix.names.runtime) or name in ("pip", "setuptools", "wheel")):
        return None, "left out, since the new Python brings its own"
    if snapshot and is_part and name not in matrix.framework.companions and not name.startswith("tensorflow-"):
        return None, f"{matrix.framework.title} brings its own"
    if entry.manager == "pip" and (why := _unreachable(entry)):
        return None, f"left out, since {why}; install it with pip afterwards"
    if is_part and entry.manager == "pip" and "+" in entry.specifier:
        public = entry.specifier.partition("+")[0]
        spec = entry.spec.replace(entry.specifier, public)
        return replace(entry, specifier=public, spec=spec, version=None), "the matrix chooses its build"
    if entry.manager == "conda" and (is_part or flags.wheels_only or entry.named_by_pip):
        why = "as the framework is" if is_part else "since a venv holds no conda packages" if flags.wheels_only else ""
        wheel = replace(entry, manager="pip", name=name, spec=name + entry.specifier, build=None, channel=None)
        return wheel, why and f"taken from the wheel index, {why}"
    if entry.manager == "conda" and snapshot and entry.build:
        # A build string belongs to one platform and one channel.
        return replace(entry, spec=f"{entry.name} =={entry.version}", build=None), ""
    return entry, ""


def _unreachable(entry: Entry) -> str | None:
    """Why a requirement from a repository or a folder cannot be locked."""
    if not entry.url:
        return "the list does not say where its folder is" if entry.editable else None
    if re.match(r"(hg|svn|bzr)\+", entry.url):
        return "a lock holds no repository but git's"
    from envsmith.lock.unpublished import local_path

    if not (path := local_path(entry)):
        return None
    is_project = path.is_file() or any((path / name).exists() for name in ("pyproject.toml", "setup.py"))
    if not is_project and entry.origin == "--with":
        raise UsageError(f"{path} is not a wheel, an archive or a Python project", "Check the path")
    return None if is_project else f"there is no project at {path}"


def _from_wheel_name(entry: Entry) -> str:
    found = re.search(r"-(\d+\.\d+\.\d+)-[^/]*\.whl", entry.url or "")
    return f"=={found[1]}" if found else ""
