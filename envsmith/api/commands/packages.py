"""`add`, `drop` and `upgrade`: change the packages of an environment."""

from collections.abc import Sequence

from envsmith.api.changing import open_session
from envsmith.api.environments import EnvironmentLike
from envsmith.api.options import Options
from envsmith.api.reporter import SILENT, Reporter
from envsmith.model.change import ChangeResult


def add(
    environment: EnvironmentLike,
    requirements: Sequence[str],
    *,
    dry_run: bool = False,
    verify: bool = True,
    reporter: Reporter = SILENT,
) -> ChangeResult:
    """Add packages, and move only the others that must move. The frameworks stay. `-e PATH` is an editable install."""
    _, typed = Options(extras=tuple(requirements)).packages("add")
    with open_session("add", environment, dry_run, verify, reporter) as session:
        return session.edit(lambda editor: editor.add(typed, reporter.note))


def drop(
    environment: EnvironmentLike,
    names: Sequence[str],
    *,
    dry_run: bool = False,
    verify: bool = True,
    reporter: Reporter = SILENT,
) -> ChangeResult:
    """Remove packages, and those that only they needed."""
    with open_session("drop", environment, dry_run, verify, reporter) as session:
        return session.edit(lambda editor: editor.drop(names))


def upgrade(
    environment: EnvironmentLike,
    names: Sequence[str] = (),
    *,
    dry_run: bool = False,
    verify: bool = True,
    reporter: Reporter = SILENT,
) -> ChangeResult:
    """Move packages to the newest versions that fit: by default, all but the frameworks, CUDA and Python."""
    with open_session("upgrade", environment, dry_run, verify, reporter) as session:
        return session.edit(lambda editor: editor.upgrade(names))
