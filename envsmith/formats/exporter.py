"""Describes how a lock is written in one format, and what that format cannot hold."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from envsmith.model.command import command
from envsmith.model.lock import Lock, LockedPackage
from envsmith.model.platforms import subdir
from envsmith.model.schema import Value

if TYPE_CHECKING:  # `run` reads a lock, and starts faster without the planner's types
    from envsmith.model.plan import Plan


class Exporter(Value, frozen=True):
    name: str  # what `--format` takes
    filename: str  # the default
    render: Callable[[Lock, Path | None], str]
    filename_pattern: str = ".*"  # the file names that its installers accept
    conda: bool = True  # it can hold conda packages
    platforms: bool = True  # it can hold several platforms
    record: bool = False  # it holds envsmith's record, so envsmith can install it
    omits: Callable[[LockedPackage], bool] = lambda package: False
    caveats: Callable[[Lock], Iterable[str]] = lambda lock: ()  # warnings that only this format needs

    def text(self, lock: Lock, folder: Path | None = None) -> str:
        """Return the file's content. Local paths are relative to `folder`."""
        return f"# Written by envsmith.\n{self.render(lock, folder)}"

    def losses(self, plans: Sequence["Plan"], lock: Lock, filename: str) -> Iterator[str]:
        """Yield a warning for everything that an environment made from this file would lack."""
        this_format = f"The {self.name} format"
        if not self.conda:
            for plan in plans:
                requested = [package.spec for package in plan.request.packages if package.manager == "conda"]
                specs = ", ".join([f"python {plan.python}", *plan.conda, *requested])
                platform = subdir(plan.host.platform)
                yield f"{this_format} has no place for conda packages. On {platform}, install these yourself: {specs}."
        request = plans[0].request
        if request.variables:
            step = f"{command('create')} takes these from {request.file}" if self.record else "Set these yourself"
            yield f"A lock holds no variables, since they may be secret. {step}: {', '.join(request.variables)}."
        if omitted := package_names(filter(self.omits, lock.packages)):
            yield f"{this_format} cannot carry a git commit or a local project. Install these afterwards: {omitted}."
        yield from self.caveats(lock)
        if not self.record and any(plan.candidate.stack for plan in plans):
            yield f"{this_format} lacks the settings that find the GPU libraries. Only {command('create')} adds them."
        if filename != "-" and not re.fullmatch(self.filename_pattern, filename):
            yield f"Other tools recognise this format by its file name. Use a name like {self.filename}."


def package_names(packages: Iterable[LockedPackage]) -> str:
    return ", ".join(dict.fromkeys(package.name for package in packages))
