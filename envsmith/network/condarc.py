"""The user's conda settings, read without conda."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
import yaml

from envsmith.model.errors import UsageError
from envsmith.model.resources import YamlLoader
from envsmith.model.schema import convert
from envsmith.model.text import read_text
from envsmith.network import placeholders

# truststore is the system's certificates, which are used anyway.
_VERIFY_WORDS = dict.fromkeys(["true", "yes", "on", "1", "truststore", "<system>"], True)
_VERIFY_WORDS |= dict.fromkeys(["false", "no", "off", "0", "<false>"], False)
_ADDRESS_KEYS = ("channels", "channel_alias", "custom_channels")


class Condarc(msgspec.Struct, frozen=True):
    """The few keys that matter here. conda has many more."""

    channels: tuple[str, ...] = ()
    channel_alias: str | None = None
    custom_channels: dict[str, str] = {}
    envs_dirs: tuple[str, ...] = ()
    ssl_verify: bool | str = True
    proxy_servers: dict[str, str | None] = {}
    remote_read_timeout_secs: float | None = None
    remote_max_retries: int | None = None

    def urls(self) -> list[str]:
        return [
            url for url in (self.channel_alias or "", *self.custom_channels.values(), *self.channels) if "://" in url
        ]

    def locate(self, channel: str) -> str:
        """A channel's URL where the settings give one, else its name."""
        if "://" in channel:
            return channel
        base = self.custom_channels.get(channel)
        listed = [url for url in self.channels if "://" in url and url.rstrip("/").endswith(f"/{channel}")]
        if listed and not base:
            return listed[0]
        base = base or self.channel_alias
        return f"{base.rstrip('/')}/{channel}" if base else channel


def conda_root() -> Path | None:
    """The base environment of the conda that this shell has, if it has one."""
    if executable := os.environ.get("CONDA_EXE"):
        return Path(executable).parent.parent
    root = os.environ.get("CONDA_ROOT") or os.environ.get("MAMBA_ROOT_PREFIX")
    return Path(root) if root else None


def read_condarc() -> Condarc:
    merged: dict[str, Any] = {}
    for path in _files():
        for key, value in _read(path).items():
            # As in conda, a later file's list goes ahead of an earlier one's, and its map adds to it.
            if isinstance(value, dict):
                value = merged.get(key, {}) | value
            merged[key] = value + merged.get(key, []) if isinstance(value, list) else value
    if channels := os.environ.get("CONDA_CHANNELS"):
        merged["channels"] = [channel.strip() for channel in channels.split(",")] + merged.get("channels", [])
    if alias := os.environ.get("CONDA_CHANNEL_ALIAS"):
        merged["channel_alias"] = alias
    if verify := os.environ.get("CONDA_SSL_VERIFY") or merged.get("ssl_verify"):
        merged["ssl_verify"] = _VERIFY_WORDS.get(str(verify).lower(), verify)
    if folders := os.environ.get("CONDA_ENVS_PATH") or os.environ.get("CONDA_ENVS_DIRS"):
        merged["envs_dirs"] = folders.split(os.pathsep) + merged.get("envs_dirs", [])
    addresses = {key: _expand(merged.pop(key), _address) for key in _ADDRESS_KEYS if key in merged}
    return convert(_expand(merged, _path) | addresses, Condarc, "conda's settings")


def _files() -> list[Path]:
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    system = Path(os.environ.get("PROGRAMDATA", "/etc"), "conda")
    folders = [system, conda_root(), config / "conda", Path.home() / ".conda"]
    paths = []
    for folder in filter(None, folders):
        paths += [folder / ".condarc", folder / "condarc", *_drop_ins(folder / "condarc.d")]
    paths += [Path.home() / ".condarc", Path.home() / ".mambarc", Path(os.environ.get("CONDARC", ""))]
    return [path for path in paths if os.path.isfile(path) and os.access(path, os.R_OK)]


def _drop_ins(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.y*ml")) if os.path.isdir(folder) else []


def _read(path: Path) -> dict[str, Any]:
    try:
        settings = yaml.load(read_text(path), YamlLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}:{line}: {error.problem}", "Correct the file; conda cannot read it either") from error
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{path}: {str(error).splitlines()[0]}", "Correct the file") from error
    if isinstance(settings, dict):
        settings = {
            key: value for key, value in settings.items() if key in Condarc.__struct_fields__ and value is not None
        }
    convert(settings, Condarc, str(path), "Correct the file")
    return dict(settings)


def _expand(value: Any, expand_text: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _expand(item, expand_text) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item, expand_text) for item in value]
    return expand_text(value) if isinstance(value, str) else value


def _path(text: str) -> str:
    return os.path.expanduser(os.path.expandvars(text))


def _address(text: str) -> str:
    """A variable in a server's path may be a token, so it stays a placeholder until envsmith connects."""
    if not re.match(r"https?://", text):
        return _path(text)
    bare = r"\$(\w+)|%(\w+)%" if os.name == "nt" else r"\$(\w+)"
    text = re.sub(bare, lambda name: f"${{{found}}}" if (found := name[1] or name[2]) in os.environ else name[0], text)
    placeholders.allow(text)
    return placeholders.expand_server(text)
