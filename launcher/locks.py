"""Keeps several `run.py` out of one another's way. Each lock is let go even by a process that is killed."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from launcher import HOME
from launcher.progress import TICK_SECONDS, Progress

IN_USE = "in-use"


@contextmanager
def one_at_a_time(job: str) -> Iterator[None]:
    """SQLite's lock works on every system."""
    with closing(sqlite3.connect(HOME / f"{job}.lock", timeout=TICK_SECONDS)) as lock:
        if not _take(lock):
            with Progress(f"Waiting for another run.py to finish its {job}") as progress:
                while not _take(lock):
                    progress.show()
        yield


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def mark_in_use(folder: Path) -> None:
    """Until this process ends, or the command that it becomes."""
    mark = os.open(folder / IN_USE, os.O_CREAT | os.O_RDWR, 0o666)
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(mark, fcntl.LOCK_SH)
        os.set_inheritable(mark, True)


def is_in_use(folder: Path) -> bool:
    mark = folder / IN_USE
    if not mark.exists():
        return False
    try:
        if sys.platform == "win32":
            mark.unlink()  # refused while it is open
        else:
            import fcntl

            with mark.open("r+b") as file:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return True
    return False
