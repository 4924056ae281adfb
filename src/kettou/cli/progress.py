"""A progress bar on standard error, so that results can still be piped."""

import time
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
SECONDS_A_LINE = 10


@contextmanager
def progress_bar(resumes: bool = True) -> Iterator[Progress]:
    console = Console(stderr=True)
    columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    try:
        if console.is_terminal:
            with Bar(*columns, console=console, transient=True, refresh_per_second=2) as bar:
                task = bar.add_task("", total=None)
                yield lambda done, total: bar.update(task, completed=done, total=total)
        else:
            yield _occasional_lines()
    except KeyboardInterrupt:
        if resumes:
            terminal.warn(msg("Stopped. The same command goes on from here."))
        raise typer.Exit(INTERRUPTED) from None


def _occasional_lines() -> Progress:
    """For a pipe or a file, where a bar cannot be redrawn."""
    last_said = time.monotonic()

    def say(done: int, total: int) -> None:
        nonlocal last_said
        if done and time.monotonic() - last_said >= SECONDS_A_LINE:
            last_said = time.monotonic()
            terminal.warn(f"{done / total:.0%}")

    return say
