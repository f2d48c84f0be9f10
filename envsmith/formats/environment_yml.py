"""Reads and writes environment.yml, whether written by hand or by `conda env export`."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from envsmith.formats import specs
from envsmith.formats.bounded_yaml import Located
from envsmith.formats.exporter import Exporter
from envsmith.formats.lines import Line, bounded, unreadable
from envsmith.formats.pasted import Pasted, yaml_key
from envsmith.formats.requirements_txt import RequirementsParser, requirement_line
from envsmith.formats.selectors import comment_selector, selector_marker
from envsmith.model.errors import UsageError, nearest
from envsmith.model.lock import Lock
from envsmith.model.requirement import PackageFile, Requirement, Secret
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
        self.unknown_keys: list[Located] = []
        for key, value in pasted.yaml.items():
            if key.lower() not in (*KEYS, "pip"):
                self.unknown_keys.append(key)
                continue
            if key.lower() in self.sections:
                raise UsageError(f"{self._line(key).origin}: the key {key!r} appears twice", "Merge the two")
            if value not in ("", "null", "~"):
                self.sections[key.lower()] = key, value

    def read(self) -> PackageFile:
        if "dependencies" not in self.sections:
            if self.unknown_keys:
                key = max(self.unknown_keys[:100], key=lambda key: nearest(key[:100], KEYS)[0] == "dependencies")
                hint = f"The nearest valid keys are {', '.join(nearest(key[:100], KEYS))}"
                raise unreadable(self._line(key), "a key of an environment file", hint)
            raise UsageError(
                f"{self.pasted.path}:1: the file has no dependencies", "List packages under `dependencies:`"
            )
        key, dependencies = self.sections["dependencies"]
        conda = bounded(self._dependencies(key, self._list(key, dependencies), None))
        notes = [
            f"{self._line(key).origin}: the key {key[:40]!r} is ignored, as conda ignores it"
            for key in self.unknown_keys
        ]
        if "pip" in self.sections:
            key, value = self.sections["pip"]
            self._add_pip(key, value, None)
            notes.append(f"{self._line(key).origin}: these packages are read, but conda needs `- pip:` in dependencies")
        channels = self._texts("channels")
        extra_indexes = [f"--extra-index-url {url}" for url in self._texts("pip-repositories")]
        return PackageFile(
            self.pasted.name,
            "environment",
            conda + tuple(self.pip.requirements),
            platforms=tuple(platform.lower() for platform in self._texts("platforms")),
            name=self._text(*self.sections["name"]) if "name" in self.sections else None,
            channels=tuple(channel for channel in channels if channel.lower() != "nodefaults"),
            no_defaults=any(channel.lower() == "nodefaults" for channel in channels),
            variables=self._variables(),
            notes=tuple(notes),
            constraints=tuple(self.pip.constraints),
            pip_options=(*extra_indexes, *self.pip.options),
            index_options=(*map(Secret, extra_indexes), *self.pip.index_options),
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
            marker = _join_markers(marker, selector_marker(self.pasted.line(key.line, selector[1])))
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
        return _join_markers(marker, selector_marker(self.pasted.line(item.line, selector))) if selector else marker

    def _variables(self) -> dict[str, str]:
        key, variables = self.sections.get("variables", (None, {}))
        if key and not isinstance(variables, dict):
            raise unreadable(self._line(key), "followed by names and values", "Write each as `NAME: value`")
        for name, value in variables.items():
            if "\ufffd" in self._text(name, value):
                origin = self._line(name).origin
                raise UsageError(f"{origin}: the value of {name} is not UTF-8", "Save the file as UTF-8")
        return {str(name): str(value) for name, value in variables.items()}

    def _texts(self, section: str) -> list[str]:
        if section not in self.sections:
            return []
        key, value = self.sections[section]
        texts = [text for item in self._list(key, value) if (text := self._text(key, item))]
        for text in texts:
            placeholders.allow(text)
        return list(map(redact, texts))

    def _list(self, key: Located, value: Any) -> list[Any]:
        if value != "" and not isinstance(value, list):
            raise unreadable(self._line(key), "followed by a list", "Start each item with `- `, on a line of its own")
        return value or []

    def _text(self, key: Located, value: Any) -> str:
        if not isinstance(value, str):
            first = next(iter(value), None)
            line = self.pasted.line(first.line if isinstance(first, Located) else key.line, "")
            raise UsageError(f"{line.origin}: expected text under {key[:40]!r}", "Check its indentation, or quote it")
        return str(value)

    def _line(self, item: Located) -> Line:
        return self.pasted.line(item.line, str(item))


def _join_markers(outer: str | None, inner: str | None) -> str | None:
    return f"({outer}) and ({inner})" if outer and inner and outer != inner else outer or inner


def _render(lock: Lock, folder: Path | None) -> str:
    (platform,) = lock.platforms
    conda = [f"{package.name}={package.version}={package.build}" for package in lock.of(platform, "conda")]
    pip = [
        requirement_line(wheel, folder) if wheel.local or wheel.kind == "git" else f"{wheel.name}=={wheel.version}"
        for wheel in lock.of(platform, "pip")
    ]
    document = {"channels": [*lock.channels, "nodefaults"], "dependencies": [*conda, {"pip": pip}] if pip else conda}
    return f"# platform: {platform}\n" + yaml.safe_dump(document, sort_keys=False)


def _caveats(lock: Lock) -> list[str]:
    return ["The environment format has no hashes."]


EXPORTER = Exporter("environment", "environment.locked.yml", _render, platforms=False, caveats=_caveats)
