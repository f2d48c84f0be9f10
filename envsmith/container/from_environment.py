"""Turns an environment's packages into a request, to solve them again for an image."""

from packaging.utils import canonicalize_name

from envsmith.backends import backend_of_packages
from envsmith.diagnose.inventory import package_inventory
from envsmith.matrix.load import Matrix
from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.lock import Lock
from envsmith.model.plan import SolverPreferences
from envsmith.model.requirement import dependency_names
from envsmith.model.schema import Value
from envsmith.prefix.contents import read_installed
from envsmith.prefix.environment import Environment, python_version
from envsmith.prefix.recorded_lock import find_drift, recorded_target
from envsmith.util.patterns import matches
from envsmith.util.versions import series_of, upstream_version

_ALWAYS_PLANNED = ("python", "pip", "setuptools", "wheel", "nvidia-*")


class EquivalentRequest(Value, frozen=True):
    """A request for the same environment on another system."""

    releases: dict[str, str]
    python: str | None
    cuda: bool
    requirements: tuple[str, ...]  # what nothing else in it needs, as --with takes them
    keep: SolverPreferences
    unpublished: tuple[str, ...]  # left out: an index may have a stranger's package under the same name


def drift(matrix: Matrix, environment: Environment, lock: Lock) -> list[str]:
    return list(find_drift(package_inventory(matrix, environment), lock).describe())


def equivalent_request(matrix: Matrix, environment: Environment) -> EquivalentRequest:
    contents = read_installed(matrix, environment)
    packages = [package for package in contents.items if package.version and not package.replaced]
    versions = {package.name: (package.version or "").partition("+")[0] for package in packages}
    releases = matrix.releases_among(versions)
    if not releases and not recorded_target(environment):
        hint = f"{command('list')} shows the other environments"
        raise UsageError(f"{environment.path} has no framework that envsmith knows", hint)
    unpublished = [wheel.name for wheel in contents.wheels if wheel.direct_url()]
    published = [package for package in packages if package.name not in unpublished]
    own = [pattern for name in releases for pattern in matrix.of(name).framework.own_names]
    planned = (*own, *matrix.names.cuda_packages, *matrix.names.runtime, *matrix.names.one_system, *_ALWAYS_PLANNED)
    needed = {name for package in published for name in dependency_names(package.requires)}

    def is_implied(name: str) -> bool:
        return canonicalize_name(name) in needed or matches(name, planned)

    leaves = [package for package in published if not (is_implied(package.name) or is_implied(package.package))]
    python = python_version(environment)
    return EquivalentRequest(
        releases={name: upstream_version(version) for name, version in releases.items()},
        python=python and series_of(python),
        cuda=backend_of_packages({package.package: package.version or "" for package in packages}) == "cuda",
        requirements=tuple(
            f"conda-forge::{package.conda_name}={package.version}"
            if package.conda_name
            else f"{package.name}=={versions[package.name]}"
            for package in leaves
        ),
        keep=SolverPreferences(
            conda={package.conda_name: package.version or "" for package in packages if package.conda_name},
            wheels={package.name: versions[package.name] for package in packages if package.manager == "pip"},
        ),
        unpublished=tuple(unpublished),
    )
