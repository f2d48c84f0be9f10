"""envsmith from Python. The command line is built on these functions, which never print.

Each command has a function that does its whole work. `plan`, `lock` and `create` are also single steps, each of which
takes the result of the one before. All raise `EnvsmithError`, whose `exit_code` is the command's.
"""

import importlib
from typing import TYPE_CHECKING

from envsmith.api.reporter import Reporter as Reporter
from envsmith.model.errors import EnvsmithError as EnvsmithError
from envsmith.model.errors import NoFitError as NoFitError
from envsmith.model.errors import UsageError as UsageError

# The names of each module. A module is imported on first use, so that a command loads only what it needs.
_EXPORTS = {
    "commands.add": ["add"],
    "commands.cache": ["cache", "prune_cache"],
    "commands.create": ["create", "create_environment"],
    "commands.diff": ["diff"],
    "commands.dockerfile": ["ImageOptions", "dockerfile"],
    "commands.doctor": ["diagnose", "doctor"],
    "commands.drop": ["drop"],
    "commands.explain": ["explain"],
    "commands.fetch": ["fetch"],
    "commands.host": ["detect"],
    "commands.kernel": ["kernel"],
    "commands.list": ["list_environments"],
    "commands.lock": ["LockFile", "check_lock", "update_lock"],
    "commands.matrix": ["matrix"],
    "commands.matrix_upkeep": ["check_matrix", "prove_matrix"],
    "commands.plan": ["plan"],
    "commands.remove": ["remove"],
    "commands.repair": ["repair"],
    "commands.run": ["run"],
    "commands.sync": ["sync"],
    "commands.undo": ["undo"],
    "commands.upgrade": ["upgrade"],
    "commands.verify": ["verify"],
    "completion": ["environment_names"],
    "lock_files": ["read_lock", "write_lock"],
    "locking": ["lock"],
    "options": ["Options"],
}
__all__ = ["EnvsmithError", "NoFitError", "Reporter", "UsageError"]
__all__ += [name for names in _EXPORTS.values() for name in names]

if TYPE_CHECKING:
    from envsmith.api.commands.add import add as add
    from envsmith.api.commands.cache import cache as cache
    from envsmith.api.commands.cache import prune_cache as prune_cache
    from envsmith.api.commands.create import create as create
    from envsmith.api.commands.create import create_environment as create_environment
    from envsmith.api.commands.diff import diff as diff
    from envsmith.api.commands.dockerfile import ImageOptions as ImageOptions
    from envsmith.api.commands.dockerfile import dockerfile as dockerfile
    from envsmith.api.commands.doctor import diagnose as diagnose
    from envsmith.api.commands.doctor import doctor as doctor
    from envsmith.api.commands.drop import drop as drop
    from envsmith.api.commands.explain import explain as explain
    from envsmith.api.commands.fetch import fetch as fetch
    from envsmith.api.commands.host import detect as detect
    from envsmith.api.commands.kernel import kernel as kernel
    from envsmith.api.commands.list import list_environments as list_environments
    from envsmith.api.commands.lock import LockFile as LockFile
    from envsmith.api.commands.lock import check_lock as check_lock
    from envsmith.api.commands.lock import update_lock as update_lock
    from envsmith.api.commands.matrix import matrix as matrix
    from envsmith.api.commands.matrix_upkeep import check_matrix as check_matrix
    from envsmith.api.commands.matrix_upkeep import prove_matrix as prove_matrix
    from envsmith.api.commands.plan import plan as plan
    from envsmith.api.commands.remove import remove as remove
    from envsmith.api.commands.repair import repair as repair
    from envsmith.api.commands.run import run as run
    from envsmith.api.commands.sync import sync as sync
    from envsmith.api.commands.undo import undo as undo
    from envsmith.api.commands.upgrade import upgrade as upgrade
    from envsmith.api.commands.verify import verify as verify
    from envsmith.api.completion import environment_names as environment_names
    from envsmith.api.lock_files import read_lock as read_lock
    from envsmith.api.lock_files import write_lock as write_lock
    from envsmith.api.locking import lock as lock
    from envsmith.api.options import Options as Options
else:

    def __getattr__(name):
        for module, names in _EXPORTS.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
