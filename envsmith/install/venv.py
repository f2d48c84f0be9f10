"""Makes a venv on the Python that a lock names."""

from functools import partial
from pathlib import Path

from envsmith import store
from envsmith.install.conda import link_conda, retry_broken_downloads
from envsmith.install.unshare import unshare
from envsmith.model.errors import EnvsmithError
from envsmith.model.platforms import Platform, subdir, system
from envsmith.network import uv
from envsmith.network.config import NetworkConfig
from envsmith.prefix.environment import Environment
from envsmith.prefix.locking import clear, is_unfinished, reserve
from envsmith.store.locks import file_lock


def make_venv(
    path: Path, python: str, platform: Platform, addresses: NetworkConfig, progress: bool, *options: str
) -> None:
    base = _installed(python, platform, addresses) or _fetched(python, platform, addresses, progress)
    uv.run(["venv", path, "--python", base, "--allow-existing", "--no-project", *options], addresses)


def _installed(python: str, platform: Platform, addresses: NetworkConfig) -> Path | None:
    # An Intel Python also runs on Apple silicon, and would then refuse the lock's wheels.
    processor = "aarch64" if platform in ("osx-arm64", "linux-aarch64") else "x86_64"
    wanted = f"cpython-{python}-{system(platform)}-{processor}-any"
    try:
        return Path(uv.run(["python", "find", wanted, "--system", "--no-project"], addresses).strip())
    except uv.UvError:
        return None


def _fetched(python: str, platform: Platform, addresses: NetworkConfig, progress: bool) -> Path:
    """conda-forge's Python, kept once for all venvs that need it."""
    from envsmith.solver.conda import CondaSolver
    from envsmith.solver.target_system import oldest_virtual_packages

    base = Environment(store.data("pythons") / python, "conda")
    with file_lock(f"python-{python}"):  # other commands that need it wait, and then find it there
        if base.python.exists() and not is_unfinished(base.path):
            unshare(base.path, scratch=base.path)  # an older envsmith left it linked to the cache
            return base.python
        if addresses.offline:
            raise EnvsmithError(
                f"The venv needs Python {python}, which is not on this machine and cannot be downloaded offline",
                "Put one on PATH, or lock without --venv: that lock brings its own",
            )
        virtual = oldest_virtual_packages(platform)
        packages = CondaSolver(addresses).solve(subdir(platform), [f"python {python}.*"], virtual=virtual)
        with reserve(base.path):
            install = partial(link_conda, packages, base.path, addresses, native=True, progress=progress)
            retry_broken_downloads(install, lambda: clear(base.path), addresses)
            unshare(base.path)
    return base.python
