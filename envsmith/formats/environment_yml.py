"""Reads and writes environment.yml, whether written by hand or by `conda env export`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from msgspec.structs import replace

from envsmith.formats import Exporter, specs
from envsmith.formats.bounded_yaml import Located
from envsmith.formats.pasted import Line, Pasted, bounded, unreadable, yaml_key
from envsmith.formats.requirements_txt import RequirementsParser, requirement_line
from envsmith.formats.selectors import comment_selector, selector_marker
from envsmith.model.errors import UsageError, nearest
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.network import placeholders
from envsmith.util.credentials import redact

_CONDA_LOCK_KEYS = ("platforms", "pip-repositories", "category", "allow-pypi-requests")
KEYS = ("name", "channels", "dependencies", "variables", "prefix", *_CONDA_LOCK_KEYS)


def recognise(pasted: Pasted) -> bool:
    # A key above a list is YAML too, even if the key is mistyped.
    return pasted.has_line(yaml_key(*KEYS, "package", "metadata")) or any(
        line.text.endswith(":") and not line.text.startswith("#") and following.text.startswith("- ")
        for line, following in pairwise(pasted.lines[:51])
    )


def read(pasted: Pasted) -> PackageFile:
    return _Reader(pasted).read()


class _Reader:
    def __init__(self, pasted: Pasted) -> None:
        self.pasted = pasted
        self.pip = RequirementsParser(pasted.path)
        self.sections: dict[str, tuple[Located, Any]] = {}
        self.unknown: list[Located] = []
        for key, value in pasted.yaml.items():
            if key.lower() not in (*KEYS, "pip"):
                self.unknown.append(key)
            elif key.lower() in self.sections:
                raise UsageError(f"{self._origin(key)}: the key {key!r} appears twice", "Merge the two")
            elif value not in ("", "null", "~"):
                self.sections[key.lower()] = key, value

    def read(self) -> PackageFile:
        if "dependencies" not in self.sections:
            if self.unknown:
                key = max(self.unknown[:100], key=lambda key: nearest(key[:100], KEYS)[0] == "dependencies")
                hint = f"The nearest valid keys are {', '.join(nearest(key[:100], KEYS))}"
                raise unreadable(self._line(key), "a key of an environment file", hint)
            hint = "List packages under `dependencies:`"
            raise UsageError(f"{self.pasted.path}:1: the file has no dependencies", hint)
        for url in self._texts("pip-repositories"):
            self.pip.add_option("--extra-index-url", url)
        key, dependencies = self.sections["dependencies"]
        conda = bounded(self._dependencies(key, self._list(key, dependencies), None))
        notes = [f"{self._origin(key)}: the key {key[:40]!r} is ignored, as conda ignores it" for key in self.unknown]
        if "pip" in self.sections:
            key, value = self.sections["pip"]
            self._add_pip(key, value, None)
            notes.append(f"{self._origin(key)}: these packages are read, but conda needs `- pip:` in dependencies")
        return replace(
            self.pip.package_file("environment", [*conda, *self.pip.requirements]),
            platforms=tuple(platform.lower() for platform in self._texts("platforms")),
            name=self._text(*self.sections["name"]) if "name" in self.sections else None,
            channels=tuple(channel for channel in self._texts("channels") if channel.lower() != "nodefaults"),
            variables=self._variables(),
            notes=tuple(notes),
        )

    def _dependencies(self, parent: Located, items: list[Any], marker: str | None) -> Iterator[Requirement]:
        """Yield the conda requirements, and pass the pip ones to `self.pip`."""
        for item in items:
            if isinstance(item, dict):
                for key, value in item.items():
                    yield from self._group(key, value, self._marker_of(key, marker))
            elif self._text(parent, item):
                placeholders.allow(item)
                requirement = specs.parse_conda(self._line(item))
                if (requirement.build or "").lower() == "pypi_0":
                    requirement = specs.as_exported(requirement)
                yield specs.with_marker(requirement, self._marker_of(item, marker))

    def _group(self, key: Located, value: Any, marker: str | None) -> Iterator[Requirement]:
        """Read a `pip:` or a `sel(...):` item."""
        if selector := re.fullmatch(r"sel\((.*)\)", key, re.IGNORECASE):
            marker = specs.join_markers(marker, selector_marker(self.pasted.line(key.line, selector[1])))
            yield from self._dependencies(key, value if isinstance(value, list) else [value], marker)
        elif key.lower() == "pip":
            self._add_pip(key, value, marker)
        else:
            hint = "Only `pip:` and `sel(linux):` take a colon. A package looks like `numpy=1.26`"
            raise unreadable(self.pasted.line(key.line, f"{key}:"), "a dependency", hint)

    def _add_pip(self, key: Located, value: Any, marker: str | None) -> None:
        for item in self._list(key, value):
            lines = self._text(key, item).splitlines()
            self.pip.add([self.pasted.line(item.line, line) for line in lines], self._marker_of(item, marker))

    def _marker_of(self, item: Located, marker: str | None) -> str | None:
        """Return `marker`, joined with the selector in the item's comment if it has one."""
        texts = self.pasted.texts
        selector = comment_selector(texts[item.line - 1]) if item.line <= len(texts) else None
        return specs.join_markers(marker, selector and selector_marker(self.pasted.line(item.line, selector)))

    def _variables(self) -> dict[str, str]:
        key, variables = self.sections.get("variables", (Located(), {}))
        if not isinstance(variables, dict):
            raise unreadable(self._line(key), "followed by names and values", "Write each as `NAME: value`")
        for name, value in variables.items():
            if "\ufffd" in self._text(name, value):
                raise UsageError(f"{self._origin(name)}: the value of {name} is not UTF-8", "Save the file as UTF-8")
        return {str(name): str(value) for name, value in variables.items()}

    def _texts(self, section: str) -> list[str]:
        key, value = self.sections.get(section, (Located(), ""))
        texts = [text for item in self._list(key, value) if (text := self._text(key, item))]
        placeholders.allow(" ".join(texts))
        return list(map(redact, texts))

    def _list(self, key: Located, value: Any) -> list[Any]:
        if value != "" and not isinstance(value, list):
            raise unreadable(self._line(key), "followed by a list", "Start each item with `- `, on a line of its own")
        return value or []

    def _text(self, key: Located, value: Any) -> str:
        if not isinstance(value, str):
            first = next(iter(value), None)
            origin = self._origin(first if isinstance(first, Located) else key)
            raise UsageError(f"{origin}: expected text under {key[:40]!r}", "Check its indentation, or quote it")
        return str(value)

    def _origin(self, item: Located) -> str:
        return self._line(item).origin

    def _line(self, item: Located) -> Line:
        return self.pasted.line(item.line, str(item))


