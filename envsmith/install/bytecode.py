"""Compiles an environment's Python files once, for all the environments that have them."""

import contextlib
import json
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

from envsmith import store
from envsmith.prefix.environment import Environment
from envsmith.util.processes import supervised

MOST_PROCESSES = 8  # a login node is shared
FILES_PER_PROCESS = 200
_NEVER_IMPORTED = {"__pycache__", "include", "tests", "idlelib", "turtledemo"}  # else an import compiles them


def compile_bytecode(environment: Environment) -> bool:
    """Bring the bytecode of an environment that runs here up to date. What is current is only looked at.

    Return whether all went well. An environment works without bytecode, so there is no error.
    """
    site = environment.site_packages
    root = site.parent if environment.kind == "conda" else site  # with the standard library
    names = list(_sources(root))
    count = min(_processors(), MOST_PROCESSES, len(names) // FILES_PER_PROCESS + 1)
    try:
        with store.using_cache(), supervised() as marker, contextlib.ExitStack() as running:
            script = Path(__file__).with_name("bytecode_worker.py")
            command: list[str | Path] = [environment.python, "-I", "-S", "-B", script, store.cache("bytecode"), root]
            workers = []
            for _ in range(count):
                worker = subprocess.Popen(
                    command, bufsize=0, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL, env=os.environ | marker
                )
                workers.append(running.enter_context(worker))
                running.callback(worker.kill)
            for number, worker in enumerate(workers):
                assert worker.stdin
                with worker.stdin as pipe, open(pipe.fileno(), "w", closefd=False) as text:
                    json.dump(names[number::count], text)
            return not any([worker.wait() for worker in workers])  # noqa: C419
    except OSError:
        return False


def _sources(root: Path) -> Iterator[str]:
    for folder, children, names in os.walk(root):
        children[:] = [child for child in children if child not in _NEVER_IMPORTED]
        inner = folder[len(str(root)) + 1 :]
        yield from (os.path.join(inner, name) for name in names if name.endswith(".py"))


def _processors() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
