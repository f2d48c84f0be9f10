"""Old dates and old source archives, with the real solvers on a channel and an index of tiny packages."""

import hashlib
import io
import shutil
import sys
import tarfile
from datetime import date, datetime

import pytest
from mirror import PYTHON, WISHES, Mirror, point_at
from trees import write

from envsmith import api, store
from envsmith.solver.build_tools import build_requirements, tools_date

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")

LATER = "2099-01-01"
AS_OF = ("--as-of", "2026-11-01", "--tensorflow", "2.21")

# A build back end. The wheel that it builds says which release of it did so.
BACKEND = """
import os, zipfile

def build_wheel(folder, config_settings=None, metadata_directory=None):
    if {broken}:
        raise ImportError("cannot import name 'convert_path'")
    stem = os.path.basename(open("STEM").read())
    with zipfile.ZipFile(f"{{folder}}/{{stem}}-py3-none-any.whl", "w") as wheel:
        wheel.writestr(stem.split("-")[0] + ".py", "built_by = '{version}'")
        wheel.writestr(f"{{stem}}.dist-info/METADATA", open("METADATA").read())
        wheel.writestr(f"{{stem}}.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any")
        wheel.writestr(f"{{stem}}.dist-info/RECORD", "")
    return f"{{stem}}-py3-none-any.whl"
"""


def add_source(mirror, name, version, *requires, uploaded="2020-01-01"):
    stem, archive = f"{name}-{version}", io.BytesIO()
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    files = {
        "pyproject.toml": '[build-system]\nrequires = ["backend"]\nbuild-backend = "backend"',
        "METADATA": metadata + "".join(f"Requires-Dist: {requirement}\n" for requirement in requires),
        "STEM": stem,
    }
    with tarfile.open(fileobj=archive, mode="w:gz") as tar:
        for path, text in files.items():
            header = tarfile.TarInfo(f"{stem}/{path}")
            header.size = len(text)
            tar.addfile(header, io.BytesIO(text.encode()))
    path = write(mirror.folder / name / f"{stem}.tar.gz", archive.getvalue())
    with (path.parent / "index.html").open("a") as page:
        page.write(f'<a href="{path.name}#sha256={hashlib.sha256(archive.getvalue()).hexdigest()}">{path.name}</a>\n')
    give_upload_times(mirror, uploaded)


def give_upload_times(mirror, day):
    """Date the files that have no date yet."""
    for page in mirror.folder.glob("*/index.html"):
        page.write_text(page.read_text().replace("<a href", f'<a data-upload-time="{day}T00:00:00Z" href'))


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """The back end's release 2.0 cannot build what 1.0 could."""
    with Mirror(tmp_path / "mirror") as mirror:
        point_at(monkeypatch, mirror.stock().url)
        monkeypatch.chdir(tmp_path)
        mirror.add("tensorflow-cpu", "2.21.0")
        for version, uploaded in (("1.0", "2019-01-01"), ("2.0", LATER)):
            code = BACKEND.format(version=version, broken=version == "2.0")
            mirror.add("backend", version, files={"backend.py": code})
            give_upload_times(mirror, uploaded)
        add_source(mirror, "params", "1.0")
        yield mirror


@pytest.fixture
def lock(cli, mirror, tmp_path):
    def run(*arguments):
        run.text = " ".join(cli("lock", *WISHES, *arguments, status=0).text.split())
        return {package.name: package for package in api.read_lock(tmp_path / "conda-lock.yml").packages}

    return run


def built_by(environment):
    return (environment / f"lib/python{PYTHON}/site-packages/params.py").read_text()


@pytest.mark.lengthy
def test_a_source_is_built_with_the_locked_tools_of_its_time(cli, mirror, lock, tmp_path):
    locked = lock("--with", "params")
    (tool,) = locked["params"].build_tools
    assert (tool.name, tool.version, "backend" in locked) == ("backend", "1.0", False)
    shutil.rmtree(store.cache_root())
    cli("create", tmp_path / "env", "--lock", "conda-lock.yml", "--no-verify", status=0)
    assert built_by(tmp_path / "env") == "built_by = '1.0'"

    shutil.rmtree(store.cache_root())
    cli("fetch", status=0)
    mirror.close()
    cli("create", tmp_path / "offline", "--lock", "conda-lock.yml", "--no-verify", "--offline", status=0)
    assert built_by(tmp_path / "offline") == "built_by = '1.0'"


