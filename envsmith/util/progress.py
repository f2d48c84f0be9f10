"""A bar for the downloads that no installer draws one for."""

import contextlib
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def meter(text: str, total: int, shown: bool) -> Iterator[Callable[[int], None]]:
    """Show a progress bar, and yield a function to call with each count of bytes. A `total` of 0 is unknown."""
    if not shown:
        yield lambda count: None
        return
    # rich is slow to import.
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TransferSpeedColumn

    columns = (text, BarColumn(), DownloadColumn(), TransferSpeedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=total or None)
        yield lambda count: bar.advance(task, count)
