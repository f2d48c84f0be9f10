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
from envsmith.util.files import readable_files

# truststore is the system's certificates, which are used anyway.
_VERIFY_WORDS = dict.fromkeys(["true", "yes", "on", "1", "truststore", "<system>"], True)
_VERIFY_WORDS |= dict.fromkeys(["false", "no", "off", "0", "<false>"], False)
_URL_KEYS = ("channels", "channel_alias", "custom_channels")


class Condarc(msgspec.Struct, frozen=True):
    """The few of conda's settings that envsmith uses."""

    channels: tuple[str, ...] = ()
    channel_alias: str | None = None
    custom_channels: dict[str, str] = {}
    envs_dirs: tuple[str, ...] = ()
    ssl_verify: bool | str = True
    proxy_servers: dict[str, str | None] = {}
    remote_read_timeout_secs: float | None = None
    remote_max_retries: int | None = None

    def urls(self) -> list[str]:
        locations = (self.channel_alias or "", *self.custom_channels.values(), *self.channels)
        return [location for location in locations if "://" in location]

    def locate(self, channel: str) -> str:
        """Return a channel's URL if the settings give one, or else its name."""
        if "://" in channel:
            return channel
        base = self.custom_channels.get(channel)
        listed = [url for url in self.channels if "://" in url and url.rstrip("/").endswith(f"/{channel}")]
        if listed and not base:
            return listed[0]
        base = base or self.channel_alias
        return f"{base.rstrip('/')}/{channel}" if base else channel


def conda_root() -> Path | None:
    """Return the base environment of this shell's conda, if it has one."""
    if executable := os.environ.get("CONDA_EXE"):
        return Path(executable).parent.parent
    root = os.environ.get("CONDA_ROOT") or os.environ.get("MAMBA_ROOT_PREFIX")
    return Path(root) if root else None


def read_condarc() -> Condarc:
    """Merge conda's files and variables in conda's own order."""
    merged: dict[str, Any] = {}
    for path in _config_files():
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
    urls = {key: _expand(merged.pop(key), _expand_url) for key in _URL_KEYS if key in merged}
    return convert(_expand(merged, _expand_path) | urls, Condarc, "conda's settings")


def _config_files() -> list[Path]:
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    system = Path(os.environ.get("PROGRAMDATA", "/etc"), "conda")
    folders = [system, conda_root(), config / "conda", Path.home() / ".conda"]
    paths = []
    for folder in filter(None, folders):
        drop_ins = sorted(folder.glob("condarc.d/*.y*ml")) if os.path.isdir(folder / "condarc.d") else []
        paths += [folder / ".condarc", folder / "condarc", *drop_ins]
    paths += [Path.home() / ".condarc", Path.home() / ".mambarc", Path(os.environ.get("CONDARC", ""))]
    return readable_files(paths)


def _read(path: Path) -> dict[str, Any]:
    try:
        settings = yaml.load(read_text(path), YamlLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UsageError(f"{path}:{line}: {error.problem}", "Correct the file; conda cannot read it either") from error
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{path}: {str(error).splitlines()[0]}", "Correct the file") from error
    if isinstance(settings, dict):
        settings = {key: settings[key] for key in Condarc.__struct_fields__ if settings.get(key) is not None}
    convert(settings, Condarc, str(path), "Correct the file")
    return dict(settings)


def _expand(value: Any, expand_text: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _expand(item, expand_text) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item, expand_text) for item in value]
    return expand_text(value) if isinstance(value, str) else value


def _expand_path(text: str) -> str:
    return os.path.expanduser(os.path.expandvars(text))


def _expand_url(text: str) -> str:
    """Expand a URL's server. A variable in its path may be a token, so it stays until envsmith connects."""
    if not re.match(r"https?://", text):
        return _expand_path(text)
    bare = r"\$(\w+)|%(\w+)%" if os.name == "nt" else r"\$(\w+)"
    text = re.sub(bare, lambda name: f"${{{found}}}" if (found := name[1] or name[2]) in os.environ else name[0], text)
    placeholders.allow(text)
    return placeholders.expand_server(text)
