"""`fetch`: downloads a lock's packages into the cache."""

from collections.abc import Sequence
from pathlib import Path

from envsmith import store
from envsmith.api.lock_files import DEFAULT_LOCK, read_lock
from envsmith.api.reporter import SILENT, Reporter
from envsmith.host import parse_platform, this_platform
from envsmith.install.context import InstallContext
from envsmith.install.fetch import Fetched
from envsmith.install.fetch import fetch as fetch_platform
from envsmith.model.command import command
from envsmith.model.errors import UsageError
from envsmith.model.platforms import subdir
from envsmith.model.schema import Value
from envsmith.network.config import read_network_config


class FetchResult(Value, frozen=True):
    path: str  # the folder that holds the downloads
    platforms: list[Fetched]


def fetch(lock_file: Path = DEFAULT_LOCK, platforms: Sequence[str] = (), *, reporter: Reporter = SILENT) -> FetchResult:
    """Download all that an offline install needs, by default for the lock's only platform or else for this one."""
    if not lock_file.exists():
        hint = f"{command('lock')} writes one, and --lock FILE names another"
        raise UsageError(f"There is no lock at {lock_file}", hint)
    lock = read_lock(lock_file)
    network = read_network_config(lock.index_options)
    default = lock.platforms if len(lock.platforms) == 1 else [this_platform()]
    selected = list(dict.fromkeys(map(parse_platform, platforms or default)))
    for platform in selected:
        if subdir(platform) not in lock.platforms:
            message = f"The lock is for {' and '.join(lock.platforms)}, and not for {platform}"
            raise UsageError(message, "Name one of those with --platform")
    contexts = [InstallContext(name, network, progress=reporter.progress, note=reporter.note) for name in selected]
    return FetchResult(str(store.cache("archives")), [fetch_platform(lock, context) for context in contexts])
