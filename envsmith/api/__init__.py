"""envsmith from Python. The command line is built on these functions, which never print.

Each takes the result of the one before: `create(lock(plan(Options(gpu=True))), "thesis")`. They raise
`EnvsmithError`, whose `exit_code` is the command's. A name is imported on first use, which keeps the start quick.
"""

import importlib.util
from typing import TYPE_CHECKING

from envsmith.api.reporter import Reporter as Reporter
from envsmith.model.errors import EnvsmithError as EnvsmithError
from envsmith.model.errors import NoFitError as NoFitError
from envsmith.model.errors import UsageError as UsageError

if TYPE_CHECKING:
    from envsmith.api._unsorted import create as create
    from envsmith.api._unsorted import detect as detect
    from envsmith.api._unsorted import diagnose as diagnose
    from envsmith.api._unsorted import explain as explain
    from envsmith.api._unsorted import lock as lock
    from envsmith.api._unsorted import plan as plan
    from envsmith.api._unsorted import read_lock as read_lock
    from envsmith.api._unsorted import verify as verify
    from envsmith.api._unsorted import write_lock as write_lock
    from envsmith.api.options import Options as Options

_MODULES = {
    "Options": "options",
    **dict.fromkeys(["create", "detect", "lock", "plan", "read_lock", "write_lock"], "_unsorted"),
    "diagnose": "commands.doctor",
    "list_environments": "commands.list",
}


def __getattr__(name: str) -> object:
    for module in (_MODULES.get(name, f"commands.{name}"), "_unsorted"):
        if importlib.util.find_spec(f"{__name__}.{module}") and (module != "_unsorted" or name in _OLD):
            return getattr(importlib.import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


_OLD = ("create", "detect", "lock", "plan", "read_lock", "write_lock", "verify", "diagnose", "explain")
