"""Reads the requirements of a wheel whose metadata uv refuses, such as `pytz>=2011k` in pandas before 0.25."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress

from packaging.metadata import parse_email
from packaging.requirements import InvalidRequirement, Requirement

from envsmith.model.errors import EnvsmithError
from envsmith.model.requirement import leading_name
from envsmith.network.config import NetworkConfig
from envsmith.network.download import page
from envsmith.network.simple_api import File


def mended_metadata(wheel: File, network: NetworkConfig) -> dict[str, object] | None:
    """Return an entry for uv's dependency-metadata, without the ranges that are not valid."""
    with suppress(EnvsmithError, zipfile.BadZipFile, StopIteration):
        archive = zipfile.ZipFile(io.BytesIO(page(wheel.url, network)[1]))
        path = next(name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        fields, _ = parse_email(archive.read(path))
        return {
            "name": wheel.project,
            "version": str(wheel.version),
            "requires-dist": list(_valid(fields.get("requires_dist", []))),
            "provides-extra": fields.get("provides_extra", []),
        }
    return None


def _valid(lines: list[str]) -> Iterator[str]:
    for line in lines:
        for text in (line, leading_name(line) + "".join(line.partition(";")[1:])):
            with suppress(InvalidRequirement):
                yield str(Requirement(text))
                break
