"""The command line's shared flags as one value: what is wanted, and for which machine."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.host import Host, Vendor, resolve_host
from envsmith.host.merge import merge_hosts
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError, nearest
from envsmith.model.platforms import BACKENDS, Backend
from envsmith.model.request import Request
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.model.text import check_one_line
from envsmith.planner.versions import parse_date, parse_python, parse_release
from envsmith.util.credentials import redact, without_login
from envsmith.util.files import relative_path

_VENDORS: dict[Backend | None, Vendor] = {"cuda": "nvidia", "rocm": "amd"}
_SWITCHES = ("gpu", "cpu", "untested", "per_platform")
_VALUED = ("backend", "python", "as_of", "rocm_index", "torch_index")
_PATH = re.compile(
    r"(-e +)?((?!\w[\w+]+:)(?:[.~/\\]|[a-zA-Z]:[/\\]|[\w.-]+[/\\]|[\w.+-]+\.(?:whl|zip|tar\.gz)\b).*?)(\[[^]]*\])?"
)


class Options(Value, frozen=True, kw_only=True):
    """Each field is the flag of that name, as it would be typed."""

    gpu: bool = False
    cpu: bool = False
    releases: dict[str, str] = {}  # {"torch": "2.7"} is --torch 2.7
    python: str | None = None
    backend: str | None = None
    extras: tuple[str, ...] = ()  # --with
    file: Path | None = None
    as_of: str | None = None
    untested: bool = False
    rocm_index: str | None = None
    torch_index: str | None = None
    per_platform: bool = False
    venv: bool = False
    hosts: tuple[Path | Host, ...] = ()
    platform: str | None = None
    cards: tuple[str, ...] = ()
    driver: str | None = None

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Options":
        """From values by the flags' names, where None is a flag that was not given."""
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in given.items()
            if value is not None
        }
        releases = {name: values.pop(name) for name in FRAMEWORKS if name in values}
        return cls(releases=releases, **values)

    @classmethod
    def parse(cls, words: Sequence[str], folder: Path) -> "Options":
        """The reverse of `words`."""
        given: dict[str, Any] = {"extras": []}
        rest = iter(words)
        for word in rest:
            if (name := word.removeprefix("--").replace("-", "_")) in _SWITCHES:
                given[name] = True
            elif word == "--with":
                given["extras"].append(_rebased(next(rest, ""), folder, Path()))
            elif word == "-f":
                given["file"] = Path(relative_path(folder / next(rest, ""), Path()))
            elif name in (*_VALUED, *FRAMEWORKS):
                given[name] = next(rest, "")
            else:
                raise UsageError(f"The lock was made with {word!r}, which this envsmith lacks", "Upgrade envsmith")
        return cls.of(given)

    def words(self, folder: Path = Path()) -> tuple[str, ...]:
        """The flags that say what is wanted, with paths from `folder` and no credentials."""
        valued = {name: self.releases[name] for name in FRAMEWORKS if name in self.releases}
        valued |= {name: without_login(value) for name in _VALUED if (value := getattr(self, name))}
        pairs = [(f"--{name.replace('_', '-')}", value) for name, value in valued.items()]
        pairs += [("-f", relative_path(self.file, folder))] if self.file else []
        pairs += [("--with", redact(_rebased(text, Path(), folder))) for text in self.extras]
        switches = [f"--{name.replace('_', '-')}" for name in _SWITCHES if getattr(self, name)]
        return (*switches, *(word for pair in pairs for word in pair))

    def machine_words(self) -> list[str]:
        given = [("--platform", self.platform), ("--driver", self.driver)]
        files = [("--host", host) for host in self.hosts if isinstance(host, Path)]
        pairs = [*files, *given, *(("--card", card) for card in self.cards)]
        return [word for flag, value in pairs if value for word in (flag, str(value))]

    def edited(self, given: "Options") -> "Options":
        """With each flag of `given` in place of the one that it repeats or contradicts."""
        changes: dict[str, Any] = {name: value for name in (*_SWITCHES, *_VALUED) if (value := getattr(given, name))}
        backend = parse_backend(given.backend)
        if given.cpu or backend == "cpu":
            changes = {"gpu": False, "backend": None} | changes
        elif given.gpu or backend:
            changes = {
                "cpu": False,
                "backend": None if parse_backend(self.backend) == "cpu" else self.backend,
            } | changes
        extras = {_package_of(text): text for text in (*self.extras, *given.extras)}
        return replace(
            self,
            releases=self.releases | given.releases,
            extras=tuple(extras.values()),
            file=given.file or self.file,
            **changes,
        )

    def only_wanted(self) -> "Options":
        return replace(self, hosts=(), platform=None, cards=(), driver=None)

    @property
    def wants_nothing(self) -> bool:
        return self.only_wanted() == Options()

    def request(self, matrix: Matrix) -> Request:
        backend = parse_backend(self.backend)
        if (self.gpu or backend not in (None, "cpu")) and (self.cpu or backend == "cpu"):
            raise UsageError("Both a GPU and the CPU alone are asked for", "Give one of --gpu, --cpu and --backend")
        for name in self.releases.keys() - set(FRAMEWORKS):
            raise UsageError(f"There is no framework {name!r}", f"There are {', '.join(FRAMEWORKS)}")
        releases = {
            name: parse_release(matrix.of(name), to, untested=self.untested) for name, to in self.releases.items()
        }
        request = Request(
            device="gpu" if self.gpu else "cpu" if self.cpu else None,
            backend=backend,
            python=parse_python(matrix.of(next(iter(releases), matrix.name)), self.python),
            as_of=parse_date(self.as_of),
            untested=self.untested,
            wheels_only=self.venv,
            rocm_index=self.rocm_index,
            torch_index=self.torch_index,
            typed=self.words(),
        )
        return request.with_releases(releases) if releases else request

    def packages(self) -> tuple[PackageFile | None, list[Requirement]]:
        if not self.file and not self.extras:
            return None, []
        from envsmith.formats.detect import read_package_file
        from envsmith.formats.specs import parse_requirement

        def entry(text: str) -> Requirement:
            check_one_line(text)
            if editable := re.match(r"\s*(-e|--editable)[ =]+", text):
                return replace(parse_requirement(text[editable.end() :]), editable=True)
            return parse_requirement(text)

        return read_package_file(self.file) if self.file else None, list(map(entry, self.extras))

    def machine(self, request: Request | None = None, assume_gpu: bool = False) -> Host:
        assume = bool(request and request.needs_gpu and (assume_gpu or self.platform))
        vendor = _VENDORS.get(request.backend) if request else None

        def resolve(host: Path | Host | None, assume: bool) -> Host:
            if isinstance(host, Host):
                return host
            return resolve_host(host, self.platform, self.cards, self.driver, assume_gpu=assume, vendor=vendor)

        if len(self.hosts) > 1 and (merged := merge_hosts([resolve(host, False) for host in self.hosts])).cards:
            return merged
        return resolve(next(iter(self.hosts), None), assume)


def parse_backend(text: str | None) -> Backend | None:
    found = next((backend for backend in BACKENDS if text and backend == text.lower()), None)
    if text is not None and not found:
        raise UsageError(f"--backend: there is no {text!r}", f"The nearest are {', '.join(nearest(text, BACKENDS))}")
    return found


def _package_of(requirement: str) -> str:
    """The package that a --with is about, where it starts with a name."""
    named = re.match(r"(?:[\w-]+::)?([a-z0-9][\w.-]*)\s*($|[\[<>=!~@])", requirement, re.IGNORECASE)
    return canonicalize_name(named[1]) if named and ";" not in requirement else requirement


def _rebased(requirement: str, old: Path, new: Path) -> str:
    """A requirement that is a path from one folder, as a path from another."""
    if not (found := _PATH.fullmatch(requirement)) or "::" in requirement:
        return requirement
    path = relative_path(old / Path(found[2]).expanduser(), new)
    return f"{found[1] or ''}{'./' * (not re.match(r'[./]|.:', path))}{path}{found[3] or ''}"
