"""Works out which installer owns each package, and where one has written over the other."""

import hashlib
import os

from envsmith.matrix.load import Matrix
from envsmith.model.inventory import InstalledPackage, Inventory
from envsmith.model.resources import FRAMEWORKS
from envsmith.model.schema import Value
from envsmith.prefix.environment import Environment
from envsmith.prefix.metadata import CondaRecord, Metadata, conda_records, python_metadata


class InstalledMetadata(Value, frozen=True):
    """What conda and pip have recorded in an environment."""

    records: list[CondaRecord]
    wheels: list[Metadata]  # the distributions that pip owns
    items: tuple[InstalledPackage, ...]
    leftovers: tuple[str, ...]  # what earlier installs left in site-packages
    unreadable: tuple[str, ...]  # the names of conda's damaged records

    @property
    def inventory(self) -> Inventory:
        """The packages alone, to look up by name."""
        return Inventory("", None, None, self.items)


def read_installed(matrix: Matrix, environment: Environment) -> InstalledMetadata:
    """Read the installed packages, each with the installer that owns it."""
    matrix = matrix.joined(FRAMEWORKS)
    records, unreadable = conda_records(environment)
    site = environment.find_site_packages()
    distributions, leftovers = python_metadata(site) if site else ([], [])
    folders = {record.stem: record.metadata_folders() for record in records}
    owners = {folder: record for record in records for folder in folders[record.stem]}
    by_conda = {
        metadata.path.name: metadata
        for metadata in distributions
        if _conda_owns(metadata, owners.get(metadata.path.name), bool(unreadable))
    }
    wheels = [metadata for metadata in distributions if metadata.path.name not in by_conda]
    # Where one name is there several times, the files belong to the last one that was installed.
    by_pip = {wheel.name: wheel for wheel in sorted(wheels, key=lambda wheel: os.path.getmtime(wheel.path))}
    leftovers += [wheel.path.name for wheel in wheels if by_pip[wheel.name] is not wheel]
    wheels = [by_pip[name] for name in sorted(by_pip)]
    packages = [_pip_package(matrix, wheel) for wheel in wheels]
    for record in records:
        listed = folders[record.stem]
        intact = [by_conda[folder] for folder in listed if folder in by_conda]
        name = intact[0].name if len(intact) == 1 else matrix.pypi_name(record.name)
        is_python = bool(listed) or name in matrix.framework.distributions
        if not is_python and (name in by_pip or record.name not in matrix.conda_names(name)):
            name = f"conda:{record.name}"  # such as flatbuffers, where pip's package of that name is the binding
        replaced = is_python and (name in by_pip or (bool(listed) and not intact))
        origin, depends = f"conda-meta/{record.stem}.json", tuple(record.depends)
        packages.append(
            InstalledPackage(
                name, record.version, "conda", origin, record.name, record.build, requires=depends, replaced=replaced
            )
        )
    for folder, metadata in by_conda.items():
        if folder not in owners:  # its record is unreadable, or `conda list` erased it
            packages.append(InstalledPackage(metadata.name, metadata.version, "conda", folder))
    return InstalledMetadata(records, wheels, tuple(packages), tuple(leftovers), tuple(unreadable))


def _conda_owns(metadata: Metadata, record: CondaRecord | None, has_unreadable_records: bool) -> bool:
    if not record:
        return has_unreadable_records and metadata.installer == "conda"
    if metadata.installer in ("", "conda"):
        return True
    # Some conda packages say "pip" here. pip's own install of the same version has another RECORD.
    suffix = f"{metadata.path.name}/RECORD"
    paths = record.paths_data.paths if record.paths_data else []
    expected = next((file.sha256_in_prefix or file.sha256 for file in paths if file.path.endswith(suffix)), None)
    try:
        return not expected or expected == hashlib.sha256((metadata.path / "RECORD").read_bytes()).hexdigest()
    except OSError:
        return True


def _pip_package(matrix: Matrix, wheel: Metadata) -> InstalledPackage:
    hollow = False
    if wheel.name in matrix.framework.distributions and wheel.path.suffix == ".dist-info":
        hollow = not any(path.partition("/")[0] in matrix.framework.folders for path, _, _ in wheel.files())
    return InstalledPackage(wheel.name, wheel.version, "pip", wheel.path.name, requires=wheel.requires, hollow=hollow)
