"""The data in matrices/, and the page that is made from it."""

import re
import shutil
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from envsmith.matrix.load import Matrix, load_matrix
from envsmith.model.errors import UsageError
from envsmith.model.request import Request
from envsmith.model.resources import MATRICES
from envsmith.planner.build_plan import pins_satisfy
from envsmith.planner.constraints import matrix_bounds
from envsmith.planner.table import select

MATRIX = load_matrix()
CELLS = select(MATRIX, Request())
ROOT = Path(__file__).parents[2]


def test_every_series_has_linux_cells_that_ran():
    ran = {(cell.series, cell.backend) for cell in CELLS if cell.platform == "linux-64" and cell.level == "cpu-run"}
    assert len(MATRIX.framework.releases) >= 25
    cpu_only = {(f"1.{minor}", "cuda") for minor in range(4, 13)}  # their CUDA cannot be had
    assert ran == {(series, backend) for series in MATRIX.framework.releases for backend in ("cuda", "cpu")} - cpu_only


def test_every_cell_has_a_record_for_its_newest_release():
    assert [cell.cell for cell in CELLS if not cell.evidence or cell.evidence.version != cell.version] == []


def test_the_tested_pins_keep_to_todays_bounds():
    for cell in CELLS:
        pins = MATRIX.pins(cell.cell)
        assert bool(pins) == (cell.level != "documented"), cell.cell
        for each in pins.sets if pins else ():
            assert each.python in cell.pythons, cell.cell
            assert each.wheels[cell.build.distribution] == cell.version, cell.cell
            assert pins_satisfy(each, matrix_bounds(MATRIX, cell, ())), cell.cell


def test_every_requirement_parses():
    texts = [bound.requirement for bound in (*MATRIX.framework.bounds, *MATRIX.gpus.kernel_limits)]
    texts += [text for stack in MATRIX.framework.stacks.values() for text in stack.requirements("1")]
    assert all(Requirement(text).specifier for text in texts)


def test_a_mistyped_key_is_named_with_the_nearest(tmp_path):
    shutil.copy(MATRICES / "gpus.yaml", tmp_path)
    path = tmp_path / "gpus.yaml"
    path.write_text(path.read_text().replace("first_cuda:", "first_cda:"))
    with pytest.raises(UsageError, match="first_cda") as error:
        _ = Matrix(tmp_path).gpus
    assert "first_cuda" in error.value.hints[0]


def test_the_table_follows_the_usual_flags(cli):
    cells = cli("matrix", "--json", "--platform", "win-64", "--card", "RTX 3080", "--backend", "cuda").json["cells"]
    assert [cell["version"].rpartition(".")[0] for cell in cells] == ["2.10", "2.9", "2.8", "2.7", "2.6", "2.5", "2.4"]
    assert "Wine" in cells[0]["how"]


def test_the_docs_page_is_current(cli):
    page = (ROOT / "docs" / "matrix.md").read_text(encoding="utf-8")
    assert cli("matrix", "--markdown").out == page, "run `envsmith matrix --markdown > docs/matrix.md`"


def test_the_matrix_holds_no_addresses():
    assert [path.name for path in MATRICES.glob("[pew]*/**/*.yaml") if re.search("https?://", path.read_text())] == []
