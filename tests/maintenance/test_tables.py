"""The tables that `matrix check --write` makes, from an index on loopback."""

import json
import shutil
from datetime import date

import pytest
import yaml
from mirror import Mirror, point_at
from trees import write

from envsmith.maintenance.wheel_tables import list_wheels, write_declared
from envsmith.matrix.load import Matrix
from envsmith.model.errors import EnvsmithError
from envsmith.model.matrix import Wheel
from envsmith.model.resources import MATRICES
from envsmith.network.config import read_network_config


@pytest.fixture
def index(tmp_path, monkeypatch):
    with Mirror(tmp_path / "index") as mirror:
        point_at(monkeypatch, mirror.url)
        yield mirror


@pytest.fixture
def matrix(tmp_path):
    for part in ("frameworks", "wheels"):
        shutil.copytree(MATRICES / part, tmp_path / "matrices" / part)
    return Matrix(tmp_path / "matrices", "jax")


def publish(index, project, wheels, yanked=()):
    """List each wheel, given by the middle of its name, with its requirements."""
    files = []
    for middle, requirements in wheels.items():
        name = f"{project}-{middle}.whl"
        write(index.folder / project / f"{name}.metadata", "".join(f"Requires-Dist: {line}\n" for line in requirements))
        files.append({"url": name, "upload-time": "2025-01-01T00:00:00Z", "yanked": middle in yanked})
    write(index.folder / project / "index.html", json.dumps({"files": files}))


def test_a_release_is_summarised_without_its_yanked_wheels(index, matrix):
    yanked = "0.5.0-cp313-cp313-manylinux_2_39_x86_64"
    wheels = [
        "0.5.0-cp310-cp310-manylinux2014_x86_64.manylinux_2_28_x86_64",
        "0.5.0-cp311-cp311-manylinux_2_27_x86_64",
        "0.5.0-cp312-cp312-win_amd64",
        yanked,
    ]
    for build in matrix.framework.builds:
        publish(index, (build.plugin or "jaxlib").partition("==")[0], {"0.0.1-py3-none-any": []})
    publish(index, "jaxlib", dict.fromkeys(wheels, ()), [yanked])
    tables = list_wheels(matrix, read_network_config())
    assert tables["linux-64"]["jaxlib"] == {"0.5.0": Wheel(date(2025, 1, 1), "2.27", "3.10 3.11")}
    assert tables["win-64"]["jaxlib"] == {"0.5.0": Wheel(date(2025, 1, 1), "", "3.12")}


def test_an_index_without_upload_times_is_an_error_and_not_an_empty_table(index, matrix):
    index.add("jaxlib", "0.5.0")
    with pytest.raises(EnvsmithError, match="no files of jaxlib with upload times"):
        list_wheels(matrix, read_network_config())


def test_a_paired_package_declares_its_own_requirements(index, matrix):
    publish(index, "jaxlib", {"0.5.0-cp312-cp312-win_amd64": ["ml_dtypes>=0.2"]})
    publish(index, "jax", {"0.5.0-py3-none-any": ["jaxlib==0.5.0", "ml_dtypes>=0.4", 'kit>=1; extra == "cuda"']})
    tables = {"win-64": {"jaxlib": {"0.5.0": Wheel(date(2025, 1, 1), "", "3.12")}}}
    write_declared(matrix, read_network_config(), tables)
    written = yaml.safe_load((matrix.folder / "declared/jax/win-64.yaml").read_text())
    assert written == {"jax": {"ml-dtypes>=0.4": "0.5.0"}, "jaxlib": {"ml-dtypes>=0.2": "0.5.0"}}
