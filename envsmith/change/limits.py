"""What a search must leave as the user asked for it, and the request that keeps to that."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from envsmith.change.adjustments import ORIGIN
from envsmith.change.proposal import Proposal
from envsmith.change.release_history import ReleaseHistory
from envsmith.change.requested import recorded_requirements
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.errors import NoFitError
from envsmith.model.request import Request
from envsmith.model.requirement import Requirement
from envsmith.model.resources import FRAMEWORKS
from envsmith.planner.constraints import applicable, distribution_name
from envsmith.prefix.contents import read_installed
from envsmith.prefix.environment import Environment
from envsmith.util.versions import allows, conda_range, disjoint, series_of, version_numbers


class Limits:
    """The ranges in `asked`, and those that the environment records. A package from git or a folder stays too."""

    def __init__(self, install: FrameworkInstall, environment: Environment, asked: Request) -> None:
        self.install, self.matrix = install, install.matrix
        self.python = series_of(install.inventory.python or "")
        lines = (*recorded_requirements(install).values(), *asked.packages)
        self.lines = self._by_name(lines)
        self.ranges = {name: line.specifier for name, line in self.lines.items() if not line.url}
        for name, line in self._by_name(asked.constraints).items():
            self.ranges[name] = _both(self.ranges.get(name, ""), line.specifier)
        direct = (wheel for wheel in read_installed(self.matrix, environment).wheels if wheel.direct_url())
        self.ranges |= {wheel.name: f"=={wheel.version}" for wheel in direct}
        self.ranges |= asked.releases | {"python": asked.python}

    def _by_name(self, lines: Sequence[Requirement]) -> dict[str, Requirement]:
        own = applicable(lines, self.install.platform, self.python or "3")
        return {distribution_name(self.matrix, line): line for line in own}

    def request(
        self, base: Request, requirements: Sequence[Requirement], history: Callable[[str], ReleaseHistory]
    ) -> Request:
        """Return `base` with the requirements, or raise `NoFitError` if they go against what was asked for."""
        ranges = self._narrowed(requirements)
        python = ranges.pop("python", "")
        releases = {name: ranges.pop(name) for name in FRAMEWORKS if name in ranges}
        programs = {line.name: line for line in requirements if line.manager == "conda"}
        lines = [programs.get(name) or self._line(name, specifier) for name, specifier in ranges.items()]
        others = (line for line in base.packages if distribution_name(self.matrix, line) not in ranges)
        if not python and "==" in self.ranges["python"]:
            python = self.ranges["python"]
        if not python and not releases:
            python = self._python_for({name: to for name, to in ranges.items() if to}, history)
        if python and disjoint(python, f"=={self.python}.*"):  # a framework may have to go back for it
            planned = (member for member in self.install.group if member.matrix.name in base.frameworks)
            for name, release in {member.matrix.name: member.release for member in planned if member.release}.items():
                releases.setdefault(name, _both(self.ranges.get(name, ""), f"<={release}"))
        request = base.naming(releases) if releases else base
        return replace(request, packages=(*others, *lines), python=python or base.python)

    def _narrowed(self, requirements: Iterable[Requirement]) -> dict[str, str]:
        ranges: dict[str, str] = {}
        for line in requirements:
            asked = self.ranges.get(line.name, "")
            if disjoint(asked, line.specifier):
                raise NoFitError(f"{line.name}{asked} is asked for")
            if disjoint(earlier := ranges.get(line.name, asked), line.specifier):
                raise NoFitError(f"{line.name}{earlier} is needed too")
            ranges[line.name] = _both(earlier, line.specifier)
        return ranges

    def _line(self, name: str, specifier: str) -> Requirement:
        """Return a requirement for the installer that has the package. The solver may not loosen it."""
        package, asked = self.install.inventory.current(name), self.lines.get(name)
        if package and package.conda_name:
            spec = f"{package.conda_name} {conda_range(specifier)}".strip()
            return Requirement("conda", package.conda_name, spec, ORIGIN, specifier, spec=spec, from_flag=True)
        extras = asked.extras if asked else ()
        spec = f"{name}[{','.join(extras)}]{specifier}" if extras else name + specifier
        return Requirement("pip", name, spec, ORIGIN, specifier, spec=spec, extras=extras, from_flag=True)

    def _python_for(self, ranges: Mapping[str, str], history: Callable[[str], ReleaseHistory]) -> str:
        """Return an older Python if an old release has no wheel for this one, since compiling it seldom works."""
        known = sorted(self.matrix.framework.pythons, key=version_numbers, reverse=True)
        pythons = [self.python, *(old for old in known if version_numbers(old) < version_numbers(self.python))]
        pythons = [python for python in pythons if not disjoint(self.ranges["python"], f"=={python}.*")]
        needed = filter(None, (history(name).nearest_python(to, pythons) for name, to in ranges.items()))
        oldest = min(needed, key=version_numbers, default=self.python)
        return "" if oldest == self.python else f"=={oldest}.*"

    def check(self, proposal: Proposal) -> None:
        """Raise `NoFitError` if the solver has made room by moving or dropping what was asked for."""
        target = proposal.lock.target(proposal.host.platform)
        versions = {self.matrix.pypi_name(new.name): new.version for new in proposal.packages.fresh}
        versions |= {locked.framework: locked.version for locked in (target.frameworks if target else ())}
        for name, asked in self.ranges.items():
            if name == "python":
                is_moved = disjoint(asked, f"=={proposal.python}.*")
            else:
                is_moved = bool(asked) and name in versions and not allows(asked, versions[name])
            if is_moved:
                raise NoFitError(f"it does not fit {name}{asked}, which is asked for")
        for change in proposal.packages.changes:
            if change.after is None and (name := self.matrix.pypi_name(change.name)) in self.lines.keys() - versions:
                raise NoFitError(f"it does not fit {name}, which is asked for")


def _both(first: str, second: str) -> str:
    return ",".join(dict.fromkeys(filter(None, f"{first},{second}".split(","))))
