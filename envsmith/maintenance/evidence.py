"""Writes what `matrix prove` found into matrices/evidence/ and matrices/pins/."""

import msgspec
import yaml

from envsmith.matrix.load import Matrix
from envsmith.model.candidate import Candidate
from envsmith.model.matrix import Evidence, Pins
from envsmith.model.platforms import subdir
from envsmith.util.files import write_file
from envsmith.util.versions import version_numbers

_HEADER = "# Written by `envsmith matrix prove`.\n"


def write_records(matrix: Matrix, candidate: Candidate, evidence: Evidence, pins: Pins | None) -> None:
    path = matrix.folder / "pins" / f"{candidate.cell}.yaml"
    if pins:
        write_file(path, _dump(pins, width=116))
    else:
        path.unlink(missing_ok=True)
    table = Matrix(matrix.folder, matrix.name).evidence(candidate.platform) | {candidate.cell: evidence}
    ordered = dict(
        sorted(table.items(), key=lambda item: (item[0].split("/")[1].split("-")[2:], version_numbers(item[1].version)))
    )
    write_file(
        matrix.folder / "evidence" / matrix.name / f"{subdir(candidate.platform)}.yaml", _dump(ordered, width=1 << 20)
    )


def _dump(value: object, width: int) -> str:
    data = msgspec.json.decode(msgspec.json.encode(value))  # YAML would tag tuples
    return _HEADER + yaml.safe_dump(data, sort_keys=False, default_flow_style=None, width=width)
