"""pyproject.toml, and the names of local projects."""

import pytest
from packaging.markers import Marker
from trees import write

from envsmith.formats.detect import read_package_file
from envsmith.formats.specs import parse_requirement
from envsmith.model.errors import UsageError
from envsmith.model.platforms import markers

HOST = "https://code.example.org"
PROJECT = '''\
[build-system]
requires = ["numpy>=1.23"]

[project]
name = "Seg_Net"
readme.text = """
```
$ pip list
```
dependencies: few"""
requires-python = ">=3.10, <3.11"
dependencies = [  # "numpy>=1.23" is below
    "tensorflow==2.10.1", 'pywin32; os_name == "nt"',

    "numpy>=1.23",
]

[project.optional-dependencies]
test = ["pytest"]
'''


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda text: read_package_file(write(tmp_path / "pyproject.toml", text).relative_to(tmp_path))


def test_a_project(read):
    file = read(PROJECT)
    assert (file.kind, file.name, file.snapshot) == ("pyproject", "Seg_Net", False)
    assert [(entry.name, entry.specifier, entry.origin) for entry in file.entries] == [
        ("python", "<3.11,>=3.10", "pyproject.toml:11"),
        ("tensorflow", "==2.10.1", "pyproject.toml:13"),
        ("pywin32", "", "pyproject.toml:13"),
        ("numpy", ">=1.23", "pyproject.toml:15"),
    ]


def test_the_commands_take_it(read, cli, tmp_path):
    read(PROJECT.replace('"numpy>=1.23",', '"numpy==2.0.0",'))
    (finding,) = cli("doctor", "pyproject.toml", "--json", status=1).json["findings"][:1]
    assert (finding["id"], "pyproject.toml:15" in finding["evidence"][0]) == ("ceiling-numpy", True)
    write(tmp_path / "other.txt", "tensorflow==2.10.1\nnumpy==1.26.4")
    changes = cli("diff", "pyproject.toml", "other.txt", "--json", status=0).json["changes"]
    assert ("numpy", "2.0.0", "1.26.4") in [(change["name"], change["before"], change["after"]) for change in changes]
    read(PROJECT)
    plan = cli("plan", "-f", "pyproject.toml", "--platform", "linux-64", "--cpu", "--json", status=0).json
    assert (plan["frameworks"][0]["version"], plan["python"]) == ("2.10.1", "3.10")


def test_uv_sources(read, tmp_path):
    file = read(f"""
        [project]
        dependencies = ["My_Lib[gpu]>=1; os_name == 'nt'", "tool", "own", "built", "private"]
        [tool.uv]
        constraint-dependencies = ["six<2"]
        [tool.uv.sources]
        my-lib = {{path = "libs/mine", editable = true}}
        tool = {{git = "https://me:SECRET@code.example.org/tool", tag = "v1", subdirectory = "py"}}
        own = {{git = "git@code.example.org:me/own.git"}}
        built = {{url = "{HOST}/built-1.0-py3-none-any.whl"}}
        private = [{{index = "lab", marker = "os_name == 'nt'"}}]
        unused = {{workspace = true}}
        [[tool.uv.index]]
        name = "lab"
        url = "{HOST}/lab"
        explicit = true
        [[tool.uv.index]]
        name = "idle"
        url = "{HOST}/idle"
        explicit = true
    """)
    assert [(entry.name, entry.spec, entry.editable) for entry in file.entries] == [
        ("my-lib", f'{tmp_path / "libs/mine"}[gpu] ; os_name == "nt"', True),
        ("tool", f"tool @ git+{HOST}/tool@v1#subdirectory=py", False),
        ("own", "own @ git+ssh://git@code.example.org/me/own.git", False),
        ("built", f"built @ {HOST}/built-1.0-py3-none-any.whl", False),
        ("private", "private", False),
    ]
    assert (file.pip_options, file.constraints[0].spec) == ((f"--extra-index-url {HOST}/lab",), "six<2")
    assert file.entries[0].text == '-e ./libs/mine[gpu] ; os_name == "nt"'  # `repair` writes this out
    assert "SECRET" not in repr(file)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("^2.15", "<3,>=2.15"),
        ("^0.4.1", "<0.5,>=0.4.1"),
        ("^0.0.3", "<0.0.4,>=0.0.3"),
        ("^0.0", "<0.1,>=0.0"),
        ("~2.15.1", "<2.16,>=2.15.1"),
        ("~2", "<3,>=2"),
        ("~=2.15", "~=2.15"),
        ("2.10.1", "==2.10.1"),
        ("2.10.*", "==2.10.*"),
        (">= 1.2 < 1.5", "<1.5,>=1.2"),
        ("*", ""),
    ],
)
def test_poetry_versions(read, written, meant):
    file = read(f'[tool.poetry.dependencies]\npython = "{written}"\na = "{written}"')
    assert [(entry.name, entry.specifier) for entry in file.entries] == [("python", meant), ("a", meant)]


