"""Worker processes, in which bots think and studies run, so that neither stalls the server."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

T = TypeVar("T")


MAX_WORKERS = 4


class WorkerPool:
    """They are started when first needed, and again if one dies."""

    def __init__(self, most: int = MAX_WORKERS) -> None:
        self._most = most
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        pool = self._started()
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def begin(self, work: Callable[..., object], *arguments: object) -> None:
        """For work whose result nobody waits for."""
        with suppress(BrokenProcessPool):
            self._started().submit(work, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            size = min(max((os.cpu_count() or 1) - 1, 1), self._most)
            self._pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _begin_work)
        return self._pool


def _begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_server, daemon=True).start()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
