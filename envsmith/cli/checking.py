"""`verify`."""

from typing import Annotated

import typer

from envsmith.cli import options as o
from envsmith.cli.render.console import print_json, say


def verify(
    name: o.ActiveEnv = None,
    gpu: Annotated[bool, typer.Option("--gpu", help="Exit 1 on anything short of gpu-proven.")] = False,
    bench: Annotated[
        bool, typer.Option("--bench", help="Also time matmul, convolution and LSTM on the GPU and the CPU.")
    ] = False,
    soak: Annotated[
        int | None,
        typer.Option(
            metavar="SECONDS",
            min=1,
            help="Also train for that long, to catch late crashes, NaNs and leaks.",
            show_default=False,
        ),
    ] = None,
    kernel: Annotated[
        bool, typer.Option("--kernel", help="Run the checks in the environment's Jupyter kernel.")
    ] = False,
    timeout: Annotated[
        float | None, typer.Option(metavar="SECONDS", min=1, help="The time limit of each step.", show_default=False)
    ] = None,
    as_json: o.Json = False,
) -> None:
    """Run kernels in any environment, and compare their results with a reference."""
    from envsmith.cli.render.proof import prove
    from envsmith.prefix.locate import find_environment

    proof = prove(find_environment(name), err=as_json, timeout=timeout, kernel=kernel, bench=bench, soak=soak)
    if as_json:
        print_json(proof)
    if gpu and proof.verdict in ("cpu-proven", "unproven"):
        say("--gpu requires gpu-proven.", err=True)
    raise typer.Exit(int(proof.verdict != "gpu-proven" if gpu else proof.verdict == "failed"))
