"""Sorts a lock into the lists that the image's layers install."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import tomli_w
from msgspec.structs import replace
from packaging.utils import canonicalize_name

from envsmith.container.image import Image
from envsmith.formats.pylock import pylock_entry
from envsmith.matrix.load import Matrix
from envsmith.model.errors import EnvsmithError, NoFitError
from envsmith.model.lock import LockedPackage
from envsmith.model.platforms import subdir
from envsmith.model.schema import Value
from envsmith.network.config import NetworkConfig
from envsmith.solver.conda import CondaSolver
from envsmith.solver.errors import Conflict
from envsmith.solver.target_system import oldest_virtual_packages
from envsmith.util.credentials import redact, without_login
from envsmith.util.patterns import matches
from envsmith.util.placeholders import PLACEHOLDER

_LOCAL = "/opt/envsmith-local"  # where the build sees the context's local/
_INSTALLERS = ("micromamba >=2,<3", "uv >=0.9,<0.14")


class Layers(Value, frozen=True):
    micromamba: LockedPackage
    tools: list[LockedPackage]
    conda: list[LockedPackage]
    wheels: dict[str, list[LockedPackage]]  # by layer, those that change least first
    sources: list[LockedPackage]  # what must be built
    places: dict[str, str]  # where each local project lies in the image, by name
    urls: dict[str, str] = {}  # what the build downloads, by each package's URL in the lock

    @property
    def packages(self) -> list[LockedPackage]:
        return [package for packages in self.lists.values() for package in packages]

    @property
    def lists(self) -> dict[str, list[LockedPackage]]:
        return {"tools": [self.micromamba, *self.tools], "conda": self.conda, **self.wheels, "sources": self.sources}

    @property
    def with_local_files(self) -> list[str]:
        return [name for name, packages in self.lists.items() if any(map(local_name, packages))]

    @property
    def folders(self) -> list[LockedPackage]:
        """The local projects that the copy of the user's project does not hold."""
        return [package for package in self.sources if self.places.get(package.name, "").startswith("/opt/src/")]

    @property
    def builds_in_project(self) -> bool:
        return len(self.folders) < len(self.places)

    @property
    def editable(self) -> list[str]:
        """The folders that the image takes as the build left them."""
        folders = [self.places[package.name] for package in self.folders if package.editable]
        return [*folders, "/app"] if self.builds_in_project else folders

    @property
    def needs_ssh(self) -> bool:
        return any(package.url.startswith("git+ssh:") for package in self.sources)

    def files(self) -> dict[str, str]:
        lists = {**self.wheels, **({"sources": self.sources} if self.sources else {})}
        return {
            "micromamba.txt": f"{self.urls[self.micromamba.url]} {self.micromamba.sha256}\n",
            "tools.txt": self._explicit(self.tools),
            "conda.txt": self._explicit(self.conda),
            **{f"pylock.{name}.toml": self._pylock(packages) for name, packages in lists.items()},
        }

    def _explicit(self, packages: Sequence[LockedPackage]) -> str:
        lines = (f"{self.urls[p.url]}#{f'sha256:{p.sha256}' if p.sha256 else p.md5}\n" for p in packages)
        return "".join(["@EXPLICIT\n", *lines])

    def _pylock(self, packages: Sequence[LockedPackage]) -> str:
        entries: list[dict[str, Any]] = [pylock_entry(package, self.urls[package.url]) for package in packages]
        for entry in entries:
            if "directory" in entry:
                entry["directory"]["path"] = self.places[entry["name"]]
        return tomli_w.dumps({"lock-version": "1.0", "created-by": "envsmith", "packages": entries})


