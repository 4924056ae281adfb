"""A progress bar on standard error, so that results can still be piped."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.progress import BarColumn, TaskProgressColumn, TimeRemainingColumn
from rich.progress import Progress as Bar

from kettou.cli.terminal import terminal
from kettou.core.text import msg
from kettou.lab.checkpoint import Progress

INTERRUPTED = 130


@contextmanager
def progress_bar(resumes: bool = True) -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    try:
        with Bar(
            *columns, console=console, transient=True, disable=not console.is_terminal, refresh_per_second=2
        ) as bar:
            task = bar.add_task("", total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)
    except KeyboardInterrupt:
        if resumes:
            terminal.warn(msg("Stopped. The same command goes on from here."))
        raise typer.Exit(INTERRUPTED) from None
