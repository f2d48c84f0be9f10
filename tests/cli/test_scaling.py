"""`doctor` and `diff` do work in proportion to the packages. benchmarks/scaling.py times them."""

import sys
from collections import Counter

import pytest
from crowds import KINDS
from msgspec.structs import replace
from trees import write

from envsmith.change.compare import compare
from envsmith.matrix.load import load_matrix
from envsmith.model.inventory import InstalledPackage, Inventory


def work(action):
    """How often each line of envsmith runs."""
    lines = Counter()

    def trace(frame, event, argument):
        if event == "line":
            lines[frame.f_globals["__name__"], frame.f_lineno] += 1
        return trace if frame.f_globals.get("__name__", "").startswith("envsmith.") else None

    earlier = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    finally:
        sys.settrace(earlier)
    return lines


@pytest.mark.parametrize("kind", KINDS)
def test_no_line_runs_for_each_pair_of_packages(cli, tmp_path, kind):
    def examine(count):
        first, second = (KINDS[kind](tmp_path / f"{count}-{side}", count, side) for side in (0, 1))

        def both():
            assert "rule-crashed" not in [finding["id"] for finding in cli("doctor", first, "--json").json["findings"]]
            assert len(cli("diff", first, second, "--json").json["changes"]) == count * 2 // 3

        return work(both)

    small, large = examine(24), examine(96)
    # Four times the packages: a line that scans them all for each one runs 16 times as often.
    assert {line: (small[line], count) for line, count in large.items() if count > 8 * small[line] + 96} == {}


def inventory(version, *names):
    return Inventory("a", None, None, tuple(InstalledPackage(name, version, "pip", "a") for name in names))


def test_a_changed_inventory_is_indexed_anew():
    first = inventory("1", "b", "a", "b")
    assert [item.name for item in first.named("a", "b", "a")] == ["b", "a", "b"]
    assert replace(first, items=first.items[:1]).current("a") is None


def test_a_conda_name_keeps_its_underscore(cli, tmp_path):
    files = [write(tmp_path / version, f"_openmp_mutex {version} 2_gnu") for version in ("4.5", "5.1")]
    assert [change["name"] for change in cli("diff", *files, "--json").json["changes"]] == ["_openmp_mutex"]


def test_every_framework_comes_before_other_packages():
    for view in load_matrix().all_views():
        names = [view.framework.distributions[0], "python", *view.framework.critical[:1], "aardvark"]
        changes = compare(load_matrix(), inventory("1", *names), inventory("2", *names))
        assert (changes[0].name, changes[-1].name) == (names[0], "aardvark")
        assert [change.name for change in changes if not change.gpu] == ["aardvark"]


@pytest.mark.parametrize(("python", "differs"), [("3.11.9", False), ("3.9.1", True)])
def test_a_python_in_a_projects_range_is_no_difference(python, differs):
    project = Inventory(
        "a", None, None, (InstalledPackage("python", None, "conda", "a", specifier=">=3.10"),), False, False
    )
    assert bool(compare(load_matrix(), project, Inventory("b", None, python, ()))) == differs
