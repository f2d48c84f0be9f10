"""A repaired file is valid, and keeps its comments, whatever its layout."""

import pytest
import yaml
from trees import write

from envsmith.change.repair_file import LineEdit
from envsmith.change.rewrite_file import rewrite
from envsmith.formats.detect import read_package_file
from envsmith.matrix.load import load_matrix

BODY = "dependencies:\n  - python=3.11\n  # why\n  - pip:\n    - numpy==2.1.0  # newest\n"


def repaired(path, text):
    file = read_package_file(write(path, text))
    numpy = next(line for line in file.entries if line.name == "numpy")
    edits = [LineEdit(numpy, "pip", "numpy==1.26.4", ""), LineEdit(None, "pip", "six", "")]
    result, _ = rewrite(load_matrix(), file, edits, as_yaml=path.suffix == ".yml")
    entries = {line.name: line.version for line in read_package_file(write(path, result)).entries}
    assert (entries["numpy"], entries["six"]) == ("1.26.4", None)
    return result


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        BODY + "    - git+https://example.org/a/b.git#egg=b\n    - -e .\n",
        "(base) me@pc:~$ conda env export\n" + BODY,
        f"Here it is:\n```yaml\n{BODY}```\n",
        BODY + "prefix: /home/someone/a long\n  path/env\n",
        "channels: [defaults,\n  nodefaults]\n" + BODY,
        "channels:\n- defaults\n" + BODY + "variables:\n  XLA_FLAGS: --xla_gpu_cuda_data_dir=/x\n",
    ],
)
def test_environment_files(tmp_path, text):
    result = repaired(tmp_path / "environment.yml", text)
    assert "  # why\n  - pip:\n    - numpy==1.26.4  # newest\n" in result
    assert yaml.safe_load(result).keys() == {"channels", "dependencies"}
    assert yaml.safe_load(result)["channels"] == ["conda-forge", "nodefaults"]
    assert str(tmp_path) not in result


def test_an_included_file_is_brought_in_only_if_it_must_change(tmp_path):
    write(tmp_path / "more.txt", "plots\n")
    assert "    - -r more.txt\n" in repaired(tmp_path / "a.yml", BODY + "    - -r more.txt\n")
    write(tmp_path / "more.txt", "plots\nnumpy==2.1.0\n")
    assert repaired(tmp_path / "a.txt", "# mine\n-r more.txt\n") == "# mine\n# -r more.txt\nsix\nplots\nnumpy==1.26.4\n"


def test_a_file_that_is_rewritten_keeps_its_constraints(tmp_path):
    write(tmp_path / "limits.txt", "plots<2\n")
    assert "-c limits.txt" in repaired(tmp_path / "a.yml", "dependencies: [pip: [numpy==2.1.0, -c limits.txt]]")


def test_a_continued_line_goes_whole(tmp_path):
    assert (
        repaired(tmp_path / "a.txt", 'numpy==2.1.0 \\\n  ; python_version>"3"\nplots\n')
        == "numpy==1.26.4\nplots\nsix\n"
    )


def test_a_flow_list_is_rewritten(tmp_path):
    assert yaml.safe_load(repaired(tmp_path / "a.yml", "dependencies: [python, pip: [numpy==2.1.0, -e .]]"))[
        "dependencies"
    ] == [
        "python",
        {"pip": ["numpy==1.26.4", "-e .", "six"]},
    ]
