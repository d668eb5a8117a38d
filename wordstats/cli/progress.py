"""A progress bar for long work."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from wordstats.common.batches import Progress


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """It appears at the first report, so quick work shows nothing; and only on a terminal."""
    with ExitStack() as stack:
        bar: Any = None

        def report(share: float) -> None:
            nonlocal bar
            if bar is None and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import Progress as Bar

                bar = stack.enter_context(Bar(console=Console(stderr=True), transient=True))
                bar.add_task(label, total=1)
            if bar:
                bar.update(bar.task_ids[0], completed=share)

        yield report
