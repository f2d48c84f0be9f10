"""A framework that only a package's metadata asks for, with the real solvers on an index of tiny packages."""

import sys

import pytest
from mirror import PYTHON, Mirror, point_at
from trees import write

from envsmith import api

pytestmark = [pytest.mark.lengthy, pytest.mark.skipif(sys.platform != "linux", reason="the packages are for Linux")]


@pytest.fixture
def lock(cli, tmp_path, monkeypatch):
    """Locks the lines of a file, and returns the release of each framework."""

    def run(text, *flags):
        write(tmp_path / "requirements.txt", text)
        run.text = " ".join(cli("lock", "--python", PYTHON, "-f", "requirements.txt", *flags, status=0).text.split())
        (target,) = api.read_lock(tmp_path / "conda-lock.yml").record.targets
        return {locked.framework: locked.version for locked in target.frameworks}

    with Mirror(tmp_path / "mirror") as mirror:
        point_at(monkeypatch, mirror.stock().url)
        monkeypatch.chdir(tmp_path)
        for name, version in {"torch": "2.7.0", "torchvision": "0.22.0", "torchaudio": "2.7.0", "plain": "1.0"}.items():
            mirror.add(name, version)
        mirror.add("upscaler", "1.0", "torch")
        mirror.add("torch", "0.1")
        mirror.add("ancient", "1.0", "torch==0.1")
        yield run


def test_it_replaces_the_default(lock):
    assert lock("upscaler", "--cpu") == {"torch": "2.7.0"}
    assert lock("upscaler\nplain") == {"torch": "2.7.0"}


def test_it_joins_a_named_framework_for_as_long_as_it_is_needed(cli, lock):
    both = {"tensorflow": "2.22.0", "torch": "2.7.0"}
    assert lock("upscaler", "--cpu", "--tensorflow", "2.22") == both
    assert "Your packages depend on PyTorch" in lock.text
    cli("lock", "--check", status=0)
    assert lock("upscaler\nplain") == both
    assert lock("plain") == {"tensorflow": "2.22.0"}
    assert "no longer depend on PyTorch" in lock.text


def test_one_that_cannot_be_planned_stays_an_ordinary_package(lock):
    assert lock("ancient", "--cpu", "--tensorflow", "2.22") == {"tensorflow": "2.22.0"}
    assert "No known build of PyTorch fits beside TensorFlow 2.22.0" in lock.text
