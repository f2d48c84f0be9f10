"""Writes what `matrix prove` found into matrices/evidence/ and matrices/pins/."""

import msgspec
import yaml

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.command import command
from envsmith.model.matrix import Evidence, Pins
from envsmith.model.platforms import subdir
from envsmith.util.files import write_file
from envsmith.util.versions import version_numbers

_HEADER = f"# Written by {command('matrix', 'prove')}.\n"


def write_records(matrix: Matrix, candidate: Candidate, evidence: Evidence, pins: Pins | None) -> None:
    """Store a cell's evidence, and replace or delete its pins."""
    path = matrix.folder / "pins" / f"{candidate.cell}.yaml"
    if pins:
        write_file(path, _dump(pins, width=116))
    else:
        path.unlink(missing_ok=True)
    table = Matrix(matrix.folder, matrix.name).evidence(candidate.platform) | {candidate.cell: evidence}
    cells = sorted(table, key=lambda cell: (cell.split("/")[1].split("-")[2:], version_numbers(table[cell].version)))
    path = matrix.folder / "evidence" / matrix.name / f"{subdir(candidate.platform)}.yaml"
    write_file(path, _dump({cell: table[cell] for cell in cells}, width=1 << 20))


def _dump(value: object, width: int) -> str:
    data = msgspec.json.decode(msgspec.json.encode(value))  # YAML would tag tuples
    return _HEADER + yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=width)
