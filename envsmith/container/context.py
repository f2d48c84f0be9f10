"""Writes a build context, which can be built without envsmith."""

import json
import os
import re
import shlex
import tempfile
from pathlib import Path

from msgspec.structs import replace

from envsmith import probes
from envsmith.container.copying import LEFT_OUT, copy_folder, copy_only_cleaned, copy_package, excluded_paths
from envsmith.container.image import JUPYTER_PORT, Image, ImageOptions
from envsmith.container.launch import Launcher, Secrets
from envsmith.container.layers import Layers, local_name, sort_into_layers
from envsmith.formats.conda_lock import dumps
from envsmith.matrix.load import Matrix
from envsmith.model.errors import UsageError
from envsmith.model.platforms import machine
from envsmith.model.resources import FRAMEWORKS, TEMPLATES, render
from envsmith.model.schema import Value
from envsmith.network import placeholders
from envsmith.network.config import NetworkConfig
from envsmith.network.netrc import machine_login
from envsmith.prefix import wiring
from envsmith.prefix.environment import Environment
from envsmith.prefix.recorded_lock import pin_files
from envsmith.util.credentials import redact, without_login
from envsmith.util.files import write_file
from envsmith.util.placeholders import PLACEHOLDER

SUPPORT = "envsmith-image"  # the folder of all that the Dockerfile reads
_DEVCONTAINER = ".devcontainer/devcontainer.json"
_PROBES = Path(probes.__file__).parent
_COMPILERS = ("build-essential", "git", "openssh-client")


class Context(Value, frozen=True):
    files: list[str]
    commands: dict[str, list[str]]
    secrets: Secrets
    cleaned: list[Path]  # the user's files that were copied without their credentials


def outputs(options: ImageOptions) -> list[str]:
    optional = {
        "compose.yaml": options.compose,
        _DEVCONTAINER: options.devcontainer,
        "apptainer.def": options.apptainer,
    }
    return ["Dockerfile", ".dockerignore", SUPPORT, *(name for name, wanted in optional.items() if wanted)]


def check_free(folder: Path, options: ImageOptions, force: bool) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise UsageError(f"{folder} is not a folder", "Give a folder to -o")
    existing = [name for name in outputs(options) if os.path.lexists(folder / name)]
    if existing and not force:
        raise UsageError(f"{folder} already has {', '.join(existing)}", "Add --force to overwrite, or give another -o")
    for name in existing:
        if (folder / name).is_dir() and not (name == SUPPORT and (folder / name / "install.sh").exists()):
            raise UsageError(f"{folder / name} is a folder that envsmith did not write", "Move it, or give another -o")


def write_context(matrix: Matrix, image: Image, network: NetworkConfig, folder: Path, workspace: Path) -> Context:
    """Write the context. Nothing in `folder` changes until all is ready. `workspace` is where the user's code is."""
    root, options = folder.resolve(), image.options
    layers = sort_into_layers(matrix, image, network, root / SUPPORT)
    variables = _placeholder_names(layers, network)
    secrets = _secrets(layers, network) | {name: name for name in variables}
    # Apptainer reads no .dockerignore, and would take the project's credentials with it.
    in_place = bool(options.project and options.project.resolve() == root and not options.apptainer)
    project = "." if in_place else options.project and f"{SUPPORT}/project"
    values = {"image": image, "layers": layers, "support": SUPPORT, "project": project, "compilers": _COMPILERS}
    upwards = os.path.relpath(workspace.resolve(), root) if root.is_relative_to(workspace.resolve()) else "."
    launcher = Launcher(image, Path(upwards).as_posix(), secrets, layers.needs_ssh)
    generated = {root, *(root / name for name in (*outputs(options), "compose.yaml", _DEVCONTAINER, "apptainer.def"))}
    root.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".envsmith-", dir=root) as staging:
        new = Path(staging, "new")
        for name, text in _support_files(matrix, image, layers, network).items():
            write_file(new / name, text)
        cleaned = _copy_in(layers, None if in_place else options.project, new, generated)
        replaced = copy_only_cleaned(root, new / "project", generated) if in_place else []
        texts = {
            "Dockerfile": render(
                "container/Dockerfile.jinja", port=JUPYTER_PORT, variables=variables, replaced=replaced, **values
            ),
            ".dockerignore": _dockerignore(root, in_place, replaced),
            "compose.yaml": launcher.compose(),
            _DEVCONTAINER: launcher.devcontainer(),
            "apptainer.def": render("container/apptainer.def.jinja", **values),
        }
        if os.path.lexists(root / SUPPORT):
            (root / SUPPORT).rename(Path(staging, "old"))
        new.rename(root / SUPPORT)
    for name in texts.keys() & outputs(options):
        write_file(root / name, texts[name])
    return Context(outputs(options), launcher.commands(folder), secrets, sorted({*cleaned, *replaced}))


