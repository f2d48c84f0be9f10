"""Locking and creating from a project. Real solvers, tiny packages."""

import sys

import pytest
from mirror import PYTHON, WISHES, point_at
from packages import BACKEND, PYPROJECT, Shop
from projects import commit, project
from support import run

from envsmith import api

pytestmark = [
    pytest.mark.lengthy,
    pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones"),
]


@pytest.fixture
def shop(tmp_path, monkeypatch):
    with Shop(tmp_path / "shop") as served:
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(project(tmp_path / "paper", {"README": ""}))
        yield served


def versions():
    return {package.name: package.version for package in api.read_lock("conda-lock.yml").packages}


def with_upload_times(shop, late):
    for page in shop.folder.glob("*/index.html"):
        links = page.read_text().splitlines()
        days = ("2099-01-01" if late in link else "2020-01-01" for link in links)
        page.write_text(
            "\n".join(
                link.replace("<a ", f'<a data-upload-time="{day}T00:00:00Z" ')
                for link, day in zip(links, days, strict=True)
            )
        )


def test_the_wheels_of_the_day_are_preferred(cli, shop, tmp_path):
    shop.add("tqdm", "1.0")
    shop.add("tqdm", "2.0")
    folder = project(tmp_path / "paper", {"a.py": "import tqdm"}, day="2021-01-01")
    assert "Later wheels than the project's are used" in cli("lock", *WISHES, "-f", ".", status=0).err  # no dates
    assert versions()["tqdm"] == "2.0"
    with_upload_times(shop, late="tqdm-2.0")
    cli("lock", "--upgrade", status=0)
    assert versions()["tqdm"] == "1.0"
    commit(project(folder, {"a.py": "import tqdm  # a later edit"}), "2024-01-01")
    cli("lock", "--check", status=0)
    project(folder, {"b.py": "import yaml"})
    cli("lock", "--check", status=1)


def test_what_does_not_fit_is_moved_or_given_up(cli, shop, tmp_path):
    for version in ("1.2", "1.3"):
        shop.add("plots", version)
    shop.add("pillow", "9.0")
    shop.add("pillow", "10.0")
    shop.add("networkx", "3.0")
    shop.add("seaborn", "1.0", "numpy<1")
    code = "import seaborn, networkx, PIL.Image\nPIL.Image.ANTIALIAS, networkx.from_numpy_matrix"
    project(tmp_path / "paper", {"requirements.txt": "plots==1.1", "a.py": code})
    notes = cli("lock", *WISHES, "-f", ".", status=0).err
    assert [versions().get(name) for name in ("plots", "pillow", "networkx", "seaborn")] == ["1.2", "9.0", "3.0", None]
    for note in (
        "plots==1.1 is not on the index",
        "The code needs networkx<3.0",
        "seaborn does not fit, so it is left",
    ):
        assert note in notes
    cli("lock", "--check", status=0)


def test_the_lock_records_extras(cli, shop, tmp_path):
    project(tmp_path / "paper", {"pyproject.toml": '[project]\noptional-dependencies.draw = ["plots"]', "a.py": ""})
    cli("lock", *WISHES, "-f", ".", "--extra", "draw", status=0)
    assert "--extra draw" in cli("lock", "--upgrade", status=0).err
    assert "plots" in versions()


def test_create_installs_the_project_and_lists_what_is_missing(cli, shop, tmp_path, monkeypatch):
    monkeypatch.setattr("envsmith.api.commands.create.verify_environment", lambda *_, **__: None)  # no real TensorFlow
    shop.add("plots", "2.0", files={"plots.py": "import tqdm\nfail = 1"})
    shop.add("tqdm", "1.0")
    settings = PYPROJECT + '[project]\nname = "paper"\nversion = "1.0"\ndependencies = ["plots"]'
    project(
        tmp_path / "paper", {"pyproject.toml": settings, "paper.py": "import plots\ndef f(): plots.fail, plots.gone"}
    )
    result = cli("create", tmp_path / "env", *WISHES, "-f", ".", "--json", status=0)
    assert [(miss["source"], miss["problem"]) for miss in result.json["unresolved"]] == [
        ("paper.py:2", "there is no plots.gone")
    ]
    assert "imports tqdm without asking for it" in result.err
    assert "lacks names that the code uses" in result.err and "is ready" not in result.err
    found = run(result.json["python"], "-I", "-c", "import paper; print(paper.__file__)")
    assert found.strip() == str(tmp_path / "paper" / "paper.py")


