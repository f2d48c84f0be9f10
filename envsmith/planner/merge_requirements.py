"""Adds a user's packages to a request, and says what it put in place of what."""

import re
from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace
from packaging.specifiers import Specifier, SpecifierSet

from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.matrix import Framework
from envsmith.model.platforms import Platform
from envsmith.model.request import FrameworkRequest, Origin, Request, short_range
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.resources import DEFAULT_FRAMEWORK, FRAMEWORKS
from envsmith.planner.constraints import applicable, declared_constraints, distribution_name, identity
from envsmith.planner.frameworks import line_release, select_frameworks
from envsmith.planner.ranking import allows_release
from envsmith.planner.versions import parse_python
from envsmith.util.patterns import matches
from envsmith.util.versions import disjoint, series_of

# In a freeze, these show only which Python it was made with.
_COME_WITH_PYTHON = ("pip", "setuptools", "wheel", "wincertstore", "appnope", "mkl-service", "intel-openmp")


def merge_requirements(
    matrix: Matrix,
    request: Request,
    platform: Platform,
    file: PackageFile | None,
    extras: Sequence[Requirement],
    unplanned: Mapping[str, str] = {},
) -> tuple[Request, list[str]]:
    """Also returns a line for each substitution. `unplanned` frameworks are ordinary packages, for the reason given."""
    if not file and not extras:
        return request, []
    flags, overridden = request, {identity(matrix, entry) for entry in extras} - {""}
    entries = [entry for entry in (file.entries if file else ()) if identity(matrix, entry) not in overridden]
    entries += extras
    selection = select_frameworks(matrix, flags, file, _on_platform(matrix, entries, platform))
    origins = {name: origin for name, origin in selection.origins.items() if name not in unplanned}
    frameworks = {
        name: FrameworkRequest(flags.releases.get(name, ""), origins[name]) for name in FRAMEWORKS if name in origins
    }
    request, views = replace(request, frameworks=frameworks), list(map(matrix.of, frameworks))
    family = views[0].joined(frameworks)
    request, notes = _with_settings(request, file, views) if file else (request, [])
    notes += selection.notes
    python = _likely_python(family, request, platform, entries)
    kept = []
    # The frameworks' own lines come first, since their releases decide what becomes of the others.
    for entry in sorted(
        entries, key=lambda entry: distribution_name(matrix, entry) not in ("python", *family.framework.distributions)
    ):
        name = distribution_name(matrix, entry)
        view = next((view for view in views if matches(name, view.framework.own_names)), None)
        if view or name == "python":
            if not applicable([entry], platform, python):
                continue
            request, note = _as_request(view or views[0], request, flags, entry, name, platform)
        elif matches(entry.name, matrix.names.cuda_packages):
            note = "the matrix chooses CUDA and cuDNN"
        elif follows := _replaced_framework(views, flags, entries, entry, name) if entry not in extras else None:
            kept.append(Requirement("pip", name, name, entry.origin, spec=name))
            note = f"its version follows --{follows}"
        else:
            in_snapshot = bool(file and file.snapshot and entry not in extras)
            entry_kept, note = _as_package(family, entry, name, in_snapshot, request, platform)
            kept += [entry_kept] if entry_kept else []
        if note:
            notes.append(f"{entry.origin}: {entry.text}: {note}")
    for name, why in (selection.unplanned | dict(unplanned)).items():
        framework = matrix.of(name).framework
        notes.append(
            f"{why}. So {framework.title} is installed like any other package, and not checked against the GPU"
        )
        kept += _binaries_for(framework, kept)
    return _with_backends(replace(request, packages=tuple(kept)), selection.on_cpu & origins.keys()), notes


def _on_platform(matrix: Matrix, entries: Sequence[Requirement], platform: Platform) -> list[Requirement]:
    """Those whose markers hold there with any Python."""
    pythons = matrix.of(DEFAULT_FRAMEWORK).framework.pythons
    return [entry for entry in entries if any(applicable([entry], platform, python) for python in pythons)]


