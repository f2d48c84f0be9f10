"""Writes a lock in the formats that other tools install, and says what each cannot carry."""

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, cast

import tomli_w
import yaml

from envsmith.formats import conda_lock
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.plan import Plan
from envsmith.model.platforms import Platform, markers, subdir
from envsmith.model.schema import Value


class Format(Value, frozen=True):
    filename: str
    render: Callable[[Lock, Path | None], str]
    names: str = ".*"  # a pattern of those that its installers take
    conda: bool = True
    wheels: bool = True
    hashes: bool = True
    platforms: bool = True  # it holds more than one
    lacks: tuple[str, ...] = ()  # the kinds of package that it has no place for

    def text(self, lock: Lock, folder: Path | None = None) -> str:
        """Local paths are written from `folder`."""
        return f"# Written by envsmith.\n{self.render(lock, folder)}"


def pylock_entry(package: LockedPackage, url: str) -> dict[str, Any]:
    named = {"name": package.name, "version": package.version}
    if package.kind == "folder":
        return {"name": package.name, "directory": {"path": str(package.path), "editable": package.editable}}
    if package.kind == "git":
        address, _, inner = url.removeprefix("git+").partition("#subdirectory=")
        repository, _, commit = address.rpartition("@")
        where = {"type": "git", "url": repository, "commit-id": commit} | ({"subdirectory": inner} if inner else {})
        return {"name": package.name, "vcs": where}
    file = {"url": url, "hashes": {"sha256": package.sha256}}
    return named | ({"wheels": [file]} if package.kind == "wheel" else {"sdist": file})


def _marker(lock: Lock, platform: str) -> str:
    target = lock.target(cast(Platform, platform))
    assert target
    values = markers(target.platform, target.python)
    return " and ".join(f"{key} == '{values[key]}'" for key in ("sys_platform", "platform_machine", "python_version"))


def _pylock(lock: Lock, folder: Path | None) -> str:
    def entry(package: LockedPackage) -> dict[str, Any]:
        if not package.local:
            return pylock_entry(package, package.url)
        path = package.relative_path(folder)
        if package.kind == "folder":
            return {"name": package.name, "directory": {"path": path, "editable": package.editable}}
        return {"name": package.name, "archive": {"path": path, "hashes": {"sha256": package.sha256}}}

    packages = [entry(each) | {"marker": _marker(lock, each.platform)} for each in lock.packages]
    environments = [_marker(lock, platform) for platform in lock.platforms]
    return tomli_w.dumps(
        {"lock-version": "1.0", "environments": environments, "created-by": "envsmith", "packages": packages}
    )


def _pip_line(package: LockedPackage, folder: Path | None) -> str:
    if not package.local:
        return f"{package.name} @ {package.url}"
    path = package.relative_path(folder)
    path = path if path.startswith((".", "/")) or ":" in path else f"./{path}"
    return f"-e {shlex.quote(path)}" if package.editable else path


def _requirements(lock: Lock, folder: Path | None) -> str:
    targets = lock.record.targets if lock.record else ()
    lines = [f"# Python {target.python} on {target.platform}" for target in targets]
    lines.append("# Install with: pip install --no-deps -r FILE")
    for package in lock.packages:
        marker = f" ; {_marker(lock, package.platform)}" if len(lock.platforms) > 1 else ""
        line = _pip_line(package, folder) + marker
        # With one hash in the file, pip refuses every line that has none.
        lines.append(f"{line} --hash=sha256:{package.sha256}" if package.sha256 else f"# Then install: {line}")
    return "\n".join(lines) + "\n"


def _explicit(lock: Lock, folder: Path | None) -> str:
    (platform,) = lock.platforms
    lines = [f"# platform: {platform}", "@EXPLICIT"]
    lines += [f"{package.url}#{package.md5}" for package in _dependencies_first(lock.of(platform, "conda"))]
    # conda-lock installs these lines; conda and micromamba pass over them.
    wheels = [package for package in lock.of(platform, "pip") if package.sha256 and not package.local]
    lines += [f"# pip {wheel.name} @ {wheel.url}#sha256={wheel.sha256}" for wheel in wheels]
    return "\n".join(lines) + "\n"


