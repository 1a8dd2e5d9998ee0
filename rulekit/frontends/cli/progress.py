"""How far a command has got that plays many games."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_LINES = 10


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
    """Gives what to call with what is being done, how many are, and of how many.

    A terminal gets a bar that leaves nothing behind. Anything else gets a line now and then.
    """
    if not sys.stderr.isatty():
        yield _lines()
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), "Ctrl-C stops")
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda doing, done, total: bar.update(task, description=doing, completed=done, total=total)


def _lines() -> Callable[[str, int, int], None]:
    last = time.monotonic()

    def tell(doing: str, done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_LINES:
            print(f"{doing}: {done:,} of {total:,}", file=sys.stderr, flush=True)
            last = time.monotonic()

    return tell
