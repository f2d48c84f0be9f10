"""Words the commands that findings offer as fixes."""

from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import Command, CommandName, FlagValue, command, repaired_path
from envsmith.model.inventory import InstalledPackage
from envsmith.model.plan import Constraint
from envsmith.model.request import Request, short_range
from envsmith.planner.locked import pinned_ranges
from envsmith.planner.suggestions import nearest_release
from envsmith.util.shell import command_line
from envsmith.util.versions import disjoint


def shell(install: FrameworkInstall, *words: str) -> str:
    """Return a command line in backticks, quoted for the environment's system."""
    return f"`{command_line(words, windows=install.platform == 'win-64')}`"


def pip(install: FrameworkInstall, *arguments: str) -> str:
    tree = install.inventory.tree
    return shell(install, tree.python if tree else "python", "-m", "pip", *arguments)


def envsmith(install: FrameworkInstall, name: CommandName, **flags: FlagValue) -> Command:
    """Return an envsmith command that is run on the environment or the file."""
    tree = install.inventory.tree
    return command(name, tree.handle if tree else install.inventory.origin, **flags).for_platform(install.platform)


def repair(install: FrameworkInstall, **flags: FlagValue) -> Command:
    """Return the command that repairs the whole environment or file."""
    output = None if install.inventory.tree else str(repaired_path(install.inventory.origin))
    return envsmith(install, "repair", output=output, **flags)


def run_repair(install: FrameworkInstall) -> str:
    return f"Run {repair(install)}"


def require(install: FrameworkInstall, requirement: str, present: InstalledPackage | None = None) -> str:
    """Say how to meet a requirement, with the installer that owns the package that is present."""
    if not install.inventory.complete:
        return f"Put {requirement} in the file"
    if _pins_forbid(install, Constraint.parse(requirement, "")):
        return run_repair(install)
    if present and present.manager == "conda":
        prefix = ["-p", install.inventory.origin] if install.inventory.tree else []
        return f"Run {shell(install, 'conda', 'install', *prefix, requirement.replace(present.name, present.package))}"
    return f"Run {pip(install, 'install', requirement)}"


def _pins_forbid(install: FrameworkInstall, wanted: Constraint) -> bool:
    """Return whether the pins that envsmith gave pip and conda would refuse a requirement."""
    lock = install.inventory.lock
    ranges = pinned_ranges(install.matrix, lock) if lock and lock.record and lock.record.targets else {}
    return disjoint(ranges.get(wanted.name, ""), wanted.specifier)


def repair_for_driver(install: FrameworkInstall) -> Command | None:
    """Return the command that moves to the nearest release that the present driver can run."""
    name = install.matrix.name
    request = Request(device="gpu", backend="cuda").with_releases({name: f"=={install.series}.*"})
    nearest = nearest_release(install.matrix, install.host, request) if install.host else None
    return repair(install, **{name: short_range(nearest.release)}) if nearest else None
