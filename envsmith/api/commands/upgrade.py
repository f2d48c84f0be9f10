"""Upgrades an environment's packages."""

from collections.abc import Sequence

from envsmith.api.changing import open_session
from envsmith.api.environments import EnvironmentLike
from envsmith.api.reporter import SILENT, Reporter
from envsmith.model.change import ChangeResult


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
