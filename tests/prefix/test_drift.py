"""How an environment differs from its lock."""

import shutil

from trees import Tree

from envsmith.diagnose.inventory import package_inventory
from envsmith.matrix.load import load_matrix
from envsmith.model.lock import Lock, LockedPackage
from envsmith.prefix.recorded_lock import find_drift


def locked(manager, name, version, url="https://example.org/a.whl"):
    return LockedPackage(manager, name, version, "linux-64", url, None)


def differences(tree, *packages):
    lock = Lock((locked("conda", "python", "3.10.14"), *packages), ("linux-64",), (), (), None)
    return find_drift(package_inventory(load_matrix(), tree.environment), lock).describe()


def test_changed_absent_and_added_packages(tmp_path):
    tree = Tree(tmp_path / "env").pip("six", "1.17.0").pip("tqdm", "4.0").pip("idna", "3.7")
    lock = [locked("pip", "six", "1.16.0"), locked("pip", "idna", "3.7"), locked("conda", "zlib", "1.3")]
    assert differences(tree, *lock) == [
        "six 1.17.0 (locked: 1.16.0)",
        "tqdm 4.0 (not locked)",
        "zlib is absent (locked: 1.3)",
    ]


def test_another_spelling_of_the_locked_version_is_no_change(tmp_path):
    tree = Tree(tmp_path / "env").pip("fork", "1.15.0+nv23.03")
    assert differences(tree, locked("pip", "fork", "1.15.0+nv23.3")) == []


def test_a_local_project_may_build_as_any_version(tmp_path):
    tree = Tree(tmp_path / "env").pip("thesis", "0.2")
    assert differences(tree, locked("pip", "thesis", "0", "file:///thesis/")) == []


def test_a_wheel_over_a_conda_package_counts_with_its_own_version(tmp_path):
    tree = Tree(tmp_path / "env").conda("numpy", "1.26.4", distribution="numpy")
    assert differences(tree, locked("conda", "numpy", "1.26.4")) == []
    shutil.rmtree(tree.site / "numpy-1.26.4.dist-info")
    tree.pip("numpy", "2.0.2")
    assert differences(tree, locked("conda", "numpy", "1.26.4")) == ["numpy 2.0.2 (locked: 1.26.4)"]
