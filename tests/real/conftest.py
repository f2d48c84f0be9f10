"""Real installs. They need the user's indexes, so they keep the user's settings but not their envsmith home."""

import os
import shutil
import sys

import pytest
from support import envsmith, on_card, run
from uv import find_uv_bin

from envsmith.install.conda import install_conda
from envsmith.install.context import InstallContext
from envsmith.network.config import read_network_config
from envsmith.prefix.environment import open_environment
from envsmith.prefix.locate import unregister
from envsmith.solver.conda import CondaSolver
from envsmith.solver.target_system import oldest_virtual_packages


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """One cache for all the tests. ENVSMITH_TEST_HOME keeps it between runs."""
    if sys.platform != "linux":
        pytest.skip("the real tests use the stand-in driver and Linux packages")
    kept = os.environ.get("ENVSMITH_TEST_HOME")
    folder = kept or tmp_path_factory.mktemp("envsmith")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ENVSMITH_HOME", str(folder))
        patch.setenv("CONDA_PKGS_DIRS", f"{folder}/pkgs")
        patch.setenv("MAMBA_ROOT_PREFIX", f"{folder}/mamba")
        patch.setenv("UV_CACHE_DIR", f"{folder}/cache/v1/uv")
        patch.setenv("CONDA_CHANNELS", "conda-forge")
        patch.setenv("CONDA_REGISTER_ENVS", "false")
        patch.setenv("PIP_NO_COMPILE", "0")  # pip reads this one backwards: it skips the bytecode
        if bundle := read_network_config().certificates:  # micromamba would use the one that conda-forge gave it
            patch.setenv("MAMBA_SSL_VERIFY", bundle)
        yield folder
    if not kept:
        shutil.rmtree(folder)


@pytest.fixture(autouse=True)
def _shared_cache(home):
    pass


@pytest.fixture
def place(tmp_path):
    """A path for one environment, which is deleted afterwards."""
    yield tmp_path / "env"
    if (tmp_path / "env" / "conda-meta").exists():
        unregister(open_environment(tmp_path / "env"))
    shutil.rmtree(tmp_path)


@pytest.fixture(scope="session")
def tools(home, tmp_path_factory):
    """The folder of the real conda, micromamba and conda-lock."""
    prefix, network = tmp_path_factory.mktemp("tools"), read_network_config()
    specs = ["python 3.12.*", "pip", "conda", "micromamba"]
    packages = CondaSolver(network).solve("linux-64", specs, virtual=oldest_virtual_packages("linux-64", "2.28"))
    install_conda(packages, prefix, InstallContext("linux-64", network))
    run(find_uv_bin(), "pip", "install", "-p", prefix, "conda-lock")
    yield prefix / "bin"
    shutil.rmtree(prefix)


def _made(path, *flags, **options):
    envsmith("create", path, "--tensorflow", "2.21", "--no-verify", *flags, status=0, **options)
    yield open_environment(path)
    envsmith("remove", path, "--yes", status=0)


@pytest.fixture(scope="session")
def cpu_environment(home, tmp_path_factory):
    yield from _made(tmp_path_factory.mktemp("cpu") / "env", "--cpu")


@pytest.fixture(scope="session")
def gpu_environment(home, tmp_path_factory, stand_in):
    yield from _made(tmp_path_factory.mktemp("gpu") / "with a space", "--gpu", env=on_card(stand_in, "RTX 3080"))
