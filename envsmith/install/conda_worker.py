"""The child process of `install_conda`. It prints counts of downloaded bytes, a line each, and then any error."""

import os
import re
import stat
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

import msgspec
import rattler
from rattler.install import InstallerReporter
from rattler.package_cache import PackageCache, ValidationMode

from envsmith import store
from envsmith.install.conda import Job
from envsmith.model.errors import EnvsmithError
from envsmith.model.lock import LockedPackage
from envsmith.network.rattler_client import client, run_until_stalled
from envsmith.prefix.contents import listed_paths
from envsmith.store.packages import archive_path, matches_hash, unpacked_path
from envsmith.util.files import remove_tree, walk, write_file

REPORT_EVERY_BYTES = 4_000_000  # seldom enough not to fill the pipe while nobody reads it

_ESCAPES = re.compile(r"^[/\\]|^\w:|(^|[/\\])\.\. *([/\\]|$)")
_IN_INFO = re.compile(r"(\./+)*info/", re.IGNORECASE)
# cuDNN's script only leaves a licence notice, and fails where the path has a space.
_NOTICE_ONLY = re.compile(rb'(#.*\n|\s)*echo "[^"`$]*" >> \$PREFIX/\.messages\.txt\s*')


class _Reporter(InstallerReporter):
    """rattler calls these from its own threads."""

    def __init__(self, job: Job) -> None:
        self.job, self.confinement, self.lock = job, Confinement(), threading.Lock()
        self.names: dict[int, str] = {}
        self.received: dict[int, int] = {}  # bytes, for each download under way
        self.scripts: list[tuple[str, Path]] = []
        self.failed: list[tuple[str, Path]] = []

    def progress(self) -> object:
        """Return a value that changes while downloads advance or are unpacked, or None if there is none."""
        received = self.received.copy()
        return (received, time.process_time() // (self.job.network.timeout / 5)) if received else None

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        self.names[operation] = package_name
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        self.received[cache_entry] = 0
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        if progress // REPORT_EVERY_BYTES > self.received.get(download_idx, 0) // REPORT_EVERY_BYTES:
            os.write(1, b"%d\n" % REPORT_EVERY_BYTES)
        self.received[download_idx] = progress

    def on_populate_cache_complete(self, cache_entry: int) -> None:
        """Check the package's paths. rattler ignores an exception here and links it, so a fault ends the process."""
        self.received.pop(cache_entry, None)
        try:
            (package,) = (locked for locked in self.job.packages if locked.name.lower() == self.names[cache_entry])
            with self.lock:
                self.confinement.admit(package.name, unpacked_path(package))
        except Exception as error:
            _exit(error)

    def on_post_link_start(self, package_name: str, script_path: str) -> int:
        self.scripts.append((package_name, Path(self.job.prefix, script_path)))
        return len(self.scripts) - 1

    def on_post_link_complete(self, index: int, success: bool) -> None:
        if not success:
            self.failed.append(self.scripts[index])


def work() -> None:
    try:
        job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
        with store.file_lock("conda"):  # as rattler does, but also for what is read and dropped around it
            _install(job)
    except BaseException as error:  # a panic is not an Exception
        _exit(error)
    _exit(None)


def _exit(error: BaseException | None) -> NoReturn:
    os.write(1, str(error or "").encode(errors="replace"))
    os._exit(1 if error else 0)  # rattler's threads can crash an interpreter that is shutting down


def _install(job: Job) -> None:
    platform = job.packages[0].platform
    if platform.startswith("osx") and not job.native:
        platform = "linux-64"  # the same layout, without the call to Apple's codesign
    for package in job.packages:
        # Without a SHA-256 rattler takes any folder of that name, be it another channel's or platform's.
        if not package.sha256 and not _md5_mark(package).exists():
            remove_tree(unpacked_path(package))
    python = [rattler.PrefixRecord.from_path(path) for path in Path(job.prefix).glob("conda-meta/*.json")]
    reporter = _Reporter(job)  # type: ignore[abstract]  # the other methods do nothing, as they should
    installing = rattler.install(
        [*python, *(_record(package, _source(package, job)) for package in job.packages)],
        job.prefix,
        # It then unpacks a package anew if files are gone from it, as on a scratch disk that is purged.
        package_cache=PackageCache.new_layered([store.cache("conda")], validation_mode=ValidationMode.fast()),
        platform=rattler.Subdir(platform),
        execute_link_scripts=job.native,
        reporter=reporter,
        client=client(job.network),
    )
    run_until_stalled(installing, reporter.progress, job.network.timeout)
    # rattler goes on, where conda stops.
    if failed := [name for name, script in reporter.failed if not _NOTICE_ONLY.fullmatch(script.read_bytes())]:
        raise RuntimeError(f"the post-link script of {', '.join(failed)} failed")
    for package in job.packages:
        _complete_record(Path(job.prefix), package)
        if not package.sha256:
            write_file(_md5_mark(package), "")


def _md5_mark(package: LockedPackage) -> Path:
    """Return a mark inside the unpacked folder, so that it goes when another package replaces that folder."""
    return unpacked_path(package) / "info" / f".envsmith-{package.md5}"


def _source(package: LockedPackage, job: Job) -> str:
    """Return the URL to install from. A local file's hash is checked here, since rattler checks only downloads."""
    local = archive_path(package) if archive_path(package).exists() else package.path
    if not local:
        return job.network.authorise(package.url)
    if local.exists() and not matches_hash(package, local):
        raise RuntimeError(f"hash mismatch for {local}")
    return local.as_uri()


def _record(package: LockedPackage, url: str) -> rattler.RepoDataRecord:
    channel, subdir, _ = package.url.rsplit("/", 2)
    described = rattler.PackageRecord(
        package.name,
        package.version,
        rattler.BuildString(package.build),
        0,
        subdir,
        depends=[f"{name} {versions}".strip() for name, versions in package.depends.items()],
        sha256=bytes.fromhex(package.sha256) if package.sha256 else None,
        md5=bytes.fromhex(package.md5) if package.md5 else None,
    )
    return rattler.RepoDataRecord(described, package.filename, url, channel)


def _complete_record(prefix: Path, package: LockedPackage) -> None:
    """Give conda what a lock does not hold, such as the build number and noarch, from the package's own index."""
    path = prefix / "conda-meta" / f"{package.name}-{package.version}-{package.build}.json"
    record = msgspec.json.decode(path.read_bytes())
    index = msgspec.json.decode(Path(record["extracted_package_dir"], "info", "index.json").read_bytes())
    own = {key: value for key, value in index.items() if key != "depends"}  # the lock has the channel's corrections
    own |= {"url": package.url, "channel": package.url.rsplit("/", 2)[0]}
    if index.get("noarch") == "python":
        own["files"] = _with_bytecode(prefix, record)
    write_file(path, msgspec.json.format(msgspec.json.encode(record | own)).decode())


def _with_bytecode(prefix: Path, record: dict[str, Any]) -> list[str]:
    """Return the files with their bytecode. conda removes only those listed, and a leftover folder would import."""
    files: list[str] = record["files"]
    pythons = (re.fullmatch(r"python-(3)\.(\d+)[^-]*-[^-]+\.json", name) for name in os.listdir(prefix / "conda-meta"))
    if not (python := next(filter(None, pythons), None)):
        return files
    sources = (re.fullmatch(r"(.*site-packages/(?:.*/)?)([^/]+)\.py", name) for name in files)
    compiled = (f"{found[1]}__pycache__/{found[2]}.cpython-{python[1]}{python[2]}.pyc" for found in sources if found)
    return list(dict.fromkeys([*files, *compiled]))


class Confinement:
    """Refuses packages whose files would land outside the environment, in any order. uv does the same for wheels."""

    def __init__(self) -> None:
        self._links: set[str] = set()
        self._folders: set[str] = set()  # those that hold a link, at any depth

    def admit(self, name: str, unpacked: Path) -> None:
        if problem := next(self._problems(unpacked), None):
            raise EnvsmithError(f"{name} would write outside the environment: {problem}")

    def _problems(self, unpacked: Path) -> Iterator[str]:
        listed = listed_paths(unpacked)
        yield from (f"it lists {path!r}" for path in listed if _ESCAPES.search(path))
        # Links under info/ are a recipe's or a test's, and as a rule are not installed.
        files = walk(unpacked, skip=() if any(map(_IN_INFO.match, listed)) else ["info"])
        for path in (name for name, status in files if stat.S_ISLNK(status.st_mode)):
            if _leads_out(path, target := os.readlink(unpacked / path)):
                yield f"{path!r} is a link to {target!r}"
            # A pure-Python package's files go under lib/pythonX.Y, and a Mac ignores case.
            parts = re.sub(r"^lib/(python[^/]*/)?(?=site-packages)", "", path.lower()).split("/")
            self._links.add("/".join(parts))
            self._folders.update("/".join(parts[:depth]) for depth in range(1, len(parts)))
        # Under another link, one is not where it seems to be, and its .. could lead anywhere.
        yield from (f"a link lies under the link {path!r}" for path in self._links & self._folders)


def _leads_out(path: str, target: str) -> bool:
    if os.path.isabs(target):  # some packages have one into the folder that they were built in, which leads nowhere
        return ".." in target or os.path.exists(os.path.dirname(target.rstrip("/")) or "/")
    parts = [part for part in re.split(r"[/\\]", target) if part not in ("", ".")]
    ups = parts.count("..")
    return ups > path.count("/") or parts[:ups] != [".."] * ups  # a later .. may follow a link