def test_a_project_that_does_not_build_leaves_a_working_environment(cli, shop, tmp_path):
    project(tmp_path / "paper", {"pyproject.toml": PYPROJECT.replace('= "backend"', '= "absent"'), "a.py": ""})
    result = cli("create", tmp_path / "env", *WISHES, "-f", ".", "--no-verify", status=0)
    assert "The project itself is not installed" in result.err
    run(tmp_path / "env" / "bin" / "python", "-c", "import numpy")


def test_of_two_pins_that_clash_the_dependency_moves_as_little_as_it_can(cli, shop, tmp_path):
    for version in ("1.0", "2.0", "3.0"):
        shop.add("pillow", version)
    shop.add("plots", "5.0", "pillow>=2")
    project(tmp_path / "paper", {"requirements.txt": "pillow==1.0\nplots==5.0", "a.py": ""})
    assert "pillow==1.0 does not fit, so 2.0 is taken" in cli("lock", *WISHES, "-f", ".", status=0).err
    assert (versions()["pillow"], versions()["plots"]) == ("2.0", "5.0")
    cli("lock", "--check", status=0)
    cli("lock", *WISHES, "-f", "requirements.txt", status=3)


def test_a_package_with_no_wheel_by_the_day_does_not_cost_the_others_theirs(cli, shop, tmp_path):
    for version in ("1.0", "2.0"):
        shop.add("tqdm", version)
    wheel = shop.add("regex", "2.0")
    compiled = wheel.rename(
        str(wheel).replace("py3-none-any", f"cp{PYTHON.replace('.', '')}-none-manylinux_2_17_x86_64")
    )
    source = shop.sdist("regex").filename
    wheel.with_name("index.html").write_text(
        "".join(f'<a href="{name}">{name}</a>\n' for name in (compiled.name, source))
    )
    with_upload_times(shop, late="-2.0-")
    newest = shop.add("regex", "3.0").with_name("index.html")
    newest.write_text(newest.read_text().replace("<a href", '<a data-upload-time="2099-06-01T00:00:00Z" href'))
    project(tmp_path / "paper", {"a.py": "import tqdm, regex"}, day="2021-01-01")
    cli("lock", *WISHES, "-f", ".", status=0)
    assert (versions()["tqdm"], versions()["regex"]) == ("1.0", "2.0")


def test_a_second_build_of_opencv_gets_the_version_of_the_first(cli, shop, tmp_path):
    shop.add("opencv-python", "4.1")
    for version in ("4.1", "4.6"):
        shop.add("opencv-python-headless", version)
    shop.add("plots", "5.0", "opencv-python-headless")
    cli("lock", *WISHES, "--with", "opencv-python==4.1", "--with", "plots==5.0", status=0)
    assert versions()["opencv-python-headless"] == "4.1"


def test_an_export_that_conda_forge_cannot_meet_comes_as_wheels(cli, shop, tmp_path):
    shop.add_conda("py-plots", "9.0", {"site-packages/plots-9.0.dist-info/METADATA": ""}, "python")
    for name in ("tqdm", "ninja-base"):
        shop.add(name, "4.6")
    builds = ["py-plots=1.0=py37_0", "tqdm=4.6=py37_0", "ninja-base=4.6=h1_5", "libpng=1.6=h2_0"]
    export = f"dependencies: [{', '.join(builds)}, {{pip: [ubuntu-drivers==0.1]}}]"
    project(tmp_path / "paper", {"environment.yml": export, "a.py": "import tensorflow"})
    notes = cli("lock", *WISHES, "-f", ".", status=0).err
    assert "come as wheels of the same versions" in notes and "ubuntu-drivers==0.1 is left out" in notes
    assert [versions().get(name) for name in ("plots", "tqdm", "ninja-base", "libpng")] == ["1.0", "4.6", None, None]
    cli("lock", "--check", status=0)


