"""The main messages of `doctor` and `explain`, as users read them."""

import sys

import pytest
from trees import Tree, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="paths and quoting differ by system")


def test_a_dependency_that_is_too_new(cli, tmp_path, snapshot):
    tree = Tree(tmp_path / "env").tensorflow("2.12.1", "numpy<=1.24.3").pip("numpy", "2.2.6")
    assert cli("doctor", tree.path, "--platform", "linux-64", status=1).out.replace(str(tmp_path), "TMP") == snapshot


def test_a_cpu_build_in_a_shared_file(cli, tmp_path, snapshot):
    file = write(tmp_path / "environment.yml", "dependencies: [cudatoolkit=11.2, pip: [tensorflow==2.15.1]]")
    assert cli("doctor", file, "--platform", "win-64", status=1).out.replace(str(tmp_path), "TMP") == snapshot


def test_a_log_with_a_missing_library(cli, tmp_path, snapshot):
    log = write(tmp_path / "log", "ImportError: libcublas.so.10.0: cannot open shared object file: No such file\n")
    assert cli("explain", log, status=1).out == snapshot