def _dependencies_first(packages: Sequence[LockedPackage]) -> list[LockedPackage]:
    by_name = {package.name: package for package in packages}
    graph = {name: [need for need in package.depends if need in by_name] for name, package in by_name.items()}
    while True:
        try:
            return [by_name[name] for name in TopologicalSorter(graph).static_order()]
        except CycleError as error:  # conda has some, such as python and pip
            needed, by = error.args[1][:2]
            graph[by].remove(needed)


def _environment(lock: Lock, folder: Path | None) -> str:
    (platform,) = lock.platforms
    conda = [f"{package.name}={package.version}={package.build}" for package in lock.of(platform, "conda")]
    wheels = [
        _pip_line(package, folder) if package.local or package.kind == "git" else f"{package.name}=={package.version}"
        for package in lock.of(platform, "pip")
    ]
    document = {"channels": [*lock.channels, "nodefaults"], "dependencies": [*conda, *[{"pip": wheels}] * bool(wheels)]}
    return f"# platform: {platform}\n" + yaml.safe_dump(document, sort_keys=False)


FORMATS: dict[str, Format] = {
    "conda-lock": Format("conda-lock.yml", conda_lock.dumps, r".*-lock\.ya?ml"),
    "pylock": Format("pylock.toml", _pylock, r"pylock(\.[^.]+)?\.toml", conda=False),
    "requirements": Format("requirements.lock.txt", _requirements, conda=False, lacks=("git", "folder")),
    "explicit": Format("explicit.lock.txt", _explicit, wheels=False, platforms=False, lacks=("git", "folder")),
    "environment": Format("environment.locked.yml", _environment, hashes=False, platforms=False),
}


def losses(name: str, plans: Sequence[Plan], lock: Lock, filename: str) -> Iterator[str]:
    """What an environment made from this format would lack."""
    form = FORMATS[name]
    for plan in plans if not form.conda else ():
        theirs = [entry.spec for entry in plan.request.packages if entry.manager == "conda"]
        specs = ", ".join([f"python {plan.python}", *plan.conda, *theirs])
        yield f"The {name} format has no place for conda packages. On {subdir(plan.host.platform)}, supply: {specs}."
    if names := ", ".join(plans[0].request.variables):
        source = f"`envsmith create` takes these from {plans[0].request.file}"
        step = source if name == "conda-lock" else "Set these yourself"
        yield f"A lock holds no variables, since they may be secret. {step}: {names}."
    yield from _unpublished_losses(name, lock)
    if not form.wheels:
        yield "The explicit format has the wheels, the framework among them, only as comments that conda-lock reads."
    if not form.hashes:
        yield "The environment format has no hashes."
    if name != "conda-lock" and any(plan.candidate.stack for plan in plans):
        yield "No format carries the wiring that finds the GPU libraries. Only `envsmith create` adds it."
    if filename != "-" and not re.fullmatch(form.names, filename):
        yield f"Other tools know this format by its file's name. Call it {form.filename}, or alike."


def _unpublished_losses(name: str, lock: Lock) -> Iterator[str]:
    def names(test: Callable[[LockedPackage], bool]) -> str:
        return ", ".join(dict.fromkeys(package.name for package in lock.packages if test(package)))

    if lacking := names(lambda each: each.kind in FORMATS[name].lacks or (name == "explicit" and each.local)):
        yield f"The {name} format cannot carry a git commit or a local project. Install these afterwards: {lacking}."
    if name == "conda-lock" and (local := names(lambda each: each.local)):
        yield f"Only envsmith installs this lock's local projects; conda-lock and micromamba pass over: {local}."
    if name == "conda-lock" and (git := names(lambda each: each.kind == "git")):
        yield f"micromamba cannot install a lock that has a git commit: {git}."
