"""`fetch` and `cache`."""

import typer

app = typer.Typer()
