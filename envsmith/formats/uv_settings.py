"""Translates a project's uv settings, from [tool.uv] or a uv.toml, into the options of a requirements file."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from packaging.utils import canonicalize_name

from envsmith.formats.bounded_toml import TOML_HINT, Toml
from envsmith.formats.pasted import read_pasted
from envsmith.model.errors import UsageError
from envsmith.model.schema import convert
from envsmith.network.settings import INSTALLERS, Option, UvIndex, UvNetworkSettings


class _Table(UvNetworkSettings, rename="kebab"):
    constraint_dependencies: list[str] = []
    override_dependencies: list[str] = []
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
        self.table = convert(self.data | {"index": listed}, _Table, self.origin, TOML_HINT)
        for key in filter(self.data.get, ("no-deps", "no-emit-package")):
            message = f"{self.origin}: uv's {key} is not supported, because envsmith always installs dependencies"
            raise UsageError(message, "Remove it. uv's exclude-dependencies leaves out a package")

    def uses_source(self, name: str) -> bool:
        return not self.table.no_sources and name not in set(map(canonicalize_name, self.table.no_sources_package))

    def notes(self) -> tuple[str, ...]:
        unused = ((key, why) for key, why in INSTALLERS.uv_unused_keys.items() if self.data.get(key))
        return tuple(f"{self.origin}: uv's {key} is not used: {why}" for key, why in unused)

    def options(self, pinned_indexes: set[str]) -> list[Option]:
        """Return the settings as options. `pinned_indexes` names the indexes that some package must come from."""
        table = self.table
        options = table.options(self.folder, pinned_indexes)
        options += [("--require-hashes", "")] if table.require_hashes else []
        only_binary = [*([":all:"] if table.no_build else []), *table.only_binary, *table.no_build_package]
        no_binary = [":all:"] if table.no_binary is True else table.no_binary or []
        options += [("--only-binary", name) for name in only_binary]
        options += [("--no-binary", name) for name in (*no_binary, *table.no_binary_package)]
        for key in filter(self.data.get, INSTALLERS.uv_solver_keys):
            options.append(("--uv-setting", f"{key}={quote(msgspec.json.encode(self.data[key]))}"))
        options += [("--build-setting", f"={key}") for key in filter(self.data.get, INSTALLERS.uv_build_keys)]
        for key, names in msgspec.to_builtins(
            convert(self.data, _PackageBuildSettings, self.origin, TOML_HINT)
        ).items():
            options += [("--build-setting", f"{canonicalize_name(name)}={key}") for name in names]
        return options
