"""Projects as they are laid out in the wild: which code and which dependency file count."""

import pytest
from projects import Planned, notebook, project

from envsmith import api
from envsmith.model.errors import UsageError

CONDA = "name: paper\ndependencies:\n- python=3.8\n- pytorch=1.9"


@pytest.mark.parametrize("helper", ["import numpy", "import numpy, torch"])
def test_notebooks_are_read_beside_their_helper(tmp_path, helper):
    planned = Planned(project(tmp_path, {"utils.py": helper, "week1.ipynb": notebook("import torch, seaborn")}))
    assert list(planned.series) == ["torch"] and "seaborn" in planned.packages


def test_examples_are_read_if_only_they_have_a_framework(tmp_path):
    project(tmp_path, {"lib/a.py": "import numpy", "examples/train.py": "import torch", "tests/a.py": "import jax"})
    assert list(Planned(tmp_path).series) == ["torch"]
    assert not Planned(project(tmp_path, {"setup.py": ""})).series  # a library does not need what its examples do


def test_vendored_code_counts_only_if_it_is_imported(tmp_path):
    sources = {
        "train.py": "import torch\nfrom third_party.flow import warp",
        "third_party/flow/warp.py": "from . import grid",
        "third_party/flow/grid.py": "import einops",
        "third_party/flow/convert.py": "import tensorflow as tf\ntf.contrib.slim",
        "wandb/run-20240101_120000-ab12/files/code/train.py": "import jax",
    }
    planned = Planned(project(tmp_path, sources))
    assert (list(planned.series), planned.packages) == (["torch"], {"einops"})


@pytest.mark.parametrize(
    "files",
    [
        {"requirement.txt": "torch==1.9.0"},
        {"paper.yml": CONDA, "config.yml": "epochs: 3"},
        {"setup/paper.yml": CONDA, "README.md": "`conda env create -f ./setup/paper.yml`"},
        {"pins.txt": "torch==1.9.0", "README.md": "pip install -r pins.txt"},
        {"code/requirements.txt": "torch==1.9.0", "app/requirements.txt": "torch==2.0.0", "app/a.py": ""},
        {"code/net/requirements.txt": "torch==1.9.0"},
        {"install.sh": "# pip install torch==2.0.0\npip install torch==1.9.0"},
        {"docs/INSTALL.md": "pip install torch==1.9.0", "tools/web/requirements.txt": "torch==2.0.0"},
        {"README.md": "- [PyTorch](https://pytorch.org/): 1.9"},
    ],
    ids=lambda files: next(iter(files)),
)
def test_the_release_is_found_where_people_write_it(tmp_path, files):
    code = {"code/net/a.py": "import torch", "code/net/b.py": ""}
    assert Planned(project(tmp_path, code | files)).series == {"torch": "1.9"}


def test_a_readme_lists_versions_of_libraries(tmp_path):
    readme = "- SciPy 1.5\n- `einops==0.6.1`\n- Ubuntu 20.04\n- tqdm 4.0 or later"
    planned = Planned(project(tmp_path, {"README.md": readme, "a.py": "import scipy, tqdm"}))
    assert {spec.lower() for spec in planned.packages} == {"scipy==1.5.*", "einops==0.6.1", "tqdm"}


def test_the_python_of_pyenv_is_preferred(tmp_path):
    assert Planned(project(tmp_path, {".python-version": "3.12.4\n", "a.py": "import torch"})).plan.python == "3.12"


@pytest.mark.parametrize("given", ["", "a.ipynb"])
def test_a_notebook_installs_from_a_file(tmp_path, given):
    cells = notebook("!pip install -q -r colab/pins.txt", "import torch", python="")
    project(tmp_path, {"a.ipynb": cells, "colab/pins.txt": "torch==1.12.1"})
    assert Planned(tmp_path / given).series == {"torch": "1.12"}


def test_colabs_switch_to_tensorflow_1(tmp_path):
    project(tmp_path, {"a.ipynb": notebook("%tensorflow_version 1.x\nimport tensorflow")})
    assert Planned(tmp_path).series == {"tensorflow": "1.15"}


def test_an_included_file_is_mended(tmp_path):
    files = {"requirements.txt": "torch==1.13.1\n-r requirements/run.txt", "requirements/run.txt": "numpy=1.21"}
    planned = Planned(project(tmp_path, files))
    assert (planned.series, planned.packages) == ({"torch": "1.13"}, {"numpy==1.21.*"})
    assert planned.notes.count("It is taken as numpy==1.21.*") == 1


def test_the_layers_of_compat_v1_need_keras_2(tmp_path):
    project(tmp_path, {"a.py": "import tensorflow.compat.v1 as tf\ntf.layers.dense"})
    assert Planned(tmp_path).series == {"tensorflow": "2.15"}


def test_a_model_that_git_lfs_has_not_fetched(tmp_path):
    project(tmp_path, {"model.h5": "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 3\n"})
    with pytest.raises(UsageError, match="only Git LFS's pointer"):
        Planned(tmp_path / "model.h5")


def test_a_mac_does_not_get_the_file_for_cuda(tmp_path):
    project(tmp_path, {"requirements-gpu.txt": "torch", "requirements-cpu.txt": "torch"})
    assert api.plan(api.Options(file=tmp_path, platform="osx-arm64")).request.file.endswith("requirements-cpu.txt")
