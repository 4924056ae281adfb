"""Worker processes, in which bots think and studies run, so that neither stalls the server."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from kettou.lab.workers import all_cores, process_pool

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
            self._pool = process_pool(min(max(all_cores() - 1, 1), self._most))
        return self._pool
