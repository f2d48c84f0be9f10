"""How an image is built and given its GPU: as commands, as compose.yaml and as devcontainer.json."""

import json
from pathlib import Path
from typing import Any

import yaml

from envsmith.container.image import JUPYTER_PORT, Image
from envsmith.model.platforms import Backend

Secrets = dict[str, Path | str]  # by id: a file, or the name of a variable

_DEVICES: dict[Backend, tuple[str, ...]] = {"rocm": ("/dev/kfd", "/dev/dri"), "directml": ("/dev/dxg",)}
_WSL = "/usr/lib/wsl"
_SHARED_MEMORY = "2g"  # Docker's 64 MB stops data loaders and NCCL
_PUBLISHED = f"127.0.0.1:{JUPYTER_PORT}:{JUPYTER_PORT}"


def device_flags(backend: Backend) -> list[str]:
    others: dict[Backend, list[str]] = {
        "cuda": ["--gpus", "all"],
        "rocm": ["--group-add", "video", "--security-opt", "seccomp=unconfined"],
        "directml": ["-v", f"{_WSL}:{_WSL}:ro"],
    }
    return [word for device in _DEVICES.get(backend, ()) for word in ("--device", device)] + others.get(backend, [])


def commands(image: Image, folder: Path, secrets: Secrets, ssh: bool) -> dict[str, list[str]]:
    given = []
    for name, source in secrets.items():
        given += ["--secret", _fields(f"id={name}", f"src={source}" if isinstance(source, Path) else f"env={source}")]
    context = f"./{folder}" if str(folder).startswith("-") else str(folder)
    build = ["docker", "build", "--platform", image.docker_platform, *given, *["--ssh", "default"] * ssh]
    run = ["docker", "run", "--rm", *device_flags(image.backend)]
    mounts = ["-p", _PUBLISHED] * image.options.jupyter + ["-v", ".:/app"] * (not image.options.project)
    return {
        "build": [*build, "-t", image.tag, context],
        "verify": [*run, image.tag, "envsmith-verify", "--cpu" if image.backend == "cpu" else "--gpu"],
        "run": [*run, "-it", "--shm-size", _SHARED_MEMORY, *mounts, image.tag],
    }


def compose(image: Image, workspace: str, secrets: Secrets, ssh: bool) -> str:
    """`workspace` is the user's folder, as seen from the context."""
    reservation = {"driver": "nvidia", "count": "all", "capabilities": ["gpu"]}
    service = {
        "build": _filled(context=".", secrets=list(secrets), ssh=["default"] * ssh),
        "image": image.tag,
        "platform": image.docker_platform,
        "shm_size": _SHARED_MEMORY,
        "stdin_open": True,
        "tty": True,
    } | _filled(
        ports=[_PUBLISHED] * image.options.jupyter,
        volumes=[f"{workspace}:/app"] * (not image.options.project)
        + [f"{_WSL}:{_WSL}:ro"] * (image.backend == "directml"),
        devices=list(_DEVICES.get(image.backend, ())),
        group_add=["video"] * (image.backend == "rocm"),
        security_opt=["seccomp=unconfined"] * (image.backend == "rocm"),
        deploy={"resources": {"reservations": {"devices": [reservation]}}} if image.backend == "cuda" else None,
    )
    files = {
        name: {"file": str(source).replace("$", "$$")} if isinstance(source, Path) else {"environment": source}
        for name, source in secrets.items()
    }
    document = _filled(name=image.name, services={"app": service}, secrets=files)
    return "# Written by envsmith.\n" + yaml.safe_dump(document, sort_keys=False, width=1 << 20)


def devcontainer(image: Image, workspace: str, secrets: Secrets, ssh: bool) -> str:
    options = commands(image, Path(), secrets, ssh)["build"][2:-3]
    settings = {"python.defaultInterpreterPath": "/opt/env/bin/python"}
    document = _filled(
        name=image.title,
        build={"dockerfile": "../Dockerfile", "context": "..", "options": options},
        runArgs=[*device_flags(image.backend), "--shm-size", _SHARED_MEMORY],
        workspaceMount=_fields("type=bind", f"source=${{localWorkspaceFolder}}/{workspace}", "target=/app"),
        workspaceFolder="/app",
        remoteUser="app",
        customizations={"vscode": {"extensions": ["ms-python.python", "ms-toolsai.jupyter"], "settings": settings}},
    )
    return json.dumps(document, indent=2) + "\n"


def _filled(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _fields(*fields: str) -> str:
    """Docker reads such a flag as one line of CSV."""
    return ",".join('"{}"'.format(each.replace('"', '""')) if {",", '"'} & set(each) else each for each in fields)
