"""envsmith from Python. The command line is built on these functions, which never print.

Each command has a function that does its whole work. `plan`, `lock` and `create` are also single steps, each of which
takes the result of the one before. All raise `EnvsmithError`, whose `exit_code` is the command's.

`__init__.pyi` lists the names. Each is imported on first use, so that a command loads only what it needs.
"""

import importlib
import re
from pathlib import Path

_STUB = Path(__file__).with_suffix(".pyi").read_text(encoding="utf-8")
_MODULES = {name: module for module, name in re.findall(r"from (\S+) import (\w+)", _STUB)}
__all__ = list(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(_MODULES[name]), name)
