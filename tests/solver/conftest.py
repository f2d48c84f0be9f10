import pytest
from mirror import Mirror, point_at


@pytest.fixture
def python_mirror(tmp_path, monkeypatch):
    """The only index and channel. It has Python 3.12 and pip."""
    with Mirror(tmp_path / "mirror") as mirror:
        point_at(monkeypatch, mirror.url)
        monkeypatch.chdir(tmp_path)
        mirror.add_conda("python", "3.12.9", {}, index={"build": "h1_0_cpython"})
        mirror.add_conda("pip", "25.0", {})
        yield mirror
