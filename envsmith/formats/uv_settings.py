"""Translates a project's uv settings, from [tool.uv] or a uv.toml, into the options of a requirements file."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from packaging.utils import canonicalize_name

from envsmith.formats.bounded_toml import TOML_HINT, Toml
from envsmith.formats.pasted import read_pasted
from envsmith.formats.specs import locate
from envsmith.model.errors import UsageError
from envsmith.model.schema import convert

Option = tuple[str, str]

# These go to uv as they are.
SOLVER_KEYS = (
    "prerelease",
    "prerelease-package",
    "resolution",
    "exclude-newer",
    "exclude-newer-package",
    "exclude-dependencies",
    "dependency-metadata",
)
_BUILD_KEYS = ("build-constraint-dependencies", "config-settings", "no-build-isolation")
_UNUSED_KEYS = {
    "python-version": "--python chooses that",
    "python-platform": "--platform chooses that",
    "torch-backend": "the matrix chooses PyTorch's build",
    "extra": "a project's extras are left out",
    "all-extras": "a project's extras are left out",
    "group": "a project's groups are left out",
}
_REFUSED_KEYS = ("no-deps", "no-emit-package")


class UvIndex(msgspec.Struct):
    url: str
    name: str | None = None
    default: bool = False
    explicit: bool = False
    format: str = "simple"

    def options(self, priority: str) -> list[Option]:
        """Return the options that add the index with a priority of `network.index_priority`."""
        flag = "--find-links" if self.format == "flat" else "--index-url" if priority == "main" else "--extra-index-url"
        named = [("--index-name", f"{self.name}={self.url}")] if self.name else []
        ranked = [] if priority in ("main", "pip") else [(f"--{priority}-index", self.url)]
        return [(flag, self.url), *named, *ranked]


class _Table(msgspec.Struct, rename="kebab"):
    index: list[UvIndex] = []
    index_url: str | None = None
    extra_index_url: list[str] = []
    find_links: list[str] = []
    no_index: bool = False
    constraint_dependencies: list[str] = []
    override_dependencies: list[str] = []
    index_strategy: str = "first-index"
    allow_insecure_host: list[str] = []
    no_build: bool = False
    no_build_package: list[str] = []
    only_binary: list[str] = []
    no_binary: bool | list[str] = False
    no_binary_package: list[str] = []
    require_hashes: bool = False
    no_sources: bool = False
    no_sources_package: list[str] = []


class _PackageBuildSettings(msgspec.Struct, rename="kebab"):
    config_settings_package: dict[str, Any] = {}
    no_build_isolation_package: list[str] = []
    extra_build_dependencies: dict[str, Any] = {}
    extra_build_variables: dict[str, Any] = {}


class UvSettings:
    """A uv.toml beside the file wins over [tool.uv], and each one's `pip` table over the rest of it."""

    def __init__(self, path: Path, tool_uv: dict[str, Any] | None = None) -> None:
        self.folder, self.origin = path.parent, str(path)
        tables = [tool_uv or {}]
        if os.path.isfile(beside := self.folder / "uv.toml"):
            tables.append(Toml(read_pasted(beside)).data)
            self.origin = f"{path} or {beside}" if tool_uv else str(beside)
        self.data: dict[str, Any] = {}
        listed: list[UvIndex] = []
        for table in tables:
            table = table | convert(table.get("pip", {}), dict[str, Any], self.origin, TOML_HINT)
            listed = convert(table, _Table, self.origin, TOML_HINT).index + listed
            self.data |= table
        self.table = convert(self.data, _Table, self.origin, TOML_HINT)
        self.indexes = [msgspec.structs.replace(index, url=locate(index.url, self.folder)) for index in listed]
        for key in filter(self.data.get, _REFUSED_KEYS):
            message = f"{self.origin}: uv's {key} is not supported, because envsmith always installs dependencies"
            raise UsageError(message, "Remove it. uv's exclude-dependencies leaves out a package")

    def uses_source(self, name: str) -> bool:
        return not self.table.no_sources and name not in set(map(canonicalize_name, self.table.no_sources_package))

    def notes(self) -> tuple[str, ...]:
        return tuple(
            f"{self.origin}: uv's {key} is not used: {why}" for key, why in _UNUSED_KEYS.items() if self.data.get(key)
        )

    def options(self, pinned_indexes: set[str]) -> list[Option]:
        """Return the settings as options. `pinned_indexes` names the indexes that some package must come from."""
        table = self.table
        options = self._index_options(pinned_indexes)
        options += [("--find-links", locate(link, self.folder)) for link in table.find_links]
        options += [("--trusted-host", host) for host in table.allow_insecure_host]
        switches = {"--no-index": table.no_index, "--require-hashes": table.require_hashes}
        options += [(flag, "") for flag, given in switches.items() if given]
        only_binary = [*([":all:"] if table.no_build else []), *table.only_binary, *table.no_build_package]
        no_binary = [":all:"] if table.no_binary is True else table.no_binary or []
        options += [("--only-binary", name) for name in only_binary]
        options += [("--no-binary", name) for name in (*no_binary, *table.no_binary_package)]
        for key in filter(self.data.get, SOLVER_KEYS):
            options.append(("--uv-setting", f"{key}={quote(msgspec.json.encode(self.data[key]))}"))
        options += [("--build-setting", f"={key}") for key in filter(self.data.get, _BUILD_KEYS)]
        for key, names in msgspec.to_builtins(
            convert(self.data, _PackageBuildSettings, self.origin, TOML_HINT)
        ).items():
            options += [("--build-setting", f"{canonicalize_name(name)}={key}") for name in names]
        return options

    def _index_options(self, pinned_indexes: set[str]) -> list[Option]:
        table = self.table
        listed = [*self.indexes, *(UvIndex(locate(url, self.folder)) for url in table.extra_index_url)]
        listed += [UvIndex(locate(table.index_url, self.folder), default=True)] if table.index_url else []
        main = next((index for index in listed if index.default and not index.explicit), None)
        options: list[Option] = []
        for index in listed:
            if index.explicit:
                options += index.options("explicit") if index.name in pinned_indexes else []
            elif index.default:
                options += index.options("main" if index is main else "supplemental")
            else:
                options += index.options("pip" if table.index_strategy == "unsafe-best-match" else "first")
        return options
