"""What a person wants from an environment."""

from collections.abc import Mapping
from datetime import date
from enum import IntEnum
from typing import Literal

from msgspec.structs import replace

from envsmith.model.platforms import Backend
from envsmith.model.requirement import Requirement
from envsmith.model.resources import DEFAULT_FRAMEWORK, FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.util.credentials import without_login

LATEST = ">=0"  # it allows every release, yet was said, and so overrides a file


class Origin(IntEnum):
    """Why a framework is in a request. Where not all can have the GPU, a later one has the better claim."""

    DEFAULT = 0  # nothing names or needs any framework
    NEEDED = 1  # another package needs it
    LISTED = 2  # a line of a file, or a --with
    LISTED_FOR_GPU = 3  # such a line that names a GPU build
    NAMED = 4  # its own flag, or it is installed


class Request(Value, frozen=True):
    device: Literal["gpu", "cpu"] | None = None  # None is the GPU if there is one
    backend: Backend | None = None
    release: str = ""  # of the framework, as a PEP 440 range; empty is the newest that fits
    python: str = ""  # likewise
    packages: tuple[Requirement, ...] = ()
    constraints: tuple[Requirement, ...] = ()
    overrides: tuple[Requirement, ...] = ()
    hashed: tuple[Requirement, ...] = ()  # the file's lines that have hashes, the framework's too
    channels: tuple[str, ...] = ()
    index_options: tuple[str, ...] = ()  # from the file, with their credentials
    variables: dict[str, str] = {}
    file: str | None = None
    name: str | None = None  # the file's own for the environment
    as_of: date | None = None
    untested: bool = False  # a release newer than the matrix may be chosen
    wheels_only: bool = False
    rocm_index: str | None = None
    torch_index: str | None = None  # a mirror of PyTorch's index
    default_indexes: bool = False  # builds on their makers' own indexes are left out
    typed: tuple[str, ...] = ()  # the flags as they were given, before a file added to them
    framework: str = DEFAULT_FRAMEWORK
    beside: dict[str, str] = {}  # the range of each other framework
    origins: dict[str, Origin] = {}
    backends: dict[str, Backend] = {}  # of single frameworks, in place of `backend`
    absorbed: tuple[str, ...] = ()  # the --with values that chose a framework or Python, and so are not in `packages`

    @property
    def releases(self) -> dict[str, str]:
        return {self.framework: self.release} | self.beside

    def with_releases(self, releases: Mapping[str, str]) -> "Request":
        first, *others = sorted(releases, key=FRAMEWORKS.index)
        return replace(self, framework=first, release=releases[first], beside={name: releases[name] for name in others})

    def alone(self, name: str) -> "Request":
        request = replace(self.with_releases({name: self.releases.get(name, "")}), backends={})
        if backend := self.backends.get(name):
            return replace(request, backend=backend, device=None if backend == "cpu" else self.device)
        return request

    def naming(self, releases: Mapping[str, str]) -> "Request":
        """The request as it would be with a flag for each of these releases."""
        origins = self.origins | dict.fromkeys(releases, Origin.NAMED)
        return replace(self.with_releases(self.releases | dict(releases)), origins=origins)

    def origin(self, name: str) -> Origin:
        return self.origins.get(name, Origin.DEFAULT if self.releases == {DEFAULT_FRAMEWORK: ""} else Origin.NAMED)

    @property
    def said(self) -> dict[str, str]:
        """The frameworks that were asked for in any way, which the default is not."""
        return {name: release for name, release in self.releases.items() if self.origin(name) != Origin.DEFAULT}

    @property
    def needs_gpu(self) -> bool:
        return self.device == "gpu" or self.backend not in (None, "cpu")

    def index_flags(self) -> list[str]:
        given = {"--rocm-index": self.rocm_index, "--torch-index": self.torch_index}
        return [word for flag, url in given.items() if url for word in (flag, without_login(url))]

    def flags(self) -> list[str]:
        """The command-line arguments that ask for this."""
        named = {name: release for name, release in self.releases.items() if self.origin(name) == Origin.NAMED}
        options = {
            "--backend": self.backend,
            **{f"--{name}": short_range(release or LATEST) for name, release in named.items()},
            "--python": short_range(self.python),
            "-f": self.file,
            "--as-of": self.as_of,
        }
        words = [f"--{self.device}"] if self.device else []
        words += [word for flag, value in options.items() if value for word in (flag, str(value))]
        words += self.index_flags()
        added = [*self.absorbed, *(entry.text for entry in self.packages if entry.origin == "--with")]
        words += [word for text in added for word in ("--with", text)]
        return words + ["--untested"] * self.untested


def short_range(specifier: str) -> str:
    """A range as people type it: 2.10 for ==2.10.*."""
    if specifier == LATEST:
        return "latest"
    return specifier[2:].removesuffix(".*") if specifier.startswith("==") and "," not in specifier else specifier
