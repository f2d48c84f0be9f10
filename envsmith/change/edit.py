"""Works out `add`, `drop` and `upgrade`: changes to a healthy environment that leave its frameworks where they are."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.change.proposal import Edit, Proposal, propose
from envsmith.change.requested import recorded_requirements, requirement_name
from envsmith.change.target import wanted_backend
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.model.command import command
from envsmith.model.errors import NoFitError, UsageError, nearest
from envsmith.model.host import Driver, Host
from envsmith.model.inventory import InstalledPackage
from envsmith.model.request import LATEST, Request
from envsmith.model.requirement import Requirement
from envsmith.planner.constraints import distribution_name
from envsmith.prefix.environment import Environment
from envsmith.prefix.locate import short_name
from envsmith.util.patterns import matches
from envsmith.util.shell import command_line
from envsmith.util.versions import conda_range, series_of


class Editor:
    def __init__(self, subject: FrameworkInstall, environment: Environment, host: Host) -> None:
        self.subject, self.environment = subject, environment
        self.host = replace(host, driver=Driver("ok"))  # the driver is no reason to refuse a package
        self.subjects = {each.matrix.name: each for each in (subject, *subject.others)}
        self.matrix = subject.matrix.joined(self.subjects)

    def add(self, wish: Request, typed: Sequence[Requirement]) -> Proposal:
        """`wish` has absorbed the requirements that were `typed`."""
        for entry in typed:
            if entry.manager == "conda" and self.environment.kind == "venv":
                raise UsageError(f"A venv cannot hold {entry.text}", "Add its wheel, or use a conda environment")
            item = self.subject.inventory.current(name := distribution_name(self.matrix, entry))
            if self._is_decided(name) and item and not self.subject.within(item, entry.specifier):
                raise NoFitError(
                    f"{entry.text} would replace {name} {item.version}, which was chosen with the rest to work here",
                    f"The version that fits is {item.version}",
                    f"`{self._line('repair', f'--{self._owner(name)}', 'X.Y')}` moves it, with all that goes with it",
                )
        wish = wish.with_releases({name: "" if name in self.subjects else to for name, to in wish.releases.items()})
        wish = replace(
            wish, packages=tuple(map(self._by_its_owner, wish.packages)), python="", backend=None, device=None
        )
        try:
            return self._propose(wish, Edit())
        except NoFitError as error:
            raise self._refusal(wish, error) from error

    def drop(self, names: Sequence[str]) -> Proposal:
        """One of several frameworks goes with its companions and plugins."""
        named = [self._installed(name) for name in names]
        leaving = [each for each in self.subjects.values() if any(item in named for item in each.frameworks)]
        staying = [each for each in self.subjects.values() if each not in leaving]
        if not leaving or not staying:
            return self._drop(named)
        parts = [name for each in leaving for name in (*each.matrix.framework.own_names, *each.matrix.framework.brings)]
        named += [item for item in self.subject.inventory.items if matches(item.name, tuple(parts))]
        rest = FrameworkInstall(staying[0].matrix, self.subject.inventory, self.subject.host, staying[1:])
        return Editor(rest, self.environment, self.host)._drop(named)

    def _drop(self, named: Sequence[InstalledPackage]) -> Proposal:
        items = self.subject.inventory.items
        for item in named:
            users = [other for other in items if other not in named and _keys(item) & self._needs(other)]
            if self._is_decided(item.name) or users:
                who = ", ".join(other.package for other in users[:5]) or "The environment"
                hint = (
                    "Drop those too, if you can do without them" if users else "`envsmith create` makes one without it"
                )
                raise NoFitError(f"{item.package} cannot be dropped. {who} cannot do without it", hint)
        below = self._closure(named)
        asked = {name for name, _ in recorded_requirements(self.subject)} | {"pip"}
        asked |= {name for each in self.subjects.values() for name in each.matrix.framework.also}
        roots = [
            each
            for each in items
            if each not in named and (each not in below or _keys(each) & asked or self._is_decided(each.name))
        ]
        going = {key for item in below - self._closure(roots) for key in _keys(item)}
        asked_for = {key for item in named for key in _keys(item)}
        proposal = self._propose(self._nothing(), Edit(dropped=frozenset(going | asked_for)))
        for package in proposal.split.fresh:  # an extra's needs show only in a solve
            if package.name in asked_for:
                raise NoFitError(
                    f"{package.name} cannot be dropped. An extra of another package needs it",
                    "Add that package again without the extra",
                )
        return proposal

    def upgrade(self, names: Sequence[str]) -> Proposal:
        """With no names, all but the frameworks, the GPU's libraries and Python."""
        items = [self._installed(name) for name in names]
        moving = {self._owner(each.name) for each in items if matches(each.name, self.matrix.framework.own_names)}
        items = items or [each for each in self.subject.inventory.items if not self._is_decided(each.package)]
        wish = self._nothing().with_releases({name: LATEST if name in moving else "" for name in self.subjects})
        return self._propose(wish, Edit(freed=frozenset(key for item in items for key in _keys(item))))

    def _nothing(self) -> Request:
        return Request().with_releases(dict.fromkeys(self.subjects, ""))

    def _propose(self, wish: Request, edit: Edit) -> Proposal:
        subject = self.subject
        releases = wish.releases | {
            subject.matrix.name: wish.releases.get(subject.matrix.name) or f"=={subject.series}.*"
        }
        for other in subject.others if len(wish.releases) > len(self.subjects) else ():
            releases[other.matrix.name] = f"=={other.series}.*"
        python = f"=={series_of(subject.inventory.python or '')}.*"
        backends = {name: wanted_backend(member) or "cpu" for name, member in self.subjects.items()}
        wish = replace(wish.with_releases(releases).with_backends(backends), python=python)
        repair = command("repair", short_name(self.environment))
        return propose(subject, [], self.environment, wish, self.host, repair, edit)

    def _refusal(self, wish: Request, error: NoFitError) -> NoFitError:
        """It names the newest versions that do fit."""
        ranged = [entry for entry in wish.packages if entry.specifier]
        loose = [replace(e, spec=e.name, specifier="", version=None) if e in ranged else e for e in wish.packages]
        names = frozenset(distribution_name(self.matrix, entry) for entry in ranged)
        asked = " and ".join(entry.text for entry in wish.packages)
        if not asked:
            return error
        message = f"{asked} does not fit {self.subject.title} and the other packages here:\n"
        message += error.message.partition("\n")[2] or error.message
        try:
            lock = self._propose(replace(wish, packages=tuple(loose)), Edit(freed=names)).lock if ranged else None
        except NoFitError:
            lock = None
        fitting = [each for each in (lock.packages if lock else ()) if self.matrix.pypi_name(each.name) in names]
        hints = [f"The newest {each.name} that fits is {each.version}" for each in fitting]
        if texts := [f"{'conda-forge::' * (each.manager == 'conda')}{each.name}=={each.version}" for each in fitting]:
            hints.append(f"`{self._line('add', *texts)}` installs that")
        other = f"`{self._line('repair', f'--{self.subject.matrix.name}', 'X.Y')}` moves to another release"
        return NoFitError(message, *hints or [f"No version fits. {other}"])

    def _by_its_owner(self, entry: Requirement) -> Requirement:
        """What conda installed, conda changes."""
        item = self.subject.inventory.current(entry.name)
        if entry.manager == "conda" or entry.url or entry.extras or not item or not item.conda_name:
            return entry
        spec = f"{item.conda_name} {conda_range(entry.specifier)}".strip()
        return replace(entry, manager="conda", name=item.conda_name, spec=spec)

    def _is_decided(self, name: str) -> bool:
        return name == "python" or matches(name, (*self.matrix.framework.own_names, *self.matrix.names.cuda_packages))

    def _owner(self, name: str) -> str:
        owners = (key for key, each in self.subjects.items() if matches(name, each.matrix.framework.own_names))
        return next(owners, name if name == "python" else self.subject.matrix.name)

    def _installed(self, text: str) -> InstalledPackage:
        name, items = canonicalize_name(text.rpartition("::")[2]), self.subject.inventory.items
        family = self.subjects[name].frameworks if name in self.subjects else []
        if item := next((each for each in (*family, *items) if name in _keys(each) or each in family), None):
            return item
        close = ", ".join(nearest(text, [each.package for each in items]))
        raise UsageError(f"{text} is not installed in {self.environment.path}", f"The nearest names are {close}")

    def _needs(self, item: InstalledPackage) -> set[str]:
        if item.manager == "conda":
            return set(map(requirement_name, item.requires))
        return {limit.name for limit in self.subject.requirements(item)}

    def _closure(self, start: Iterable[InstalledPackage]) -> set[InstalledPackage]:
        """These, and all that they need."""
        by_key = {key: item for item in self.subject.inventory.items for key in _keys(item)}
        found, waiting = set[InstalledPackage](), list(start)
        while waiting:
            if (item := waiting.pop()) not in found:
                found.add(item)
                waiting += [by_key[name] for name in self._needs(item) if name in by_key]
        return found

    def _line(self, command: str, *words: str) -> str:
        return command_line(["envsmith", command, short_name(self.environment), *words])


def _keys(item: InstalledPackage) -> set[str]:
    """The names that others know it by."""
    return {item.name, canonicalize_name(item.package)}
