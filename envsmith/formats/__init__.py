"""Reads and writes dependency files and locks.

To add a format, write a module that follows `Format` and name it in `MODULES`.
"""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from envsmith.formats.exporter import Exporter
    from envsmith.formats.pasted import Pasted
    from envsmith.model.requirement import PackageFile

# The first one that recognises a file reads it.
MODULES = (
    "pylock",
    "pyproject",
    "conda_lock",
    "environment_yml",
    "explicit",
    "package_table",
    "conda_export",
    "requirements_txt",  # it accepts almost any text, so it is last
)


class Format(Protocol):
    """What the module of a file format defines."""

    EXPORTER: "Exporter | None"  # None if envsmith only reads the format

    def recognise(self, pasted: "Pasted") -> bool:
        """Return whether the content is in this format. People save any format under any name."""

    def read(self, pasted: "Pasted") -> "PackageFile":
        """Return the packages and settings that the content lists."""


def all_formats() -> Iterator[Format]:
    """Yield the formats in order. Each is imported only when it is reached, so that commands start quickly."""
    return (cast(Format, import_module(f"{__name__}.{name}")) for name in MODULES)


def exporters() -> dict[str, "Exporter"]:
    """Return the formats that a lock can be written in, by the name that `--format` takes."""
    return {module.EXPORTER.name: module.EXPORTER for module in all_formats() if module.EXPORTER}
