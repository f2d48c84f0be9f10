"""The inventory of an environment on disk, of any platform."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.loading import read_loading
from envsmith.diagnose.system_state import SystemState, find_shadows
from envsmith.matrix.load import Matrix
from envsmith.model.host import Host
from envsmith.model.inventory import DiskState, Inventory, Loading, Shadow
from envsmith.model.platforms import PLATFORMS, Platform, system
from envsmith.model.resources import DEFAULT_FRAMEWORK, FRAMEWORKS
from envsmith.planner.frameworks import needed_frameworks
from envsmith.prefix.activation import conda_variables
from envsmith.prefix.contents import InstalledMetadata, read_installed
from envsmith.prefix.environment import Environment
from envsmith.prefix.integrity import find_damage
from envsmith.prefix.kernelspec import misdirected
from envsmith.prefix.locate import short_name
from envsmith.prefix.locking import is_unfinished
from envsmith.prefix.moved import former_paths
from envsmith.prefix.recorded_lock import recorded_lock
from envsmith.prefix.summary import python_version
from envsmith.probes.installation import read_build

T = TypeVar("T")

_WHEEL_PLATFORMS: dict[str, Platform] = {
    "win_amd64": "win-64",
    "macosx.*arm64": "osx-arm64",
    "macosx.*x86_64": "osx-64",
    "linux.*aarch64": "linux-aarch64",
    "linux.*x86_64": "linux-64",
}


def platform_of(environment: Environment, contents: InstalledMetadata) -> Platform | None:
    subdirs = {record.subdir for record in contents.records if record.name == "python"}
    tags = "" if subdirs else " ".join(wheel.text("WHEEL") for wheel in contents.wheels)
    shown = (platform for pattern, platform in _WHEEL_PLATFORMS.items() if re.search(pattern, tags))
    return next((each for each in PLATFORMS if each in subdirs), next(shown, "win-64" if environment.windows else None))


def runs_on(platform: Platform | None, machine: Platform) -> bool:
    return platform is None or system(platform) == system(machine)


def package_inventory(matrix: Matrix, environment: Environment, contents: InstalledMetadata | None = None) -> Inventory:
    """Only which packages there are."""
    contents = contents or read_installed(matrix, environment)
    platform, python = platform_of(environment, contents), python_version(environment)
    return Inventory(str(environment.path), platform, python, contents.items)


def disk_inventory(
    matrix: Matrix,
    environment: Environment,
    host: Host,
    surroundings: SystemState,
    *,
    hashes: bool = False,
    deep: bool = False,
) -> Inventory:
    """As the matrix's own framework sees it."""
    seen = disk_inventories(matrix, environment, host, surroundings, [matrix.name], hashes=hashes, deep=deep)
    return seen[matrix.name]


def frameworks_of(matrix: Matrix, inventory: Inventory) -> list[str]:
    """The frameworks to judge it by: those that it has or was made with, else those that it needs, else the default."""
    record = inventory.lock.record if inventory.lock else None
    recorded = {each.framework for target in (record.targets if record else ()) for each in target.frameworks}
    names = {item.name for item in inventory.items} | recorded
    names |= {f"{item.name}-{extra}-plugin" for item in inventory.items for extra in item.extras}  # jax[cuda12]
    found = {view.name for view in matrix.present(names)} | recorded
    found = found or set(needed_frameworks(matrix, names))
    return sorted(found, key=FRAMEWORKS.index) or [DEFAULT_FRAMEWORK]


def disk_inventories(
    matrix: Matrix,
    environment: Environment,
    host: Host,
    surroundings: SystemState,
    frameworks: Sequence[str] = (),
    *,
    hashes: bool = False,
    deep: bool = False,
) -> dict[str, Inventory]:
    """One for each framework, which differ in what it was built for and would load.

    `surroundings` are those of `host`; neither counts for an environment of another system.

    `hashes` compares files by content and not by size. `deep` reads kernels and symbols that the matrix knows.
    """
    contents = read_installed(matrix, environment)
    inventory = package_inventory(matrix, environment, contents)
    python, native = inventory.python, runs_on(inventory.platform, host.platform)
    variables = (surroundings.variables if native else {}) | conda_variables(environment)
    surroundings = replace(surroundings if native else SystemState(), variables=variables)
    crashes: list[str] = []

    def attempt(part: str, read: Callable[[], T], default: T) -> T:
        try:
            return read()
        except Exception as error:  # one bad file must not hide what the others show
            crashes.append(f"reading {part}: {type(error).__name__}: {error}")
            return default

    site = environment.find_site_packages()
    former = former_paths(environment.path, environment.path) if native and surroundings.known else {}
    tree = DiskState(
        python=str(environment.python),
        kind=environment.kind,
        handle=short_name(environment),
        leftovers=contents.leftovers,
        unreadable=contents.unreadable,
        damage=attempt("the files", lambda: tuple(find_damage(environment, contents, hashes)), ()),
        visible_devices=variables.get("CUDA_VISIBLE_DEVICES"),
        lock=recorded_lock(environment),
        python_gone=native and bool(site) and not environment.python.exists(),
        unfinished=is_unfinished(environment.path),
        former_paths={str(path): file for path, file in former.items()},
        misdirected_kernels=tuple(
            f"{folder / 'kernel.json'} starts {spec.argv[0]}"
            for folder, spec in (misdirected(environment) if native and surroundings.known else ())
        ),
    )

    def seen_by(view: Matrix) -> Inventory:
        own = replace(tree, built_for=read_build(str(site / view.name))["built_for"] if site else None)
        subject = FrameworkInstall(view, replace(inventory, tree=own), host if native else None)
        if site and python and subject.framework:
            cards = sorted({card.architecture for card in subject.cards if card.architecture})
            shadows = attempt(
                "sys.path", lambda: tuple(find_shadows(environment, python, variables)), tuple[Shadow, ...]()
            )
            loading = attempt(
                "the libraries", lambda: read_loading(subject, environment, surroundings, cards, deep), Loading()
            )
            own = replace(own, shadows=shadows, loading=loading)
        return replace(inventory, tree=own, crashes=tuple(crashes))

    return {
        name: seen_by(matrix.of(name)) for name in frameworks or frameworks_of(matrix, replace(inventory, tree=tree))
    }