def sort_into_layers(matrix: Matrix, image: Image, network: NetworkConfig, previous: Path) -> Layers:
    """Sort the packages. The installers of the context in `previous` are kept: new ones would rebuild every layer."""
    platform = subdir(image.platform)
    conda, kept = image.lock.of(platform, "conda"), _versions_in(previous)
    tools = _solve(image, network, _INSTALLERS, kept)
    micromamba = next(package for package in tools if package.name == "micromamba")
    if not micromamba.sha256:
        raise EnvsmithError(f"The channel gives no SHA-256 hash for {micromamba.filename}", "Use a channel that does")
    owned = {matrix.pypi_name(package.name) for package in conda if "python" in package.depends}
    groups: dict[str, list[LockedPackage]] = {"cuda": [], "frameworks": [], "others": [], "local": [], "sources": []}
    for package in image.lock.of(platform, "pip"):
        if package.name not in owned:
            groups[_group(matrix, image, package)].append(package)
    sources = groups.pop("sources")
    layers = Layers(
        micromamba=micromamba,
        tools=[package for package in tools if package is not micromamba],
        conda=conda or _solve(image, network, [f"python {image.python}.*"], kept),  # a venv needs a base Python
        wheels={name: packages for name, packages in groups.items() if packages},
        sources=sources,
        places={
            package.name: _place(package, image.options.project) for package in sources if package.kind == "folder"
        },
    )
    tokens: dict[str, str] = {}
    return replace(layers, urls={package.url: _url(package, network, tokens) for package in layers.packages})


def local_name(package: LockedPackage) -> str | None:
    """Return the place in the context's local/ for a file or a git repository that is on this machine."""
    if package.url.startswith("git+file:"):
        return f"git/{canonicalize_name(package.name)}"
    if package.path and package.kind != "folder":
        return f"{package.platform if package.kind == 'conda' else 'python'}/{package.path.name}"
    return None


def _group(matrix: Matrix, image: Image, package: LockedPackage) -> str:
    if package.kind != "wheel":
        return "sources"
    if package.path:
        return "local"
    if package.name.startswith("nvidia-") or matches(package.name, matrix.names.cuda_packages):
        return "cuda"
    target = image.lock.target(image.platform)
    large = bool(target and package.name in target.sizes)
    frameworks = (matrix.of(locked.framework).framework for locked in image.frameworks)
    own = any(matches(package.name, (*table.own_names, *(table.parts if large else ()))) for table in frameworks)
    return "frameworks" if own else "others"


def _place(package: LockedPackage, project: Path | None) -> str:
    assert package.path
    if project and package.editable and package.path.resolve().is_relative_to(project.resolve()):
        return ("/app" / package.path.resolve().relative_to(project.resolve())).as_posix()
    return f"/opt/src/{canonicalize_name(package.name)}"


def _url(package: LockedPackage, network: NetworkConfig, tokens: dict[str, str]) -> str:
    if not (name := local_name(package)):
        return _remote_url(redact(package.url), network, tokens)
    if package.kind == "git":
        return f"git+file://{_LOCAL}/{name}@{package.url.rpartition('@')[2]}"
    return f"file://{_LOCAL}/{quote(name, safe='/+')}"


def _remote_url(url: str, network: NetworkConfig, tokens: dict[str, str]) -> str:
    """Replace each token that the settings add by a placeholder. `tokens` collects their names."""

    def placeholder(token: re.Match[str]) -> str:
        if PLACEHOLDER.fullmatch(token[2]):
            return token[0]
        name = tokens.setdefault(token[2], f"INDEX_TOKEN_{len(tokens) + 1}")
        return f"{token[1]}${{{name}}}"

    full = without_login(network.with_login(url))
    return url if full == url else re.sub(r"(^[\w+]+://[^/]+/t/|[?&][^=&]*=)((?<==)[^&#]+|[^/]+)", placeholder, full)


def _versions_in(folder: Path) -> dict[str, str]:
    paths = [folder / name for name in ("conda.txt", "tools.txt", "micromamba.txt")]
    text = "".join(path.read_text("utf-8", "replace") for path in paths if path.is_file())
    return dict(re.findall(r"/([\w.-]+)-([\w.]+)-[\w.]+\.(?:conda|tar\.bz2)[# ]", text))


def _solve(image: Image, network: NetworkConfig, specs: Sequence[str], kept: Mapping[str, str]) -> list[LockedPackage]:
    virtual = oldest_virtual_packages(image.platform)
    try:
        found = CondaSolver(network).solve(subdir(image.platform), specs, virtual=virtual, preferred=kept)
    except Conflict as conflict:
        raise NoFitError(
            f"The build needs {' and '.join(specs)} from conda-forge, for {subdir(image.platform)}: {conflict}",
            "If .condarc names a mirror, it must have these too",
        ) from conflict
    return sorted(found, key=lambda package: package.name)
