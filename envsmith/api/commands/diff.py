"""Compares two environments or files of packages."""

from envsmith.api.examination import inventories
from envsmith.change.compare import compare
from envsmith.matrix.load import load_matrix
from envsmith.model.change import Difference


def diff(first: str, second: str, *, platform: str | None = None) -> list[Difference]:
    """Return the differences, with those that affect the GPU first. `platform` picks one of a lock's platforms."""
    return compare(load_matrix(), *inventories(first, second, platform))
