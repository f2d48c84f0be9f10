"""Imports the packages that were asked for, in an environment that has no framework to check."""

import collections
import importlib
import os
import re
import sysconfig
import traceback
from pathlib import Path
from typing import Any, Counter, Dict, List, Optional

from .steps import Failed, doing

_NOT_LIBRARIES = ("test", "tests", "doc", "docs", "example", "examples", "setup")  # careless wheels include these
_NO_SCREEN = re.compile(r"DISPLAY|Display\w*(Error|Exception)")  # a server or an image's build has none
_MODULE = re.compile(r"((?:[A-Za-z]\w*/)*[A-Za-z]\w*)(?:/__init__\.py|\.py|(?:\.[\w-]+)?\.(?:so|pyd))")


class Probe:
    def __init__(self, settings: Dict[str, Any]) -> None:
        self.managers: Dict[str, str] = settings["packages"]  # by distribution

    def load(self) -> str:
        installed, imported, skipped, faults = _metadata_folders(), [], [], []
        for name, manager in self.managers.items():
            # conda's packages need not be Python's, or have metadata under that name.
            if name not in installed and manager == "pip":
                faults.append(f"{name} is not installed")
            module = main_module(name, _files(installed[name])) if name in installed else None
            if module:
                doing(f"loading {module}")
                try:
                    importlib.import_module(module)
                    imported.append(module)
                except (Exception, SystemExit) as error:
                    problem = f"{type(error).__name__}: {error}"
                    if _NO_SCREEN.search(problem) and not os.environ.get("DISPLAY"):
                        skipped.append(f"not {module} (it needs a screen)")
                    else:
                        traceback.print_exc()
                        faults.append(f"import {module}: {problem}")
        if faults:
            raise Failed("; ".join(faults))
        return f"imported {', '.join(imported + skipped)}" if imported or skipped else "there is none to import"


def main_module(distribution: str, files: List[str]) -> Optional[str]:
    """Return the public module that has the distribution's name, or else the one with the most files."""
    paths = [match.group(1) for match in map(_MODULE.fullmatch, files) if match]
    modules = {path for path in paths if path.partition("/")[0] not in _NOT_LIBRARIES}
    sizes: Counter[str] = collections.Counter()
    for parts in (path.split("/") for path in sorted(modules)):
        # A namespace, such as google, is no module of this distribution.
        parents = ("/".join(parts[: length + 1]) for length in range(len(parts)))
        sizes[next(parent for parent in parents if parent in modules).replace("/", ".")] += 1
    return max(sizes, key=lambda module: (_normal(module) == distribution, sizes[module]), default=None)


def _metadata_folders() -> Dict[str, Path]:
    site = Path(sysconfig.get_path("purelib"))
    folders = (*site.glob("*.egg-info"), *site.glob("*.dist-info"))
    return {_normal(folder.stem.partition("-")[0]): folder for folder in folders}


def _files(metadata: Path) -> List[str]:
    """An egg lists only its top-level modules."""
    if (metadata / "RECORD").is_file():
        return [line.partition(",")[0] for line in _lines(metadata / "RECORD")]
    return [f"{name}.py" for name in _lines(metadata / "top_level.txt")]


def _lines(path: Path) -> List[str]:
    return path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
