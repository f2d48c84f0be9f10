"""Makes a venv on the Python that a lock names."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace

from envsmith import store
from envsmith.install.conda import install_conda, retry_broken_downloads
from envsmith.install.context import InstallContext
from envsmith.install.unshare import unshare
from envsmith.model.errors import EnvsmithError
from envsmith.model.platforms import subdir, system
from envsmith.network import uv
from envsmith.prefix.environment import Environment
from envsmith.prefix.locking import clear, is_unfinished, reserve
from envsmith.solver.target_system import oldest_virtual_packages


def create_venv(path: Path, python: str, context: InstallContext, *options: str) -> None:
    base = _system_python(python, context) or _downloaded_python(python, context)
    uv.run(["venv", path, "--python", base, "--allow-existing", "--no-project", *options], context.network)


def _system_python(python: str, context: InstallContext) -> Path | None:
    # An Intel Python also runs on Apple silicon, and would then refuse the lock's wheels.
    processor = "aarch64" if context.platform in ("osx-arm64", "linux-aarch64") else "x86_64"
    wanted = f"cpython-{python}-{system(context.platform)}-{processor}-any"
    try:
        return Path(uv.run(["python", "find", wanted, "--system", "--no-project"], context.network).strip())
    except uv.UvError:
        return None


def _downloaded_python(python: str, context: InstallContext) -> Path:
    """Return conda-forge's Python, which is kept once for all venvs that need it."""
    from envsmith.solver.conda import CondaSolver  # rattler is slow to import

    platform, network = context.platform, context.network
    base = Environment(store.data("pythons") / python, "conda")
    with store.file_lock(f"python-{python}"):  # other commands that need it wait, and then find it there
        if base.python.exists() and not is_unfinished(base.path):
            unshare(base.path, scratch=base.path)  # an older envsmith left it linked to the cache
            return base.python
        if network.offline:
            raise EnvsmithError(
                f"The venv needs Python {python}, which is not on this machine and cannot be downloaded offline",
                "Put one on PATH, or lock without --venv: that lock brings its own",
            )
        virtual = oldest_virtual_packages(platform)
        packages = CondaSolver(network).solve(subdir(platform), [f"python {python}.*"], virtual=virtual)
        with reserve(base.path):
            install = partial(install_conda, packages, base.path, replace(context, native=True))
            retry_broken_downloads(install, lambda: clear(base.path), network)
            unshare(base.path)
    return base.python
