import pytest
from hypothesis import given
from hypothesis import strategies as st

from envsmith.project.code import Need, read_code


def needs(text):
    return {use.name: use.need for use in read_code(text).uses}


def test_aliases_are_written_out():
    code = read_code("import numpy as np, os.path\nfrom torch.nn import functional as F\n\nF.relu(np.float(1)).sum()")
    assert {(use.name, use.line) for use in code.uses} == {
        ("numpy", 1),
        ("os.path", 1),
        ("torch.nn.functional", 2),
        ("torch.nn.functional.relu", 4),
        ("numpy.float", 4),
    }


@pytest.mark.parametrize(
    ("text", "need"),
    [
        ("import apex", Need.ALWAYS),
        ("if __name__ == '__main__':\n import apex", Need.ALWAYS),
        ("try:\n import apex\nexcept ImportError:\n raise SystemExit('Install apex')", Need.ALWAYS),
        ("try:\n import apex\nexcept KeyError:\n pass", Need.ALWAYS),
        ("def train():\n import apex", Need.SOMETIMES),
        ("if args.fp16:\n import apex", Need.SOMETIMES),
        ("try:\n import apex\nexcept (OSError, ImportError):\n pass", Need.GUARDED),
        ("try:\n import amp\nexcept:\n import apex", Need.GUARDED),
        ("with suppress(ImportError):\n import apex", Need.GUARDED),
        ("if TYPE_CHECKING:\n import apex", Need.GUARDED),
        ("if torch.__version__ > '1':\n pass\nelse:\n def f():\n  import apex", Need.GUARDED),
        ("if os.name == 'nt':\n import apex", Need.GUARDED),
    ],
)
def test_how_surely_an_import_runs(text, need):
    assert needs(text)["apex"] == need


@pytest.mark.parametrize(
    "text",
    [
        "import tensorflow as tf\ntf = tf.compat.v1\ntf.Session()",
        "try:\n import tensorflow.compat.v1 as tf\nexcept ImportError:\n import tensorflow as tf\ntf.Session()",
        "import tensorflow as tf\ndef f(tf):\n tf.Session()",
        "import tensorflow as tf\n'tf.Session()'  # tf.Session()",
    ],
)
def test_a_name_with_another_meaning_is_no_use(text):
    assert "tensorflow.Session" not in needs(text)


@pytest.mark.parametrize(
    ("text", "specifiers"),
    [
        ("print(x := 1)", [">=3.8"]),
        ("match x:\n case 1: pass", [">=3.10"]),
        ("def f(x: list[int]): pass", [">=3.9"]),
        ("def f() -> int | None: pass", [">=3.10"]),
        ("from __future__ import annotations\ndef f(x: list[int] | None): pass", []),
        ("list = [1]\nlist[0]", []),
        ("x = y.cuda(async=True)", ["<3.7"]),
    ],
)
def test_syntax_gives_the_python(text, specifiers):
    assert [syntax.specifier for syntax in read_code(text).syntax] == specifiers


def test_python_2_is_read_line_by_line():
    text = "import tensorflow as tf\ntry:\n  import cPickle\nexcept E, e:\n  print 'x'\ns = tf.Session()\n"
    assert read_code(text).is_python_2
    assert needs(text) == {"tensorflow": Need.ALWAYS, "cPickle": Need.GUARDED, "tensorflow.Session": Need.ALWAYS}


def test_programs_count_only_in_code_that_starts_some():
    assert read_code("import subprocess\nsubprocess.call(f'ffmpeg -i {x}')\nprint('sox is good')").programs == {
        "ffmpeg": 2
    }
    assert read_code("writer = 'ffmpeg'").programs == {}


@pytest.mark.parametrize("text", ["x = " + "(" * 5000, "x = " + "1+" * 900 + "1", "\0", "x = " + "-" * 20_000 + "1"])
def test_code_that_strains_the_parser_keeps_its_imports(text):
    assert needs(f"import torch\n{text}") == {"torch": Need.ALWAYS}


PIECES = [
    "import ",
    "from ",
    "a",
    ".",
    "b",
    " as ",
    "\n",
    " ",
    "(",
    ")",
    "*",
    ",",
    "try:",
    "except",
    ":",
    "=",
    "\\",
    "'",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_any_text_can_follow_an_import(text):
    assert needs(f"import torch\n\n{text}")["torch"] == Need.ALWAYS
