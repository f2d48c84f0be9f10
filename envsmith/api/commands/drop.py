"""Removes packages from an environment."""

from collections.abc import Sequence

from envsmith.api.changing import open_session
from envsmith.api.environments import EnvironmentLike
from envsmith.api.reporter import SILENT, Reporter
from envsmith.model.change import ChangeResult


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