def test_a_well_known_package_that_conda_forge_lacks_comes_as_a_wheel(cli, shop, tmp_path):
    for name in ("tqdm", "labtool"):
        shop.add(name, "4.6")
    project(tmp_path / "paper", {"environment.yml": "dependencies: [tqdm=4.6, tool]", "a.py": "import tensorflow"})
    assert "tqdm=4.6 is taken from the wheel index" in cli("lock", *WISHES, "-f", ".", status=0).err
    assert (versions()["tqdm"], versions()["tool"]) == ("4.6", "1.0")
    project(tmp_path / "paper", {"environment.yml": "dependencies: [labtool]"})
    assert "labtool is left out, since no channel has it" in cli("lock", *WISHES, "-f", ".", status=0).err
    assert "labtool" not in versions()


def add_source(shop, name, prelude):
    """Publish a source archive whose build runs `prelude` first."""
    shop.add("backend", "2.0", files={"backend.py": prelude + BACKEND})
    file = shop.sdist(name).filename
    (shop.folder / name / "index.html").write_text(f'<a href="{file}">{file}</a>')


def test_a_build_gets_a_well_known_module_that_it_forgot_to_ask_for(cli, shop, tmp_path):
    shop.add("pybind11", "2.0")
    add_source(shop, "meshes", "import pybind11")
    cli("create", tmp_path / "env", *WISHES, "--with", "meshes", "--no-verify", status=0)
    assert run(tmp_path / "env" / "bin" / "python", "-c", "import meshes; print(meshes.value)") == "1\n"


def test_a_release_that_does_not_build_comes_from_conda_forge(cli, shop, tmp_path):
    add_source(shop, "arcade", "raise SystemExit('no compiler')")
    for version in ("0.9", "1.1", "2.0"):
        shop.add_conda("arcade", version, {}, "python")
    project(tmp_path / "paper", {"requirements.txt": "arcade==1.0", "a.py": "import tensorflow"})
    assert (
        "arcade 1.0 does not build, so 1.1 is taken from conda-forge" in cli("lock", *WISHES, "-f", ".", status=0).err
    )
    assert [one.manager for one in api.read_lock("conda-lock.yml").packages if one.name == "arcade"] == ["conda"]


def test_a_wheel_with_an_invalid_range_is_installed_with_its_dependencies(cli, shop, tmp_path):
    shop.add("pandas", "0.23.3", "pytz (>=2011k)")
    shop.add("pandas", "0.25.0")
    shop.add("pytz", "2018.5")
    cli("create", tmp_path / "env", *WISHES, "--with", "pandas==0.23.3", "--no-verify", status=0)
    assert run(tmp_path / "env" / "bin" / "python", "-c", "import pytz, pandas; print(pandas.version)") == "0.23.3\n"


def test_a_source_with_invalid_metadata_gives_way_to_the_next(cli, shop, tmp_path):
    add_source(shop, "gym", "")
    invalid = BACKEND.replace("Version: 1.0\\n", "Version: 1.0\\nRequires-Dist: opencv-python (>=3.)\\n", 1)
    shop.add("backend", "3.0", files={"backend.py": invalid})
    for version in ("1.1", "2.0"):
        shop.add("gym", version)
    shop.add("pygame", "2.0")
    shop.add("plots", "5.0", "gym==1.0")
    project(tmp_path / "paper", {"requirements.txt": "plots==5.0", "a.py": "import tensorflow"})
    assert "so the next release, 1.1, is used" in cli("lock", *WISHES, "-f", ".", status=0).err
    assert (versions()["gym"], versions()["pygame"]) == ("1.1", "2.0")