def _with_backends(request: Request, on_cpu: Set[str]) -> Request:
    """A line for a CPU build holds for its own framework. Flags win where no other framework could obey them."""
    if request.needs_gpu:
        named = {name for name in on_cpu if request.origin(name) == Origin.NAMED}
        on_cpu = on_cpu - named if request.releases.keys() - on_cpu else set()
    request = request.with_backends({name: request.frameworks[name].backend or "cpu" for name in on_cpu})
    return request if len(request.frameworks) > 1 else request.only(request.framework)


def _replaced_framework(
    views: Sequence[Matrix], flags: Request, entries: Sequence[Requirement], entry: Requirement, name: str
) -> str | None:
    """The framework that a pinned companion was made for, if a flag takes the place of that framework's line."""
    for view in views if entry.specifier and not entry.marker else ():
        framework, release = view.framework, flags.releases.get(view.name)
        own = [line for line in entries if distribution_name(view, line) in framework.distributions and line.specifier]
        if name in framework.companions and release and any(disjoint(line.specifier, release) for line in own):
            return view.name
    return None


def _binaries_for(framework: Framework, entries: Sequence[Requirement]) -> list[Requirement]:
    """Before 0.4.29 jax does not ask for jaxlib, and then refuses one that is newer than itself."""
    if not framework.paired:
        return []
    package, binaries = framework.paired
    lines = [entry for entry in entries if entry.name in framework.paired and entry.specifier]
    if not lines or len({entry.name for entry in lines}) > 1:
        return []
    line = lines[0]
    if line.name == binaries:
        name, specifier = package, line.specifier.partition("+")[0]
    else:
        ceilings = (_ceiling(clause) for clause in SpecifierSet(line.specifier))
        name, specifier = binaries, ",".join(filter(None, ceilings))
    return [Requirement(line.manager, name, name + specifier, line.origin, specifier, spec=name + specifier)]


def _ceiling(clause: Specifier) -> str:
    if clause.operator == "==" and "*" not in clause.version:
        return f"<={clause.version}"
    return str(clause) if clause.operator in ("==", "~=", "<", "<=") else ""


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
        hashed=tuple(entry for entry in (*file.entries, *file.constraints) if entry.hashes),
        channels=tuple(channel for channel in file.channels if channel not in replaced),
        index_options=file.index_options,
        variables=variables,
    ), [*file.notes, *notes]


def _likely_python(matrix: Matrix, request: Request, platform: Platform, entries: Sequence[Requirement]) -> str:
    """What to read a file's markers against: the newest Python that it allows and names a release for."""
    asked = request.python or next((entry.specifier for entry in entries if entry.name == "python"), "")
    allowed = [each for each in reversed(matrix.framework.pythons) if not disjoint(f"=={each}.*", asked)]
    own = [entry for entry in entries if distribution_name(matrix, entry) in matrix.framework.distributions]
    return next((each for each in allowed if applicable(own, platform, each)), next(iter(allowed), "3"))


def finds_cuda(name: str, value: str) -> bool:
    """Whether a variable is someone's way to point the framework at CUDA, which would now point it away."""
    return "xla_gpu_cuda_data_dir" in value or (
        name == "LD_LIBRARY_PATH" and bool(re.search("CONDA_PREFIX|cud[an]", value))
    )


