"""Names the file that a hint offers as the output of `repair FILE`."""

from pathlib import PurePath


def repaired_path(original: str) -> PurePath:
    """Return a path beside the original. `repair` writes neither TOML nor a lock, so those get another name."""
    path = PurePath(original)
    if path.suffix.lower() == ".toml":
        return path.with_name("mended-requirements.txt")
    if path.stem.endswith("-lock"):
        return path.with_name("mended-environment.yml")
    return path.with_name(f"mended-{path.name}")
