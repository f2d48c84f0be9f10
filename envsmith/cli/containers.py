"""`dockerfile`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from envsmith.cli import options as o

if TYPE_CHECKING:
    from envsmith.api import Options


def _image(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="The image", show_default=False, **settings)


@o.with_flags(*o.WANTED, *o.MACHINE)
def dockerfile(
    flags: "Options",
    name: Annotated[
        str | None, typer.Argument(metavar="ENV", help="Make the image of this environment.", show_default=False)
    ] = None,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="Where to write.")] = Path("container"),
    lock_file: Annotated[Path | None, typer.Option("--lock", metavar="FILE", help="Hold exactly this lock.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite the files that are there.")] = False,
    refresh: o.Refresh = False,
    base: Annotated[
        str | None, _image("--base", metavar="IMAGE", help="A base that has apt. By default, Debian's.")
    ] = None,
    tag: Annotated[
        str | None, _image("--tag", metavar="NAME", help="By default, such as tensorflow-2.21-cuda.")
    ] = None,
    project: Annotated[Path | None, _image("--project", metavar="DIR", help="Copy this folder to /app.")] = None,
    apt: Annotated[list[str] | None, _image("--apt", metavar="PACKAGE", help="Add a system package. Repeats.")] = None,
    jupyter: Annotated[bool, _image("--jupyter", help="Start JupyterLab.")] = False,
    compose: Annotated[bool, _image("--compose", help="Also write compose.yaml.")] = False,
    devcontainer: Annotated[bool, _image("--devcontainer", help="Also write devcontainer.json.")] = False,
    apptainer: Annotated[bool, _image("--apptainer", help="Also write an Apptainer definition.")] = False,
    as_json: o.Json = False,
) -> None:
    """Write a Dockerfile and all that it needs, from a request, a lock or an environment."""
    from envsmith.cli.containing import write
    from envsmith.container.image import ImageOptions

    options = ImageOptions(base, tag, tuple(apt or ()), project, jupyter, compose, devcontainer, apptainer)
    write(flags, name, lock_file, options, output, force=force, refresh=refresh, as_json=as_json)
