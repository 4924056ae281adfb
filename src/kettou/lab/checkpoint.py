"""Keeps each finished task on disk, so that an interrupted run goes on where it stopped."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from kettou.core.errors import invalid
from kettou.core.text import Text, msg
from kettou.lab.entrants import Entrant
from kettou.lab.workers import Workers

Progress = Callable[[int, int], None]  # tasks done, of how many


def fingerprint(plan: object, *entrants: Entrant) -> str:
    """Of all that decides a run's results. `plan` is a frozen dataclass, whose repr says all but the bots' code."""
    editions = "".join(entrant.edition() for entrant in entrants)
    return hashlib.sha256(f"{version('kettou')} {plan!r}{editions}".encode()).hexdigest()[:20]


class Checkpoint:
    """A line of JSON for each task. Only where each line begins is held in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._places: dict[int, int] = {}

    def tell_if_begun(self, warn: Callable[[Text], None]) -> None:
        if os.path.isfile(self.path):  # noqa: PTH113 - a path that cannot be looked at is for `complete` to refuse
            warn(msg("Going on from an earlier run. To start afresh, delete {path}", path=self.path))

    def complete(self, work: Callable[[int], Any], tasks: int, workers: Workers, progress: Progress) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            file = self.path.open("a+b")
        except OSError as error:
            raise invalid(msg("cannot be written: {cause}", cause=error.strerror), str(self.path.parent)) from None
        with self._leaving_no_empty_file(), file:
            file.seek(0)
            whole = 0
            for line in file:
                try:
                    if not line.endswith(b"\n"):
                        break
                    self._places[json.loads(line)[0]] = whole
                except (ValueError, LookupError, TypeError):
                    break
                whole += len(line)
            file.truncate(whole)  # what an interruption left half written
            progress(len(self._places), tasks)
            for task, result in workers.run(work, [task for task in range(tasks) if task not in self._places]):
                self._places[task] = whole
                whole += file.write(json.dumps([task, result], separators=(",", ":")).encode() + b"\n")
                file.flush()
                progress(len(self._places), tasks)

    @contextmanager
    def _leaving_no_empty_file(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            if not self._places:
                self.discard()
            raise

    def results(self) -> Iterator[Any]:
        """In the tasks' order, however they finished."""
        with self.path.open("rb") as file:
            for task in sorted(self._places):
                file.seek(self._places[task])
                yield json.loads(file.readline())[1]

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
