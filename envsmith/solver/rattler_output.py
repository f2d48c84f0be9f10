"""Reduces the tree that rattler prints about a failed solve, often hundreds of lines, to its cause."""

import re
from collections.abc import Iterator
from itertools import pairwise

from envsmith.model.requirement import leading_name
from envsmith.solver.errors import Cause

_BRANCHES = " \u2502\u251c\u2514\u2500"
_BEFORE_SPEC = re.compile(r"^(\(\w+\) |and constrain |No candidates were found for )+")
_AFTER_SPEC = re.compile(r"( \*)?(,? (for )?which .*| can(not)? be .*| or \d+ other .*| is .*|\.)?$")


def read_tree(output: str) -> Cause:
    tree = output.removeprefix("Cannot solve the request because of: ").partition("\nThe conflict comes from")[0]
    # One with brackets is envsmith's own choice of CPython over PyPy, which is never the cause.
    constraints = {
        leading_name(spec): spec for spec in re.findall(r"the constraint ([^[\n]*) cannot be fulfilled", tree)
    }
    missing = tuple(map(_spec, re.findall(r"No candidates were found for .*", tree)))
    paths = list(_paths(tree))
    # Releases that are out for another reason come first in the tree, and are no part of a clash.
    clash = list(_paths(tree.partition("The following packages")[2].partition("\n")[2]))
    clashing = {*constraints, *re.findall(r"conflicting versions of ([\w.-]+)", tree)}
    clashing |= {_name(path[-1]) for path in clash if "conflicts with" in path[-1]}
    chains = [_chain(path) for path in clash if _name(path[-1]) in clashing]
    # Every package has builds for other Pythons, so those are the cause only if nothing else is.
    dead_ends = [_chain(path) for path in paths if "no candidates were found" in path[-1]]
    dead_ends.sort(key=lambda chain: _name(chain[-1]) in ("python", "python_abi"))
    if missing:
        steps = [f"no channel has {spec} for this platform" for spec in missing]
    elif clashing and (chains or constraints):
        steps = [step for chain in chains for step in _steps(chain)]
        steps = steps if steps or constraints else [f"two versions of {', '.join(sorted(clashing))} are asked for"]
    elif dead_ends:
        chains = dead_ends[:1]
        steps = _steps_to_dead_end(chains[0])
    else:
        steps = [line.lstrip(_BRANCHES) for line in tree.splitlines()]
    return Cause(
        steps=tuple(dict.fromkeys(steps)),
        names=tuple(dict.fromkeys(_name(path[0]) for path in paths)),
        manager="conda",
        related=tuple(_name(spec) for chain in chains for spec in chain),
        constraints=constraints,
        missing=missing,
    )


def _paths(tree: str) -> Iterator[list[str]]:
    """Yield the lines that lead from a root to each node. Requirements and the releases that meet them alternate."""
    parents: list[tuple[int, str]] = []
    for line in tree.splitlines():
        text = line.lstrip(_BRANCHES)
        indent = len(line) - len(text)
        parents = [parent for parent in parents if parent[0] < indent]
        if text and not text.startswith(("The following packages", "the constraint ")):
            parents.append((indent, text))
            yield [text for _, text in parents]


def _spec(line: str) -> str:
    return _AFTER_SPEC.sub("", _BEFORE_SPEC.sub("", line), count=1)


def _name(line: str) -> str:
    return leading_name(_spec(line))


def _chain(path: list[str]) -> list[str]:
    """Return the requirements on a path."""
    return [_spec(line) for line in path[::2]]


def _steps(chain: list[str]) -> list[str]:
    return [f"{parent} depends on {child}" for parent, child in pairwise(chain)]


def _steps_to_dead_end(chain: list[str]) -> list[str]:
    *parents, last = chain
    if parents and _name(last) in ("python", "python_abi"):
        return [*_steps(parents), f"{parents[-1]} has no build for this Python"]
    if last.startswith("__"):  # a virtual package, such as __cuda or __glibc
        return [*_steps(chain), f"the machine does not have {last.removeprefix('__')}"]
    return [*_steps(chain), f"no channel has a {last} that fits the other requirements"]
