"""Each patch release is held to the requirements that its own wheels declare."""

import json
import shutil

import pytest
from mirror import Mirror, point_at
from trees import write

from envsmith.maintenance.wheel_tables import write_declared
from envsmith.matrix.candidates import candidates
from envsmith.matrix.load import Matrix, load_matrix
from envsmith.model.platforms import BACKENDS, PLATFORMS
from envsmith.model.resources import MATRICES
from envsmith.network.config import read_network_config
from envsmith.planner.constraints import declared_constraints


def unmet(cli, tmp_path, *lines):
    file = write(tmp_path / "requirements.txt", "\n".join(lines))
    found = cli("doctor", file, "--platform", "linux-64", "--json").json["findings"]
    return [finding["id"] for finding in found if finding["id"].startswith("unmet-")]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (("tensorflow==2.15.0", "ml-dtypes==0.2.0"), []),
        (("tensorflow==2.15.0", "ml-dtypes==0.3.2"), ["unmet-ml-dtypes"]),
        (("tensorflow==2.15.1", "ml-dtypes==0.2.0"), ["unmet-ml-dtypes"]),
        (("tensorflow==2.15", "ml-dtypes==0.2.0"), []),
        (("tensorflow==2.15.*", "ml-dtypes==0.2.0"), []),
        (("tensorflow==2.7.0", "protobuf==3.20.1"), []),
        (("tensorflow==2.7.4", "protobuf==3.20.1"), ["unmet-protobuf"]),
        (("torch==2.7.0", "triton==3.3.1"), ["unmet-triton"]),
    ],
)
def test_doctor_holds_a_file_to_its_own_patch_release(cli, tmp_path, lines, expected):
    assert unmet(cli, tmp_path, *lines) == expected


def test_a_plan_knows_an_early_patch_releases_requirements(cli):
    flags = ("plan", "--platform", "linux-64", "--tensorflow", "2.15.0", "--with")
    cli(*flags, "ml-dtypes==0.2.0", status=0)
    assert "ml-dtypes~=0.2.0" in cli(*flags, "ml-dtypes==0.3.2", status=3).text


def test_condas_flatbuffers_is_not_the_python_package_that_tensorflow_needs(cli, tmp_path):
    file = write(tmp_path / "environment.yml", "dependencies: [flatbuffers=2.0.0, {pip: [tensorflow==2.15.1]}]")
    assert "flatbuffers" not in cli("doctor", file, "--platform", "linux-64", "--json").out
    cli("plan", "-f", file, "--platform", "linux-64", status=0)


@pytest.mark.lengthy
@pytest.mark.parametrize("platform", PLATFORMS)
def test_every_wheel_of_the_default_index_has_its_requirements(platform):
    lacking = [
        (candidate.build.distribution, candidate.version)
        for matrix in (load_matrix(), load_matrix().of("jax"))  # some releases of PyTorch give no range at all
        for backend in BACKENDS
        for candidate in candidates(matrix, platform, backend)
        if candidate.build.provider == "wheel" and not declared_constraints(matrix, candidate, candidate.pythons[-1])
    ]
    assert not lacking


def test_the_table_is_written_from_each_pythons_wheel(tmp_path, monkeypatch):
    folder = shutil.copytree(MATRICES / "frameworks", tmp_path / "matrices" / "frameworks").parent
    shutil.copytree(MATRICES / "wheels", folder / "wheels")
    matrix = Matrix(folder, "torch")
    wheels = {
        ("2.7.0", "cp310"): ["Sym_Py>=1", 'pywin>=1; os_name == "nt"', 'optree>=1; extra == "optree"', "old<2"],
        ("2.7.0", "cp312"): ["Sym_Py>=1", "bare"],
        ("2.7.1", "cp312"): ["Sym_Py>=2"],
    }
    with Mirror(tmp_path / "index") as index:
        point_at(monkeypatch, index.url)
        files = []
        for (version, python), requires in wheels.items():
            name = f"torch-{version}-{python}-{python}-manylinux_2_28_x86_64.whl"
            write(index.folder / "torch" / f"{name}.metadata", "".join(f"Requires-Dist: {r}\n" for r in requires))
            files.append({"filename": name, "url": name, "upload-time": "2025-01-01"})
        write(index.folder / "torch" / "index.html", json.dumps({"files": files}))
        rows = {version: matrix.wheels("linux-64")["torch"][version] for version in ("2.7.0", "2.7.1")}
        write_declared(matrix, read_network_config(), {"linux-64": {"torch": rows}})
    fresh = Matrix(shutil.copytree(folder, tmp_path / "written"), "torch")
    releases = {candidate.version: candidate for candidate in candidates(fresh, "linux-64", "cpu")}

    def needs(version, python):
        return sorted(map(str, declared_constraints(fresh, releases[version], python)))

    assert needs("2.7.0", "3.10") == ["old<2", "sym-py>=1"]
    assert needs("2.7.0", "3.12") == ["sym-py>=1"]
    assert needs("2.7.1", "3.12") == ["sym-py>=2"]
