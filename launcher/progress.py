"""Shows that a wait is getting somewhere: on a terminal in one line that changes, and elsewhere in a line at times."""

import io
import shutil
import sys
import time
from contextlib import AbstractContextManager, redirect_stderr
from typing import Self

TICK_SECONDS = 0.2
PIPED_SECONDS = 10


def say(words: str, end: str = "\n") -> None:
    print(words, end=end, file=sys.stderr, flush=True)


def show_nothing() -> AbstractContextManager[object]:
    return redirect_stderr(io.StringIO())


class Progress:
    def __init__(self, title: str) -> None:
        self._title = title
        self._on_terminal = sys.stderr.isatty()
        self._began = self._last_said = time.monotonic()

    def __enter__(self) -> Self:
        if self._on_terminal:
            self.show()
        else:
            say(self._title)
        return self

    def show(self, stage: str = "") -> None:
        if self._on_terminal:
            self._redraw(stage)
        elif time.monotonic() - self._last_said >= PIPED_SECONDS:
            self._last_said = time.monotonic()
            say(self._line(stage))

    def __exit__(self, *_: object) -> None:
        if self._on_terminal:
            self._redraw("")
            say("")

    def _line(self, stage: str) -> str:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        return f"{self._title} [{minutes}:{seconds:02}] {stage}".rstrip()

    def _redraw(self, stage: str) -> None:
        # Spaces rub out the last line: an old Windows console knows no escape codes.
        width = shutil.get_terminal_size().columns - 1
        say("\r" + self._line(stage)[:width].ljust(width), end="")