def test_a_repository_may_depend_on_another(cli, shop, tmp_path):
    inner = project(tmp_path / "inner", {"pyproject.toml": PYPROJECT, "inner.py": ""}, day="2021-01-01")
    metadata = f'[project]\nname = "outer"\nversion = "1.0"\ndependencies = ["inner @ git+{inner.as_uri()}"]'
    outer = project(tmp_path / "outer", {"pyproject.toml": PYPROJECT + metadata, "outer.py": ""}, day="2021-01-01")
    cli("lock", *WISHES, "--with", f"outer @ git+{outer.as_uri()}", status=0)
    kinds = {package.name: package.kind for package in api.read_lock("conda-lock.yml").packages}
    assert (kinds["outer"], kinds["inner"]) == ("git", "git")


def test_a_dependency_from_after_the_day_does_not_cost_the_others_theirs(cli, shop, tmp_path):
    for version in ("1.0", "2.0"):
        shop.add("tqdm", version)
        shop.add("regex", version)
    shop.add("plots", "5.0", "regex>=2")
    with_upload_times(shop, late="-2.0-")
    project(tmp_path / "paper", {"requirements.txt": "plots==5.0", "a.py": "import tqdm"}, day="2021-01-01")
    cli("lock", *WISHES, "-f", ".", status=0)
    assert (versions()["tqdm"], versions()["regex"]) == ("1.0", "2.0")


def test_a_git_url_follows_the_users_own_mirror(cli, shop, tmp_path, monkeypatch):
    project(tmp_path / "mirror" / "thesis", {"a.py": "import jax"}, day="2021-01-01")
    (tmp_path / "gitconfig").write_text(f'[url "{(tmp_path / "mirror").as_uri()}/"]\ninsteadOf = {shop.url}/')
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    assert "JAX" in cli("plan", "-f", f"{shop.url}/thesis", status=0).out


def test_what_does_not_build_is_left_out_unless_a_flag_asks_for_it(cli, shop, tmp_path):
    only_metadata = """
def prepare_metadata_for_build_wheel(folder, config_settings=None):
    os.mkdir(folder + "/physics-1.0.dist-info")
    open(folder + "/physics-1.0.dist-info/METADATA", "w").write("Metadata-Version: 2.1\\nName: physics\\nVersion: 1.0")
    return "physics-1.0.dist-info"
def build_wheel(*_, **__):
    raise SystemExit("no compiler")
"""
    add_source(shop, "physics", "")
    shop.add("backend", "3.0", files={"backend.py": BACKEND + only_metadata})
    shop.add("arcade", "1.0", "physics")
    project(tmp_path / "paper", {"requirements.txt": "arcade", "a.py": "import tensorflow"})
    asking = cli("create", tmp_path / "env", *WISHES, "-f", ".", "--with", "physics", "--no-verify", status=1)
    assert "no compiler" in asking.err
    result = cli("create", tmp_path / "env", *WISHES, "-f", ".", "--no-verify", status=0)
    assert "physics does not build here, so it is left out" in result.err
    run(tmp_path / "env" / "bin" / "python", "-c", "import arcade")


def test_a_dependency_with_no_wheel_does_not_bring_an_ancient_release(cli, shop, tmp_path):
    add_source(shop, "paths", "")
    shop.add("wandb", "0.4")
    shop.add("wandb", "0.13", "paths")
    with_upload_times(shop, late="nothing")
    project(tmp_path / "paper", {"a.py": "import tensorflow, wandb"}, day="2021-01-01")
    cli("lock", *WISHES, "-f", ".", status=0)
    assert (versions()["wandb"], versions()["paths"]) == ("0.13", "1.0")


def test_a_framework_that_few_files_use_does_not_sink_the_rest(cli, shop, tmp_path):
    shop.add("jaxlib", "0.1")
    shop.add("jax", "0.1")
    scripts = {f"train{number}.py": "import tensorflow, loader" for number in range(5)}
    project(tmp_path / "paper", scripts | {"loader.py": "import jax"})
    assert "JAX is left out, since few files use it" in cli("lock", *WISHES, "-f", ".", status=0).err
    assert "jax" not in versions()
