"""The shared flags as one value: what the environment should hold, and which machine it is for."""

import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from envsmith.backends import SUPPORT
from envsmith.host import Host, resolve_host
from envsmith.host.describe import merge_hosts
from envsmith.matrix.load import Matrix
from envsmith.model.command import FlagValue
from envsmith.model.errors import UsageError
from envsmith.model.options import RequestOptions, parse_backend
from envsmith.model.request import Request
from envsmith.model.requirement import PackageFile, Requirement
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.text import check_one_line
from envsmith.planner.versions import parse_date, parse_python, parse_release

_LISTS = (".txt", ".yml", ".toml")  # not .yaml, which ends the names of packages such as ruamel.yaml


class Options(RequestOptions, frozen=True, kw_only=True):
    """The options of the request, and those that describe the machine."""

    venv: bool = False
    hosts: tuple[Path | Host, ...] = ()
    platform: str | None = None
    cards: tuple[str, ...] = ()
    driver: str | None = None

    def machine_flags(self) -> dict[str, FlagValue]:
        """Return the flags that describe the machine, for a `Command`."""
        files = [host for host in self.hosts if isinstance(host, Path)]
        flags: dict[str, Any] = {"host": files, "platform": self.platform, "driver": self.driver, "card": self.cards}
        return {name: value for name, value in flags.items() if value}

    def only_wanted(self) -> "Options":
        """Return a copy that describes no machine."""
        return replace(self, hosts=(), platform=None, cards=(), driver=None)

    @property
    def wants_nothing(self) -> bool:
        return self.only_wanted() == Options()

    def request(self, matrix: Matrix) -> Request:
        """Validate and parse the options. The request has no packages yet."""
        backend = parse_backend(self.backend)
        if (self.gpu or backend not in (None, "cpu")) and (self.cpu or backend == "cpu"):
            raise UsageError("The flags ask for a GPU and also for no GPU", "Give one of --gpu, --cpu and --backend")
        if unknown := self.releases.keys() - set(FRAMEWORKS):
            raise UsageError(f"There is no framework {min(unknown)!r}", f"There are {', '.join(FRAMEWORKS)}")
        releases = {
            name: parse_release(matrix.of(name), text, untested=self.untested) for name, text in self.releases.items()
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
            nvidia_index=self.nvidia_index,
            options=self.for_lock(),
        )
        # A project shows whether it uses a framework, so it gets none by default.
        return request.with_releases(releases) if releases or self.names_project else request

    def packages(self, origin: str = "--with") -> tuple[PackageFile | None, list[Requirement]]:
        """Read the file of packages, and parse the --with values, which messages say are from `origin`."""
        if not self.file and (self.project_extras or self.project_groups):
            raise UsageError("--extra and --group choose from a project's file, and none is given", "Add -f .")
        if not self.file and not self.extras:
            return None, []
        # The readers would slow down every `plan` that has no packages.
        from envsmith.formats.specs import parse_requirement
        from envsmith.project.mending import check_selections, read_mended

        def parse_extra(text: str) -> Requirement:
            check_one_line(text)
            editable = re.match(r"\s*(-e|--editable)[ =]+", text)
            parsed = parse_requirement(text[editable.end() if editable else 0 :], origin)
            # Anyone may have published a package of that name.
            if not parsed.url and (editable or text.endswith(_LISTS)):
                hint = "Start a folder's path with ./" if editable else "Name its packages, or give it to -f"
                raise UsageError(f"{origin}: {text} is not the name of a package", hint)
            return replace(parsed, editable=bool(editable), from_flag=True)

        extras = list(map(parse_extra, self.extras))
        if self.names_project:
            from envsmith.api.projects import project_packages

            return project_packages(self, replace(self, hosts=self.hosts[:1]).machine()).file, extras
        return check_selections(read_mended(self.file, self), self) if self.file else None, extras

    def machine(self, request: Request | None = None, assume_gpu: bool = False) -> Host:
        """Return the machine. One that is only described gets a typical GPU if the request needs one."""
        vendors = SUPPORT[request.backend].vendors if request and request.backend else ()
        vendor = vendors[0] if len(vendors) == 1 else None

        def resolve(host: Path | Host | None, assume: bool = False) -> Host:
            if isinstance(host, Host):
                return host
            return resolve_host(host, self.platform, self.cards, self.driver, assume_gpu=assume, vendor=vendor)

        if len(self.hosts) > 1 and (merged := merge_hosts(list(map(resolve, self.hosts)))).cards:
            return merged
        assume = bool(request and request.needs_gpu and (assume_gpu or self.platform))
        return resolve(next(iter(self.hosts), None), assume)


NO_OPTIONS = Options()