def _copy_in(layers: Layers, project: Path | None, support: Path, generated: set[Path]) -> list[Path]:
    cleaned = []
    for package in layers.packages:
        if (name := local_name(package)) and not (support / "local" / name).exists():
            copy_package(package, support / "local" / name, generated)
    for package in layers.folders:
        cleaned += copy_package(package, support / layers.places[package.name].removeprefix("/opt/"), generated)
    if project:
        cleaned += copy_folder(project, support / "project", generated)
    return cleaned


def _secrets(layers: Layers, network: NetworkConfig) -> Secrets:
    """Return the secret files that the build needs: those that this machine needs for the same downloads."""
    secrets: Secrets = {}
    urls = (network.with_login(package.url) for package in layers.packages)
    if any(without_login(url) != url or machine_login(url) for url in urls):
        secrets["netrc"] = Path(os.environ.get("NETRC") or Path.home() / ".netrc").absolute()
    if network.certificates:
        secrets["certificates"] = Path(network.certificates).absolute()
    return secrets


def _placeholder_names(layers: Layers, network: NetworkConfig) -> list[str]:
    """Return the names of the placeholders in what the build downloads."""
    index = _build_variables(layers, network).get("UV_DEFAULT_INDEX", "") if layers.sources else ""
    placeholders.check_allowed(" ".join([index, *(redact(package.url) for package in layers.packages)]))
    return sorted(set(PLACEHOLDER.findall(" ".join([index, *layers.urls.values()]))))


def _dockerignore(root: Path, in_place: bool, replaced: list[Path]) -> str:
    if not in_place:
        return f"# Written by envsmith. The build reads nothing else.\n*\n!{SUPPORT}\n"
    paths = sorted(
        path.relative_to(root).as_posix()
        for path in excluded_paths(root, replaced)
        if not path.name.startswith(".envsmith-")
    )
    literal = ["/" + re.sub(r"[\r\n]", "?", re.sub(r"([][*?\\])", r"\\\1", path)) for path in paths]
    lines = [*(f"**/{pattern}" for pattern in LEFT_OUT), *literal, f"!{SUPPORT}"]
    return "\n".join(["# Written by envsmith: clutter, credentials, environments and what git ignores.", *lines, ""])


def _support_files(matrix: Matrix, image: Image, layers: Layers, network: NetworkConfig) -> dict[str, str]:
    variables = (f"export {name}={shlex.quote(value)}\n" for name, value in _build_variables(layers, network).items())
    return {
        ".gitattributes": "* -text\n",  # git on Windows would give the scripts line ends that Linux cannot run
        "install.sh": render(
            "container/install.sh.jinja",
            image=image,
            machine=machine(image.platform),
            variables=_placeholder_names(layers, network),
        ),
        **({"sources.sh": "".join(variables)} if layers.sources else {}),
        **layers.files(),
        **{f"environment/{name}": text for name, text in _environment_files(matrix, image).items()},
    }


def _build_variables(layers: Layers, network: NetworkConfig) -> dict[str, str]:
    """Sources are built with tools from the user's index. A project's copy has no git history to give its version."""
    return {
        "WRAPT_INSTALL_EXTENSIONS": "false",  # as in `create`
        **({"UV_DEFAULT_INDEX": redact(network.index)} if network.index and network.index.startswith("http") else {}),
        **{
            f"SETUPTOOLS_SCM_PRETEND_VERSION_FOR_{re.sub(r'[^A-Z0-9]+', '_', package.name.upper())}": package.version
            for package in layers.sources
            if package.kind == "folder"
        },
    }


def _environment_files(matrix: Matrix, image: Image) -> dict[str, str]:
    """Return the files that wire and check the environment. Those under files/ go into it."""
    target = image.lock.target(image.platform)
    variables = (wiring.MEMORY_GROWTH if not target or target.cards else {}) | (target.variables if target else {})
    settings = {"preload": matrix.gpus.preload, "variables": variables, "frameworks": FRAMEWORKS}
    backends = {
        locked.framework: target.backend_of(locked.framework) if target else image.backend
        for locked in image.frameworks
    }
    sources = {
        **{name: TEMPLATES / "container" / name for name in ("entrypoint.sh", "verify.py", "wire.py")},
        "hook.py": wiring.HOOK,
        **{path.relative_to(_PROBES.parent).as_posix(): path for path in _PROBES.rglob("*.py")},
    }
    # On Windows only a path with a drive is absolute, and the pins name the environment by its URL.
    environment = Environment(Path("/opt/env").absolute(), "venv" if image.venv else "conda")
    records = {
        name: text.replace(environment.path.as_uri(), "file:///opt/env")
        for name, text in pin_files(matrix, environment, image.lock).items()
    }
    packages = tuple(
        replace(package, url=package.url if package.path else redact(package.url)) for package in image.lock.packages
    )
    public = replace(image.lock, packages=packages, channels=tuple(map(redact, image.lock.channels)))
    records["etc/envsmith/conda-lock.yml"] = dumps(public)
    return {
        **{name: path.read_text(encoding="utf-8") for name, path in sources.items()},
        **{f"files/{name}": text for name, text in records.items()},
        "wiring.json": json.dumps(settings, indent=2) + "\n",
        "backends.json": json.dumps(backends, indent=2) + "\n",
    }
