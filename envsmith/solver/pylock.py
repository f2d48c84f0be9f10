"""Exchanges packages with uv through pylock.toml."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import tomli_w

from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.util.compat import tomllib

PylockPackage = dict[str, Any]


def write_pylock(folder: Path, packages: Sequence[PylockPackage]) -> None:
    document = {"lock-version": "1.0", "created-by": "envsmith", "packages": packages}
    (folder / "pylock.toml").write_text(tomli_w.dumps(document), encoding="utf-8")


def compile_pylock(
    requirements: Iterable[str],
    arguments: Sequence[str],
    network: NetworkConfig,
    folder: Path,
    preferred: Mapping[str, str] = {},
    **run_options: Any,
) -> list[PylockPackage]:
    """Run `uv pip compile` in `folder`, and return the packages that it locks."""
    (folder / "requirements.txt").write_text("\n".join(requirements), encoding="utf-8")
    # uv prefers the versions in its output file.
    write_pylock(folder, [{"name": name, "version": version} for name, version in preferred.items()])
    command = ["pip", "compile", "requirements.txt", "-o", "pylock.toml", "--python", sys.executable]
    uv.run([*command, *arguments], network, folder=folder, **run_options)
    return list(tomllib.loads((folder / "pylock.toml").read_text(encoding="utf-8")).get("packages", []))


def file_url(file: Mapping[str, Any], folder: Path) -> str:
    """Return the URL of a file of the pylock.toml in `folder`."""
    return str(file["url"]) if "url" in file else (folder / file["path"]).resolve().as_uri()
