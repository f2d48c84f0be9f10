"""What an environment asks of an image: its own lock, or else its packages to solve again for Linux."""

import re

from packaging.utils import canonicalize_name

from envsmith.container.image import CUDA_RUNTIME
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.inventory import InstalledPackage
from envsmith.model.lock import Lock
from envsmith.model.preferences import SolverPreferences
from envsmith.model.requirement import leading_name
from envsmith.model.schema import Value
from envsmith.prefix.contents import read_installed
from envsmith.prefix.environment import Environment
from envsmith.prefix.summary import python_version
from envsmith.util.patterns import matches
from envsmith.util.versions import series_of, upstream_version

_INSTALLERS = ("python", "pip", "setuptools", "wheel")


class EquivalentRequest(Value, frozen=True):
    """A request for the same environment on another system."""

    releases: dict[str, str]
    python: str | None
    cuda: bool
    requirements: tuple[str, ...]  # what nothing else in it needs, as --with takes them
    keep: SolverPreferences
    unpublished: tuple[str, ...]  # left out: an index may have a stranger's package under the same name


def drift(matrix: Matrix, environment: Environment, lock: Lock) -> list[str]:
    """Each way in which an environment's packages differ from its lock."""
    items = read_installed(matrix, environment).items
    present = {item.package: item.version for item in items if not item.replaced}
    locked = {package.name: package.version for package in lock.packages}
    # A local project is locked by its path, at whatever version it builds as.
    locked |= {
        each.name: present[each.name] or "" for each in lock.packages if each.kind == "folder" and each.name in present
    }
    return [
        f"{name} {present.get(name, 'is absent')} ({f'locked: {locked[name]}' if name in locked else 'not locked'})"
        for name in sorted(present.keys() | locked.keys())
        if present.get(name) != locked.get(name)
    ]


def equivalent_request(matrix: Matrix, environment: Environment) -> EquivalentRequest:
    contents = read_installed(matrix, environment)
    items = [item for item in contents.items if item.version and not item.replaced]
    versions = {item.name: (item.version or "").partition("+")[0] for item in items}
    views = matrix.present(versions)
    if not views:
        raise UsageError(f"{environment.path} has no framework that envsmith knows", "`envsmith list` shows the others")
    unpublished = [wheel.name for wheel in contents.wheels if wheel.direct_url()]
    chosen = [name for view in views for name in view.framework.own_names]
    chosen += [*matrix.names.cuda_packages, "nvidia-*", *matrix.names.runtime, *matrix.names.one_system, *_INSTALLERS]
    needed = {name for item in items if item.name not in unpublished for name in _needs(item)}
    leaves = [
        item
        for item in items
        if item.name not in unpublished
        and not any(name in needed or matches(name, tuple(chosen)) for name in (item.name, item.package))
    ]
    python = python_version(environment)
    return EquivalentRequest(
        releases={
            view.name: upstream_version(
                next(versions[name] for name in view.framework.distributions if name in versions)
            )
            for view in views
        },
        python=python and series_of(python),
        cuda=any(matches(item.package, CUDA_RUNTIME) for item in items),
        requirements=tuple(
            f"conda-forge::{item.conda_name}={item.version}"
            if item.conda_name
            else f"{item.name}=={versions[item.name]}"
            for item in leaves
        ),
        keep=SolverPreferences(
            conda={item.conda_name: item.version or "" for item in items if item.conda_name},
            wheels={item.name: versions[item.name] for item in items if item.manager == "pip"},
        ),
        unpublished=tuple(unpublished),
    )


def _needs(item: InstalledPackage) -> list[str]:
    names = (leading_name(text) for text in item.requires if not re.search(r"\bextra\s*==", text))
    return [spelling for name in names for spelling in (name, canonicalize_name(name))]
