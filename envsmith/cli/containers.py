"""`dockerfile`."""

import typer

app = typer.Typer()