def _other_servers(lock: Lock) -> set[str]:
    """Return the servers that the user's file names, and those of builds such as 2.14.1+cu130."""
    options = [option for target in (lock.record.targets if lock.record else ()) for option in target.indexes]
    builds = [wheel for wheel in lock.packages if wheel.kind == "wheel" and "+" in wheel.named_version]
    urls = [wheel.url for wheel in builds if not lock.is_direct(wheel)]
    return set(_SERVER.findall(" ".join([*options, *urls])))


def _render(lock: Lock, folder: Path | None) -> str:
    (platform,) = lock.platforms
    conda = [f"{package.name}={package.version}={package.build}" for package in lock.of(platform, "conda")]
    servers = _other_servers(lock)

    def line(wheel: LockedPackage) -> str:
        # With an extra index pip would take any name from either, so what the main one may lack is given by its URL.
        is_direct = wheel.path or wheel.kind == "git" or lock.is_direct(wheel)
        by_url = is_direct or not servers.isdisjoint(_SERVER.findall(wheel.url))
        return requirement_line(wheel, folder) if by_url else f"{wheel.name}=={wheel.version}"

    pip = list(map(line, lock.of(platform, "pip")))
    document = {"channels": [*lock.channels, "nodefaults"], "dependencies": [*conda, {"pip": pip}] if pip else conda}
    return f"# platform: {platform}\n" + yaml.safe_dump(document, sort_keys=False)


_SERVER = re.compile(r"https?://(?:[^/\s]*@)?([^/\s\"']+)")
_CAVEAT = "The environment format has no hashes."
EXPORTER = Exporter("environment", "environment.locked.yml", _render, platforms=False, caveat=_CAVEAT)
