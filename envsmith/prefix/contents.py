"""Works out which installer owns each package, and where one has written over the other."""

import hashlib
import os
from collections.abc import Sequence

from envsmith.matrix.load import Matrix
from envsmith.model.inventory import InstalledPackage
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.prefix.environment import Environment
from envsmith.prefix.metadata import CondaRecord, Metadata, conda_records, python_metadata


class InstalledMetadata(Value, frozen=True):
    records: list[CondaRecord]
    wheels: list[Metadata]  # pip's
    items: tuple[InstalledPackage, ...]
    leftovers: tuple[str, ...]
    unreadable: tuple[str, ...]


def read_installed(matrix: Matrix, environment: Environment) -> InstalledMetadata:
    matrix = matrix.joined(FRAMEWORKS)
    records, unreadable = conda_records(environment)
    site = environment.find_site_packages()
    found, leftovers = python_metadata(site) if site else ([], [])
    anchors = {record.stem: record.anchors() for record in records}
    owners = {anchor: record for record in records for anchor in anchors[record.stem]}
    theirs = {each.path.name: each for each in found if _is_condas(each, owners.get(each.path.name), unreadable)}
    wheels, stale = _newest([each for each in found if each.path.name not in theirs])
    by_pip = {wheel.name for wheel in wheels}
    items = [_pip_item(matrix, wheel) for wheel in wheels]
    for record in records:
        own = [theirs[anchor] for anchor in sorted(anchors[record.stem]) if anchor in theirs]
        name = own[0].name if len(own) == 1 else matrix.pypi_name(record.name)
        is_python = bool(anchors[record.stem]) or name in matrix.framework.distributions
        if not is_python and (name in by_pip or record.name not in matrix.conda_names(name)):
            name = f"conda:{record.name}"  # such as flatbuffers, whose namesake is the Python binding
        replaced = is_python and (name in by_pip or (bool(anchors[record.stem]) and not own))
        origin = f"conda-meta/{record.stem}.json"
        depends = tuple(record.depends)
        items.append(
            InstalledPackage(
                name, record.version, "conda", origin, record.name, record.build, requires=depends, replaced=replaced
            )
        )
    # conda's own, whose record is unreadable or was erased by `conda list`.
    items += [
        InstalledPackage(each.name, each.version, "conda", name) for name, each in theirs.items() if name not in owners
    ]
    return InstalledMetadata(records, wheels, tuple(items), (*leftovers, *stale), tuple(unreadable))


def _is_condas(metadata: Metadata, record: CondaRecord | None, unreadable: Sequence[str]) -> bool:
    installer = metadata.text("INSTALLER").strip()
    if not record:
        return installer == "conda" and bool(unreadable)
    if installer in ("", "conda"):
        return True
    # Some conda packages say "pip" here. pip's own install of the same version has another RECORD.
    suffix = f"{metadata.path.name}/RECORD"
    paths = record.paths_data.paths if record.paths_data else []
    expected = next((each.sha256_in_prefix or each.sha256 for each in paths if each.path.endswith(suffix)), None)
    try:
        return not expected or expected == hashlib.sha256((metadata.path / "RECORD").read_bytes()).hexdigest()
    except OSError:
        return True


def _newest(found: list[Metadata]) -> tuple[list[Metadata], list[str]]:
    """Of several for one name, the files are those of the last that was installed."""
    kept = {each.name: each for each in sorted(found, key=lambda each: os.path.getmtime(each.path))}
    return sorted(kept.values(), key=lambda each: each.name), [
        each.path.name for each in found if kept[each.name] is not each
    ]


def _pip_item(matrix: Matrix, wheel: Metadata) -> InstalledPackage:
    hollow = False
    if wheel.name in matrix.framework.distributions:
        hollow = wheel.path.suffix == ".dist-info" and not any(
            path.partition("/")[0] in matrix.framework.folders for path, _, _ in wheel.files()
        )
    return InstalledPackage(wheel.name, wheel.version, "pip", wheel.path.name, requires=wheel.requires, hollow=hollow)
