"""The flags that several commands share."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from envsmith.model.resources import FRAMEWORKS


def _wanted(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="What is wanted", show_default=False, **settings)


def _machine(*names: str, **settings: Any) -> Any:
    return typer.Option(*names, rich_help_panel="Which machine (this one by default)", show_default=False, **settings)


_PLATFORMS = "linux-64, linux-aarch64, wsl, win-64, osx-arm64 or osx-64."

# By their names in `Options`.
_SHARED: dict[str, Any] = {
    "gpu": Annotated[bool, _wanted("--gpu", help="Require a GPU. By default it is used if there is one.")],
    "cpu": Annotated[bool, _wanted("--cpu", help="Use no GPU.")],
    **{
        name: Annotated[str | None, _wanted(f"--{name}", metavar="SPEC", help="X.Y, X.Y.Z, latest, or a range.")]
        for name in FRAMEWORKS
    },
    "python": Annotated[str | None, _wanted("--python", metavar="X.Y", help="Python's version.")],
    "backend": Annotated[str | None, _wanted("--backend", metavar="NAME", help="cuda, directml, metal, rocm or cpu.")],
    "extras": Annotated[
        list[str] | None, _wanted("--with", metavar="REQUIREMENT", help="Add a wheel, or conda-forge::NAME. Repeats.")
    ],
    "file": Annotated[
        Path | None, _wanted("-f", "--file", metavar="FILE", help="Add the packages of environment.yml or the like.")
    ],
    "as_of": Annotated[
        str | None, _wanted("--as-of", metavar="DATE", help="Solve as on that day (UTC), such as 2024-03-31.")
    ],
    "untested": Annotated[bool, _wanted("--untested", help="Allow a release that is newer than the matrix.")],
    "rocm_index": Annotated[
        str | None, _wanted("--rocm-index", metavar="URL", help="AMD's index, for ROCm 6.1 and later.")
    ],
    "torch_index": Annotated[
        str | None,
        _wanted("--torch-index", metavar="URL", help="A mirror of PyTorch's index, above cu126/ and the like."),
    ],
    "per_platform": Annotated[bool, _wanted("--per-platform", help="Give each platform its own newest release.")],
    "venv": Annotated[bool, _wanted("--venv", help="Make a venv, of wheels alone.")],
    "hosts": Annotated[
        list[Path] | None,
        _machine("--host", metavar="FILE", help="What `envsmith host --json` printed there. Repeats."),
    ],
    "platform": Annotated[str | None, _machine("--platform", metavar="NAME", help=_PLATFORMS)],
    "cards": Annotated[list[str] | None, _machine("--card", metavar="NAME", help='"GTX 1070" or sm_61. Repeats.')],
    "driver": Annotated[
        str | None, _machine("--driver", metavar="VERSION", help="NVIDIA's driver, such as 535.183.01.")
    ],
}
CELL = ("gpu", "cpu", *FRAMEWORKS, "python", "backend")
WANTED = (*CELL, "extras", "file", "as_of", "untested", "rocm_index", "torch_index")
HARDWARE = ("hosts", "cards", "driver")
MACHINE = (*HARDWARE, "platform")


def with_flags(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command these shared flags, which reach it together as its parameter `flags`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        def run(**given: Any) -> None:
            from envsmith.api import Options

            command(flags=Options.of({name: given.pop(name) for name in names}), **given)

        own = [each for each in inspect.signature(command).parameters.values() if each.name != "flags"]
        for name in names:
            default = False if get_args(_SHARED[name])[0] is bool else None
            own.append(
                inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=_SHARED[name])
            )
        run.__name__, run.__doc__ = command.__name__, command.__doc__
        run.__annotations__ = {each.name: each.annotation for each in own}
        run.__dict__["__signature__"] = inspect.Signature(own)
        return run

    return decorate


def _names(incomplete: str) -> list[str]:
    """For shell completion."""
    from envsmith.prefix.locate import environments

    return [each.path.name for each in environments() if each.path.name.startswith(incomplete)]


Platforms = Annotated[list[str] | None, _machine("--platform", metavar="NAME", help=f"{_PLATFORMS} Repeats.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object, and all else on standard error.")]
Refresh = Annotated[bool, typer.Option("--refresh", help="Solve anew, even if this request was solved lately.")]
NoVerify = Annotated[bool, typer.Option("--no-verify", help="Do not run kernels afterwards.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show the changes, and make none.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")]
AlwaysYes = Annotated[bool, typer.Option("--yes", "-y", hidden=True)]  # out of habit, where nothing is asked
_ENVIRONMENT = "An environment's name or path."
Env = Annotated[str, typer.Argument(metavar="ENV", help=_ENVIRONMENT, show_default=False, autocompletion=_names)]
ActiveEnv = Annotated[
    str | None,
    typer.Argument(
        metavar="ENV", help=f"{_ENVIRONMENT} By default, the active one.", show_default=False, autocompletion=_names
    ),
]
EnvOrFile = Annotated[
    str | None,
    typer.Argument(metavar="ENV | FILE", help="An environment or a list of packages. By default, the active one."),
]
