"""Solves the conda side of a plan with rattler."""

import re
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from pathlib import Path

import rattler
from rattler.exceptions import InvalidChannelError, InvalidMatchSpecError, IoError, SolverError

from envsmith.credentials import redact
from envsmith.errors import EnvsmithError, UsageError
from envsmith.lock.addresses import Addresses
from envsmith.lock.client import Channels
from envsmith.lock.conflict import Conflict
from envsmith.lock.model import Package

CHANNEL = "conda-forge"


class CondaSolver:
    def __init__(self, addresses: Addresses, channels: Sequence[str] = ()) -> None:
        try:
            self._source = Channels(addresses, list(dict.fromkeys([CHANNEL, *channels])))
        except InvalidChannelError as error:
            raise UsageError(redact(f"A conda channel is not valid: {error}"), "Correct its name or URL") from error
        self.channels, self._gateway = self._source.each, self._source.gateway

    @property
    def urls(self) -> list[str]:
        return [redact(channel.base_url).rstrip("/") for channel in self.channels]

    def solve(
        self,
        platform: str,
        specs: Sequence[str],
        *,
        virtual: Mapping[str, str],
        constraints: Sequence[str] = (),
        preferred: Mapping[str, str] = {},
        files: Collection[str] = (),
        installed: Sequence[str] = (),
        before: datetime | None = None,
    ) -> list[Package]:
        kept = {record.name.normalized: record for record in filter(None, map(_installed, installed))}
        preferred = {name: version for name, version in preferred.items() if name not in kept}

        async def work() -> list[rattler.RepoDataRecord]:
            return await rattler.solve(
                self.channels,
                [rattler.MatchSpec(spec, strict=False) for spec in specs],  # conda takes `numpy 1.19`
                gateway=self._gateway,
                platforms=[rattler.Subdir(platform), rattler.Subdir("noarch")],
                virtual_packages=[
                    rattler.GenericVirtualPackage(
                        rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
                    )
                    for name, version in virtual.items()
                ],
                constraints=[rattler.MatchSpec(spec, strict=False) for spec in constraints],
                locked_packages=[*kept.values(), *await self._records(platform, preferred, files)],
                exclude_newer=before,
                timestamp_policy="allow-missing",
            )

        try:
            records = self._source.read(work())
        except SolverError as error:
            raise Conflict(redact(str(error)).strip()) from error
        except InvalidMatchSpecError as error:
            raise UsageError(f"A conda requirement is not valid: {error}", "Write it as NAME or NAME>=1.2") from error
        for record in records:
            if not record.md5 and record.name.normalized not in kept:
                raise EnvsmithError(f"The channel gives no MD5 hash for {record.file_name}", "Use a channel that does")
        return [_package(record, platform) for record in records]

    async def _records(
        self, platform: str, versions: Mapping[str, str], files: Collection[str]
    ) -> list[rattler.RepoDataRecord]:
        """One record for each version, as rattler takes preferences."""
        specs = [f"{name} =={version}" for name, version in versions.items()]
        subdirs = [rattler.Subdir(platform), rattler.Subdir("noarch")]
        found = await self._gateway.query(self.channels, subdirs, specs, recursive=False) if specs else []
        records = (
            record for source in found for record in source if not record.track_features or record.file_name in files
        )
        ordered = sorted(records, key=lambda record: (record.file_name in files, record.build_number, record.file_name))
        return list({record.name.normalized: record for record in ordered}.values())


def _installed(path: str) -> rattler.RepoDataRecord | None:
    try:
        return rattler.PrefixRecord.from_path(Path(path))
    except (OSError, IoError):  # too old a record; the channel may still have the package
        return None


def _package(record: rattler.RepoDataRecord, platform: str) -> Package:
    depends: dict[str, str] = {}
    for spec in record.depends:
        name, limit = re.findall(r"([\w.-]+)\s*(.*)", spec)[0]
        known = depends.get(name, "")
        # A package may name a dependency twice, and the lock format has room for one entry.
        depends[name] = (
            f"{known},{limit}" if known and limit and " " not in known + limit else max(known, limit, key=len)
        )
    return Package(
        manager="conda",
        name=record.name.normalized,
        version=str(record.version),
        platform=platform,
        url=redact(record.url),
        sha256=record.sha256.hex() if record.sha256 else None,
        md5=record.md5.hex() if record.md5 else None,
        depends=dict(sorted(depends.items())),
        size=record.size,
    )
