"""Looks up the dotted names on its standard input, and prints a line of JSON for each, with any error."""

import importlib
import json
import os
import sys
import traceback
import types
import warnings
from typing import Tuple


def resolve(name: str) -> None:
    """It stops at the first thing that is not a module, since an object's attributes may be set later."""
    path, *parts = name.split(".")
    found = importlib.import_module(path)
    for part in parts:
        if not isinstance(found, types.ModuleType):
            return
        path += "." + part
        found = getattr(found, part) if hasattr(found, part) else importlib.import_module(path)


def failure(name: str) -> Tuple[str, str, str]:
    """Return what went wrong, if anything, the module that was not found, and the traceback."""
    try:
        resolve(name)
    except (Exception, SystemExit) as error:
        missing = (error.name or "") if isinstance(error, ModuleNotFoundError) else ""
        is_own = (name + ".").startswith(missing + ".")
        problem = f"there is no {missing}" if is_own else f"{type(error).__name__}: {error}"
        return problem, missing, traceback.format_exc()[-20000:]
    return "", "", ""


def main() -> None:
    warnings.simplefilter("ignore")
    results = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # libraries print as they are imported
    for name in json.load(sys.stdin):
        print(json.dumps([name, *failure(name)]), file=results)
    os._exit(0)  # a library's threads may never end


if __name__ == "__main__":
    main()
