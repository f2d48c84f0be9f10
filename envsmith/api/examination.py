"""Reads an environment or a shared file, for the machine that the flags name, and diagnoses it."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from envsmith.api.options import Options
from envsmith.diagnose.disk_inventory import disk_inventories, frameworks_of, package_inventory, runs_on
from envsmith.diagnose.doctor import diagnose_all
from envsmith.diagnose.file_inventory import file_inventory
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.system_state import SystemState, read_system_state
from envsmith.host import Host, parse_platform, this_platform
from envsmith.matrix.load import Matrix, load_matrix
from envsmith.model.errors import UsageError
from envsmith.model.finding import Finding
from envsmith.model.inventory import Inventory
from envsmith.model.request import Request
from envsmith.model.requirement import PackageFile
from envsmith.planner.frameworks import select_frameworks
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import find_environment


def source_of(given: str | Path | Environment | None, interrupted: bool = False) -> Environment | Path:
    """The file of that name, or else the environment."""
    if isinstance(given, Environment):
        return given
    name = os.path.abspath(given) if isinstance(given, Path) else given
    if name and os.path.exists(name) and not os.path.isdir(name):
        return Path(name)
    try:
        return find_environment(name, interrupted=interrupted)
    except UsageError:
        if name and not os.path.exists(name) and name.lower().endswith((".yml", ".yaml", ".txt", ".toml", ".lock")):
            raise UsageError(f"There is no file {name}", "Check the path") from None
        raise


def examine(
    found: Environment | Path,
    options: Options,
    *,
    hashes: bool = False,
    deep: bool = False,
    note: Callable[[str], None] = lambda text: None,
) -> tuple[FrameworkInstall, list[Finding]]:
    matrix = load_matrix()
    if isinstance(found, Path):
        from envsmith.formats.detect import read_package_file

        file = read_package_file(found)
        for text in file.notes:
            note(text)
        inventory, host = _file(matrix, file, options)
        names = frameworks_of(matrix, inventory)
        if not matrix.present({item.name for item in inventory.items}):  # its packages may still need one
            names = list(options.releases or select_frameworks(matrix, Request(), file, file.entries).origins)
        seen = dict.fromkeys(names, inventory)
    else:
        host = options.machine()
        # A card that is named for another system's environment belongs to that system.
        if (options.cards or options.driver) and not options.hosts and not options.platform:
            platform = package_inventory(matrix, found).platform
            host = host if runs_on(platform, host.platform) else replace(options, platform=platform).machine()
        here = not options.hosts and runs_on(host.platform, this_platform())
        seen = disk_inventories(
            matrix, found, host, read_system_state() if here else SystemState(), hashes=hashes or deep, deep=deep
        )
    (first, inventory), *rest = seen.items()
    host = host if host and runs_on(inventory.platform, host.platform) else None
    for assumption in host.assumptions if host else ():
        note(assumption)
    subject = FrameworkInstall(
        matrix.of(first), inventory, host, [FrameworkInstall(matrix.of(name), each, host) for name, each in rest]
    )
    return subject, diagnose_all(subject)


def _file(matrix: Matrix, file: PackageFile, options: Options) -> tuple[Inventory, Host | None]:
    named = parse_platform(options.platform) if options.platform else None
    named = options.machine().platform if options.hosts else named
    inventory = file_inventory(matrix, file, named)
    if not options.machine_flags() and not options.hosts:
        return inventory, None  # the file is someone else's, and so are the cards
    platform = options.platform or (None if options.hosts else FrameworkInstall(matrix, inventory, None).platform)
    return inventory, replace(options, platform=platform).machine()


def inventories(first: str, second: str, platform: str | None) -> list[Inventory]:
    """The packages of two sides. Of a lock for several platforms, those of the other side's platform or this one's."""
    from envsmith.formats.detect import read_package_file

    matrix = load_matrix()
    sides = [
        read_package_file(each) if isinstance(each, Path) else package_inventory(matrix, each)
        for each in map(source_of, (first, second))
    ]
    shown = [side.platform for side in sides if side.platform]
    wanted = parse_platform(platform) if platform else next(iter(shown), None)
    return [
        side
        if isinstance(side, Inventory)
        else file_inventory(matrix, side, wanted or (this_platform() if this_platform() in side.platforms else None))
        for side in sides
    ]
