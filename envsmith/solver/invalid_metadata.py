"""Reads wheels whose metadata uv refuses, such as `pytz>=2011k` in pandas before 0.25, or that belies their name."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from packaging.metadata import RawMetadata, parse_email
from packaging.requirements import InvalidRequirement, Requirement

from envsmith.model.errors import EnvsmithError
from envsmith.model.requirement import leading_name
from envsmith.network.config import NetworkConfig
from envsmith.network.download import page
from envsmith.network.simple_api import File


def mended_metadata(wheel: File, network: NetworkConfig) -> dict[str, object] | None:
    """Return an entry for uv's dependency-metadata, without the ranges that are not valid."""
    with suppress(EnvsmithError, zipfile.BadZipFile, StopIteration):
        fields = _metadata(zipfile.ZipFile(io.BytesIO(page(wheel.url, network)[1])))
        return {
            "name": wheel.project,
            "version": str(wheel.version),
            "requires-dist": list(_valid(fields.get("requires_dist", []))),
            "provides-extra": fields.get("provides_extra", []),
        }
    return None


def installed_version(wheel: Path, named: str) -> str:
    """Return the version in a wheel's file name, without the local part if the metadata has none."""
    public = named.partition("+")[0]
    with suppress(zipfile.BadZipFile, StopIteration), zipfile.ZipFile(wheel) as archive:
        if _metadata(archive).get("version") == public:
            return public
    return named


def _metadata(wheel: zipfile.ZipFile) -> RawMetadata:
    path = next(name for name in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
    return parse_email(wheel.read(path))[0]


def _valid(lines: list[str]) -> Iterator[str]:
    for line in lines:
        for text in (line, leading_name(line) + "".join(line.partition(";")[1:])):
            with suppress(InvalidRequirement):
                yield str(Requirement(text))
                break
