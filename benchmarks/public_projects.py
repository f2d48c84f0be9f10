"""Scores one `create --cpu -f .` on public repositories: does their own model then take a training step?

Usage: python benchmarks/public_projects.py [--uv] [--logs FOLDER] CLONES CHECK...

CLONES holds your clone of each repository, named as its check is. The clones are copied, and not changed. A check is a
file in benchmarks/projects/, whose header gives the repository and the commit. This installs and runs other people's
code, so use a machine that you can throw away.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import IO

import tomli
from timing import ENVSMITH
from uv import find_uv_bin

TIMEOUT_SECONDS = 900

Command = list[object]


def header(check: Path) -> dict[str, str]:
    block = re.search(r"(?s)# /// project\n(.*?)# ///", check.read_text())[1]
    return tomli.loads(re.sub(r"(?m)^# ?", "", block))


def envsmith(project: Path, file: str, environment: Path) -> tuple[list[Command], Command]:
    """Return the commands that make the environment, and the one that starts its Python."""
    create = [*ENVSMITH, "create", environment, "--cpu", "-f", file]
    return [create], [*ENVSMITH, "run", environment, "--no-explain", "--", "python"]


def uv(project: Path, file: str, environment: Path) -> tuple[list[Command], Command]:
    """uv has no one command for every project, so it gets the one that suits the project's files."""
    program, python, pyproject = find_uv_bin(), environment / "bin" / "python", project / "pyproject.toml"
    sources = ["-r", "requirements.txt"] if (project / "requirements.txt").exists() else []
    is_package = (project / "setup.py").exists() or (pyproject.exists() and "[build-system]" in pyproject.read_text())
    sources += ["-e", "."] if is_package else []
    if pyproject.exists() and "[project]" in pyproject.read_text():
        return [["env", f"UV_PROJECT_ENVIRONMENT={environment}", program, "sync"]], [python]
    install = [[program, "pip", "install", "--python", python, *sources]] if sources else []
    return [[program, "venv", environment], *install], [python]


def succeeds(command: Command, project: Path, log: IO[bytes], **variables: str) -> bool:
    words = ["timeout", str(TIMEOUT_SECONDS), *map(str, command)]
    streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
    return subprocess.run(words, cwd=project, env=os.environ | variables, **streams).returncode == 0


def score(check: Path, clone: Path, tool, log: IO[bytes]) -> str:
    about = header(check)
    with tempfile.TemporaryDirectory(prefix="envsmith-benchmark-") as folder:
        project, environment = Path(folder, about["repository"].partition("/")[2]), Path(folder, "environment")
        shutil.copytree(clone, project, symlinks=True)
        subprocess.run(["git", "checkout", "--quiet", about["commit"]], cwd=project, check=True)
        commands, python = tool(project, about.get("file", "."), environment)
        if not all(succeeds(command, project, log) for command in commands):
            return "no environment"
        return "trains" if succeeds([*python, check.resolve()], project, log, PYTHONPATH=str(project)) else "fails"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--uv", action="store_true")
    parser.add_argument("--logs", type=Path, default=Path(tempfile.gettempdir()))
    parser.add_argument("clones", type=Path)
    parser.add_argument("checks", type=Path, nargs="+")
    arguments = parser.parse_args()
    counted = []
    for check in arguments.checks:
        about, start = header(check), time.perf_counter()
        if "apart" in about:
            print(f"{about['repository']}: not counted: {about['apart']}", flush=True)
            continue
        with (arguments.logs / f"{check.stem}.log").open("wb") as log:
            counted.append(score(check, arguments.clones / check.stem, uv if arguments.uv else envsmith, log))
        print(f"{about['repository']}: {counted[-1]} ({time.perf_counter() - start:.0f} s)", flush=True)
    print(f"{counted.count('trains')} of {len(counted)} train")


if __name__ == "__main__":
    main()
