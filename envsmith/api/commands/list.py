"""Lists environments."""

from envsmith.matrix.load import load_matrix
from envsmith.prefix.locate import environments
from envsmith.prefix.summary import Summary, summarize


def list_environments() -> list[Summary]:
    """Return a summary of each environment that conda or envsmith knows of."""
    return [summarize(load_matrix(), environment) for environment in environments()]
