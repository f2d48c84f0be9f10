"""Prints the names that some modules offer. Its input maps each module to the names that older releases had."""

import importlib
import json
import os
import pkgutil
import sys
import sysconfig
import warnings
from typing import Dict, List, Set


def standard_modules() -> Set[str]:
    folder = sysconfig.get_paths()["stdlib"]
    found = pkgutil.iter_modules([folder, os.path.join(folder, "lib-dynload")])
    return {module[1] for module in found} | set(sys.builtin_module_names)


def has(module: object, attribute: str) -> bool:
    try:
        return hasattr(module, attribute)
    except Exception:  # a removed name may raise anything
        return False


def offered(name: str, earlier: List[str]) -> Set[str]:
    """A deprecated name is often missing from `dir`, and still works."""
    if not name:
        return standard_modules()
    module = importlib.import_module(name)
    submodules = {found[1] for found in pkgutil.iter_modules(getattr(module, "__path__", []))}
    return submodules | {attribute for attribute in [*dir(module), *earlier] if has(module, attribute)}


def main() -> None:
    warnings.simplefilter("ignore")
    asked: Dict[str, List[str]] = json.load(sys.stdin)
    names = {module: offered(module, earlier) for module, earlier in asked.items()}
    print(json.dumps({module: sorted(name for name in found if name[0] != "_") for module, found in names.items()}))


if __name__ == "__main__":
    main()
