"""The corners of conda-lock's format, pylock.toml and explicit files, by their specifications."""

import pytest
from trees import write

from envsmith.diagnose.inventory import file_inventory
from envsmith.formats.detect import read_package_file
from envsmith.matrix.load import load_matrix

HOST = "https://packages.example.org"
COMMIT = "0123456789" * 4
PYLOCK = 'lock-version = "1.0"\ncreated-by = "a test"\n'


@pytest.fixture
def read(tmp_path):
    return lambda text: read_package_file(write(tmp_path / "lock", text))


def versions(file, platform=None):
    return {item.name: item.version for item in file_inventory(load_matrix(), file, platform).items}


def wheel(name, version, marker=None):
    url = f"{HOST}/{name}-{version}-py3-none-any.whl"
    marker = f'marker = "{marker}"\n' if marker else ""
    return f'[[packages]]\nname = "{name}"\n{marker}wheels = [{{url = "{url}", hashes = {{sha256 = "aa"}}}}]\n'


def test_conda_lock_sources_and_categories(read, tmp_path):
    def package(name, url, more=""):
        return f"- {{name: {name}, version: '1.0', manager: pip, platform: win-64, url: '{url}', {more}}}\n"

    git = f"git+{HOST}/tool.git@{COMMIT}"
    file = read(
        "version: 1\npackage:\n"
        + package("six", f"{HOST}/six-1.0-py3-none-any.whl", "category: main, source: null")
        + package("six", f"{HOST}/six-1.0-py3-none-any.whl", "category: dev")
        + package("pytest", f"{HOST}/pytest-1.0-py3-none-any.whl", "category: dev, optional: true")
        + package("tool", git, f"hash: {{sha256: '{COMMIT}'}}")
        + package("fork", f"{HOST}/v1.zip", f"source: {{type: url, url: '{HOST}/v1.zip#sha256=aa'}}")
        + package("mine", "file:///home/a/mine", "hash: {}")
    )
    direct = [f"tool @ {git}", f"fork @ {HOST}/v1.zip#sha256=aa", "mine @ file:///home/a/mine"]
    assert [entry.spec for entry in file.entries] == ["six==1.0", *direct]
    assert [entry.text for entry in file.entries if entry.url] == direct  # `repair` writes these out
    assert versions(file) == dict.fromkeys(["six", "tool", "fork", "mine"], "1.0")


def test_conda_lock_with_our_local_projects(read, tmp_path):
    local = '[{"name":"net","version":"0.1","platform":"win-64","path":"../net/","editable":true}]'
    (entry,) = read(f"version: 1\nmetadata:\n  custom_metadata:\n    envsmith-local: '{local}'\npackage: []").entries
    assert (entry.name, entry.version, entry.url, entry.editable) == ("net", "0.1", str(tmp_path.parent / "net"), True)


def test_pylock_sources(read, tmp_path):
    file = read(f"""{PYLOCK}packages = [
        {{name = "a", directory = {{path = "../repo", subdirectory = "a", editable = true}}}},
        {{name = "b", vcs = {{type = "git", path = "b", commit-id = "{COMMIT}", subdirectory = "py"}}}},
        {{name = "c", version = "2", archive = {{url = "{HOST}/c.zip", hashes = {{sha256 = "aa"}}}}}},
        {{name = "d", wheels = [{{path = "wheels/d-3-py3-none-any.whl", hashes = {{sha256 = "aa"}}}}]}},
        {{name = "e", sdist = {{url = "{HOST}/e-4.tar.gz", hashes = {{sha256 = "aa"}}}}}},
    ]""")
    assert [(entry.spec, entry.version, entry.editable) for entry in file.entries] == [
        (str(tmp_path.parent / "repo/a"), None, True),
        (f"b @ git+{(tmp_path / 'b').as_uri()}@{COMMIT}#subdirectory=py", None, False),
        (f"c @ {HOST}/c.zip", "2", False),
        (str(tmp_path / "wheels/d-3-py3-none-any.whl"), "3", False),
        ("e==4", "4", False),
    ]


def test_pylock_installs_its_default_groups_and_no_extras(read):
    file = read(
        f'{PYLOCK}extras = ["gpu"]\ndependency-groups = ["dev"]\ndefault-groups = ["Main"]\n'
        + wheel("a", "1", "'main' in dependency_groups or 'gpu' in extras")
        + wheel("b", "1", "'dev' in dependency_groups")
        + wheel("c", "1", "'gpu' not in extras and os_name == 'nt'")
        + wheel("d", "1", "'gpu' in extras and os_name == 'nt'")
    )
    assert (list(versions(file, "linux-64")), list(versions(file, "win-64"))) == (["a"], ["a", "c"])


def test_pylock_is_read_for_the_pythons_of_its_environments(read):
    linux = "sys_platform == 'linux' and platform_machine == 'x86_64' and python_version == '3.11'"
    windows = "sys_platform == 'win32' and python_version == '3.10'"
    packages = wheel("tensorflow", "2.15.1", linux) + wheel("tensorflow", "2.10.1", windows)
    file = read(f'{PYLOCK}environments = ["{linux}", "{windows}"]\n{packages}')
    assert file.platforms == ("linux-64", "win-64")
    assert versions(file, "linux-64") == {"tensorflow": "2.15.1", "python": "3.11"}
    assert versions(file, "win-64") == {"tensorflow": "2.10.1", "python": "3.10"}
    assert read(f'{PYLOCK}environments = ["{windows}"]\n{packages}').platform == "win-64"


def test_explicit_paths_hashes_and_wheels(read):
    file = read(f"""@EXPLICIT
        {HOST}/c/noarch/a-1-py_0.conda#sha256:{"a" * 64}
        C:\\my-pkgs\\b-2-h0.tar.bz2
        pkgs/c-3-h0.conda
        # pip installs the rest
        # pip tensorflow @ {HOST}/tensorflow-2.10.1-cp310-cp310-win_amd64.whl#sha256={"a" * 64}
        # pip tool @ git+{HOST}/tool.git@{COMMIT}
    """)
    assert [entry.spec for entry in file.entries] == [
        "a ==1 py_0",
        "b ==2 h0",
        "c ==3 h0",
        "tensorflow==2.10.1",
        f"tool @ git+{HOST}/tool.git@{COMMIT}",
    ]


def test_a_spec_file_of_ranges_is_no_snapshot(read):
    file = read("# $ conda create --name <env> --file <this file>\npython=3.10\nscipy>=1.13\ntk[build=h0]")
    assert ([entry.manager for entry in file.entries], file.snapshot) == (["conda"] * 3, False)
