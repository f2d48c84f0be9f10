"""What `create` does after the packages are installed: the project itself, the imports, and the user's command."""

import os
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from envsmith.api.changing import open_session
from envsmith.api.commands.doctor import read_install
from envsmith.api.commands.packages import add
from envsmith.api.name_check import import_packages, look_up_code, report_unresolved
from envsmith.api.options import Options
from envsmith.api.projects import project_packages
from envsmith.api.reporter import SILENT, Reporter
from envsmith.api.search import Search, Trial, installed_versions, missing_data, run_check
from envsmith.change.target import with_installed
from envsmith.matrix.load import load_matrix
from envsmith.model.clue import Unresolved
from envsmith.model.errors import EnvsmithError
from envsmith.model.host import Host
from envsmith.model.request import Request
from envsmith.prefix.environment import Environment
from envsmith.prefix.recorded_lock import asked_distributions, recorded_target
from envsmith.project.packages import Packages
from envsmith.running.command import ProgramNotFoundError
from envsmith.util.versions import allows


class Finisher:
    """`asked` is the request that the environment was planned from. A lock has none, and is never adjusted."""

    def __init__(
        self, environment: Environment, options: Options, host: Host, asked: Request | None, reporter: Reporter
    ) -> None:
        self.environment, self.options, self.asked, self.reporter = environment, options, asked, reporter
        self.packages = project_packages(options, host) if options.names_project else None

    def finish(self, check: Sequence[str], verify: bool) -> tuple[Sequence[Unresolved], str | None]:
        """Return the names that stay unresolved, and why the command fails if it does."""
        if self.packages:
            install_editable(self.environment, self.packages, self.reporter)
        names = self._names_test() if verify else None
        looked_up = self._search(names, runs_code=False) if names else None
        failure = self._check(check) if check else None
        if names and looked_up and looked_up.versions != installed_versions(self.environment):
            looked_up = names(self.environment)
        unresolved = looked_up.unresolved if looked_up else ()
        report_unresolved(unresolved, self.reporter)
        return unresolved, failure

    def _names_test(self) -> Callable[[Environment], Trial]:
        if self.packages:
            return partial(look_up_code, self.packages.project, self.reporter)
        target = recorded_target(self.environment)
        return partial(import_packages, asked_distributions(load_matrix(), target) if target else (), self.reporter)

    def _check(self, check: Sequence[str]) -> str | None:
        try:
            trial = self._search(partial(run_check, check, self.reporter), runs_code=True)
        except ProgramNotFoundError as error:
            return f"{error.message}."
        if not trial.faults:
            return None
        if trial.lacks_data:
            return missing_data(trial)
        (miss,) = trial.misses
        self.reporter.show_findings(miss.findings, to_fix=[finding.id for finding in miss.findings])
        return f"{miss.source}: {miss.failure.error:.300}" if miss.failure.frames else f"{trial.summary}."

    def _search(self, test: Callable[[Environment], Trial], runs_code: bool) -> Trial:
        first = test(self.environment)
        if not first.faults or not self.asked:
            return first
        # What these flags ask for is installed by now, and `asked` keeps it so.
        options = replace(self.options, releases={}, python=None, extras=(), venv=False)
        with open_session("create", self.environment, dry_run=False, verify=False, reporter=SILENT) as opened:
            session = replace(opened, options=options)
            install = read_install(self.environment, options)
            request = with_installed(install, options.request(install.matrix))
            day = self.packages.project.day if self.packages else None
            # The lock has the packages as they were solved, with any pin that had to be mended.
            asked = replace(self.asked, packages=())
            substitutes = {  # for pinned releases that could not be had
                name: f"=={version}"
                for name, release in asked.releases.items()
                if not allows(release, version := first.versions.get(name, "0").partition("+")[0])
            }
            asked = asked.with_releases(asked.releases | substitutes)
            search = Search(
                session, install, test, self.reporter, request=request, asked=asked, runs_code=runs_code, day=day
            )
            return search.run(first).trial


def install_editable(environment: Environment, packages: Packages, reporter: Reporter) -> None:
    """Install a project that is a package. If that fails, the environment stays as it was."""
    folder = os.path.abspath(packages.project.path)
    if not packages.project.is_package or any(line.url == folder for line in packages.file.entries):
        return
    try:
        with reporter.step("Installing the project"):
            add(environment, [f"-e {folder}"], verify=False)
        reporter.note("The project itself is installed as editable.")
    except EnvsmithError as error:
        reporter.warn(f"The project itself is not installed, so run its code from its folder. {error.message}")
