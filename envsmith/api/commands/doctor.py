"""`doctor`: finds what is wrong with an environment or a file of packages."""

from collections.abc import Sequence
from pathlib import Path

from envsmith.api.examination import examine, source_of
from envsmith.api.options import NO_OPTIONS, Options
from envsmith.api.reporter import SILENT, Note, Reporter
from envsmith.diagnose.framework_install import FrameworkInstall
from envsmith.diagnose.report import markdown_report
from envsmith.model.finding import Finding
from envsmith.model.host import Host
from envsmith.model.schema import Value
from envsmith.prefix.environment import Environment

Source = str | Path | Environment | None


class Diagnosis(Value, frozen=True):
    """What `doctor` examined, and what it found."""

    origin: str  # the path of the environment or file
    host: Host | None  # None if the machine is unknown
    frameworks: tuple[FrameworkInstall, ...]
    findings: list[Finding]  # each root cause is followed by its consequences

    @property
    def gpu_unchecked(self) -> bool:
        """Whether a framework is meant for a GPU, but there was no card to check it against."""
        return any(found.backend != "cpu" and found.meant_for_gpu and not found.cards for found in self.frameworks)

    def markdown(self, machine: Sequence[tuple[str, str]] = ()) -> str:
        """Return a report to share, without user names. `machine` holds labelled facts to include."""
        return markdown_report(self.frameworks[0].matrix, self.frameworks[0].inventory, machine, self.findings)


def doctor(
    source: Source = None, options: Options = NO_OPTIONS, *, deep: bool = False, reporter: Reporter = SILENT
) -> Diagnosis:
    """Examine a file or an environment, by default the active one. Nothing is changed, and none of its code is run.

    `options` describe the machine. With `deep`, every file is hashed, and kernels and symbols are read.
    """
    install, findings = examine(source_of(source), options, deep=deep, note=reporter.note)
    return Diagnosis(install.inventory.origin, install.host, install.group, findings)


def diagnose(
    source: Source = None, options: Options = NO_OPTIONS, *, deep: bool = False, note: Note | None = None
) -> list[Finding]:
    """Return only the findings of `doctor`."""
    return doctor(source, options, deep=deep, reporter=Reporter(note)).findings
