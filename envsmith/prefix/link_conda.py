"""Installs conda packages with rattler, in a child process: its threads would go on writing after a Ctrl-C."""

import contextlib
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from envsmith import store
from envsmith.errors import EnvsmithError
from envsmith.files import write_file
from envsmith.lock.addresses import NETWORK_HINT, Addresses, redact
from envsmith.lock.model import Package
from envsmith.schema import Value


class _Job(Value, frozen=True):
    packages: tuple[Package, ...]
    prefix: str
    addresses: Addresses
    native: bool
    progress: bool


def link_conda(
    packages: Sequence[Package],
    prefix: Path,
    addresses: Addresses,
    *,
    native: bool,
    progress: bool,
    python_record: Path | None = None,
) -> None:
    """`python_record` is that of a Python which is installed already, and decides where pure-Python files go."""
    job = msgspec.json.encode(_Job(tuple(packages), str(prefix), addresses, native, progress))
    # -c puts the working directory on the path, where a user's own rattler.py or yaml.py may be.
    start = f"import sys; sys.path[:] = {sys.path!r}; import {__name__} as job; job.work()"
    with _showing_only(python_record, prefix / "conda-meta"):
        stderr = None if progress else subprocess.PIPE
        result = subprocess.run([sys.executable, "-c", start], input=job, stdout=subprocess.PIPE, stderr=stderr)
    if result.returncode:
        said = redact((result.stdout or result.stderr or b"").decode(errors="replace")).strip()
        raise install_error(said or f"the installer stopped with status {result.returncode}")
    for package in packages:
        _complete_record(prefix, package)


@contextlib.contextmanager
def _showing_only(record: Path | None, meta: Path) -> Iterator[None]:
    """rattler manages every package that has a record, and those that a repair carried are not its to touch."""
    content = record.read_bytes() if record else b""
    hidden = {path: path.rename(path.with_suffix(".hidden")) for path in meta.glob("*.json")}
    if record:
        meta.mkdir(parents=True, exist_ok=True)
        (meta / record.name).write_bytes(content)
    yield
    if record:
        (meta / record.name).unlink()
    for path, place in hidden.items():
        place.rename(path)


def install_error(said: str) -> EnvsmithError:
    if "hash mismatch" in said.lower():
        hint = "The file is not the one that was locked. Try again; if it stays so, do not trust this mirror or lock"
    elif "No space left" in said or "quota" in said:
        hint = "Free some space, or set ENVSMITH_HOME to a folder on a larger disk"
    elif "panicked" in said:
        hint = "This is a fault in envsmith or its installer. Try again, and report it if it stays"
    else:
        hint = NETWORK_HINT
    return EnvsmithError(f"A package cannot be installed: {said}", hint)


def _complete_record(prefix: Path, package: Package) -> None:
    """Give conda what a lock does not hold, such as the build number and noarch, from the package's own index."""
    path = prefix / "conda-meta" / f"{package.name}-{package.version}-{package.build}.json"
    record = msgspec.json.decode(path.read_bytes())
    index = msgspec.json.decode(Path(record["extracted_package_dir"], "info", "index.json").read_bytes())
    own = {key: value for key, value in index.items() if key != "depends"}  # the lock has the channel's corrections
    addresses = {"url": package.url, "channel": package.url.rsplit("/", 2)[0]}
    write_file(path, msgspec.json.format(msgspec.json.encode(record | own | addresses)).decode())


def work() -> None:
    import asyncio
    import os

    import rattler

    from envsmith.lock.client import client

    job = msgspec.json.decode(sys.stdin.buffer.read(), type=_Job)

    def record(package: Package) -> rattler.RepoDataRecord:
        channel, subdir, _ = package.url.rsplit("/", 2)
        described = rattler.PackageRecord(
            package.name,
            package.version,
            rattler.BuildString(package.build),
            0,
            subdir,
            depends=[f"{name} {limit}".strip() for name, limit in package.depends.items()],
            sha256=bytes.fromhex(package.sha256) if package.sha256 else None,
            md5=bytes.fromhex(package.md5) if package.md5 else None,
        )
        return rattler.RepoDataRecord(described, package.filename, job.addresses.authorise(package.url), channel)

    platform = job.packages[0].platform
    if platform.startswith("osx") and not job.native:
        platform = "linux-64"  # the same layout, without the call to Apple's codesign
    status = 1
    try:
        python = [rattler.PrefixRecord.from_path(path) for path in Path(job.prefix).glob("conda-meta/*.json")]
        installing = rattler.install(
            [*python, *map(record, job.packages)],
            job.prefix,
            cache_dir=store.cache("conda"),
            platform=rattler.Subdir(platform),
            execute_link_scripts=job.native,
            show_progress=job.progress,
            client=client(job.addresses),
        )
        asyncio.run(installing)
        status = 0
    except (Exception, KeyboardInterrupt) as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.stdout.flush()
    os._exit(status)  # rattler's threads can crash an interpreter that is shutting down