def _as_request(
    matrix: Matrix, request: Request, flags: Request, entry: Requirement, name: str, platform: Platform
) -> tuple[Request, str]:
    """A line for Python, the framework or a plugin."""
    framework = matrix.framework
    if name in framework.plugins:
        backend = framework.plugins[name]
        exists = any(backend in build.backends and build.on(platform) for build in framework.builds)
        if exists and not flags.backend and flags.device != "cpu":
            return request.with_backends({matrix.name: backend}), "the matrix chooses the plugin's version"
        return request, "left out, since another back end is used"
    if name == "python":
        if flags.python or not entry.specifier:
            return request, "--python takes its place" if flags.python else ""
        # conda-forge lacks many old patch releases, and any patch runs the same wheels.
        specifier = f"=={series_of(entry.version)}.*" if entry.version else entry.specifier
        python = parse_python(matrix, specifier, entry.origin)
        return replace(request, python=python), f"taken as --python {short_range(specifier)}"
    if flags.releases.get(matrix.name) and name in framework.distributions:
        return request, f"--{matrix.name} takes its place"
    if name not in framework.distributions or not (release := line_release(matrix, entry, request.untested)):
        return request, f"the matrix chooses the build of {framework.title}"
    earlier = request.releases[matrix.name]
    if earlier and disjoint(earlier, release):
        return request, f"left out, since {short_range(earlier)} is asked for before it"
    merged = ",".join(dict.fromkeys(filter(None, [earlier, release])))
    note = f"taken as --{matrix.name} {short_range(release)}"
    if "+" in entry.specifier:
        note += ", in the build that fits this machine"
    return request.with_releases(request.releases | {matrix.name: merged}), note


def _as_package(
    matrix: Matrix, entry: Requirement, name: str, snapshot: bool, request: Request, platform: Platform
) -> tuple[Requirement | None, str]:
    is_part = matches(name, matrix.framework.parts)
    is_runtime = matches(entry.name, matrix.names.runtime) and entry.manager == "conda"
    if snapshot and (is_runtime or name in _COME_WITH_PYTHON):
        return None, "left out, since the new Python brings its own"
    if snapshot and is_part and (bringer := _brought_by(matrix, request, platform, name)):
        return None, f"{bringer} brings its own"
    if entry.manager == "pip" and (why := _unreachable(entry)):
        return None, f"left out, since {why}; install it with pip afterwards"
    if is_part and entry.manager == "pip" and "+" in entry.specifier:
        public = entry.specifier.partition("+")[0]
        spec = entry.spec.replace(entry.specifier, public)
        return replace(entry, specifier=public, spec=spec, version=None), "the matrix chooses its build"
    if entry.manager == "conda" and (is_part or request.wheels_only or entry.named_by_pip):
        why = "since a venv holds no conda packages" if request.wheels_only else ""
        why = "as the framework is" if is_part else why
        wheel = replace(entry, manager="pip", name=name, spec=name + entry.specifier, build=None, channel=None)
        return wheel, why and f"taken from the wheel index, {why}"
    if entry.manager == "conda" and snapshot and entry.build:
        # A build string belongs to one platform and one channel.
        return replace(entry, spec=f"{entry.name} =={entry.version}", build=None), ""
    return entry, ""


def _brought_by(matrix: Matrix, request: Request, platform: Platform, name: str) -> str | None:
    """The title of the framework that installs a package by itself, in the release that is asked for."""
    if name in matrix.framework.companions or name.startswith("tensorflow-"):
        return None
    for view in map(matrix.of, request.releases):
        if matches(name, view.framework.internal):
            return view.framework.title
        alone = request.only(view.name)
        newest = next(
            (found for found in candidates(view, platform, "cpu") if allows_release(alone, found.version)), None
        )
        if newest and name in (limit.name for limit in declared_constraints(view, newest, newest.pythons[-1])):
            return view.framework.title
    return None


def _unreachable(entry: Requirement) -> str | None:
    """Why a requirement from a repository or a folder cannot be locked."""
    if not entry.url:
        return "the list does not say where its folder is" if entry.editable else None
    if re.match(r"(hg|svn|bzr)\+", entry.url):
        return "a lock holds no repository but git's"
    from envsmith.model.direct_urls import local_path

    if not (path := local_path(entry)):
        return None
    is_project = path.is_file() or any((path / name).exists() for name in ("pyproject.toml", "setup.py"))
    if not is_project and entry.from_flag:
        raise UsageError(f"{path} is not a wheel, an archive or a Python project", "Check the path")
    return None if is_project else f"there is no project at {path}"
