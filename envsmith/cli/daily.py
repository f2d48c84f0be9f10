"""`host`, `list` and `remove`."""

import os
from typing import TYPE_CHECKING

from envsmith.cli import options as o
from envsmith.cli.deleting import Force, check_nothing_lost
from envsmith.cli.render.console import confirm, note, print_json, say, table

if TYPE_CHECKING:
    from envsmith.api import Options


@o.with_flags(*o.MACHINE)
def host(
    flags: "Options",
    as_json: o.Json = False,
) -> None:
    """Show the machine: its system, cards and driver. With --json, this is the file that --host takes."""
    from envsmith import api
    from envsmith.cli.render.host import host_rows

    machine = flags.machine() if flags.machine_flags() else api.detect()
    for assumption in machine.assumptions:
        note(assumption)
    if as_json:
        print_json(machine)
    else:
        table(host_rows(machine))


def list_environments(as_json: o.Json = False) -> None:
    """List the environments that conda or envsmith knows of."""
    from envsmith.matrix.load import load_matrix
    from envsmith.prefix.locate import environments
    from envsmith.prefix.summary import summarize

    found = [summarize(load_matrix(), environment) for environment in environments()]
    if as_json:
        print_json({"environments": found})
    elif not found:
        say("There are no environments yet. `envsmith create` makes one.")
    else:
        rows = [
            (
                each.name,
                ", ".join(f"{name} {version}" for name, version in each.frameworks.items()) or "-",
                each.python or "-",
                each.backend or "-",
                each.path + " (unfinished)" * each.unfinished,
            )
            for each in found
        ]
        table(rows, header=("Name", "Frameworks", "Python", "Back end", "Path"))


def remove(name: o.Env, yes: o.Yes = False, force: Force = False) -> None:
    """Delete an environment and its snapshots."""
    from envsmith.change import remove as removal
    from envsmith.prefix.environment import open_environment
    from envsmith.prefix.journal import kept_trees, recover
    from envsmith.prefix.locate import find_environment
    from envsmith.prefix.locking import lock_environment

    environment = find_environment(name, interrupted=True)
    with lock_environment(environment.path):
        if recovered := recover(environment.path):
            note(recovered)
        environment = open_environment(environment.path)
        unowned = removal.check_removable(environment)
        check_nothing_lost(environment.path, unowned, force, ["envsmith", "remove", environment.path])
        snapshots = " and its snapshots" * bool(kept_trees(environment.path))
        if str(environment.path) in (os.environ.get("VIRTUAL_ENV"), os.environ.get("CONDA_PREFIX")):
            note("It is the active environment. Deactivate it in this shell afterwards.")
        confirm(f"Delete {environment.path}{snapshots}?", yes)
        removal.remove(environment)
    say(f"Deleted {environment.path}{snapshots}")
