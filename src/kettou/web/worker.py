"""One worker process, which is stopped if a piece of work takes too much time or memory."""

import math
import multiprocessing
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import psutil

from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.worker_process import serve

WATCH_SECONDS = 0.05
# The cap is on processor time, so that a busy machine refuses nothing. Work that only waits is given this much longer.
PATIENCE = 10
GRACE_SECONDS = 2  # for work that nobody wants any more, since a new process costs about as much
if sys.platform == "win32":
    LOW_PRIORITY = psutil.BELOW_NORMAL_PRIORITY_CLASS
else:
    LOW_PRIORITY = 5


@dataclass(frozen=True)
class Caps:
    seconds: float
    megabytes: int


@dataclass
class Job:
    work: Callable[..., Any]
    arguments: tuple[object, ...]
    on_progress: Callable[[Any], object] | None = None
    on_restart: Callable[[], object] | None = None
    wanted_until: float = math.inf

    @property
    def is_abandoned(self) -> bool:
        return self.wanted_until < math.inf

    def abandon(self) -> None:
        self.wanted_until = time.monotonic() + GRACE_SECONDS


class WorkerLost(Exception):
    """The process ended without an answer."""


class Worker:
    def __init__(self, caps: Caps, is_urgent: bool) -> None:
        self._caps = caps
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(theirs,), daemon=True)
        with theirs:
            self._process.start()
        self._usage = psutil.Process(self._process.pid)
        if not is_urgent:
            with suppress(psutil.Error):  # the server's own priority is lower still
                self._usage.nice(LOW_PRIORITY)

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def do(self, job: Job) -> Any:
        """Blocks until the work returns or raises."""
        request = pickle.dumps((job.work, job.arguments, job.on_progress is not None))
        try:
            self._pipe.send_bytes(request)
            has_failed, answer = self._watch(job)
        except (EOFError, OSError, psutil.NoSuchProcess) as error:
            self.stop()
            raise WorkerLost from error
        except BaseException:
            self.stop()
            raise
        if has_failed:
            raise answer
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def _watch(self, job: Job) -> tuple[bool, Any]:
        seconds, megabytes = self._caps.seconds, self._caps.megabytes
        most_spent, given_up_at = self._spent() + seconds, time.monotonic() + seconds * PATIENCE
        while time.monotonic() < job.wanted_until:
            if self._pipe.poll(WATCH_SECONDS):
                kind, value = self._pipe.recv()
                if kind != "progress":
                    return kind == "raised", value
                if job.on_progress:
                    job.on_progress(value)
            if self._spent() > most_spent or time.monotonic() > given_up_at:
                raise Refusal("too_large", msg("That takes longer than the limit of {n} seconds", n=f"{seconds:g}"))
            if self._usage.memory_info().rss > megabytes * 1_000_000:
                raise Refusal("too_large", msg("That takes more memory than the limit of {n} MB", n=f"{megabytes:,}"))
        raise WorkerLost

    def _spent(self) -> float:
        times = self._usage.cpu_times()
        return times.user + times.system
