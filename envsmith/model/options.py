"""The options that say what an environment should hold. A lock records them."""

import os
import re
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.model.errors import UsageError, nearest
from envsmith.model.platforms import BACKENDS, Backend
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.util.credentials import redact, without_login
from envsmith.util.files import relative_path

T = TypeVar("T", bound="RequestOptions")

SWITCHES = ("gpu", "cpu", "untested", "per_platform")
VALUED = ("backend", "python", "as_of", "rocm_index", "torch_index", "nvidia_index")
SELECTIONS = {"project_extras": "--extra", "project_groups": "--group"}
MODEL_SUFFIXES = (".h5", ".hdf5", ".keras", ".safetensors", ".pt", ".pth", ".meta", ".index", ".ckpt", ".pb", ".onnx")
_PATH = re.compile(
    r"(-e +)?((?!\w[\w+]+:)(?:[.~/\\]|[a-zA-Z]:[/\\]|[\w.-]+[/\\]|[\w.+-]+\.(?:whl|zip|tar\.gz)\b).*?)(\[[^]]*\])?"
)


class RequestOptions(Value, frozen=True, kw_only=True):
    """Each field holds the value of the flag of that name."""

    gpu: bool = False
    cpu: bool = False
    releases: dict[str, str] = {}  # {"torch": "2.7"} is --torch 2.7
    python: str | None = None
    backend: str | None = None
    extras: tuple[str, ...] = ()  # --with
    file: Path | None = None
    project_extras: tuple[str, ...] = ()  # --extra
    project_groups: tuple[str, ...] = ()  # --group
    as_of: str | None = None
    untested: bool = False
    rocm_index: str | None = None
    torch_index: str | None = None
    nvidia_index: str | None = None
    per_platform: bool = False

    @property
    def names_project(self) -> bool:
        """Whether -f names code or a saved model, and not a list of packages."""
        if not (file := self.file):
            return False
        is_code = file.suffix.lower() in (".py", ".ipynb") and file.name != "setup.py"
        return is_code or os.path.isdir(file) or names_model(file)

    def for_lock(self, old: Path = Path(), new: Path = Path()) -> "RequestOptions":
        """Only these fields, without credentials, and with paths that started at `old` starting at `new`."""
        values: dict[str, Any] = {name: getattr(self, name) for name in (*SWITCHES, *SELECTIONS)}
        values |= {name: without_login(value) for name in VALUED if (value := getattr(self, name))}
        return RequestOptions(
            releases=self.releases,
            extras=tuple(redact(_rebased(text, old, new)) for text in self.extras),
            file=Path(relative_path(old / self.file, new)) if self.file else None,
            **values,
        )

    def flags(self) -> list[str]:
        """The command-line arguments for these fields, without credentials."""
        values = {name: self.releases[name] for name in FRAMEWORKS if name in self.releases}
        values |= {name: without_login(value) for name in VALUED if (value := getattr(self, name))}
        words = [flag_name(name) for name in SWITCHES if getattr(self, name)]
        words += [word for name, value in values.items() for word in (flag_name(name), value)]
        if self.file:
            words += ["-f", self.file.as_posix()]
        words += [word for name, flag in SELECTIONS.items() for text in getattr(self, name) for word in (flag, text)]
        return words + [word for text in self.extras for word in ("--with", redact(text))]

    def edited(self: T, given: "RequestOptions") -> T:
        """A copy in which each option of `given` replaces the one that it repeats or contradicts."""
        changes: dict[str, Any] = {name: value for name in (*SWITCHES, *VALUED) if (value := getattr(given, name))}
        backend = parse_backend(given.backend)
        if given.cpu or backend == "cpu":
            changes = {"gpu": False, "backend": None} | changes
        elif given.gpu or backend:
            kept = None if parse_backend(self.backend) == "cpu" else self.backend
            changes = {"cpu": False, "backend": kept} | changes
        changes |= {name: tuple(dict.fromkeys(getattr(self, name) + getattr(given, name))) for name in SELECTIONS}
        extras = {_package_of(text): text for text in (*self.extras, *given.extras)}
        releases, file = self.releases | given.releases, given.file or self.file
        return replace(self, releases=releases, extras=tuple(extras.values()), file=file, **changes)


def names_model(path: Path) -> bool:
    """Whether it has the name of a saved model's file, or is the prefix of a TensorFlow checkpoint's files."""
    is_shard = bool(re.fullmatch(r"\.data-\d+-of-\d+", path.suffix))
    return is_shard or path.suffix.lower() in MODEL_SUFFIXES or is_checkpoint_prefix(path)


def is_checkpoint_prefix(path: Path) -> bool:
    return not os.path.exists(path) and any(os.path.isfile(f"{path}{suffix}") for suffix in (".index", ".meta"))


def flag_name(field: str) -> str:
    return {"output": "-o", "file": "-f", "extras": "--with", **SELECTIONS}.get(field) or f"--{field.replace('_', '-')}"


def parse_backend(text: str | None) -> Backend | None:
    found = next((backend for backend in BACKENDS if text and backend == text.lower()), None)
    if text is not None and not found:
        raise UsageError(f"--backend: there is no {text!r}", f"The nearest are {', '.join(nearest(text, BACKENDS))}")
    return found


def _package_of(requirement: str) -> str:
    """The package that a --with value names, or the whole value if it does not start with a name."""
    named = re.match(r"(?:[\w-]+::)?([a-z0-9][\w.-]*)\s*($|[\[<>=!~@])", requirement, re.IGNORECASE)
    return canonicalize_name(named[1]) if named and ";" not in requirement else requirement


def _rebased(requirement: str, old: Path, new: Path) -> str:
    """Rewrite a requirement that is a path from one folder as a path from another."""
    if not (found := _PATH.fullmatch(requirement)) or "::" in requirement:
        return requirement
    path = relative_path(old / Path(found[2]).expanduser(), new)
    path = path if re.match(r"[./]|.:", path) else f"./{path}"
    return f"{found[1] or ''}{path}{found[3] or ''}"
