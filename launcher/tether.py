"""Runs a command that cannot outlive whoever started it, even if they are killed outright.

A small process stands between the two, and reads a pipe from the starter. The system closes that pipe however the
starter ends. The command and all its descendants are then killed, and their temporary files removed.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from launcher import ROOT

LOWEST_PRIORITY = 19


def start(command: list[str], low_priority: bool = False, **options: Any) -> subprocess.Popen[bytes]:
    """The command runs, in Kettou's folder, until it is done or the `stdin` of this process is closed."""
    # A group of its own spares it the terminal's signals, so that it lives to clear up.
    if sys.platform == "win32":
        priority = subprocess.IDLE_PRIORITY_CLASS if low_priority else 0
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP | priority
    else:
        # Not a session of its own: Linux shares the processor equally between sessions, whatever their priority.
        options["process_group"] = 0
        options["preexec_fn"] = (lambda: os.nice(LOWEST_PRIORITY)) if low_priority else None
    return subprocess.Popen([sys.executable, "-m", __name__, *command], stdin=subprocess.PIPE, cwd=ROOT, **options)


def _watch_over(command: list[str]) -> int:
    with tempfile.TemporaryDirectory(prefix="kettou-", ignore_cleanup_errors=True) as scratch:
        os.environ.update(TMPDIR=scratch, TEMP=scratch, TMP=scratch)
        child, kill = _start_family(command)
        threading.Thread(target=_when_the_pipe_closes, args=[kill], daemon=True).start()
        return child.wait()


def _start_family(command: list[str]) -> tuple[subprocess.Popen[bytes], Callable[[], None]]:
    """The process, and a way to kill it with its descendants."""
    if sys.platform == "win32":
        from launcher.windows import Job

        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
        return child, Job(child.pid, with_descendants=True).kill
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, process_group=0)
    return child, lambda: os.killpg(child.pid, signal.SIGKILL)


def _when_the_pipe_closes(kill: Callable[[], None]) -> None:
    os.read(sys.stdin.fileno(), 1)
    with suppress(ProcessLookupError):
        kill()


if __name__ == "__main__":
    sys.exit(_watch_over(sys.argv[1:]))
