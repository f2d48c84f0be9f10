"""`repair FILE` moves or loosens what the file asks for, and never drops it. Real solvers, tiny packages."""

import json
import sys
from pathlib import Path

import pytest
from mirror import PYTHON, point_at
from packages import SITE, Shop
from trees import write

from envsmith.formats.detect import read_package_file

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the tiny packages stand for Linux ones")

HEAD = f"dependencies:\n  - python={PYTHON}\n"
TENSORFLOW = "  - pip:\n    - tensorflow-cpu==2.22.0\n"


@pytest.fixture
def shop(tmp_path, monkeypatch):
    with Shop(tmp_path / "shop") as served:
        served.add_conda("augment", "1.0", {f"{SITE}/py_augment-1.0.dist-info/METADATA": ""}, "python", "absent")
        point_at(monkeypatch, served.url)
        monkeypatch.chdir(tmp_path)
        yield served


def repaired(cli, text, name="old.yml"):
    cli("repair", write(Path(name), text), "-o", f"new-{name}", "--cpu", status=0)
    return {line.name: (line.manager, line.specifier) for line in read_package_file(Path(f"new-{name}")).entries}


def test_a_conda_package_that_cannot_solve_moves_to_its_wheel(cli, shop):
    shop.add("py-augment", "1.0")
    shop.add("augment", "9.0")  # a stranger's project
    entries = repaired(cli, f"{HEAD}  - augment>=1\n{TENSORFLOW}")
    assert entries.get("py-augment") == ("pip", ">=1") and "augment" not in entries


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        (f"  - augment\n{TENSORFLOW}", "augment"),
        (f"  - no-such-tool\n{TENSORFLOW}", "no-such-tool"),
        (f"{TENSORFLOW}    - clashing==1.0\n", "clashing"),
        (f"{TENSORFLOW}    - ours\n", "ours"),
    ],
)
def test_a_package_that_fits_nowhere_stops_the_repair(cli, shop, lines, name):
    shop.add("clashing", "1.0", "numpy<1")
    result = cli("repair", write(Path("old.yml"), HEAD + lines), "-o", "new.yml", "--cpu", status=3)
    assert f"no version of {name} fits" in result.err and "old.yml:" in result.err
    assert not Path("new.yml").exists()


def test_a_loosened_package_keeps_what_its_extras_need(cli, shop):
    shop.add("figures", "1.0", "numpy<1")
    shop.add("figures", "2.0")
    shop.add("figures", "3.0", "numpy<1 ; extra == 'svg'")
    assert repaired(cli, "tensorflow-cpu==2.22.0\nfigures[svg]==1.0\n", "old.txt")["figures"] == ("pip", "==2.0")


def test_an_export_loses_the_old_systems_libraries_and_keeps_its_packages(cli, shop):
    shop.add("librosa", "0.10")
    shop.add("py-augment", "1.0")
    conda = [
        f"python={PYTHON}.8=h0",
        "vc=14.2=h0",
        "libpng=1.6=h0",
        "jpeg=9e=h0",
        "augment=1.0=pyh0",
        "anaconda-navigator=2.0=py39_0",
    ]
    lines = "".join(f"  - {line}\n" for line in conda)
    entries = repaired(cli, f"dependencies:\n{lines}{TENSORFLOW}    - librosa==0.10\nprefix: C:\\envs\\a\n")
    assert {"librosa", "py-augment"} <= entries.keys()
    assert not {"vc", "libpng", "jpeg", "anaconda-navigator"} & entries.keys()


@pytest.mark.parametrize(("name", "text"), [("old.txt", "tensorflow-cpu==2.22.0\n"), ("old.yml", HEAD + TENSORFLOW)])
def test_a_latin_1_comment_keeps_its_bytes(cli, shop, name, text):
    comment = "# café, Müller\n".encode("latin-1")
    repaired(cli, comment + text.encode(), name)
    assert Path(f"new-{name}").read_bytes().startswith(comment)


def test_a_file_is_judged_by_the_framework_that_it_needs(cli, tmp_path):
    findings = cli("doctor", write(tmp_path / "requirements.txt", "transformers\npeft\n"), "--json").json
    assert "PyTorch" in json.dumps(findings) and "TensorFlow" not in json.dumps(findings)
