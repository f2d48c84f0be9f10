"""The steps of `undo`, with what it prints between them."""

from pathlib import Path

from envsmith.change import snapshots
from envsmith.change.compare import compare
from envsmith.change.remove import only_in_snapshots
from envsmith.cli.deleting import check_nothing_lost
from envsmith.cli.render.console import confirm, say, size, table, warn
from envsmith.diagnose.disk_inventory import package_inventory
from envsmith.install.unshare import unshare
from envsmith.matrix.load import load_matrix
from envsmith.prefix import journal
from envsmith.prefix.environment import environment_at
from envsmith.prefix.processes import check_unused
from envsmith.util.shell import command_line

_SHOWN = 15


def describe_cost(path: Path) -> str:
    taken = size(snapshots.cost(journal.kept_trees(path)))
    line = command_line(["envsmith", "undo", path, "--drop"])
    return f"Its snapshots take {taken} that nothing else shares; `{line}` deletes them."


def undo(path: Path, yes: bool) -> None:
    if not (found := snapshots.last_repair(path)):
        say(f"There is no change to {path} to take back. Nothing was changed.")
        for folder in snapshots.snapshot_folders(path):
            if snapshots.read_snapshot(folder).made_by == "repair":
                say(f"{folder / 'tree'} is a snapshot of an earlier environment of this name.")
        return
    folder, snapshot = found
    say(f"This brings back {path} as it was before the `{snapshot.command}` of {snapshot.when}.")
    now, then = environment_at(path), environment_at(folder / "tree")
    if now and then:
        differences = compare(
            load_matrix(), package_inventory(load_matrix(), now), package_inventory(load_matrix(), then)
        )
        table(
            [(each.name, each.before or "-", each.after or "-") for each in differences],
            header=("Package", "Now", "Then"),
            indent="  ",
        )
    _list("Since then:", snapshots.changed_files(snapshot.successor, path))
    if touched := snapshots.changed_files(snapshot.own, folder / "tree"):
        warn(f"{len(touched)} files of the snapshot were changed since it was made, such as {next(iter(touched))}.")
    confirm("Take it back?", yes)
    check_unused(path)
    unshare(folder / "tree", scratch=folder)  # an older envsmith left its files linked to the cache
    aside = journal.next_snapshot(path)
    with journal.changing(path, aside, incoming=folder):
        snapshots.write_snapshot(aside, "undo", None)
    say(f"Done. The tree that it replaced is kept in {aside / 'tree'}.\n{describe_cost(path)}")


def _list(title: str, changes: dict[str, str]) -> None:
    """A package's many files are one line."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for name, change in changes.items():
        head, site, inner = name.partition("site-packages/")
        grouped.setdefault((change, head + site + inner.partition("/")[0]), []).append(name)
    rows = [
        (change, names[0] if len(names) == 1 else f"{top}/ ({len(names)} files)")
        for (change, top), names in grouped.items()
    ]
    say(title if rows else "No file has changed since then.")
    table(rows[:_SHOWN], indent="  ")
    if len(rows) > _SHOWN:
        say(f"  and {len(rows) - _SHOWN} more")


def drop_snapshots(path: Path, yes: bool, force: bool) -> None:
    if not (folders := journal.kept_trees(path)):
        say(f"{path} has no snapshots. Nothing was changed.")
        return
    check_nothing_lost(path, only_in_snapshots(path), force, ["envsmith", "undo", path, "--drop"])
    freed = size(snapshots.cost(folders))
    confirm(f"Delete the {len(folders)} snapshots of {path}, which frees {freed}?", yes)
    for folder in folders:
        journal.discard_snapshot(folder)
    say(f"Deleted them, and freed {freed}.")
