"""Where long work is done, away from the event loop, with visitors taking turns. `docs/limits.md` has the caps."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar

from kettou.core.text import msg
from kettou.web.http.errors import Refusal, logger
from kettou.web.http.identity import NOBODY, Caller
from kettou.web.turns import KEPT_PLACES, Turns
from kettou.web.worker import Caps, Job, Worker, WorkerLost

T = TypeVar("T")

ATTEMPTS = 2


class ThreadPool:
    """For work on the server's own objects. A thread cannot be stopped, so the work must have a bound of its own."""

    def __init__(self, shared: int = 1, most_waiting: int | None = None) -> None:
        self.turns = Turns(shared, most_waiting)
        self._threads = ThreadPoolExecutor(shared + KEPT_PLACES)

    async def run(self, work: Callable[..., T], *arguments: object, caller: Caller) -> T:
        await self.turns.take(caller)
        running = asyncio.wrap_future(self._threads.submit(copy_context().run, work, *arguments))
        # The place is held until the thread is free, even if nobody waits for it any more.
        running.add_done_callback(partial(self._finished, caller))
        return await asyncio.shield(running)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _finished(self, caller: Caller, running: asyncio.Future[Any]) -> None:
        self.turns.give_back(caller)
        if not running.cancelled():
            running.exception()  # or asyncio would log that nobody looked at it


class WorkerPool:
    """Processes, which start when they are needed. Work, its arguments and its result must pickle."""

    def __init__(self, caps: Caps, shared: int = 1, most_waiting: int | None = None, is_urgent: bool = False) -> None:
        self._start_worker = partial(Worker, caps, is_urgent)
        self._watchers = ThreadPool(shared, most_waiting)
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._begun: set[asyncio.Task[None]] = set()
        self.is_closed = False

    async def run(
        self,
        work: Callable[..., T],
        *arguments: object,
        caller: Caller = NOBODY,
        on_progress: Callable[[Any], None] | None = None,
        on_restart: Callable[[], None] | None = None,
    ) -> T:
        """With `on_progress`, `work` also gets the keyword `progress`: a function that passes a value back to it.

        Work whose process dies is begun once more, and `on_restart` hears of that.
        """
        job, soon = Job(work, arguments), asyncio.get_running_loop().call_soon_threadsafe
        job.on_progress = (lambda value: soon(on_progress, value)) if on_progress else None
        job.on_restart = (lambda: soon(on_restart)) if on_restart else None
        try:
            result: T = await self._watchers.run(self._do, job, caller=caller)
        except asyncio.CancelledError:
            job.abandon()
            raise
        return result

    def begin(self, work: Callable[..., object], *arguments: object, caller: Caller = NOBODY) -> None:
        """For warming a worker up. Nobody hears how it went, and it is left out when there is real work to do."""

        async def quietly() -> None:
            with suppress(Exception):
                await self.run(work, *arguments, caller=caller)

        if not self._begun and not self._watchers.turns.is_anyone_waiting:
            task = asyncio.create_task(quietly())
            self._begun.add(task)
            task.add_done_callback(self._begun.discard)

    def close(self) -> None:
        self.is_closed = True
        self._watchers.close()
        for worker in list(self._workers):
            worker.stop()

    def _do(self, job: Job) -> Any:
        for attempt in range(ATTEMPTS):
            if self.is_closed or job.is_abandoned:
                break
            if attempt and job.on_restart:
                job.on_restart()
            worker = self._free_worker()
            try:
                return worker.do(job)
            except WorkerLost:
                if not (self.is_closed or job.is_abandoned):
                    logger.warning("A worker process died")
            finally:
                self._idle.append(worker)
        raise Refusal("unavailable", msg("The server could not finish that. Try again."))

    def _free_worker(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).is_alive:
                self._workers.discard(worker)
            return worker
        worker = self._start_worker()
        self._workers.add(worker)
        return worker
