"""What a failed solve says, with the real solvers on a channel and an index of tiny packages."""

from pathlib import Path

import pytest
import yaml
from mirror import Mirror, point_at
from trees import write

from envsmith.network.config import read_network_config
from envsmith.solver.conda import CondaSolver
from envsmith.solver.errors import Conflict
from envsmith.solver.uv_output import read_failure

FLAGS = ("--tensorflow", "2.15.1", "--python", "3.11", "--cpu", "--platform", "linux-64")


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    with Mirror(tmp_path / "mirror") as mirror:
        point_at(monkeypatch, mirror.url)
        monkeypatch.chdir(tmp_path)
        for version in ("3.11.9", "3.12.9"):
            mirror.add_conda("python", version, {})
        mirror.add_conda("python", "3.11.8", {}, index={"build": "0_73_pypy"})
        mirror.add_conda("pip", "25.0", {})
        mirror.add("tensorflow-cpu", "2.15.1", "numpy>=1.23", "codec<4")
        for name, versions in {"numpy": ("1.21.0", "1.26.4", "2.1.0"), "codec": ("3.0", "5.0")}.items():
            for version in versions:
                mirror.add(name, version)
                mirror.add_conda(name, version, {}, "python")
        for minor in range(12):
            mirror.add("exporter", f"1.{minor}", f"codec>=4.{minor}")
            mirror.add_conda("tables", f"1.{minor}", {}, "python", "codec >=5")
        mirror.add("trainer", "1.0", "exporter")
        mirror.add("vision", "1.0", "numpy>=2")
        mirror.add_conda("vision", "1.0", {}, "python", "numpy >=2")
        mirror.add_conda("reader", "1.0", {}, "python", "codec <4")
        mirror.add_conda("modern", "1.0", {}, "python >=3.12")
        mirror.add_conda("pypy-only", "1.0", {}, "python 3.11.* *_pypy")
        mirror.add_conda("kernels", "1.0", {}, "__cuda")
        yield mirror


@pytest.fixture
def failure(cli, mirror):
    def run(name, text):
        error = cli("lock", "-f", write(Path(name), text), *FLAGS, "--json", status=3).json
        return "\n".join([error["error"], *(f"hint: {hint}" for hint in error["hints"])])

    return run


@pytest.mark.parametrize("line", ["exporter", "trainer", "vision", "codec==9"])
def test_wheels_that_do_not_fit(failure, snapshot, line):
    assert failure("requirements.txt", f"{line}\n") == snapshot


@pytest.mark.parametrize(
    "specs", ["codec=9", "modern", "pypy-only", "vision", "kernels", "tables codec=3", "tables reader", "tables"]
)
def test_conda_packages_that_do_not_fit(failure, snapshot, specs):
    assert failure("environment.yml", yaml.dump({"dependencies": specs.split()})) == snapshot


def test_a_conda_conflict_is_typed(mirror):
    def cause(*specs):
        with pytest.raises(Conflict) as raised:
            CondaSolver(read_network_config()).solve("linux-64", ["python 3.11.*", *specs], virtual={})
        return raised.value.cause

    assert cause("nothing").missing == ("nothing",)
    clash = cause("tables", "reader")
    assert (clash.manager, set(clash.names), clash.missing) == ("conda", {"tables", "reader"}, ())


def test_lists_and_yanked_releases_are_left_out_of_a_long_proof():
    output = """error: No solution found when resolving dependencies
  cause: Because tools==1.5 was yanked (reason: slow and wrong) and all of:
             tools>=1.0,<1.5
             tools>1.5
         depend on codec<3.21, we can conclude that tools>=1.0 depends on codec<3.21. (1)

         Because tools>=1.0,<=1.4 depends on codec>=4 and tools>=1.5 depends on codec{python_full_version < '3.13'}>=5,
         we can conclude that tools>=1.0 depends on codec>=4.
         And because we know from (1) that tools>=1.0 depends on codec<3.21, we can conclude that tools>=1.0 cannot
         be used.
         And because you require tools>=1.0, we can conclude that your requirements are unsatisfiable."""
    cause = read_failure(output, ["codec<3.21"]).cause
    assert str(cause) == "tools>=1.0 depends on codec>=4; only codec<3.21 is allowed"
    assert cause.names == ("tools", "codec")
