"""What a front end needs to complete the user's words."""

from envsmith.prefix.locate import environments


def environment_names(prefix: str = "") -> list[str]:
    """Return the names of the known environments that start with `prefix`."""
    return [environment.path.name for environment in environments() if environment.path.name.startswith(prefix)]
