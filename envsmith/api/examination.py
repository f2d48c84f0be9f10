"""Reads an environment or a file of packages, and diagnoses it for the machine that the options name."""

import os
from pathlib import Path

from msgspec.structs import replace

from envsmith.api.options import Options
from envsmith.api.reporter import SILENT, Note
from envsmith.diagnose.doctor import diagnose_all
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.inventory import disk_inventories, file_inventory, frameworks_of, package_inventory, runs_on
from envsmith.diagnose.system_state import SystemState, read_system_state
from envsmith.formats.detect import read_package_file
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
    """Return the file of that name, or else the environment."""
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
    found: Environment | Path, options: Options, *, hashes: bool = False, deep: bool = False, note: Note = SILENT.note
) -> tuple[FrameworkInstall, list[Finding]]:
    """Return the findings and a framework, whose `group` holds all the frameworks."""
    matrix = load_matrix()
    if isinstance(found, Path):
        file = read_package_file(found)
        for text in file.notes:
            note(text)
        inventory, host = _file_and_host(matrix, file, options)
        names = frameworks_of(matrix, inventory)
        if not matrix.present({package.name for package in inventory.items}):  # its packages may still need one
            names = list(options.releases or select_frameworks(matrix, Request(), file, file.entries).origins)
        by_framework = dict.fromkeys(names, inventory)
    else:
        host = options.machine()
        # A card that is named for another system's environment belongs to that system.
        if (options.cards or options.driver) and not options.hosts and not options.platform:
            platform = package_inventory(matrix, found).platform
            host = host if runs_on(platform, host.platform) else replace(options, platform=platform).machine()
        here = not options.hosts and runs_on(host.platform, this_platform())
        system_state = read_system_state() if here else SystemState()
        by_framework = disk_inventories(matrix, found, host, system_state, hashes=hashes or deep, deep=deep)
    host = (
        host
        if host and all(runs_on(inventory.platform, host.platform) for inventory in by_framework.values())
        else None
    )
    for assumption in host.assumptions if host else ():
        note(assumption)
    installs = [FrameworkInstall(matrix.of(name), inventory, host) for name, inventory in by_framework.items()]
    for install in installs:
        install.others = [other for other in installs if other is not install]
    return installs[0], diagnose_all(installs[0])


def _file_and_host(matrix: Matrix, file: PackageFile, options: Options) -> tuple[Inventory, Host | None]:
    named = parse_platform(options.platform) if options.platform else None
    named = options.machine().platform if options.hosts else named
    inventory = file_inventory(matrix, file, named)
    if not options.machine_flags() and not options.hosts:
        return inventory, None  # the file is someone else's, and so are the cards
    platform = options.platform or (None if options.hosts else FrameworkInstall(matrix, inventory, None).platform)
    return inventory, replace(options, platform=platform).machine()


def inventories(first: str, second: str, platform: str | None) -> list[Inventory]:
    """Return the packages of two sources. Of a lock for several platforms, take the one that both can have."""
    matrix = load_matrix()
    sides = [
        read_package_file(source) if isinstance(source, Path) else package_inventory(matrix, source)
        for source in map(source_of, (first, second))
    ]
    shown = [side.platform for side in sides if side.platform]
    wanted = parse_platform(platform) if platform else next(iter(shown), None)
    taken = []
    for side in sides:
        if isinstance(side, PackageFile):
            native = this_platform() if this_platform() in side.platforms else None
            side = file_inventory(matrix, side, wanted or native)
        taken.append(side)
    return taken