def test_poetry_tables(read, tmp_path):
    file = read(f"""[tool.poetry]
        name = "net"
        [tool.poetry.dependencies]
        a = [{{version = "1", python = "<3.9 || 3.11", platform = "linux"}}, {{version = "2", extras = ["x"]}}]
        b = {{version = "*", optional = true}}
        c = {{path = "../c", develop = true}}
        [tool.poetry.dependencies.d]
        git = "{HOST}/d.git"
        branch = "next"
        [tool.poetry.group.dev.dependencies]
        pytest = "*"
    """)
    old, new, local, remote = file.entries
    assert (file.name, new.spec, remote.spec) == ("net", "a[x]==2", f"d @ git+{HOST}/d.git@next")
    assert (local.name, local.url, local.editable) == ("c", str(tmp_path.parent / "c"), True)
    assert [entry.origin.rpartition(":")[2] for entry in file.entries] == ["4", "4", "6", "7"]
    cases = [("linux-64", "3.8"), ("linux-64", "3.10"), ("linux-64", "3.11.4"), ("win-64", "3.8")]
    assert [Marker(old.marker).evaluate(markers(*case)) for case in cases] == [True, False, True, False]


def test_poetry_gives_the_source_of_a_projects_dependency(read):
    file = read(f'[project]\ndependencies = ["a"]\n[tool.poetry.dependencies]\na = {{git = "{HOST}/a"}}\nb = "1"')
    assert [entry.spec for entry in file.entries] == [f"a @ git+{HOST}/a"]


def test_dependencies_in_a_file(read, tmp_path):
    write(tmp_path / "needs/base set.txt", "# ours\nkeras>=3")
    dynamic = '[project]\ndynamic = ["dependencies"]\n[tool.setuptools.dynamic]\ndependencies.file = '
    (entry,) = read(dynamic + '["needs/base set.txt"]').entries
    assert (entry.spec, entry.origin.endswith("base set.txt:2")) == ("keras>=3", True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[project]\ndynamic = ["dependencies"]', ":2: its dependencies are dynamic"),
        ("[tool.ruff]\nline-length = 99", r"no \[project\] table"),
        ('[project]\nname = "a"', "lists no packages"),
        ('[project]\ndependencies = "a"', r":2: project\.dependencies: Expected `array`"),
        ('[project]\ndependencies = [\n"a",\n"b=1"]', ":4: 'b=1' is not a requirement"),
        ('[project]\ndependencies = [\n"a"\n"b"]', ":4: Unclosed array"),
        ('[project]\nrequires-python = "3.10"', ":2: '3.10' is not a range"),
        ('[project]\ndependencies = ["a"]\n[tool.uv.sources]\na = {workspace = true}', ":4: 'a' is not from one"),
        ('[tool.poetry.dependencies]\na.path = "~\\u0000"', ":1: .* is not a URL or a path"),
        ('[tool.poetry.dependencies]\na = "^1 || ^3"', ":2: .* is not one range"),
    ],
)
def test_what_cannot_be_read(read, text, words):
    with pytest.raises(UsageError, match=words):
        read(text)


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"pyproject.toml": '[project]\nname = "My_Net"'}, "my-net"),
        ({"pyproject.toml": '[tool.poetry]\nname = "net"'}, "net"),
        ({"pyproject.toml": "[build-system]", "setup.cfg": "[metadata]\nname = net\nsummary = 100%"}, "net"),
        ({"pyproject.toml": "project = 1", "setup.cfg": "[metadata]\nname = attr: net.NAME"}, ""),
        ({"pyproject.toml": "[project", "setup.cfg": "name"}, ""),
        ({"setup.py": "raise SystemExit"}, ""),
    ],
)
def test_a_local_folder_names_its_project(read, tmp_path, files, name):
    folder = tmp_path / "my net"
    for filename, text in files.items():
        write(folder / filename, text)
    entries = read(f'-e "./my net[gpu]"\n{folder.as_uri()}\n-e file:my%20net').entries
    assert [entry.name for entry in (*entries, parse_requirement("./my net"))] == [name] * 4
    assert [entry.url for entry in entries] == [str(folder), folder.as_uri(), str(folder)]


def test_a_named_path_starts_from_the_file(tmp_path):
    (entry,) = read_package_file(write(tmp_path / "a/requirements.txt", "net @ ../net")).entries
    assert (entry.name, entry.url) == ("net", str(tmp_path / "net"))
