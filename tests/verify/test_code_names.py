"""The check that a project's names resolve, with this Python as the environment."""

import os
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from envsmith.project.code import Need
from envsmith.project.read import Name
from envsmith.verify import code_names


def use(name, file="a.py", need=Need.ALWAYS, is_import=True):
    return Name(name, Path(file), f"{file}:1", need, is_import)


def test_misses_are_listed_by_file():
    uses = [
        use("xml.dom.minidom.parse"),
        use("os.environ.set_later", is_import=False),
        use("json.nothing", need=Need.SOMETIMES, is_import=False),
        use("absent.one"),
        use("absent.two"),
        use("absent", "b.py"),
        use("absent", "lazy.py", Need.SOMETIMES),
        use("os.nothing", need=Need.GUARDED),
    ]
    assert [(miss.source, miss.problem) for miss in code_names.look_up(Path(sys.executable), uses).unresolved] == [
        ("a.py:1", "there is no json.nothing"),
        ("a.py:1", "there is no absent"),
        ("b.py:1", "there is no absent"),
    ]


def test_a_message_that_starts_on_its_second_line_is_shown(tmp_path):
    venv.create(tmp_path, symlinks=os.name != "nt")
    site = Path(sysconfig.get_path("purelib", vars={"base": str(tmp_path)}))
    (site / "simulator.py").write_text(r"raise Exception('\nThe engine is missing.\nRead the manual.')")
    python = tmp_path / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    (miss,) = code_names.look_up(python, [use("simulator")]).unresolved
    assert miss.problem == "Exception: The engine is missing."


@pytest.mark.lengthy
def test_a_library_that_kills_python_does_not_hide_the_rest(tmp_path):
    venv.create(tmp_path, symlinks=os.name != "nt")
    site = Path(sysconfig.get_path("purelib", vars={"base": str(tmp_path)}))
    (site / "fatal.py").write_text("import os; os._exit(9)")
    (site / "noisy.py").write_text('print(\'["noisy", "no"]\'); import absent')
    python = tmp_path / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    found = code_names.look_up(python, [use("fatal.f"), use("noisy"), use("json")]).unresolved
    assert {miss.name: miss.problem for miss in found} == {
        "fatal.f": "Python stopped or hung while importing fatal",
        "noisy": "ModuleNotFoundError: No module named 'absent'",
    }
