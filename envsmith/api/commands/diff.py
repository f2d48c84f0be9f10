"""`diff`: compares two environments or files of packages."""

from pathlib import Path

from envsmith.api.environments import resolve_source
from envsmith.change.compare import compare
from envsmith.diagnose.inventory import file_inventory, package_inventory
from envsmith.formats.detect import read_package_file
from envsmith.host import parse_platform, this_platform
from envsmith.matrix.load import load_matrix
from envsmith.model.change import Difference
from envsmith.model.requirement import PackageFile


def diff(first: str, second: str, *, platform: str | None = None) -> list[Difference]:
    """Return the differences, with those that affect the GPU first.

    Of a lock for several platforms, take `platform`, or else the other side's, or else this machine's.
    """
    matrix = load_matrix()
    sides = [
        read_package_file(source) if isinstance(source, Path) else package_inventory(matrix, source)
        for source in map(resolve_source, (first, second))
    ]
    wanted = parse_platform(platform) if platform else sides[0].platform or sides[1].platform
    inventories = []
    for side in sides:
        if isinstance(side, PackageFile):
            native = this_platform() if this_platform() in side.platforms else None
            side = file_inventory(matrix, side, wanted or native)
        inventories.append(side)
    return compare(matrix, *inventories)
