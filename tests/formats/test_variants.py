"""Files as they really arrive: pasted, re-encoded, mistyped or enormous."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsmith.formats.bounded_yaml import load_yaml
from envsmith.formats.detect import read_package_file
from envsmith.model.errors import UsageError
from envsmith.model.text import decode, read_text

HOST = "https://packages.example.org"
FORMATS = {
    "environment": "name: tf\ndependencies:\n  - python=3.10  # [unix]\n  - pip:\n    - keras==2.10\n",
    "requirements": "# caf\xe9\nnumpy<2\ncat @ https://example.org/cat.zip\nconda >= 4\npip ; os_name > 'a'\n",
    "conda-list": "# Name Version Build Channel\npython 3.10.8 h0\nkeras 2.10 pypi_0 pypi\n",
    "conda-export": "python=3.10.8=h0\nkeras=2.10=pypi_0\n",
    "explicit": f"@EXPLICIT\n{HOST}/c/linux-64/python-3.10.8-h0.conda\n",
    "pip-list": "Package Version\n------- -------\nconda 4.7\npip 23.0\n",
    "conda-lock": "version: 1\npackage:\n- name: a\n  version: 1\n  manager: pip\n  platform: win-64\n  url: a.whl\n",
    "pyproject": "[project]\ndependencies = [\n  'a[b]>1',  # x\n  'c'\n]\n[tool.uv.sources]\nc.path = 'c'\n",
    "pylock": "lock-version = '1.0'\ncreated-by = 'a'\n[[packages]]\nname = 'a'\ndirectory = {path = '.'}\n",
}
PROMPTS = [
    "(base) C:\\Users\\A B>conda list",
    "(tf) PS C:\\> pip freeze",
    "$ cat environment.yml",
    "(tf) me@box:~/work$ conda list",
    "[me@login1 ~]$ python -m pip list",
    "(base) me@Mac ~ % conda list",
    "(base) Mac:work me$ pip3 list",
    "(tf) \u279c  work conda list",
    "!pip list",
    "conda list -n tf",
]
CHANGES = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "  \n \t\n")).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "indented": lambda text: "".join(f"    {line}" for line in text.splitlines(True)).encode(),
    "fence": lambda text: f"It fails with this:\n```text\n{text}```\nAny ideas?\n".encode(),
    "open fence": lambda text: f"```\n{text}".encode(),
    "closing fence": lambda text: f"{text}```\n".encode(),
    "closing fence and a question": lambda text: f"{text}```\nAny ideas?\n".encode(),
    "a sentence and an open fence": lambda text: f"It fails with this:\n```\n{text}".encode(),
    "closing prompt": lambda text: f"{text}\n(base) C:\\Users\\a>".encode(),
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    **{prompt: lambda text, prompt=prompt: f"{prompt}\n{text}".encode() for prompt in PROMPTS},
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("inputs") / "f"

    def read(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_package_file(path)

    return read


def meaning(file):
    return file.kind, [(entry.manager, entry.name, entry.specifier, entry.marker) for entry in file.entries]


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_form_changes_nothing(read, change):
    for kind, text in FORMATS.items():
        assert meaning(read(CHANGES[change](text))) == (kind, meaning(read(text))[1])


@pytest.mark.parametrize("text", ["a\nb==1\n```\nc\n", "a\n```\nb\n```\n\n```\nc", "a\nb@file:b  # ours\nc"])
def test_no_line_vanishes(read, text):
    assert [entry.name for entry in read(text).entries] == ["a", "b", "c"]


def test_skipped_lines_that_may_name_packages_are_noted(read):
    notes = read("timm\n```\n$ pip install peft\nsix\n```\n").notes
    assert [note.partition("f:")[2].partition(":")[0] for note in notes] == ["3", "1"]


@pytest.mark.parametrize("value", ["a > python run.py", "$ conda list", "me@box:~/a$ ls", "pip freeze", "```"])
@pytest.mark.parametrize("layout", ["\n  CMD: '{}'", "\n  CMD: |-\n    {}", "\n  CMD: x {}", " {{CMD: x {}}}"])
def test_a_variable_is_never_a_prompt(read, value, layout):
    file = read(f"dependencies: [a]\nvariables:{layout.format(value)}\n")
    assert file.variables == {"CMD": f"x {value}" if "x" in layout else value}


def test_keys_that_conda_ignores_are_noted(read, cli, tmp_path):
    text = "description: mine\nchannel_priority: strict\ndependencies:\n- a\npip:\n- b\n"
    (tmp_path / "environment.yml").write_text(text)
    assert "'channel_priority' is ignored" in cli("plan", "-f", tmp_path / "environment.yml", status=0).err
    assert [(entry.manager, entry.name) for entry in read(text).entries] == [("conda", "a"), ("pip", "b")]


def test_packages_named_like_commands_are_no_prompts(read):
    assert [entry.name for entry in read(FORMATS["requirements"]).entries] == ["numpy", "cat", "conda", "pip"]
    assert [entry.name for entry in read(FORMATS["pip-list"]).entries] == ["conda", "pip"]


@pytest.mark.parametrize("kind", ["environment", "conda-list", "conda-export", "explicit", "pip-list", "conda-lock"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case(read, kind, case):
    assert meaning(read(case(FORMATS[kind]))) == meaning(read(FORMATS[kind]))


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("name: a\ndependancies:\n- a", 2, "nearest valid keys are dependencies"),
        ("dependancies:\n- a", 1, "nearest valid keys are dependencies"),
        ("timm==1.0\n```\nsix\n```", 1, "Delete the fences"),
        (b"dependencies: [a]\nvariables:\n  DATA: /caf\xe9", 3, "UTF-8"),
        ("dependencies:\n- a\ndependencies:\n- b", 3, "twice"),
        ("dependencies:\n- pip\n  - keras", 2, "with the colon"),
        ("dependencies:\n- tensorflow[and-cuda]", 2, "under `- pip:`"),
        ("dependencies:\n- python: 3.10", 2, "numpy=1.26"),
        ("dependencies:\n- sel(windows): a", 2, "win64"),
        ("dependencies:\n\t- a", 2, "Indent with spaces"),
        ("dependencies: a", 1, "list"),
        ("dependencies:\n- [a]", 2, "expected text"),
        ("dependencies:\n- !!python/name:os.getcwd a", 2, "tags"),
        ("dependencies:\n- a\x07", 2, "character"),
        ("name: a", 1, "no dependencies"),
        ("```\nsix\ntensorflow=2.10\n```", 3, "tensorflow==2.10"),
        ("six\n--index-ulr x", 2, "--index-url"),
        ("six\na; os_name ~= 'nt'", 2, "not a requirement"),
        ("six\na; 'gpu' in extras", 2, "not a requirement"),
        ("six\n-r", 2, "a value"),
        ("six\n-r absent.txt", 2, "not a file"),
        ("six\n-c f", 2, "include each other"),
        ("a 1.0\nb 2.0\nTraceback (most recent call last):", 3, "not a row"),
        ("@EXPLICIT\nnumpy", 2, "URL"),
        ("version: 2\npackage: []", 1, "version 1"),
        (FORMATS["conda-lock"].replace("name: a", "name: a b"), 3, "name and version"),
        ("version: 1\npackage:\n- name: a", 3, "missing required field `version`"),
        ("lock-version = '1.0'\ncreated-by = 'a'\n[[packages]]\nname = 1", 3, "name"),
        ("lock-version = '1.0'\n= 1", 2, "Invalid"),
        ('{"cells": []}', 1, "environment.yml"),
        ("six\n" + "numpy\n".encode("utf-16-le").decode(), 2, "encoding"),
    ],
)
def test_errors_name_the_line_and_the_way_out(read, text, line, words):
    with pytest.raises(UsageError, match=rf"f:{line}: ") as caught:
        read(text)
    assert words in " ".join([caught.value.message, *caught.value.hints])


@pytest.mark.parametrize("text", ["", "# nothing\n", "dependencies: []"])
def test_an_empty_file(read, text):
    with pytest.raises(UsageError, match="no packages"):
        read(text)


@pytest.mark.parametrize(
    "url", ["https://me:SECRET@example.org/c", "https://example.org/t/SECRET/c", "https://example.org/c?token=SECRET"]
)
def test_credentials_go_nowhere(read, url):
    for text in (f"-i {url}\na @ {url}\n-e git+{url}", f"channels:\n- {url}\ndependencies: [a]", f"a 1 h0 {url}"):
        shown = repr(read(text))
        assert "example.org/c" in shown
        assert "SECRET" not in shown
    for text in (f"-r {url}", f"a b {url}", f"dependencies:\n- a b c {url}", f"@EXPLICIT\n{url}"):
        with pytest.raises(UsageError) as caught:
            read(text)
        assert "SECRET" not in repr((caught.value.message, caught.value.hints))


ALIASES = "name: &a0 [x]\n" + "".join(f"k{n}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
ALIAS_TOWER = "name: &a0 x\n" + "".join(f"k{n}: &a{n + 1} [*a{n}]\n" for n in range(99))
TOO_MUCH = {
    "larger than 10 MB": "#" * (10 * 1024 * 1024 + 1),
    "lines": "\n" * 600_000,
    "levels deep": "name: " + "[" * 200,
    "aliases": ALIASES,
    "50 levels": ALIAS_TOWER,
    "alias of nothing": "name: &a [*a]",
    "too many": "a" * 100_000,
    "20 levels": "lock-version = '1.0'\na = " + "[" * 100_000,
    "nested more": "lock-version = '1.0'\n" + "a." * 100_000 + "a = 1",
    "keys and values": "lock-version = '1.0'\na = [" + "1," * 600_000,
    "lines in all": "name: &a '" + "#\n\n" * 30 + "'\ndependencies:\n- pip: [" + "*a," * 20_000 + "]",
    "20,000 entries": "--pre\n" * 20_001,
}


@pytest.mark.parametrize("words", TOO_MUCH)
@pytest.mark.lengthy
def test_limits(read, words):
    with pytest.raises(UsageError, match=words):
        read(TOO_MUCH[words])


def test_includes_are_bounded(tmp_path):
    for number in range(30):
        (tmp_path / str(number)).write_text(f"-r {number + 1}\n" * 5)
    (tmp_path / "30").write_text("six")
    assert len(read_package_file(tmp_path / "15").entries) == 1
    with pytest.raises(UsageError, match="more than 20 deep"):
        read_package_file(tmp_path / "0")


def test_yaml_is_only_text():
    document = load_yaml("a: &a {v: 3.10, on: no, none: }\nb: {<<: *a, v: 010}\n---\n", "f")
    assert document == {"a": {"v": "3.10", "on": "no", "none": ""}, "b": {"v": "010", "on": "no", "none": ""}}
    assert document["b"]["v"].line == 2
    assert load_yaml("# nothing", "f") is None


def test_text(tmp_path):
    assert decode("caf\xe9\r\n".encode("utf-16")) == "caf\xe9\r\n"
    assert decode(b"caf\xe9") == "caf\ufffd"
    for path in (tmp_path, tmp_path / "absent"):
        with pytest.raises(UsageError, match="Cannot read"):
            read_text(path)


def test_reading_text_imports_nothing_heavy():
    code = "import sys, envsmith.model.text; print({'yaml', 'packaging', 'msgspec', 'rattler'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


PIECES = st.sampled_from([*"\n :-=[]{}#@;*&!'\"\\/<,|~", "::", "-r ", "-e ", "pip:", "sel(win): ", "://"]) | st.text(
    max_size=3
)


@pytest.mark.parametrize("kind", FORMATS)
@given(edits=st.lists(st.tuples(st.integers(0, 100), st.integers(0, 6), PIECES), min_size=1, max_size=4))
def test_any_edit_is_read_or_refused(read, kind, edits):
    text = FORMATS[kind]
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        file = read(text)
    except UsageError as error:
        file = error
    assert file.hints if isinstance(file, UsageError) else file.entries
