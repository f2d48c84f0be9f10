"""Reads what `conda list --export` prints, and other files for `conda create --file`."""

from envsmith.formats import specs
from envsmith.formats.lines import bounded
from envsmith.formats.pasted import Pasted
from envsmith.model.requirement import PackageFile

EXPORTER = None


def recognise(pasted: Pasted) -> bool:
    has_header = any("conda create --name" in line.text.lower() for line in pasted.lines[:5])
    return has_header or pasted.most_rows_match(r"[\w.-]+=[^=\s]+=[^=\s]+")


def read(pasted: Pasted) -> PackageFile:
    requirements = bounded(specs.as_exported(specs.parse_conda(row.without_comment())) for row in pasted.rows)
    all_pinned = all(requirement.version for requirement in requirements)
    return PackageFile(pasted.name, "conda-export", requirements, snapshot=all_pinned)
