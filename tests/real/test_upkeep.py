"""`matrix prove` and `matrix check` find for themselves what is wrong in a copy of the matrix."""

import re
import shutil

import pytest
from support import envsmith

from envsmith.matrix.load import Matrix
from envsmith.model.resources import MATRICES

pytestmark = pytest.mark.real


@pytest.fixture
def altered(tmp_path):
    folder = shutil.copytree(MATRICES, tmp_path / "matrices")

    def alter(name, pattern, replacement):
        text, count = re.subn(pattern, replacement, (folder / name).read_text())
        assert count
        (folder / name).write_text(text)
        return folder

    return alter


def prove(folder, *flags):
    return envsmith("matrix", "prove", "--again", "--keep-cache", "--matrices", folder, *flags, status=1).out


def test_metal_1_2_does_not_fit_2_20(altered):
    folder = altered("frameworks/tensorflow.yaml", ">=2.17,<2.20", ">=2.17,<2.21")
    assert "_pywrap_tensorflow_internal.so" in prove(
        folder, "--platform", "osx-arm64", "--backend", "metal", "--tensorflow", "2.20"
    )
    assert Matrix(folder).evidence("osx-arm64")["osx-arm64/tensorflow-2.20-metal"].level == "locked"


def test_the_directml_plugin_does_not_fit_2_11(altered):
    folder = altered("frameworks/tensorflow.yaml", '"==2.10.0"', '"==2.11.1"')
    printed = prove(folder, "--platform", "wsl", "--backend", "directml", "--tensorflow", "2.11")
    assert "depends on tensorflow-cpu==2.10.0" in printed  # test_broken.py has the symbol that it would lack


def test_cudnn_9_11_lacks_sm_61(altered):
    altered("gpus.yaml", "nvidia-cudnn-cu12<9.11", "nvidia-cudnn-cu12<9.12")
    folder = altered(
        "frameworks/tensorflow.yaml",
        "\nbounds:\n",
        "\nbounds:\n  - {requirement: nvidia-cudnn-cu12==9.11.0.98, why: a test, source: a test}\n",
    )
    printed = prove(folder, "--platform", "linux-64", "--backend", "cuda", "--tensorflow", "2.21")
    assert re.search(r"libcudnn_ops\.so\.9 has no kernels for [^;]*sm_61", printed)


def test_a_release_that_the_matrix_lacks_is_reported_and_drafted(altered):
    folder = altered("frameworks/tensorflow.yaml", r'  "2\.21": \{stack.*\n', "")
    printed = envsmith("matrix", "check", "--matrices", folder, status=1).out
    assert "lacks tensorflow 2.21.0 for linux-64" in printed
    assert 'cubins: [60, 70, 80, 89], ptx: 90, ptx_isa: "8.5"' in printed