@pytest.mark.lengthy
def test_a_build_tool_is_checked_like_any_other_file(cli, lock, tmp_path):
    (tool,) = lock("--with", "params")["params"].build_tools
    text = (tmp_path / "conda-lock.yml").read_text()
    for old, new, status, words in [
        (tool.sha256, "0" * 64, 1, "another hash"),
        (tool.url, "ftp://127.0.0.1/backend-1.0-py3-none-any.whl", 2, "URL of backend is not allowed"),
        ('"builds"', '"other"', 2, "damaged"),
    ]:
        write(tmp_path / "other-lock.yml", text.replace(old, new))
        result = cli("create", tmp_path / "env", "--lock", "other-lock.yml", "--no-verify", status=status)
        assert words in " ".join(result.err.split())


@pytest.mark.lengthy
def test_an_image_builds_with_the_locked_tools(cli, mirror, lock, tmp_path):
    mirror.add_conda("micromamba", "2.3.0", {})
    mirror.add_conda("uv", "0.13.0", {})
    (tool,) = lock("--with", "params")["params"].build_tools
    cli("dockerfile", "--lock", "conda-lock.yml", "-o", "image", status=0)
    support = tmp_path / "image/envsmith-image"
    assert (support / "sources.tools.txt").read_text() == f"backend @ {tool.url} --hash=sha256:{tool.sha256}\n"
    assert "params-1.0.tar.gz" in (support / "pylock.sources.toml").read_text()


@pytest.mark.lengthy
def test_a_package_does_not_go_back_to_its_last_wheel(mirror, lock):
    mirror.add("params", "0.1")
    assert lock("--with", "params")["params"].version == "1.0"


@pytest.mark.lengthy
def test_an_old_date_takes_the_releases_of_that_time(mirror, lock):
    mirror.add("trainer", "0.1")
    mirror.add("trainer", "2.0", "flow")
    add_source(mirror, "flow", "0.1")
    add_source(mirror, "flow", "1.0", "params")
    add_source(mirror, "flow", "2.0", uploaded=LATER)
    locked = lock("--with", "trainer", *AS_OF)
    assert [locked[name].version for name in ("trainer", "flow", "params")] == ["2.0", "1.0", "1.0"]
    assert not any("flow-0.1" in request.path for request in mirror.seen)


@pytest.mark.lengthy
def test_conda_takes_a_later_runtime_where_the_channel_has_none_of_that_time(cli, mirror, lock):
    def built(day):
        return {"timestamp": int(datetime.fromisoformat(day).timestamp() * 1000)}

    mirror.add_conda("runtime", "1.0", {}, index=built("2026-12-01"))
    mirror.add_conda("runtime", "2.0", {}, index=built(LATER))
    mirror.add_conda("ffmpeg", "1.0", {}, "runtime", index=built("2026-01-01"))
    mirror.add_conda("ffmpeg", "2.0", {}, "runtime", index=built("2026-12-01"))
    locked = lock("--with", "conda::ffmpeg", *AS_OF)
    assert (locked["ffmpeg"].version, locked["runtime"].version) == ("1.0", "1.0")
    assert "these are later builds: runtime" in lock.text
    cli("lock", *WISHES, "--with", "conda::runtime", *AS_OF, "-o", "other-lock.yml", status=3)


@pytest.mark.lengthy
def test_conda_moves_up_to_what_a_wheel_needs_below_a_ceiling(mirror, lock, tmp_path):
    for version in ("40.0", "50.0", "90.0"):
        mirror.add_conda("codec", version, {}, "python")
    mirror.add("board", "1.0", "codec>=41")
    file = write(tmp_path / "environment.yml", "dependencies: [codec=40]")
    lock("-f", file)
    write(tmp_path / "ceiling.txt", "codec<81")
    write(file, "dependencies: [codec, {pip: [board, -c ceiling.txt]}]")
    assert lock("-f", file)["codec"].version == "50.0"


@pytest.mark.parametrize(
    ("uploaded", "python", "tools"),
    [
        ("2020-06-01", "2018-06-27", "2020-06-01"),
        ("2011-01-13", "2016-12-23", "2019-04-30"),
        ("2021-02-05", "2022-10-24", "2023-04-22"),
    ],
)
def test_the_tools_are_of_the_sources_time_unless_uv_or_python_needs_later_ones(uploaded, python, tools):
    assert str(tools_date(date.fromisoformat(uploaded), date.fromisoformat(python))) == tools


def test_what_setup_py_lists_for_its_build_is_a_tool():
    setup = b"setup(setup_requires=[\n'pbr>=1.9',  # it's needed\n\"pytest-runner\"], install_requires=['six'])"
    assert build_requirements("a", b"", setup) == ["setuptools>=40.8", "pbr>=1.9", "pytest-runner", "wheel"]
